// One value that can be corrected: its input, and under it the reasons, refusals and other values to take.

import { button, element, redraw } from "./elements.js";
import { tellRemark } from "./notices.js";
import { isNumeric, sentence } from "./words.js";

/** @import { DocumentForm } from "./form.js" */

let count = 0;

export class FormCell {
  /** @type {Field | null} */
  field = null;
  reasons = [];
  isDoubtful = false;
  /** @type {Record<"spoken" | "sureness", HTMLElement>} What stands beside a field. A table's cell has none. */
  beside;
  #choices = [];
  #saved = "";
  /** @type {{how: Partial<Change>, message: string, choices: Field[]} | null} What was not saved. */
  #refusal = null;
  #sending = null;

  /**
   * `target` is `{name}` for a field, `{table, row, name}` in a table, and an `{action}` for anything else.
   * `form` hears what the person does.
   * @param {{name?: string, table?: string, row?: string, action?: string}} target
   * @param {Column} column
   * @param {DocumentForm} form
   */
  constructor(target, column, form) {
    this.target = target;
    this.column = column;
    this.form = form;
    // Only a cell that has the focus takes a click on the page.
    const focusout = () => document.hasFocus() && form.active === this && form.activate(null);
    const keydown = (event) => this.#keyInNote(event);
    this.note = element("div", { id: `note-${++count}`, class: "note", keydown, focusout });
    this.input = element("input", {
      id: `cell-${count}`,
      class: isNumeric(column) && "number",
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      "aria-describedby": this.note.id,
      focus: () => form.activate(this),
      blur: () => document.hasFocus() && this.settle(),
      focusout,
      input: () => {
        this.#refusal = null;
        this.#draw();
        if (!this.isDirty) form.onRevert();
      },
      keydown: (event) => this.#key(event),
    });
  }

  get isDirty() {
    return this.input.value !== this.#saved;
  }

  /** A value that was clicked or chosen, and not saved, leaves the input as it was. */
  get isUnsaved() {
    return this.isDirty || this.#refusal !== null;
  }

  get #whatItHolds() {
    return ` It holds “${this.#saved}”. Enter saves yours, and Esc keeps that.`;
  }

  get hasFocus() {
    return document.activeElement === this.input || this.note.contains(document.activeElement);
  }

  /**
   * What is being typed stays as it is.
   * @param {CellView} view
   */
  show({ field, choices }, reasons, isDoubtful) {
    const [wasDirty, was] = [this.isDirty, this.#saved];
    this.field = field;
    this.reasons = reasons;
    this.isDoubtful = isDoubtful;
    this.#choices = choices;
    const value = field?.type === "amount" && field.value ? field.spoken : field?.value;
    // An input drops line breaks, which would then look like a change.
    this.#saved = (value ?? field?.text ?? "").replace(/[\r\n]+/g, " ");
    if (wasDirty && was !== this.#saved && !this.#sending && this.isDirty) {
      const message = `Not saved: it was changed meanwhile.${this.#whatItHolds}`;
      this.#refusal = { how: { typed: this.input.value }, choices: [], message };
    }
    if (this.#refusal && "typed" in this.#refusal.how && !this.isDirty) this.#refusal = null;
    if (wasDirty) this.#draw();
    else this.#showSaved();
  }

  revert() {
    this.#refusal = null;
    this.#showSaved();
  }

  focus() {
    this.input.focus({ preventScroll: true });
    this.input.select();
    this.input.parentElement.scrollIntoView({ block: "nearest" });
  }

  /** Take a key that was pressed before this cell was there. */
  press(key) {
    if (key === "Enter" || key === "Tab") this.#moveOnFrom(this.settle());
    else if (key === "Backspace") this.input.value = this.input.value.slice(0, -1);
    else if (key.length === 1) this.input.value += key;
  }

  /** Save what was typed. It gives whether nothing is left unsaved. */
  async settle() {
    while (this.#sending) await this.#sending;
    // Only Enter sends again what was refused, so that leaving the field overwrites nothing unasked.
    return !this.#refusal && (!this.isDirty || this.send({ typed: this.input.value }));
  }

  /** @param {Partial<Change>} how */
  async send(how) {
    const text = this.input.value;
    const saved = this.form.save({ action: "set", ...this.target, ...how }).then(
      () => {
        this.#refusal = null;
        if (this.input.value === text) this.revert();
        else this.#draw();
        if (how.typed && this.column.type === "date" && this.field?.value && how.typed !== this.field.value) {
          tellRemark(`“${how.typed}” is saved as ${this.field.spoken}.`);
        }
        return true;
      },
      ({ message, choices = [], status, isRefusal }) => {
        const isStale = status === 409;
        const advice = isStale ? this.#whatItHolds : " Enter tries again, and Esc drops it.";
        if (isStale && "typed" in how && !this.isDirty) return true; // it was saved, and the answer was lost
        const start = isStale || isRefusal ? "" : "Not saved. ";
        if (this.isDirty && this.input.value !== text) return false; // something else has been typed since
        this.#refusal = { how, choices, message: start + sentence(message) + (isRefusal ? "" : advice) };
        this.#draw();
        if (document.activeElement === this.input) this.#offerChoices();
        return false;
      },
    );
    const sending = saved.finally(() => {
      if (this.#sending === sending) this.#sending = null;
    });
    this.#sending = sending;
    return sending;
  }

  /** Go on at once, since the next keys are meant for the next cell. Come back if the save fails before there are any. */
  async #moveOnFrom(saving) {
    this.form.moveOn(this);
    const [next, keys] = [document.activeElement, this.form.keyCount];
    const isSaved = await saving;
    if (document.activeElement !== next || this.form.keyCount !== keys || !this.input.isConnected) return;
    if (isSaved) return this.form.moveOn(this); // the save may have raised a doubt, or settled one
    this.focus();
    this.#offerChoices();
  }

  #offerChoices() {
    if (this.#refusal?.choices.length) this.note.querySelector("button").focus();
  }

  #showSaved() {
    if (this.isDirty) {
      this.input.value = this.#saved;
      if (document.activeElement === this.input) this.input.select();
    }
    this.#draw();
  }

  #draw() {
    const { field, reasons, input, note } = this;
    const refusal = this.#refusal;
    const choices = refusal?.choices.length ? refusal.choices : this.#choices;
    input.title = this.#saved; // for a text that is longer than its field
    input.ariaInvalid = refusal ? "true" : "false";
    input.classList.toggle("doubtful", this.isDoubtful);
    input.classList.toggle("corrected", field?.origin === "corrected");
    // In a table, every cell's other values at once would bury the rows.
    note.classList.toggle("on-focus", Boolean(this.target.table) && !refusal);
    const hadFocus = note.contains(document.activeElement);
    redraw(note, [refusal?.message, reasons, choices], () => [
      refusal && element("p", { class: "refusal", role: "alert" }, refusal.message),
      reasons.map((reason) => element("p", {}, reason)),
      choices.length && !refusal?.choices.length && element("small", {}, "or"),
      choices.map((choice) => this.#chip(choice)),
    ]);
    if (hadFocus && !note.contains(document.activeElement)) input.focus();
  }

  /** @param {Field} choice */
  #chip(choice) {
    const take = ({ detail: clicks }) => {
      const saving = this.send({ chosen: choice });
      if (!clicks) this.#moveOnFrom(saving);
    };
    return button(element("bdi", {}, choice.spoken), take, {
      class: "choice",
      "aria-label": `Take ${choice.spoken}`,
      // Pressing it must not move the focus, which would save a half-typed text and shift the button away.
      mousedown: (event) => event.preventDefault(),
      focus: () => this.form.activate(this, choice.box_ids.length ? choice : this.field),
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Enter" && !event.repeat) {
      event.preventDefault();
      this.#moveOnFrom(this.#refusal && !this.#sending ? this.send(this.#refusal.how) : this.settle());
    } else if (event.key === "Escape" && this.isUnsaved) {
      event.stopPropagation();
      this.revert();
      this.form.onRevert();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const choice = event.key === "ArrowDown" && this.note.querySelector("button");
      if (choice) choice.focus();
      else this.form.step(this, event.key === "ArrowDown" ? 1 : -1);
    }
  }

  #keyInNote(event) {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Escape: -Infinity }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const chips = [...this.note.querySelectorAll("button")];
    const at = chips.indexOf(event.target) + step;
    if (at < 0) this.focus();
    else if (at < chips.length) chips[at].focus();
    else this.form.step(this, 1);
  }
}
