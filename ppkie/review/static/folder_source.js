// The documents of `ppkie review`, which the server keeps.

import { ask, askJson, formOf } from "./requests.js";

const POLL_MS = 1000;

/** @implements {DocumentSource} */
export class FolderSource {
  rows = new Map();
  /** @type {ReadingProgress} */
  progress = { is_reading: true, done: 0, count: 0, remarks: [] };
  #mark = "";
  #refreshed = Promise.resolve();

  /** `onChange` hears of every refresh, and whether any row changed. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  async start() {
    await this.refresh();
    setTimeout(() => this.start(), POLL_MS);
  }

  /** One at a time, so that an older answer never comes after a newer one. */
  refresh() {
    this.#refreshed = this.#refreshed.then(() => this.#refresh());
    return this.#refreshed;
  }

  async #refresh() {
    try {
      const { mark, is_whole: isWhole, rows, removed, progress } = await askJson(`page/list?since=${this.#mark}`);
      if (isWhole) this.rows.clear();
      for (const id of removed) this.rows.delete(id);
      for (const row of rows) this.rows.set(row.id, row);
      [this.#mark, this.progress] = [mark, progress];
      this.onChange(isWhole || rows.length + removed.length > 0);
    } catch (error) {
      this.progress = { ...this.progress, is_reading: false, problem: error.message };
      this.onChange(false);
    }
  }

  view(id) {
    return askJson(`page/documents/${encodeURIComponent(id)}`);
  }

  change(id, change) {
    return askJson(`page/documents/${encodeURIComponent(id)}`, change);
  }

  /** The hash keeps the browser's cache from showing a picture of another folder's file with the same id. */
  async picture({ file, sha256 }, page) {
    return `page/pictures/${file}/${page}?of=${sha256}`;
  }

  async add(file) {
    await ask("page/files", formOf({ file }), { isSlow: true });
  }

  async export(form, ids) {
    return (await ask("page/export", { form, ids }, { isSlow: true })).blob();
  }
}
