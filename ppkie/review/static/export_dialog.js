// The dialog that downloads the documents with their corrections.

import { byId, element } from "./elements.js";
import { counted, isDocument } from "./words.js";

/** @import { DocumentList } from "./document_list.js" */
/** @import { Source } from "./source.js" */

const MOST_NAMED = 5;
const ENDINGS = {
  xlsx: ".xlsx",
  csv: ".csv",
  items_csv: "_items.csv",
  pairs_csv: "_pairs.csv",
  jsonl: ".jsonl",
  unmatched: "_unmatched.csv",
};

export class ExportDialog {
  /**
   * @param {Source} source
   * @param {DocumentList} list
   * @param {Setup} setup
   */
  constructor(source, list, setup) {
    this.source = source;
    this.list = list;
    this.stem = setup.folder ?? "documents";
    const isHidden = { pairs_csv: setup.schema.is_purchase, unmatched: !setup.has_statement };
    for (const control of byId("forms").querySelectorAll("button")) {
      control.hidden = Boolean(isHidden[control.value]);
      control.addEventListener("click", () => this.#download(control.value));
    }
    byId("exporting").addEventListener("change", () => this.#describe());
  }

  async open() {
    await this.source.refresh();
    const isExported = (row) => row.status !== "dismissed" && (isDocument(row) || row.is_repeat);
    const rows = this.list.sorted(this.list.rows().filter(isExported));
    this.leftOut = this.list.rows().filter((row) => row.status === "left_out" && !row.is_repeat);
    this.scopes = {
      all: rows,
      shown: this.list.arrange().filter(isExported),
      confirmed: rows.filter(({ status }) => status === "confirmed"),
    };
    for (const [name, { length }] of Object.entries(this.scopes)) byId(`count-${name}`).textContent = String(length);
    byId("exporting").querySelector("input").checked = true;
    this.#describe();
    byId("exporting").showModal();
  }

  get #scope() {
    return [...byId("exporting").querySelectorAll("input")].find(({ checked }) => checked).value;
  }

  #describe() {
    const rows = this.scopes[this.#scope];
    const waiting = rows.filter(({ status }) => status === "review").length;
    const failed = rows.filter(({ status }) => status === "failed");
    const hidden = this.#scope === "shown" && this.scopes.all.length - rows.length;
    for (const control of byId("forms").querySelectorAll("button")) control.disabled = !rows.length;
    byId("export-note").textContent = [
      hidden && `The list's filter keeps ${counted(hidden, "document")} out of it.`,
      waiting && `This includes ${counted(waiting, "document")} still to check.`,
      failed.length && `It has no values of ${named(failed)}, which could not be read.`,
      this.leftOut.length && `It lacks ${named(this.leftOut)}, listed under Left out.`,
      this.source.progress.is_reading && "Files that are not read yet are missing from it.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  async #download(form) {
    const scope = this.#scope;
    byId("export-note").textContent = "Writing…";
    try {
      const ids = this.scopes[scope].map(({ id }) => id);
      const href = URL.createObjectURL(await this.source.export(form, ids));
      const middle = scope === "confirmed" && form !== "unmatched" ? "_confirmed" : "";
      element("a", { href, download: this.stem + middle + ENDINGS[form] }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      byId("exporting").close();
    } catch (error) {
      byId("export-note").textContent = `Nothing was exported. ${error.message}`;
    }
  }
}

function named(rows) {
  const names = rows.slice(0, MOST_NAMED).map(({ name }) => name);
  return names.join(", ") + (rows.length > MOST_NAMED ? ` and ${counted(rows.length - MOST_NAMED, "more file")}` : "");
}
