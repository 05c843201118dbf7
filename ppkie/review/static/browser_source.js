// The documents of `ppkie serve`. That server keeps nothing, so this browser does, in IndexedDB.

import { Refusal, ask, askJson, formOf } from "./requests.js";

// For each file: the person's edits with the list's briefs, what was read, and the file with its pictures.
const STORES = ["work", "read", "media"];

export class BrowserSource {
  rows = new Map();
  progress = { is_reading: false, remarks: [] };
  #database = null;
  #refreshes = 0;
  #upgrading = null;

  /** `version` is the server's. */
  constructor(onChange, version) {
    Object.assign(this, { onChange, version });
  }

  async start() {
    const opening = indexedDB.open(`ppkie ${location.pathname}`, 1);
    opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
    this.#database = await outcome(opening);
    window.addEventListener("focus", () => this.refresh());
    await this.refresh();
  }

  async refresh() {
    const turn = ++this.#refreshes;
    try {
      await (this.#upgrading ??= this.#upgrade().catch((error) => this.#retryUpgrade(error)));
      const briefs = await this.#briefs();
      const { rows } = briefs.length ? await askJson("page/list", { briefs }) : { rows: [] };
      if (turn !== this.#refreshes) return;
      this.rows = new Map(rows.map((row) => [row.id, row]));
      this.progress.problem = "";
    } catch (error) {
      this.progress.problem = error.message;
    }
    this.onChange(true);
  }

  view(id) {
    return this.change(id, null);
  }

  async change(id, change) {
    const key = id.split("-")[0];
    const [work, read] = await Promise.all([this.#get("work", key), this.#get("read", key)]);
    if (!work) throw new Refusal("This document is no longer in this browser.", 404);
    const asked = { id, change, file: { ...read, edits: work.edits }, briefs: await this.#briefs() };
    const { view, edits, briefs } = await askJson("page/document", asked);
    if (change) await this.#put(key, work, { work: { ...work, edits, briefs } });
    return view;
  }

  async picture({ file }, page) {
    return (await this.#get("media", file))?.pictures[page - 1] ?? null;
  }

  /** With the `key` of a file that is there, it is read again and keeps its corrections. */
  async add(file, key = `${Date.now()}${String(Math.random()).slice(2, 6)}`) {
    const locale = document.getElementById("locale").value.trim();
    const { records, pictures, sha256 } = await askJson("review", formOf({ locale, file }), { isSlow: true });
    const read = { id: key, name: file.name, sha256, locale, records };
    await this.#assemble(await this.#get("work", key), read, { media: { pictures, file } });
    await this.refresh();
  }

  async export(form, ids) {
    const briefs = await this.#briefs();
    const whole = async ([key]) => ({ ...(await this.#get("read", key)), edits: (await this.#get("work", key)).edits });
    const files = await Promise.all(briefs.map(whole));
    return (await ask("page/export", { form, ids, files, briefs }, { isSlow: true })).blob();
  }

  /** Each file as it was added, with its key. */
  async originals() {
    return Promise.all((await this.#briefs()).map(async ([key]) => [(await this.#get("media", key)).file, key]));
  }

  async clear() {
    await Promise.all(STORES.map((name) => outcome(this.#store(name, "readwrite").clear())));
    await this.refresh();
  }

  /** Make a file's documents from its records, and keep them with the `more` parts. */
  async #assemble(work, read, more = {}) {
    const edits = work?.edits;
    const { reading, briefs } = await askJson("page/assemble", { file: { ...read, reading: null, edits } });
    const parts = { work: { edits, briefs, version: this.version }, read: { ...read, reading }, ...more };
    await this.#put(read.id, work, parts);
  }

  /** What another release has made of the records is made again, by this one's rules. */
  async #upgrade() {
    for (const work of await outcome(this.#store("work").getAll())) {
      if (work.version !== this.version) await this.#assemble(work, await this.#get("read", work.key));
    }
  }

  /** At the next refresh, as when the API key has been given. */
  #retryUpgrade(error) {
    this.#upgrading = null;
    throw error;
  }

  async #briefs() {
    return (await outcome(this.#store("work").getAll())).map(({ key, briefs }) => [key, briefs]);
  }

  #store(name, mode) {
    return this.#database.transaction(name, mode).objectStore(name);
  }

  #get(name, key) {
    return outcome(this.#store(name).get(key));
  }

  /** Write all of `parts` or none, and none where another tab has written since `before` was read. */
  #put(key, before, parts) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(STORES, "readwrite", { durability: "strict" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(new Refusal("This browser cannot keep it. Its storage may be full."));
      transaction.objectStore("work").get(key).onsuccess = ({ target }) => {
        if (target.result?.revision !== before?.revision) {
          reject(new Refusal("Not saved: this file was changed in another tab. Now it shows as it is.", 409));
          return;
        }
        Object.assign(parts.work, { key, revision: (before?.revision ?? 0) + 1 });
        for (const [name, part] of Object.entries(parts)) transaction.objectStore(name).put(part, key);
      };
    });
  }
}

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Refusal("This browser does not let the page keep files."));
  });
}
