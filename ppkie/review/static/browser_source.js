// The documents of `ppkie serve`. That server keeps nothing, so this browser does, in IndexedDB.

import { byId } from "./elements.js";
import { ask, askJson, formOf, RequestError } from "./requests.js";

// For each file: the person's edits with the list's summaries, what was read, and the file with its pictures.
// Browsers hold work of earlier releases, so the keys stay: `briefs` are the summaries, and `reading` is the result.
const STORES = ["work", "read", "media"];

/** @implements {DocumentSource} */
export class BrowserSource {
  rows = new Map();
  /** @type {ReadingProgress} */
  progress = { is_reading: false, remarks: [] };
  #database = null;
  #refreshes = 0;
  #upgrading = null;

  /** `version` is the server's. */
  constructor(onChange, version) {
    this.onChange = onChange;
    this.version = version;
  }

  async start() {
    const opening = indexedDB.open(`ppkie ${location.pathname}`, 1);
    opening.onupgradeneeded = () => {
      for (const name of STORES) opening.result.createObjectStore(name);
    };
    this.#database = await outcome(opening);
    window.addEventListener("focus", () => this.refresh());
    await this.refresh();
  }

  async refresh() {
    const turn = ++this.#refreshes;
    try {
      this.#upgrading ??= this.#upgrade().catch((error) => this.#retryUpgrade(error));
      await this.#upgrading;
      const summaries = await this.#summaries();
      const { rows } = summaries.length ? await askJson("page/list", { summaries }) : { rows: [] };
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
    if (!work) throw new RequestError("This document is no longer in this browser.", 404);
    const asked = { id, change, file: sentFile(read, work.edits), summaries: await this.#summaries() };
    const { view, edits, summaries } = await askJson("page/document", asked);
    if (change) await this.#put(key, work, { work: { ...work, edits, briefs: summaries } });
    return view;
  }

  async picture({ file }, page) {
    return (await this.#get("media", file))?.pictures[page - 1] ?? null;
  }

  /** With the `key` of a file that is there, it is read again and keeps its corrections. */
  async add(file, key = `${Date.now()}${String(Math.random()).slice(2, 6)}`) {
    const locale = byId("locale").value.trim();
    const { records, pictures, sha256 } = await askJson("review", formOf({ locale, file }), { isSlow: true });
    const read = { id: key, name: file.name, sha256, locale, records };
    await this.#assemble(await this.#get("work", key), read, { media: { pictures, file } });
    await this.refresh();
  }

  async export(form, ids) {
    const summaries = await this.#summaries();
    const whole = async ({ id }) => sentFile(await this.#get("read", id), (await this.#get("work", id)).edits);
    const files = await Promise.all(summaries.map(whole));
    return (await ask("page/export", { form, ids, files, summaries }, { isSlow: true })).blob();
  }

  /**
   * Each file as it was added, with its key.
   * @returns {Promise<[File, string][]>}
   */
  async originals() {
    return Promise.all((await this.#summaries()).map(async ({ id }) => [(await this.#get("media", id)).file, id]));
  }

  async clear() {
    await Promise.all(STORES.map((name) => outcome(this.#store(name, "readwrite").clear())));
    await this.refresh();
  }

  /** Make a file's documents from its records, and keep them with the `more` parts. */
  async #assemble(work, read, more = {}) {
    const edits = work?.edits;
    const { result, summaries } = await askJson("page/assemble", { file: { ...sentFile(read, edits), result: null } });
    const parts = {
      work: { edits, briefs: summaries, version: this.version },
      read: { ...read, reading: result },
      ...more,
    };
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

  async #summaries() {
    return (await outcome(this.#store("work").getAll())).map(({ key, briefs }) => ({ id: key, documents: briefs }));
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
      transaction.onabort = () => reject(new RequestError("This browser cannot keep it. Its storage may be full."));
      transaction.objectStore("work").get(key).onsuccess = ({ target }) => {
        if (target.result?.revision !== before?.revision) {
          reject(new RequestError("Not saved: this file was changed in another tab. Now it shows as it is.", 409));
          return;
        }
        Object.assign(parts.work, { key, revision: (before?.revision ?? 0) + 1 });
        for (const [name, part] of Object.entries(parts)) transaction.objectStore(name).put(part, key);
      };
    });
  }
}

const sentFile = ({ reading, ...read }, edits) => ({ ...read, result: reading, edits });

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new RequestError("This browser does not let the page keep files."));
  });
}
