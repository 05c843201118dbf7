// The screen of one document: its changes, sent in order, and the way from it to the next.

import { DocumentOrder } from "./document_order.js";
import { button, byId, element, redraw } from "./elements.js";
import { DocumentForm } from "./form.js";
import { tellProblem, tellRemark } from "./notices.js";
import { Viewer } from "./viewer.js";
import { badge, percent, placeOf } from "./words.js";

/** @import { DocumentList } from "./document_list.js" */

/** @type {Reason} */
const HELD_BACK = { message: "It is left out of the sums. Confirm it to count it, or dismiss it." };

export class Editor {
  /** @type {DocumentView | null} */
  view = null;
  /** For each change made in this tab, its document's `id` and the `version` that it led to. */
  #changed = JSON.parse(sessionStorage.getItem("changed")) ?? [];
  #queue = Promise.resolve();
  #pending = 0;
  #hasFailed = false;
  #isActing = false;
  #regrouping = { action: "", done: Promise.resolve() };

  /**
   * `go(id)` shows a document, or with no id the list.
   * @param {DocumentSource} source
   * @param {SchemaView} schema
   * @param {DocumentList} list
   */
  constructor(source, schema, list, go) {
    this.source = source;
    this.go = go;
    this.order = new DocumentOrder(source, list);
    this.form = new DocumentForm(schema, this);
    this.viewer = new Viewer(
      source,
      (page, ids, isAdding) => this.#pick(page, ids, isAdding),
      (page) => this.#regroup({ action: "split", page }),
    );
    byId("kind").append(...Object.entries(schema.kinds).map(([value, label]) => element("option", { value }, label)));
    byId("kind").addEventListener("change", () => this.act({ action: "set_kind", kind: byId("kind").value }));
  }

  get hasUnsaved() {
    return this.#pending > 0 || this.form.cells.some((cell) => cell.isDirty);
  }

  /** @param {DocumentView} view */
  open(view) {
    this.form.reset();
    this.#hasFailed = false;
    this.#show(view);
    byId("saving").textContent = "";
    byId("panel").scrollTop = 0;
    const doubt = this.form.firstDoubt();
    // On a phone the focus would bring up the keyboard, over the page that is to be checked.
    if (doubt && !matchMedia("(pointer: coarse)").matches) doubt.focus();
    else byId("panel").focus();
    doubt?.input.parentElement.scrollIntoView({ block: "nearest" });
    if (doubt) this.form.activate(doubt);
    this.#fetchAhead();
  }

  /** Whether all that is typed is saved, so that the document can be left or confirmed. */
  async settle() {
    const unsaved = await this.form.settle();
    await this.#queue;
    unsaved?.focus();
    if (unsaved) tellRemark(`${unsaved.column.label} is not saved. Mend it, or press Esc to drop it.`);
    return !unsaved;
  }

  /**
   * Send a change once those before it are answered. It fails as the change does.
   * @param {Change} change
   */
  save(change) {
    this.#pending += 1;
    this.showSaving();
    const saved = this.#queue
      .then(() => this.#send(change))
      .finally(() => {
        this.#pending -= 1;
        this.showSaving(this.#hasFailed);
      });
    this.#queue = saved.catch(() => {});
    return saved;
  }

  /**
   * A change that is no cell's own, and `then` what follows it. A second one meanwhile is a double press.
   * @param {Change} change
   * @param {() => unknown} then
   */
  async act(change, then = () => {}) {
    if (this.#isActing) return;
    this.#isActing = true;
    try {
      if (!(await this.settle())) return;
      await this.save(change);
      await then();
    } catch ({ message, status, isRefusal }) {
      if (isRefusal) tellRemark(message);
      else tellProblem(status === 409 ? message : `Not saved. ${message}`);
      this.#show(this.view);
      this.form.firstDoubt()?.focus();
    } finally {
      this.#isActing = false;
    }
  }

  showSaving(hasFailed = false) {
    byId("saving").textContent = this.#pending ? "Saving…" : hasFailed ? "Not saved" : "Saved";
    byId("saving").classList.toggle("failed", hasFailed && !this.#pending);
  }

  confirm() {
    if (!byId("confirm").hidden) this.#finish("confirm", "Confirmed");
  }

  dismiss() {
    if (this.view.status === "dismissed") this.act({ action: "restore" });
    else this.#finish("dismiss", "Dismissed");
  }

  join(step) {
    this.#regroup({ action: "join", step });
  }

  addRow(table) {
    if (this.form.schema.tables[table])
      this.act({ action: "add_row", table }, () => this.form.rowCell(table, -1).focus());
  }

  removeRow(table, row) {
    const refocus = () => (this.form.rowCell(table, row) ?? this.form.rowCell(table, -1) ?? byId("confirm")).focus();
    if (table) this.act({ action: "remove_row", table, row }, refocus);
  }

  /** Take back the last change made in this tab, wherever it was; or else the last one to this document. */
  async undo() {
    await this.#queue;
    const last = this.#changed.findLast(({ id }) => this.source.rows.has(id));
    const { id, version } = last ?? this.view ?? {};
    if (!id) return tellRemark("There is nothing to undo.");
    if (id !== this.view?.id) await this.go(id);
    if (id !== this.view?.id || this.#isActing || !(await this.settle())) return;
    this.#remember(this.#changed.slice(0, Math.max(this.#changed.indexOf(last), 0)));
    // With that version, it cannot take back what another tab has done since.
    this.#regroup({ action: "undo", ...(last && { version }) }, "Undone.");
  }

  noteChange({ id, version }) {
    this.#remember([...this.#changed, { id, version }]);
  }

  move(by) {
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
    const row = this.source.rows.get(this.view.id);
    byId("name").textContent = row ? placeOf(row) : this.view.name;
    byId("position").textContent = at < 0 ? "" : `${at + 1} of ${ids.length.toLocaleString("en")}`;
    byId("previous").disabled = at <= 0;
    byId("next").disabled = at === ids.length - 1;
  }

  async #send(change) {
    const { id, version } = this.view;
    this.#hasFailed = true;
    try {
      const view = await this.source.change(id, { version, ...change });
      if (change.action !== "undo") this.noteChange(view);
      this.#hasFailed = false;
      this.#show(view);
      // The next document is chosen before the list has heard of this change.
      const row = this.source.rows.get(view.id);
      if (row) this.source.rows.set(view.id, { ...row, status: view.status });
      this.source.refresh();
    } catch (error) {
      if (error.status === 409) this.#show(await this.source.view(id));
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
    this.viewer.outline(this.form.cells.map(({ field }) => field).filter((field) => field?.text));
    this.form.activate(this.form.active);
    const compare = (id) => button("Show the other", () => this.go(id), { class: "quiet" });
    const reasons = view.error
      ? [{ message: view.error }]
      : [...general, ...(isOpen && !view.counts ? [HELD_BACK] : [])];
    redraw(byId("reasons"), reasons, () =>
      reasons.map(({ message, other }) => element("li", {}, message, other && compare(other))),
    );
    redraw(byId("status"), [view.status, view.confidence], () => [
      badge(view.status),
      isOpen && ` ${percent(view.confidence)} sure`,
    ]);
    byId("kind").value = view.kind;
    byId("kind").hidden = Boolean(view.error) || !byId("kind").length;
    byId("values").hidden = Boolean(view.error);
    byId("confirm").hidden = Boolean(view.error) || isOut;
    byId("reopen").hidden = view.status !== "confirmed";
    byId("dismiss").textContent = isOut ? "Restore" : "Dismiss";
    byId("undo").disabled = !view.can_undo && !this.#changed.length;
    byId("join-before").hidden = !view.joins.before;
    byId("join-after").hidden = !view.joins.after;
    this.showPosition();
  }

  #finish(action, done) {
    const [wasWaiting, name] = [this.view.status === "review", byId("name").textContent];
    this.act({ action }, () => {
      const next = this.order.after(this.view.id, wasWaiting);
      tellRemark(next ? `${done} ${name}.` : `${done} ${name}. That was the last one.`);
      return this.go(next);
    });
  }

  /**
   * A change that may make or remove documents. New ones come right after this one.
   * @param {Change} change
   * @param {string} [remark]
   */
  async #regroup(change, remark) {
    // A split straight after a join is no double press, so it waits its turn.
    if (change.action !== this.#regrouping.action) await this.#regrouping.done;
    const placeNew = this.order.expectNew(this.view);
    const done = this.act(change, async () => {
      await this.source.refresh();
      placeNew();
      this.showPosition();
      if (remark) tellRemark(remark);
      if (!document.activeElement.checkVisibility?.() || document.activeElement === document.body)
        byId("panel").focus();
    });
    this.#regrouping = { action: change.action, done };
  }

  #pick(page, ids, isAdding) {
    const cell = this.form.active;
    if (!cell) {
      this.form.cells.find(({ field }) => field?.page === page && field.box_ids.includes(ids[0]))?.focus();
      return;
    }
    const kept = isAdding && cell.field?.page === page ? cell.field.box_ids : [];
    cell.send({ page, boxes: [...new Set([...kept, ...ids])] });
  }

  async #fetchAhead() {
    const id = this.order.after(this.view.id, this.view.status === "review");
    const view = id && (await this.source.view(id).catch(() => null));
    const href = view?.pages[0]?.width && (await this.source.picture(view, view.pages[0].number));
    if (href) this.ahead = element("img", { src: href });
  }

  #remember(changed) {
    this.#changed = changed.slice(-200);
    sessionStorage.setItem("changed", JSON.stringify(this.#changed));
  }
}
