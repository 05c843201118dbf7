// The statement's lines: the one that paid a document, the choice of another, and those that have no document.

import { button, byId, element, redraw } from "./elements.js";
import { searchFor } from "./search.js";
import { counted, money } from "./words.js";

/** @import { Source } from "./source.js" */

const MOST_SHOWN = 100;

/** @param {Payment} line */
const described = (line) => [
  element("bdi", {}, `${line.date} · ${money(line)}`),
  element("small", {}, `Line ${line.line}: `, element("bdi", {}, line.text)),
];

export class Payments {
  /** @type {Payment[]} */
  #lines = [];
  #isChoosing = false;

  /**
   * `act(change)` changes the open document.
   * @param {Source} source
   * @param {(change: Change) => unknown} act
   */
  constructor(source, act) {
    this.source = source;
    this.act = act;
    byId("line-search").addEventListener("input", () => this.#drawLines());
  }

  /** @param {DocumentView} view */
  show({ id, payment }) {
    byId("payment").hidden = !payment;
    if (!payment) return;
    const { line, choices, is_settled: isSettled } = payment;
    const quiet = (label, click) => button(label, click, { class: "quiet" });
    const lacking = choices.length ? "Which line paid it?" : "No line of the statement paid it.";
    redraw(byId("payment-lines"), [id, payment], () => [
      element("p", {}, line ? described(line) : lacking, isSettled && element("small", {}, "You settled this.")),
      choices.map((each) => this.#choice(each)),
      quiet(line || choices.length ? "Another line…" : "Choose a line…", () => this.open(id)),
      (line || choices.length) && quiet("Not on this statement", () => this.act({ action: "settle", line: null })),
      isSettled && quiet("Match it again", () => this.act({ action: "unsettle" })),
    ]);
  }

  /** The lines to choose from for the document with this id, or with no id those that have no document. */
  async open(id = null) {
    this.#lines = await this.source.payments(id);
    this.#isChoosing = id !== null;
    byId("lines-title").textContent = id ? "Which line paid it?" : "Payments with no document";
    byId("line-search").value = "";
    this.#drawLines();
    byId("lines").showModal();
  }

  /** @param {Payment} line */
  #choice(line) {
    const settle = () => {
      byId("lines").close();
      byId("panel").focus({ preventScroll: true });
      this.act({ action: "settle", line: line.id });
    };
    const owner = line.document && element("small", {}, "Now matched to ", element("bdi", {}, line.document));
    return button([described(line), owner], settle, { class: "line" });
  }

  #drawLines() {
    const isFound = searchFor(byId("line-search").value);
    const asRow = ({ text, date, amount }) =>
      /** @type {ListRow} */ (/** @type {unknown} */ ({ name: text, values: { date, amount }, reasons: [] }));
    const found = this.#lines.filter((line) => isFound(asRow(line)));
    const drawn = (line) => (this.#isChoosing ? this.#choice(line) : element("p", {}, described(line)));
    const rest = `${counted(found.length - MOST_SHOWN, "more line")}. Search to narrow them down.`;
    const end = found.length > MOST_SHOWN ? rest : found.length ? "" : "There is none.";
    byId("line-choices").replaceChildren(...found.slice(0, MOST_SHOWN).map(drawn), element("small", {}, end));
  }
}
