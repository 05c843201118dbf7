// The screen of one document: its changes, sent in order, and the way from it to the next.

import { DocumentOrder } from "./document_order.js";
import { button, byId, element, redraw } from "./elements.js";
import { FieldDialog } from "./field_dialog.js";
import { DocumentForm } from "./form.js";
import { JoinDialog } from "./join_dialog.js";
import { clearProblems, tellProblem, tellRemark } from "./notices.js";
import { Payments } from "./payments.js";
import { Viewer } from "./viewer.js";
import { badge, percent, placeOf, sentence } from "./words.js";

/** @import { DocumentList } from "./document_list.js" */
/** @import { History } from "./history.js" */
/** @import { Source } from "./source.js" */

/** @type {Reason} */
const HELD_BACK = { message: "It is left out of the sums. Confirm it to count it, or dismiss it." };
const UNREAD = "You can type its values below.";

export class Editor {
  /** @type {DocumentView | null} */
  view = null;
  #queue = Promise.resolve();
  #pending = 0;
  #hasFailed = false;
  /** The actions that are waiting or under way, and the end of the last. */
  #acting = { actions: new Set(), done: Promise.resolve() };
  #lastStale = null;
  /** @type {string[] | null} The keys that are pressed while a new row is on its way. */
  #keysAhead = null;

  /**
   * `go(id)` shows a document, or with no id the list.
   * @param {Source} source
   * @param {SchemaView} schema
   * @param {DocumentList} list
   * @param {History} history
   */
  constructor(source, schema, list, history, go) {
    this.source = source;
    this.history = history;
    this.go = go;
    this.order = new DocumentOrder(source, list);
    this.form = new DocumentForm(schema, this);
    this.joining = new JoinDialog(source, schema, (other) => this.join(other));
    this.adding = new FieldDialog(source);
    this.payments = new Payments(source, (change) => this.act(change, () => this.#keepFocus()));
    this.viewer = new Viewer(
      source,
      (page, ids, isAdding) => this.#pick(page, ids, isAdding),
      (page, bounds) => this.#regroup({ action: bounds ? "split_off" : "split", page, bounds }),
    );
    byId("kind").append(...Object.entries(schema.kinds).map(([value, label]) => element("option", { value }, label)));
    byId("kind").addEventListener("change", () => this.act({ action: "set_kind", kind: byId("kind").value }));
    for (const id of ["panel", "actions"])
      byId(id).addEventListener("keydown", (event) => this.#keyOutsideCells(event));
  }

  get hasUnsaved() {
    return this.#pending > 0 || this.form.cells.some((cell) => cell.isUnsaved);
  }

  /** @param {DocumentView} view */
  open(view) {
    this.form.reset();
    this.adding.isPicking = false;
    this.#hasFailed = false;
    this.#show(view);
    byId("saving").textContent = "";
    byId("panel").scrollTop = 0;
    const doubt = this.form.firstDoubt();
    // On a phone the focus would bring up the keyboard, over the page that is to be checked.
    const takesFocus = doubt && !matchMedia("(pointer: coarse)").matches;
    (takesFocus ? doubt : byId("panel")).focus();
    doubt?.input.parentElement.scrollIntoView({ block: "nearest" });
    if (doubt) this.form.activate(takesFocus ? doubt : null, doubt.field);
    this.#fetchAhead();
  }

  /** Whether all that is typed is saved, so that the document can be left or confirmed. */
  async settle() {
    const unsaved = await this.form.settle();
    await this.#queue;
    unsaved?.focus();
    if (unsaved) tellRemark(`${unsaved.column.label} is not saved. Mend it, or press Esc there to drop it.`);
    return !unsaved;
  }

  /**
   * Send a change once those before it are answered. It fails as the change does.
   * @param {Change} change
   */
  save(change) {
    const lastStale = this.#lastStale;
    this.#pending += 1;
    this.showSaving();
    const saved = this.#queue
      .then(() => this.#send(change, lastStale))
      .finally(() => {
        this.#pending -= 1;
        this.showSaving(this.#hasFailed);
      });
    this.#queue = saved.catch(() => {});
    return saved;
  }

  /**
   * A change that is no cell's own, and `then` what follows it. The same one again meanwhile is a double press.
   * @param {Change} change
   * @param {() => unknown} then
   */
  act(change, then = () => {}) {
    const [name, shown] = [JSON.stringify(change), this.view];
    if (this.#acting.actions.has(name)) return Promise.resolve();
    this.#acting.actions.add(name);
    return this.#inTurn(async () => {
      // It was meant for a document that has been left, unless that was joined into this one.
      if (!this.view?.pages.some(({ id }) => id === shown.pages[0].id) || !(await this.settle())) return;
      if (change.action === "confirm" && this.#hasNewDoubts(shown)) return;
      await this.save(change);
      await then();
    }).then(() => this.#acting.actions.delete(name));
  }

  showSaving(hasFailed = false) {
    byId("saving").textContent = this.#pending ? "Saving…" : hasFailed ? "Not saved" : "Saved";
    byId("saving").classList.toggle("failed", hasFailed && !this.#pending);
  }

  confirm() {
    if (this.view.status !== "dismissed") this.#finish("confirm", "Confirmed");
  }

  dismiss() {
    if (this.view.status === "dismissed") this.act({ action: "restore" });
    else this.#finish("dismiss", "Dismissed");
  }

  /** The way on from the last field: to Confirm, or where there is none, to Dismiss or Restore. */
  focusFinish() {
    byId(byId("confirm").hidden ? "dismiss" : "confirm").focus();
  }

  join(other) {
    this.#regroup({ action: "join", other });
  }

  /** What is typed before the new row is there goes into it. */
  async addRow(table) {
    if (!this.form.schema.tables[table] || this.#keysAhead) return;
    byId("panel").focus({ preventScroll: true });
    this.#keysAhead = [];
    await this.act({ action: "add_row", table }, () => {
      this.form.rowCell(table, -1).focus();
      for (const key of this.#keysAhead) this.form.active?.press(key);
    });
    this.#keysAhead = null;
  }

  removeRow(table, row) {
    if (!table) return;
    const at = this.form.placeOfRow(table, row);
    const refocus = () => (this.form.rowCell(table, at) ?? this.form.rowCell(table, -1) ?? byId("confirm")).focus();
    this.act({ action: "remove_row", table, row }, refocus);
  }

  removeField(name, label) {
    this.#inTurn(async () => {
      if (!(await this.settle()) || !confirm(`Remove the field ${label} from every document?`)) return;
      await this.source.removeField(name);
      await this.#showAgain();
    });
  }

  /**
   * Undo or redo the last change, wherever it was, and show its document.
   * @param {"undo" | "redo"} way
   */
  turn(way) {
    this.#inTurn(async () => {
      if (this.view && !(await this.settle())) return;
      const step = this.history.next(way, this.view);
      if (!step) return tellRemark(`There is nothing to ${way}.`);
      const placeNew = this.order.expectNew(this.view?.id);
      const view = await this.history.turn(way, step).catch(async (error) => {
        const isElsewhere = step.wasRefused && step.document !== this.view?.id && this.source.rows.has(step.document);
        if (isElsewhere) await this.go(step.document);
        else if (this.view) this.#show(await this.source.view(this.view.id).catch(() => this.view));
        tellProblem(error.status === 409 ? error.message : `Nothing was ${way}ne. ${error.message}`);
        return false;
      });
      if (view === false) return;
      clearProblems();
      await this.source.refresh();
      if (view) placeNew(view.id);
      if (view && view.id === this.view?.id) this.#show(view);
      else if (this.view) await this.go(view?.id ?? step.document);
      this.#keepFocus();
      tellRemark(`${way === "undo" ? "Undid" : "Redid"} ${step.label}.`);
    });
  }

  async move(by) {
    await this.#acting.done; // a join or a split changes the order
    if (!this.view) return;
    const { ids } = this.order;
    const id = ids[ids.indexOf(this.view.id) + by];
    if (id) this.go(id);
  }

  onActive(cell, field) {
    this.viewer.light(field);
    const printed = field?.origin === "read" && field.text && ["Printed as ", element("bdi", {}, field.text), " "];
    const what = cell
      ? `Click text on the page to put it into ${cell.column.label}.`
      : "Choose a field, then click its text.";
    redraw(byId("hint"), [field?.text, field?.origin, what], () => [printed, what]);
  }

  showPosition() {
    const { ids } = this.order;
    const at = ids.indexOf(this.view.id);
    byId("name").textContent = placeOf(this.view);
    byId("position").textContent = at < 0 ? "" : `${at + 1} of ${ids.length.toLocaleString("en")}`;
    byId("previous").disabled = at <= 0;
    byId("next").disabled = at === ids.length - 1;
  }

  /** Run `work` after the actions before it, and tell of its failure. */
  #inTurn(work) {
    this.#acting.done = this.#acting.done.then(work).catch(({ message, status, isRefusal }) => {
      if (isRefusal) tellRemark(message);
      else tellProblem(status === 409 ? message : `Not saved. ${sentence(message)}`);
      if (!this.view) return;
      this.#show(this.view);
      this.form.firstDoubt()?.focus();
    });
    return this.#acting.done;
  }

  /** What was typed just before Confirm may fail a check, which the person has then not seen. */
  #hasNewDoubts(seen) {
    const isNew = ({ message }) => !seen.reasons.some((each) => each.message === message);
    const doubt = this.view.reasons.find((reason) => reason.is_check && isNew(reason));
    if (doubt) tellRemark(`Not confirmed yet. ${doubt.message} Confirm again if that is right.`);
    if (doubt) this.focusFinish();
    return Boolean(doubt);
  }

  async #send(change, lastStale) {
    const { id, version } = this.view;
    this.#hasFailed = true;
    try {
      // What waited behind a refused change was typed before the other tab's work could be seen.
      if (lastStale !== this.#lastStale) throw this.#lastStale;
      const { view, step } = await this.source.change(id, { version, ...change });
      this.history.note({ view, step });
      this.#hasFailed = false;
      clearProblems();
      this.#show(view);
      // The next document is chosen before the list has heard of this change.
      const row = this.source.rows.get(view.id);
      if (row) this.source.rows.set(view.id, { ...row, status: view.status });
      // A long list would hold up that document.
      if (!["confirm", "dismiss"].includes(change.action)) this.source.refresh();
    } catch (error) {
      if (error.status === 409) {
        this.#show(await this.source.view(id));
        this.#lastStale = error;
      }
      throw error;
    }
  }

  /** @param {DocumentView} view */
  #show(view) {
    this.view = view;
    if (location.hash !== `#${view.id}`) history.replaceState(null, "", `#${view.id}`);
    const isOut = view.status === "dismissed";
    const isOpen = ["review", "accepted"].includes(view.status);
    const general = this.form.show(view);
    this.viewer.show(view);
    this.payments.show(view);
    byId("sampled").hidden = !view.is_sampled || view.status !== "accepted";
    this.viewer.outline(this.form.cells.map(({ field }) => field).filter((field) => field?.text));
    this.form.activate(this.form.cells.find((cell) => cell.hasFocus) ?? null);
    const offers = (id) => [
      button("Show the other", () => this.go(id), { class: "quiet" }),
      button("Join the two", () => this.join(id), { class: "quiet" }),
    ];
    const reasons = view.error
      ? [{ message: `${view.error} ${UNREAD}` }]
      : [...general, ...(isOpen && !view.counts ? [HELD_BACK] : [])];
    redraw(byId("reasons"), reasons, () =>
      reasons.map(({ message, other }) => element("li", {}, message, other && offers(other))),
    );
    redraw(byId("status"), [view.status, view.confidence], () => [
      badge(view.status),
      isOpen && ` ${percent(view.confidence)} sure`,
    ]);
    byId("kind").value = view.kind;
    byId("kind").hidden = Boolean(view.error) || !byId("kind").length;
    byId("confirm").hidden = Boolean(view.error) || isOut;
    byId("reopen").hidden = view.status !== "confirmed";
    byId("dismiss").textContent = isOut ? "Restore" : "Dismiss";
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      const step = this.history.next(way, view);
      byId(way).ariaDisabled = String(!step);
      byId(way).title = step ? `${byId(way).textContent} ${step.label}` : "";
    }
    byId("join-other").hidden = Boolean(view.error);
    byId("join-before").hidden = !view.joins.before;
    byId("join-after").hidden = !view.joins.after;
    this.showPosition();
  }

  #finish(action, done) {
    const [wasWaiting, name] = [this.view.status === "review", byId("name").textContent];
    // Keys that come now are not meant for this document.
    byId("panel").focus({ preventScroll: true });
    this.act({ action }, async () => {
      const next = this.order.after(this.view.id, wasWaiting);
      tellRemark(next ? `${done} ${name}.` : `${done} ${name}. That was the last one.`);
      if (!next) await this.source.refresh();
      await this.go(next);
      if (next) this.source.refresh();
      if (!next && wasWaiting && !this.view) byId("export").focus();
    });
  }

  /**
   * A change that may make or remove documents. New ones come right after this one.
   * @param {Change} change
   */
  #regroup(change) {
    const placeNew = this.order.expectNew(this.view.id);
    this.viewer.isDrawing = false;
    this.act(change, async () => {
      await this.source.refresh();
      placeNew(this.view.id);
      this.showPosition();
      this.#keepFocus();
      if (change.action === "split_off") tellRemark("Split off. A typed value that has no place stays with the rest.");
    });
  }

  #keepFocus() {
    const isLost = !document.activeElement.checkVisibility?.() || document.activeElement === document.body;
    if (isLost && this.view) byId("panel").focus();
  }

  /** Enter and the arrows lead on from where no cell has the focus, as in a document with no doubt. */
  #keyOutsideCells(event) {
    const isOnPanel = event.target === byId("panel");
    if (event.ctrlKey || event.metaKey || event.altKey || !(isOnPanel || byId("actions").contains(event.target)))
      return;
    if (isOnPanel && this.#keysAhead) this.#keysAhead.push(event.key);
    // Someone who types on past the last field must not press Confirm with the next space.
    else if (event.key.length === 1 && event.key !== " ") byId("panel").focus({ preventScroll: true });
    else if (isOnPanel && event.key === "Enter") this.focusFinish();
    else if (event.key === "ArrowDown") this.form.cells[0]?.focus();
    else if (event.key === "ArrowUp") this.form.cells.at(-1)?.focus();
    else return;
    event.preventDefault();
  }

  /** After a change to every document. */
  async #showAgain() {
    if (this.view) this.#show(await this.source.view(this.view.id));
    this.#keepFocus();
    this.source.refresh();
  }

  #addField(page, boxes) {
    const { id } = this.view;
    const fill = async (name) => {
      await this.#showAgain();
      const cell = this.view?.id === id && this.form.cellOf(name);
      if (!cell) return;
      cell.focus();
      // Where the key leads to another value, the click stands as a correction.
      const isFound = cell.field?.page === page && boxes.every((box) => cell.field.box_ids.includes(box));
      if (!isFound) await cell.send({ page, boxes });
      tellRemark(`Added ${cell.column.label}. The other documents fill in.`);
    };
    const onAdded = (name) => this.#inTurn(() => fill(name));
    this.#inTurn(async () => (await this.settle()) && this.adding.open(id, page, boxes, onAdded));
  }

  #pick(page, ids, isAdding) {
    if (this.adding.isPicking) return this.#addField(page, ids);
    const cell = this.form.cells.find((each) => each.hasFocus);
    if (!cell) return tellRemark("Choose a field first, then click its text.");
    const kept = isAdding && cell.field?.page === page ? cell.field.box_ids : [];
    cell.send({ page, boxes: [...new Set([...kept, ...ids])] });
  }

  async #fetchAhead() {
    const id = this.order.after(this.view.id, this.view.status === "review");
    const view = id && (await this.source.view(id).catch(() => null));
    const href = view?.pages[0].width && (await this.source.picture(view.pages[0]));
    if (href) this.ahead = element("img", { src: href });
  }
}
