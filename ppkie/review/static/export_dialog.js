// The dialog that downloads the documents with their corrections.

import { byId, element } from "./elements.js";
import { counted } from "./words.js";

/** @import { DocumentList } from "./document_list.js" */

const ENDINGS = { xlsx: ".xlsx", csv: ".csv", items_csv: "_items.csv", pairs_csv: "_pairs.csv", jsonl: ".jsonl" };

export class ExportDialog {
  /**
   * @param {DocumentSource} source
   * @param {DocumentList} list
   * @param {Setup} setup
   */
  constructor(source, list, setup) {
    this.source = source;
    this.list = list;
    this.stem = setup.folder ?? "documents";
    for (const control of byId("forms").querySelectorAll("button")) {
      control.hidden = control.value === "pairs_csv" && setup.schema.is_purchase;
      control.addEventListener("click", () => this.#download(control.value));
    }
    byId("exporting").addEventListener("change", () => this.#describe());
  }

  async open() {
    await this.source.refresh();
    const rows = [...this.source.rows.values()].filter(({ status }) => status !== "dismissed");
    this.scopes = {
      all: rows,
      shown: this.list.arrange().filter(({ status }) => status !== "dismissed"),
      confirmed: rows.filter(({ status }) => status === "confirmed"),
    };
    for (const [name, { length }] of Object.entries(this.scopes)) byId(`count-${name}`).textContent = String(length);
    this.#describe();
    byId("exporting").showModal();
  }

  get #scope() {
    return [...byId("exporting").querySelectorAll("input")].find(({ checked }) => checked).value;
  }

  #describe() {
    const rows = this.scopes[this.#scope];
    const waiting = rows.filter(({ status }) => status === "review").length;
    for (const control of byId("forms").querySelectorAll("button")) control.disabled = !rows.length;
    byId("export-note").textContent = [
      waiting && `This includes ${counted(waiting, "document")} still to check.`,
      this.source.progress.is_reading && "Files that are not read yet are missing from it.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  async #download(form) {
    const scope = this.#scope;
    byId("export-note").textContent = "Writing…";
    try {
      const ids = scope === "all" ? null : this.scopes[scope].map(({ id }) => id);
      const href = URL.createObjectURL(await this.source.export(form, ids));
      element("a", { href, download: this.stem + (scope === "confirmed" ? "_confirmed" : "") + ENDINGS[form] }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      byId("exporting").close();
    } catch (error) {
      byId("export-note").textContent = `Nothing was exported. ${error.message}`;
    }
  }
}
