// The table of documents: searched, filtered, sorted and summed.

import { button, byId, element, redraw } from "./elements.js";
import { searchFor } from "./search.js";
import { badge, counted, isDocument, isNumeric, money, number, percent, placeOf, STATUSES, sum } from "./words.js";

const ROWS_AT_ONCE = 50;
const RANKS = Object.keys(STATUSES);
/** @type {(status: Status) => [string, (row: ListRow) => boolean]} */
const hasStatus = (status) => [STATUSES[status], (row) => row.status === status];
const isUnbookable = (row) => row.status !== "dismissed" && row.codes.includes("not_bookable");
/** @type {Record<string, [label: string, fits: (row: ListRow) => boolean]>} */
const FILTERS = {
  all: ["All", (row) => row.status !== "dismissed"],
  review: hasStatus("review"),
  accepted: hasStatus("accepted"),
  confirmed: hasStatus("confirmed"),
  repeats: ["Repeats", (row) => row.is_repeat && row.status !== "dismissed"],
  unbookable: ["Not bookable", isUnbookable],
  unsettled: ["Payment in doubt", (row) => row.payment_state === "open"],
  unpaid: ["No payment", (row) => row.payment_state === "none"],
  failed: hasStatus("failed"),
  left_out: hasStatus("left_out"),
  dismissed: hasStatus("dismissed"),
};
const OF_A_STATEMENT = ["unsettled", "unpaid"];
const MONTH_NAMES = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

export class DocumentList {
  /**
   * The rows that pass the filters, in order.
   * @type {ListRow[]}
   */
  shown = [];
  #choice = { filter: "all", search: "", month: "", sort: "status", direction: 1 };
  #drawn = ROWS_AT_ONCE;
  #lines = new WeakMap();

  /**
   * `onSet(rows, action)` dismisses, restores or retries rows.
   * @param {() => ListRow[]} rows
   * @param {Setup} setup
   */
  constructor(rows, { schema, has_statement: hasStatement }, onSet) {
    this.rows = rows;
    this.onSet = onSet;
    Object.assign(this.#choice, JSON.parse(sessionStorage.getItem("list")));
    this.filters = Object.keys(FILTERS).filter((name) => hasStatement || !OF_A_STATEMENT.includes(name));
    if (!this.filters.includes(this.#choice.filter)) this.#choice.filter = "all";
    this.hasStatement = hasStatement;
    this.fields = schema.main.map((name) => schema.fields.find((field) => field.name === name));
    this.dateField = this.fields.find(({ type }) => type === "date")?.name;
    this.setAdded([]);
    this.#drawControls();
  }

  /** @param {Column[]} added The fields that the person has added, which each get a column. */
  setAdded(added) {
    const heading = (column) => {
      const turned = () => (this.#choice.sort === column.name ? -this.#choice.direction : 1);
      const sorter = button(column.label, () => this.#choose({ sort: column.name, direction: turned() }));
      return element("th", { scope: "col", ...marks(column) }, sorter);
    };
    redraw(byId("headings"), added, () => {
      const paid = { name: "payment", label: "Paid", type: "amount", key: (row) => row.payment && +row.payment.amount };
      this.shownFields = [...this.fields, ...added];
      this.columns = [
        { name: "status", label: "Status", key: (row) => 2 * RANKS.indexOf(row.status) + row.confidence },
        ...this.shownFields.map((each) => ({ ...each, name: `field:${each.name}`, key: (row) => sortKey(row, each) })),
        ...(this.hasStatement ? [paid] : []),
        { name: "file", label: "File", key: (row) => row.name },
        { name: "confidence", label: "Confidence", type: "number", key: (row) => row.confidence },
      ];
      this.#lines = new WeakMap();
      const actions = element("th", { scope: "col" }, element("span", { class: "unseen" }, "Action"));
      return [this.columns.map(heading), actions];
    });
  }

  /** Filter and sort without drawing. */
  arrange() {
    const { filter, search, month } = this.#choice;
    const isFound = searchFor(search);
    this.matching = this.rows().filter((row) => isFound(row) && (!month || this.#month(row) === month));
    this.shown = this.sorted(this.matching.filter(FILTERS[filter][1]));
    return this.shown;
  }

  /** @param {ListRow[]} rows */
  sorted(rows) {
    const { sort, direction } = this.#choice;
    const { key } = this.columns.find(({ name }) => name === sort) ?? this.columns[0];
    const keyed = rows.map((row) => ({ row, by: key(row) }));
    return keyed.sort((a, b) => compare(a.by, b.by, direction)).map(({ row }) => row);
  }

  draw() {
    this.#drawMonths();
    this.arrange();
    const { filter, sort, direction } = this.#choice;
    for (const tab of byId("filters").querySelectorAll("button")) {
      const { length } = this.matching.filter(FILTERS[tab.dataset.filter][1]);
      tab.lastChild.textContent = length.toLocaleString("en");
      tab.classList.toggle("unused", !length && ![filter, "all"].includes(tab.dataset.filter));
      tab.setAttribute("aria-pressed", String(tab.dataset.filter === filter));
    }
    this.columns.forEach(({ name }, at) => {
      byId("headings").children[at].ariaSort = name !== sort ? "none" : direction > 0 ? "ascending" : "descending";
    });
    const waiting = this.shown.filter((row) => row.status === "review").length;
    byId("start").hidden = !waiting;
    byId("start").textContent = `Check ${counted(waiting, "document")}`;
    byId("clear-all").hidden = filter !== "left_out" || this.shown.length < 2;
    byId("nothing").hidden = this.shown.length > 0;
    this.#drawSums();
    this.#drawRows();
  }

  focusRow(id) {
    const lines = [...byId("rows").querySelectorAll("tr")];
    const line = lines.find(({ dataset }) => dataset.id === id) ?? lines[0];
    (controlOf(line) ?? byId("filters").querySelector("button")).focus();
  }

  #choose(choice) {
    sessionStorage.setItem("list", JSON.stringify(Object.assign(this.#choice, choice)));
    this.#drawn = ROWS_AT_ONCE;
    this.draw();
  }

  #drawControls() {
    const tab = (filter) =>
      button([FILTERS[filter][0], " ", element("span", {})], () => this.#choose({ filter }), { "data-filter": filter });
    byId("filters").append(...this.filters.map(tab));
    byId("search").value = this.#choice.search;
    byId("search").addEventListener("input", () => this.#choose({ search: byId("search").value }));
    byId("search").addEventListener("keydown", (event) => {
      if (!["Enter", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      this.focusRow();
    });
    byId("month").hidden = !this.dateField;
    byId("month").addEventListener("change", () => this.#choose({ month: byId("month").value }));
    byId("rows").addEventListener("keydown", (event) => {
      const side = { ArrowDown: "nextSibling", ArrowUp: "previousSibling" }[event.key];
      if (!side) return;
      event.preventDefault();
      const line = document.activeElement.closest("tr")[side];
      (line ? controlOf(line) : side === "previousSibling" ? byId("search") : null)?.focus();
    });
    // Thousands of rows would take seconds to lay out, so they come as the end of the table nears.
    const drawMore = () => {
      this.#drawn += ROWS_AT_ONCE;
      this.#drawRows();
    };
    byId("more").addEventListener("click", drawMore);
    byId("clear-all").addEventListener("click", () => this.onSet(this.shown, "dismiss"));
    new IntersectionObserver((seen) => seen.at(-1).isIntersecting && drawMore()).observe(byId("more"));
  }

  #drawMonths() {
    const months = [...new Set(this.rows().map((row) => this.#month(row)))].sort().reverse();
    const label = (month) => (month === "none" ? "No date" : MONTH_NAMES.format(new Date(month)));
    redraw(byId("month"), months, () => [
      element("option", { value: "" }, "Any month"),
      months.map((month) => element("option", { value: month }, label(month))),
    ]);
    if (months.length && !months.includes(this.#choice.month)) this.#choice.month = "";
    byId("month").value = this.#choice.month;
  }

  #drawSums() {
    const amounts = this.fields.filter(({ type }) => type === "amount");
    const groups = new Map();
    for (const row of this.shown.filter(({ status, zero }) => zero && status !== "failed" && status !== "dismissed")) {
      const currency = row.values.currency ?? "";
      groups.get(currency)?.push(row) ?? groups.set(currency, [row]);
    }
    const sums = [...groups]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([currency, listed]) => {
        const [rows, held] = [listed.filter((row) => !row.is_held_back), listed.filter((row) => row.is_held_back)];
        const parts = amounts.map(({ name }) =>
          rows.map((row) => row.values[name]).filter((each) => DECIMAL.test(each)),
        );
        const [lacking, confirmed] = [rows.length - parts[0]?.length, oddOnes(rows)];
        const remarks = [
          counted(rows.length, "document"),
          ...parts
            .slice(1)
            .map((part, at) => part.length && `${amounts[at + 1].label.toLowerCase()} ${number(sum(part))}`),
          lacking && `${lacking} with no ${amounts[0].label.toLowerCase()}`,
          confirmed && `includes ${confirmed} that you confirmed`,
          held.length && `leaves out ${oddOnes(held)}`,
        ];
        const total = amounts.length && number(sum([listed[0].zero, ...parts[0]]));
        return total && { currency, total, remarks: remarks.filter(Boolean).join(" · ") };
      });
    const unnamed = this.fields.some(({ name }) => name === "currency") ? "No currency" : amounts[0]?.label;
    const tile = ({ currency, total, remarks }) =>
      element("li", {}, element("strong", {}, total), " ", currency || unnamed, element("small", {}, remarks));
    redraw(byId("sums"), sums, () => sums.filter(Boolean).map(tile));
  }

  /** Rows that have not changed stay in place, so that one arriving in the background takes no focus or click. */
  #drawRows() {
    const lines = this.shown.slice(0, this.#drawn).map((row) => this.#line(row));
    const [body, wanted] = [byId("rows"), new Set(lines)];
    for (const line of [...body.children]) if (!wanted.has(line)) line.remove();
    let next = body.firstChild;
    for (const line of lines) {
      if (line === next) next = next.nextSibling;
      else body.insertBefore(line, next);
    }
    byId("more").hidden = this.shown.length <= this.#drawn;
  }

  /** @param {ListRow} row */
  #line(row) {
    if (this.#lines.has(row)) return this.#lines.get(row);
    const isOut = row.status === "dismissed";
    const [opens, name] = [isDocument(row) ? row.id : row.original, element("bdi", {}, placeOf(row))];
    const link = opens ? element("a", { href: `#${opens}` }, name) : name;
    const reason = (!isOut || !isDocument(row)) && row.reasons.length && element("small", {}, row.reasons.join(" "));
    const value = (field) => {
      const text = row.values[field.name] ?? "";
      return element("bdi", {}, isNumeric(field) && DECIMAL.test(text) ? number(text) : text);
    };
    const cells = [
      badge(row.status),
      ...this.shownFields.map(value),
      ...(this.hasStatement ? [row.payment && money(row.payment)] : []),
      [link, reason, row.note && element("small", { class: "own-note", dir: "auto" }, row.note)],
      ["review", "accepted"].includes(row.status) && percent(row.confidence),
    ].map((content, at) => element("td", marks(this.columns[at]), content));
    const control = (label, action) =>
      button(label, () => this.onSet([row], action), { "aria-label": `${label} ${placeOf(row)}` });
    const isUnread = row.status === "failed" || (row.status === "left_out" && !row.is_repeat);
    const dismissal = isDocument(row) || row.is_repeat ? "Dismiss" : "Clear";
    const controls = isOut
      ? control("Restore", "restore")
      : [
          isUnread && control("Retry", "retry"),
          (isUnread || row.is_repeat || row.is_held_back) && control(dismissal, "dismiss"),
        ];
    const last = element("td", { class: "action" }, controls);
    const click = ({ target }) => !target.closest("a, button") && getSelection().isCollapsed && link.click();
    return this.#lines.set(row, element("tr", { "data-id": row.id, click }, cells, last)).get(row);
  }

  #month(row) {
    return row.values[this.dateField]?.slice(0, 7) ?? "none";
  }
}

const DECIMAL = /^-?\d+(\.\d+)?$/;
/** @returns {HTMLElement | undefined} */
const controlOf = (line) => line?.querySelector("a, button");
const marks = (column) => ({ "data-column": column.name, class: isNumeric(column) && "number" });

/**
 * The repeats and what is not bookable among these rows, in words.
 * @param {ListRow[]} rows
 */
function oddOnes(rows) {
  const repeats = rows.filter((row) => row.is_repeat).length;
  const others = rows.filter((row) => !row.is_repeat && isUnbookable(row)).length;
  return [repeats && counted(repeats, "repeat"), others && counted(others, "non-bookable document")]
    .filter(Boolean)
    .join(" and ");
}

function sortKey({ values }, field) {
  const text = values[field.name];
  return text !== undefined && isNumeric(field) ? Number(text) : text;
}

/** Empty cells come last, whichever way it is sorted. */
function compare(a, b, direction) {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
}
