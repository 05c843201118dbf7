// One value that can be corrected: its input, and under it the reasons, refusals and other values to take.

import { button, element, redraw } from "./elements.js";
import { tellRemark } from "./notices.js";
import { isNumeric } from "./words.js";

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
  #refusal = null;
  #sending = null;

  /**
   * `target` is `{name}` for a field, and `{table, row, name}` in a table. `form` hears what the person does.
   * @param {{name: string, table?: string, row?: number}} target
   * @param {Column} column
   * @param {DocumentForm} form
   */
  constructor(target, column, form) {
    this.target = target;
    this.column = column;
    this.form = form;
    this.note = element("div", { id: `note-${++count}`, class: "note", keydown: (event) => this.#keyInNote(event) });
    this.input = element("input", {
      id: `cell-${count}`,
      class: isNumeric(column) && "number",
      dir: "auto",
      autocomplete: "off",
      spellcheck: "false",
      "aria-describedby": this.note.id,
      focus: () => form.activate(this),
      // A refused text is sent again only by Enter, so that leaving the field overwrites nothing unasked.
      blur: () => document.hasFocus() && !this.#isRefused && this.commit(),
      keydown: (event) => this.#key(event),
    });
  }

  get isDirty() {
    return this.input.value !== this.#saved;
  }

  get #isRefused() {
    return this.#refusal?.text === this.input.value && this.isDirty;
  }

  /**
   * What is being typed stays as it is.
   * @param {CellView} view
   */
  show({ field, choices }, reasons, isDoubtful) {
    const wasDirty = this.isDirty;
    this.field = field;
    this.reasons = reasons;
    this.isDoubtful = isDoubtful;
    this.#choices = choices;
    const value = field?.type === "amount" && field.value ? field.spoken : field?.value;
    // An input drops line breaks, which would then look like a change.
    this.#saved = (value ?? field?.text ?? "").replace(/[\r\n]+/g, " ");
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

  /** Save what was typed. It gives whether nothing is left unsaved. */
  async commit() {
    await this.#sending;
    if (this.#sending) return this.commit();
    return !this.isDirty || this.send({ typed: this.input.value });
  }

  /** As `commit`, but what was refused is not sent again. */
  async settle() {
    await this.#sending;
    return !this.#isRefused && this.commit();
  }

  /** @param {Partial<Change>} how */
  async send(how) {
    const text = this.input.value;
    this.#sending = this.form.save({ action: "set", ...this.target, ...how }).then(
      () => {
        if (this.input.value === text) this.revert();
        if (how.typed && this.column.type === "date" && this.field?.value && how.typed !== this.field.value) {
          tellRemark(`“${how.typed}” is saved as ${this.field.spoken}.`);
        }
        return true;
      },
      ({ message, choices = [], status, isRefusal }) => {
        const isStale = status === 409;
        const advice = isStale
          ? ` It holds “${this.#saved}”. Enter saves yours, and Esc keeps that.`
          : " Enter tries again.";
        const start = isStale || isRefusal ? "" : "Not saved. ";
        const end = "typed" in how && !isRefusal ? advice : "";
        this.#refusal = { text, choices, message: start + message + end };
        this.#draw();
        if (choices.length && document.activeElement === this.input) this.note.querySelector("button").focus();
        return false;
      },
    );
    return this.#sending.finally(() => (this.#sending = null));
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
    const take = async ({ detail: clicks }) =>
      (await this.send({ chosen: choice })) && !clicks && this.form.moveOn(this);
    return button(element("bdi", {}, choice.spoken), take, {
      class: "choice",
      "aria-label": `Take ${choice.spoken}`,
      // Pressing it must not move the focus, which would save a half-typed text and shift the button away.
      mousedown: (event) => event.preventDefault(),
      focus: () => this.form.activate(this, choice.box_ids.length ? choice : this.field),
    });
  }

  /** @param {KeyboardEvent} event */
  async #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Enter" && !event.repeat) {
      event.preventDefault();
      if ((await this.commit()) && document.activeElement === this.input) this.form.moveOn(this);
    } else if (event.key === "Escape" && (this.isDirty || this.#refusal)) {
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
