// Files that are chosen or dropped, sent one after another. A bad one is named, and costs only itself.

import { byId } from "./elements.js";
import { clearProblems, tellProblem, tellRemark } from "./notices.js";
import { counted, size } from "./words.js";

const BUSY_PAUSE_MS = 2000;

export class Uploads {
  /** @type {[file: File, key?: string][]} */
  waiting = [];
  done = 0;
  isSending = false;

  /**
   * `onStep` hears of each step, and `onEnd` of how many files were added.
   * @param {DocumentSource} source
   * @param {Setup} setup
   */
  constructor(source, setup, onStep, onEnd) {
    this.source = source;
    this.setup = setup;
    this.onStep = onStep;
    this.onEnd = onEnd;
    byId("file").accept = setup.endings.join(",");
    byId("file").addEventListener("change", () => {
      this.add([...byId("file").files].map((file) => [file]));
      byId("file").value = ""; // so that choosing the same file again is a change
    });
    for (const type of ["dragover", "dragleave", "drop"]) window.addEventListener(type, (event) => this.#drag(event));
  }

  /** Each of `jobs` holds the arguments of the source's `add`. */
  async add(jobs) {
    this.waiting.push(...jobs);
    if (this.isSending) return;
    clearProblems();
    let added = 0;
    for (this.isSending = true, this.done = 0; this.waiting.length; ) {
      this.onStep();
      const error = await this.#send(this.waiting[0]).catch((error) => error);
      if (error?.status === 503) {
        await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
        continue;
      }
      if (error?.status === 401) {
        // The files wait for the key.
        tellProblem(error.message);
        byId("key").focus();
        break;
      }
      const [{ name }] = this.waiting.shift();
      if (error) tellProblem(error.isRefusal ? error.message : `${name}: ${error.message}`);
      else added += 1;
      this.done += 1;
    }
    this.isSending = false;
    this.onStep();
    if (added) tellRemark(`Added ${counted(added, "file")}.`);
    this.onEnd(added);
  }

  /** @param {[file: File, key?: string]} job */
  async #send([file, key]) {
    const most = this.setup.most_bytes;
    if (!file.size) throw new Error("the file is empty");
    if (file.size > most) throw new Error(`it has ${size(file.size)}, which is past the limit of ${size(most)}`);
    await this.source.add(file, key);
  }

  async #drag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", event.type === "dragover");
    if (event.type !== "drop") return;
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const dropped = items.map((item) => [item.getAsFile(), item.webkitGetAsEntry()]);
    const [files, problems] = [[], []];
    for (const [file, entry] of dropped) {
      if (entry?.isDirectory) files.push(...(await this.#documentsIn(entry, problems)));
      else files.push(file);
    }
    this.add(files.map((file) => [file]));
    problems.forEach(tellProblem);
  }

  async #documentsIn(folder, problems) {
    const all = await filesUnder(folder).catch(() => null);
    const files = (all ?? []).filter(({ name }) => this.setup.endings.some((end) => name.toLowerCase().endsWith(end)));
    const others = (all?.length ?? 0) - files.length;
    if (!all) problems.push(`${folder.name}: the folder cannot be read`);
    else if (!files.length) problems.push(`${folder.name}: the folder holds no images, PDFs, mails or e-invoices`);
    else if (others) problems.push(`${folder.name}: left out ${counted(others, "file")} of other kinds`);
    return files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  }
}

async function filesUnder(entry) {
  if (entry.isFile) return [await new Promise((...ends) => entry.file(...ends))];
  const [reader, files] = [entry.createReader(), []];
  // A reader gives a folder's entries a batch at a time.
  for (;;) {
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return files;
    for (const each of batch.filter(({ name }) => !name.startsWith("."))) files.push(...(await filesUnder(each)));
  }
}
