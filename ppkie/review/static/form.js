// A document's fields and tables. It is updated in place, so that a save never disturbs the next thing typed.

import { button, byId, element, redraw } from "./elements.js";
import { FormCell } from "./form_cell.js";
import { tellProblem } from "./notices.js";
import { isNumeric, number, percent, sum } from "./words.js";

/** @import { Editor } from "./editor.js" */

const TABLES = { items: ["Items", "item"], taxes: ["Taxes", "tax row"] };
const ORIGINS = {
  corrected: "corrected",
  computed: "computed",
  inferred: "inferred",
  xml: "e-invoice",
  history: "history",
};
const EMPTY = { field: null, choices: [] };

export class DocumentForm {
  /**
   * The cell that a click on the page fills.
   * @type {FormCell | null}
   */
  active = null;
  /** Grows with each key that is pressed. */
  keyCount = 0;
  #seen = new Set();
  /** @type {FormCell[]} */
  #fields = [];
  /** @type {Record<string, FormCell[][]>} */
  #rows = {};
  /** @type {FormCell[]} Those of `#fields` that the person has added. */
  #added = [];
  #pairs = element("div", {});
  #note = new FormCell({ action: "set_note" }, { name: "note", label: "Note", type: "text" }, this);
  #categories = element("select", { "aria-label": "Choose from the categories" });

  /**
   * @param {SchemaView} schema
   * @param {Editor} editor
   */
  constructor(schema, editor) {
    this.schema = schema;
    this.editor = editor;
    const columns = (names) => names.map((name) => schema.fields.find((field) => field.name === name));
    const others = schema.fields.filter(({ name }) => !schema.main.includes(name));
    this.#fieldSection("Main values", columns(schema.main));
    byId("values").append(byId("payment"), byId("own-fields"));
    for (const table of ["taxes", "items"]) if (schema.tables[table]) this.#tableSection(table);
    this.#fieldSection("Details", others);
    byId("values").append(this.#pairs);
    byId("own-note").append(lineOf(this.#note));
    const category = this.cellOf("category");
    category?.input.after(this.#categories);
    this.#categories.addEventListener("change", () => category.send({ typed: this.#categories.value }));
    window.addEventListener("keydown", () => (this.keyCount += 1), true);
  }

  get cells() {
    const all = [...this.#fields, this.#note, ...Object.values(this.#rows).flat(2)];
    return all.sort((a, b) => (a.input.compareDocumentPosition(b.input) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  }

  cellOf(name) {
    return this.#fields.find(({ column }) => column.name === name);
  }

  /** @param {string[]} names */
  setCategories(names) {
    redraw(this.#categories, names, () => names.map((value) => element("option", { value }, value)));
    if (document.activeElement !== this.#categories) this.#showCategory();
  }

  /**
   * Gives the reasons that belong to no one field.
   * @param {DocumentView} view
   */
  show(view) {
    const isOpen = view.status !== "confirmed" && view.status !== "dismissed";
    this.#showAdded(view.added);
    for (const cell of this.#fields) {
      const { name, type } = cell.column;
      const shown = view.fields[name] ?? EMPTY;
      const { field } = shown;
      const reasons = view.reasons.filter((reason) => reason.field === name).map(({ message }) => message);
      const isWeak = field && field.origin !== "corrected" && field.confidence < this.schema.doubtful_below;
      // The category has no part in the status, so a weak one must not draw the eye from what has.
      const isDecisive = this.schema.main.includes(name) && name !== "category";
      cell.show(shown, reasons, isOpen && Boolean(reasons.length || (isWeak && isDecisive)));
      cell.beside.spoken.textContent = type === "date" && field?.value ? field.spoken : "";
      cell.beside.sureness.textContent = field ? (ORIGINS[field.origin] ?? percent(field.confidence)) : "";
      cell.beside.sureness.classList.toggle("weak", Boolean(isWeak && isOpen));
    }
    for (const table of Object.keys(this.#rows)) {
      const reasons = view.reasons.filter(({ field }) => field === table);
      this.#showTable(table, view.tables[table]);
      redraw(byId(`${table}-reasons`), reasons, () => reasons.map(({ message }) => element("li", {}, message)));
    }
    this.#showPairs(view.pairs);
    this.#showCategory();
    this.#note.show(view.note, [], false);
    const placed = [...this.#fields.map(({ column }) => column.name), ...Object.keys(this.#rows)];
    return view.reasons.filter(({ field }) => !placed.includes(field));
  }

  /** Before another document is shown. */
  reset() {
    for (const cell of this.cells) cell.revert();
    this.#seen.clear();
    this.activate(null);
  }

  /** Save all that is typed. It gives the first cell that could not be saved, if any. */
  async settle() {
    for (const cell of this.cells) if (!(await cell.settle())) return cell;
    return null;
  }

  /** The first field that has a reason, or else the first weak one, or else the first amount of a table in doubt. */
  firstDoubt() {
    const doubtful = this.#fields.filter((cell) => cell.isDoubtful);
    const table = Object.keys(this.#rows).find((each) => byId(`${each}-reasons`).firstChild);
    return doubtful.find((cell) => cell.reasons.length) ?? doubtful[0] ?? this.#rows[table]?.[0]?.at(-1);
  }

  /** The first cell of the row at this place. */
  rowCell(table, at) {
    return this.#rows[table].at(at)?.[0];
  }

  placeOfRow(table, row) {
    return this.#rows[table].findIndex(([{ target }]) => target.row === row);
  }

  save(change) {
    return this.editor.save(change);
  }

  onRevert() {
    this.editor.showSaving();
  }

  /**
   * @param {FormCell | null} cell
   * @param {Field | FieldPlace | null} field
   */
  activate(cell, field = cell?.field) {
    this.active?.input.classList.remove("active");
    this.active = cell;
    cell?.input.classList.add("active");
    this.editor.onActive(cell, field);
  }

  /**
   * After Enter: along a table's rows, or to the next doubtful field that was not yet seen, or else to Confirm.
   * @param {FormCell} cell
   */
  moveOn(cell) {
    // A file that could not be read has no doubts yet, and needs every main value.
    const cells = this.#rows[cell.target.table]?.flat() ?? (this.editor.view.error ? this.#fields : []);
    this.#seen.add(cell);
    const along = cells.includes(cell) && cells[cells.indexOf(cell) + 1];
    const next = along || this.#fields.find((each) => each.isDoubtful && !this.#seen.has(each));
    if (!next) byId(byId("confirm").hidden ? "panel" : "confirm").focus({ preventScroll: true });
    else if (!next.hasFocus) next.focus();
  }

  /**
   * Up or down, which in a table keeps to the column.
   * @param {FormCell} cell
   */
  step(cell, by) {
    const { table, row, name } = cell.target;
    const isElsewhere = ({ target }) =>
      !table || target.table !== table || (target.row !== row && target.name === name);
    const cells = by > 0 ? this.cells : this.cells.reverse();
    const next = cells.slice(cells.indexOf(cell) + 1).find(isElsewhere);
    if (next) next.focus();
    else if (by > 0) this.editor.focusFinish();
  }

  #fieldSection(title, columns) {
    const lines = columns.map((column) => lineOf(this.#newField(column)));
    if (lines.length) byId("values").append(section(title, element("small", {}, "Confidence"), lines));
  }

  /** @param {Column} column */
  #newField(column) {
    const cell = new FormCell({ name: column.name }, column, this);
    cell.beside = { spoken: element("small", {}), sureness: element("span", { class: "sureness" }) };
    this.#fields.push(cell);
    return cell;
  }

  /** @param {Column[]} columns */
  #showAdded(columns) {
    redraw(byId("added"), columns, () => {
      // A cell that stays keeps what is being typed in it.
      const same = (column) => this.#added.find((cell) => cell.column.name === column.name && cell.isUnsaved);
      const kept = columns.map(same);
      for (const cell of this.#added) if (!kept.includes(cell)) cell.revert();
      this.#fields = this.#fields.filter((cell) => !this.#added.includes(cell) || kept.includes(cell));
      this.#added = columns.map((column, at) => kept[at] ?? this.#newField(column));
      return this.#added.map((cell) => {
        const { name, label } = cell.column;
        const attributes = { class: "quiet", "aria-label": `Remove the field ${label}` };
        const remove = button("×", () => this.editor.removeField(name, label), attributes);
        return element("div", { class: "removable" }, lineOf(cell), remove);
      });
    });
  }

  #showCategory() {
    this.#categories.value = this.cellOf("category")?.field?.value ?? "";
  }

  #tableSection(table) {
    const [title, noun] = TABLES[table];
    const columns = this.schema.tables[table];
    const headings = columns.map((column) => element("span", { class: isNumeric(column) && "number" }, column.label));
    const add = button(`Add ${noun}`, () => this.editor.addRow(table), { class: "quiet" });
    const head = element("div", { class: "row head", "aria-hidden": "true" }, headings);
    const reasons = element("ul", { id: `${table}-reasons`, class: "reasons" });
    const total = element("p", { id: `${table}-sum`, class: "sum" });
    const node = section(title, add, reasons, head, element("div", { id: table }), total);
    node.classList.add("table", columns[0].type === "text" ? "described" : "numbers");
    node.style.setProperty("--others", String(columns.length - 1));
    this.#rows[table] = [];
    byId("values").append(node);
  }

  /**
   * @param {string} table
   * @param {RowView[]} rows
   */
  #showTable(table, rows) {
    // A line stays with its row's id, so what is being typed stays with its row when another tab removes one.
    const old = new Map(this.#rows[table].map((line) => [line[0].target.row, line]));
    const lines = rows.map(({ id }) => old.get(id) ?? this.#newLine(table, id));
    for (const line of old.values()) if (!lines.includes(line)) this.#removeLine(table, line);
    this.#rows[table] = lines;
    lines.forEach((line, at) => {
      const [node, name] = [line[0].input.parentElement, `${TABLES[table][1]} ${at + 1}`];
      if (byId(table).children[at] !== node) byId(table).insertBefore(node, byId(table).children[at] ?? null);
      node.querySelector(":scope > button").ariaLabel = `Remove ${name}`;
      for (const cell of line) {
        const shown = rows[at].cells[cell.column.name];
        cell.input.ariaLabel = `${cell.column.label} of ${name}`;
        cell.show(shown, [], Boolean(shown.field?.text && shown.field.value === null));
      }
    });
    const amounts = rows
      .map(({ cells }) => cells.amount?.field)
      .filter((field) => field?.type === "amount" && field.value);
    byId(table).parentElement.classList.toggle("empty", !rows.length);
    byId(`${table}-sum`).textContent =
      amounts.length > 1 ? `Sum ${number(sum(amounts.map(({ spoken }) => spoken)))}` : "";
  }

  #newLine(table, row) {
    const cells = this.schema.tables[table].map((column) => {
      const cell = new FormCell({ table, row, name: column.name }, column, this);
      cell.input.placeholder = column.label;
      return cell;
    });
    const remove = button("×", () => this.editor.removeRow(table, row), { class: "quiet" });
    const [inputs, notes] = [cells.map(({ input }) => input), cells.map(({ note }) => note)];
    element("div", { class: "row" }, inputs, remove, notes);
    return cells;
  }

  /** @param {FormCell[]} line */
  #removeLine(table, line) {
    for (const cell of line) {
      if (cell.isDirty)
        tellProblem(`“${cell.input.value}” is not saved: its ${TABLES[table][1]} was removed meanwhile.`);
      cell.revert();
    }
    if (line.some((cell) => cell.hasFocus)) byId("panel").focus();
    line[0].input.parentElement.remove();
  }

  /** @param {DocumentView["pairs"]} pairs */
  #showPairs(pairs) {
    const line = ({ key, value, page }) => {
      const focus = () => this.activate(null, { page, box_ids: [...key.box_ids, ...value.box_ids] });
      return element(
        "p",
        { class: "pair", tabindex: 0, focus },
        element("bdi", {}, key.text),
        element("bdi", {}, value.text),
      );
    };
    redraw(this.#pairs, pairs, () => pairs.length && section("Keys and values, as read", null, pairs.map(line)));
  }
}

/** @param {FormCell} cell */
function lineOf({ input, column, beside, note, target }) {
  const label = element("label", { for: input.id }, column.label);
  const attributes = { class: "field", "data-field": target.name };
  return element("div", attributes, label, input, beside?.spoken, beside?.sureness, note);
}

function section(title, beside, ...children) {
  return element("section", {}, element("div", { class: "title" }, element("h3", {}, title), beside), children);
}
