// The store of the page of `ppkie serve`, in IndexedDB. That server keeps nothing. It makes the entries, as texts.

import { RequestError } from "./requests.js";

/** @typedef {{table: string, keys: string[]}} Wanted With no keys, it is the whole table. */

const ENTRIES = "entries"; // by [table, key]
const REVISION = ["revision", ""];
const ALWAYS_SENT = ["files", "summaries", "locales", "options"];
const FORMAT_1 = ["work", "read", "media"];
const rangeOf = (table) => IDBKeyRange.bound([table], [table, []]);

export class BrowserStore {
  #name = `ppkie ${location.pathname}`;
  #tabs = new BroadcastChannel(this.#name);
  /** @type {Promise<IDBDatabase>} */
  #opened = new Promise((resolve, reject) => {
    const opening = indexedDB.open(this.#name, 3);
    opening.onupgradeneeded = () => {
      const lacks = (name) => !opening.result.objectStoreNames.contains(name);
      for (const name of [ENTRIES, ...FORMAT_1].filter(lacks)) opening.result.createObjectStore(name);
      // Those of an earlier format lack what this one needs, and the server makes them again.
      opening.transaction.objectStore(ENTRIES).delete(rangeOf("summaries"));
    };
    opening.onblocked = () => reject(new RequestError("Close this page's other tabs, and reload it.", 409));
    outcome(opening).then(resolve, reject);
  });

  onOtherTab(listener) {
    this.#tabs.onmessage = listener;
  }

  async get(table, key) {
    return outcome((await this.#store(ENTRIES)).get([table, key]));
  }

  /**
   * These entries for a request, as they all were at one `revision`.
   * @param {Wanted[]} wanted
   */
  async read(wanted) {
    const store = await this.#store(ENTRIES);
    const whole = [...ALWAYS_SENT, ...wanted.filter(({ keys }) => !keys.length).map(({ table }) => table)];
    const tableOf = async (table) => {
      const range = rangeOf(table);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(outcome));
      return keys.map((key, at) => [key, values[at]]);
    };
    const entryOf = async (key) => [[key, await outcome(store.get(key))]];
    const single = wanted.flatMap(({ table, keys }) => keys.map((key) => entryOf([table, key])));
    const [revision, ...found] = await Promise.all([outcome(store.get(REVISION)), ...whole.map(tableOf), ...single]);
    const entries = {};
    for (const [[table, key], value] of found.flat()) {
      entries[table] ??= {};
      entries[table][key] = value instanceof Blob ? JSON.stringify(await base64Of(value)) : (value ?? null);
    }
    return { kept: { entries, whole }, revision };
  }

  /** All of `writes` or none. It gives false, and writes none, unless `mayWrite` agrees to the present revision. */
  async write(writes, mayWrite) {
    if (!Object.keys(writes).length) return true;
    return this.#change(mayWrite, (transaction) => {
      for (const [table, entries] of Object.entries(writes)) {
        const isOld = FORMAT_1.includes(table);
        const store = transaction.objectStore(isOld ? table : ENTRIES);
        for (const [name, value] of Object.entries(entries)) {
          const key = isOld ? name : [table, name];
          if (value === null) store.delete(key);
          else store.put(value, key);
        }
      }
    });
  }

  clear() {
    return this.#change(
      () => true,
      (transaction) => {
        for (const name of [ENTRIES, ...FORMAT_1]) transaction.objectStore(name).clear();
      },
    );
  }

  /** Have the server convert each file that is kept in format 1. A file goes in the same write that keeps it anew. */
  async migrate(convert) {
    const dismisses = ({ edits }) => Number(Boolean(edits?.entries.some(({ dismissed }) => dismissed)));
    const works = await outcome((await this.#store("work")).getAll());
    // Copies come to share the work of the first.
    for (const { key: id } of works.sort((a, b) => dismisses(a) - dismisses(b))) {
      const parts = await Promise.all(FORMAT_1.map(async (name) => outcome((await this.#store(name)).get(id))));
      if (!parts[0]) continue; // another tab was first
      const [{ edits = null }, { name, sha256, locale, records, reading }, { file }] = parts;
      const gone = Object.fromEntries(FORMAT_1.map((table) => [table, { [id]: null }]));
      const old = { id, order: Number(id.slice(0, 13)) / 1000, name, sha256, locale, records, result: reading, edits };
      await convert(old, ({ content }) => ({ ...gone, originals: { [content]: file } }));
    }
  }

  async #store(name) {
    return (await this.#opened).transaction(name).objectStore(name);
  }

  async #change(mayWrite, write) {
    const transaction = (await this.#opened).transaction([ENTRIES, ...FORMAT_1], "readwrite", { durability: "strict" });
    const entries = transaction.objectStore(ENTRIES);
    let isWritten = false;
    entries.get(REVISION).onsuccess = ({ target }) => {
      isWritten = mayWrite(/** @type {IDBRequest} */ (target).result);
      if (!isWritten) return;
      write(transaction);
      entries.put(Math.random(), REVISION);
    };
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () =>
        reject(new RequestError("This browser cannot keep it. Its storage may be full.", 507));
    });
    if (isWritten) this.#tabs.postMessage("");
    return isWritten;
  }
}

/** @returns {Promise<any>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new RequestError("This browser does not let the page keep files.", 507));
  });
}

function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
    reader.onerror = () => reject(new RequestError("This browser no longer has the file.", 404));
    reader.readAsDataURL(blob);
  });
}
