// The documents, by the same routes under `ppkie review` and `ppkie serve`. Only the second needs the browser's store.

import { ask, askJson, formOf } from "./requests.js";

/** @import { BrowserStore, Wanted } from "./browser_store.js" */

const POLL_MS = 1000;
const PICTURES_AT_HAND = 40;
const OF_A_CONTENT = ["results", "edits", "regrouped"];

export class Source {
  /** @type {Map<string, ListRow>} */
  rows = new Map();
  /** @type {ReadingProgress} */
  progress = { is_reading: true, done: 0, count: 0, problem: "" };
  /** @type {Overview} */
  overview = { behind: 0, added: [], categories: [], error_rate: "", statement: null };
  #mark = "";
  #refreshed = Promise.resolve();
  /** @type {Map<string, Promise<string | null>>} */
  #pictures = new Map();
  #timer = 0;

  /**
   * `onChange` hears of every refresh, and whether any row changed.
   * @param {BrowserStore | null} store
   */
  constructor(store, onChange) {
    this.store = store;
    this.onChange = onChange;
    store?.onOtherTab(() => this.refresh());
  }

  /** One at a time, so that an older answer never comes after a newer one. */
  refresh() {
    this.#refreshed = this.#refreshed.then(() => this.#refresh());
    return this.#refreshed;
  }

  /** @returns {Promise<DocumentView>} */
  view(id) {
    return this.#askJson("view", { id }, wantedFor(id));
  }

  /** @returns {Promise<Changed>} */
  change(id, change) {
    return this.#askJson("change", { id, change }, wantedFor(id), change.action === "split_off");
  }

  /** @returns {Promise<Changed>} */
  undo(step, isUndone) {
    return this.#askJson("undo", { step, is_undone: isUndone }, wantedFor(step));
  }

  /** `action` is retry, dismiss or restore. */
  async setFiles(ids, action) {
    await this.#askJson("files", { ids, action }, [], true);
  }

  /** @returns {Promise<Record<"value" | "key" | "name" | "type", string>>} */
  proposeField(id, page, boxes) {
    return this.#askJson("propose_field", { id, page, boxes }, wantedFor(id));
  }

  /**
   * @param {Record<"key" | "name" | "type", string>} field
   * @returns {Promise<{name: string}>}
   */
  addField(field) {
    return this.#askJson("add_field", field);
  }

  removeField(name) {
    return this.#askJson("remove_field", { name });
  }

  /**
   * The statement's lines, with the likeliest for the document `id` first. With no id, those that have no document.
   * @returns {Promise<Payment[]>}
   */
  async payments(id) {
    return (await this.#askJson("payments", { id })).lines;
  }

  async setLocale(locale) {
    await this.#askJson("locale", { locale });
    await this.refresh();
  }

  /**
   * Its URL, or null where there is none.
   * @param {PageView} page
   */
  picture({ picture: id, page }) {
    const fetched = async () => {
      const kept = await this.store?.get("pictures", id);
      if (kept) return JSON.parse(kept);
      const { response } = await this.#ask("picture", { content: id.split("-")[0], page });
      return URL.createObjectURL(await response.blob());
    };
    const forget = () => {
      this.#pictures.delete(id);
      return null;
    };
    if (!this.#pictures.has(id)) this.#pictures.set(id, fetched().catch(forget));
    for (const [old, url] of [...this.#pictures].slice(0, -PICTURES_AT_HAND)) {
      this.#pictures.delete(old);
      url.then((href) => href && URL.revokeObjectURL(href));
    }
    return this.#pictures.get(id);
  }

  /** Whether the file is new. Nothing is kept of one that is no longer wanted when it has been read. */
  async add(file, locale, isWanted) {
    const { is_new: isNew, writes } = await askJson("page/add", formOf({ locale, file }), { isSlow: true });
    if (writes) await this.store.write({ ...writes, originals: { [Object.keys(writes.results)[0]]: file } }, isWanted);
    return isNew;
  }

  async export(form, ids) {
    // A browser keeps none of the work of an export, so what is due is done before it.
    while (this.store && this.overview.behind && !this.progress.problem) await this.refresh();
    const wanted = OF_A_CONTENT.map((table) => ({ table, keys: [] }));
    return (await this.#ask("export", { form, ids }, wanted, true)).response.blob();
  }

  async #refresh() {
    clearTimeout(this.#timer);
    let [haveRowsChanged, pause] = [false, POLL_MS];
    try {
      await this.store?.migrate((file, more) => this.#askJson("migrate", { file }, [], true, more));
      const answer = await this.#askJson("list", { since: this.#mark });
      const { mark, is_whole: isWhole, rows, removed, progress, overview } = answer;
      if (isWhole) this.rows.clear();
      for (const id of removed) this.rows.delete(id);
      // With a prototype, a field that is named "constructor" would never be empty.
      for (const row of rows) this.rows.set(row.id, { ...row, values: Object.setPrototypeOf(row.values, null) });
      const hasOtherFields = JSON.stringify(overview.added) !== JSON.stringify(this.overview.added);
      [this.#mark, this.progress, this.overview] = [mark, progress, overview];
      haveRowsChanged = isWhole || hasOtherFields || rows.length + removed.length > 0;
      if (this.store) pause = progress.is_reading || overview.behind ? 0 : Infinity;
    } catch ({ message, status }) {
      this.progress = { ...this.progress, is_reading: false, problem: message };
      if (this.store && status) pause = status === 401 ? Infinity : 5 * POLL_MS;
    }
    if (pause < Infinity) this.#timer = setTimeout(() => this.refresh(), pause);
    this.onChange(haveRowsChanged);
  }

  /**
   * `more(answer)` gives entries to keep with the answer's own.
   * @param {Wanted[]} wanted
   */
  async #askJson(route, body, wanted = [], isSlow = false, more = (_) => ({})) {
    for (;;) {
      const { response, revision } = await this.#ask(route, body, wanted, isSlow);
      const { writes, ...answer } = await response.json();
      // Where another tab has written meanwhile, the server must see that before anything is kept.
      if (!writes || (await this.store.write({ ...writes, ...more(answer) }, (now) => now === revision))) return answer;
    }
  }

  /**
   * With what the server needs of the browser's store. It names anything that `wanted` lacks.
   * @param {Wanted[]} wanted
   */
  async #ask(route, body, wanted = [], isSlow = false) {
    for (;;) {
      const { kept, revision } = (await this.store?.read(wanted)) ?? {};
      try {
        return { response: await ask(`page/${route}`, { ...body, kept }, { isSlow }), revision };
      } catch (error) {
        if (!error.needs) throw error;
        const { table, keys } = error.needs;
        wanted.push(...(OF_A_CONTENT.includes(table) ? OF_A_CONTENT : [table]).map((each) => ({ table: each, keys })));
      }
    }
  }
}

/** What most requests about one document need. Its id starts with its content's key and its first page. */
function wantedFor(id) {
  const [content, page] = id.split("-");
  return [
    ...OF_A_CONTENT.map((table) => ({ table, keys: [content] })),
    { table: "records", keys: [`${content}-${page}`] },
  ];
}
