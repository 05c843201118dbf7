// Puts the page together, for `ppkie review` and `ppkie serve` alike.

import { BrowserStore } from "./browser_store.js";
import { DocumentList } from "./document_list.js";
import { Editor } from "./editor.js";
import { byId } from "./elements.js";
import { ExportDialog } from "./export_dialog.js";
import { History } from "./history.js";
import { clearProblems, tellProblem, tellRemark } from "./notices.js";
import { askJson } from "./requests.js";
import { Source } from "./source.js";
import { Uploads } from "./uploads.js";
import { counted, isDocument } from "./words.js";

window.addEventListener("error", ({ error }) => error && tellProblem(error.message));
window.addEventListener("unhandledrejection", ({ reason }) => reason && tellProblem(reason.message));

/** @type {Setup} */
const setup = await askJson("page/setup");
const hasFolder = setup.folder !== undefined;
const source = new Source(hasFolder ? null : new BrowserStore(), showNews);
const started = source.refresh();
const uploads = new Uploads(source, setup, () => showNews(true), openOnlyDocument);
const allRows = () => [...source.rows.values(), ...uploads.unsent.rows];
const list = new DocumentList(allRows, setup, setFromList);
const changes = new History(source, setup);
const editor = new Editor(source, setup.schema, list, changes, go);
const exporting = new ExportDialog(source, list, setup);
let turn = 0;

/** Show a document, or with no id the list. A document is not left while something typed in it is unsaved. */
async function go(id, isInHistory = false) {
  const [own, left] = [++turn, editor.view?.id];
  if (left && !(await editor.settle())) return history.replaceState(null, "", `#${left}`);
  const view = id && (await source.view(id).catch(({ message }) => tellProblem(message)));
  if (own !== turn) return;
  if (id && !view && left) return history.replaceState(null, "", `#${left}`);
  // The person may have gone on typing while the next document was on its way.
  if (left && editor.hasUnsaved) return go(id, isInHistory);
  if (view || !id) clearProblems();
  history[isInHistory ? "replaceState" : "pushState"](null, "", view ? `#${view.id}` : location.pathname);
  document.body.dataset.screen = view ? "document" : "list";
  if (!view) {
    editor.view = null;
    showNews(true);
    if (left) list.focusRow(left);
    return;
  }
  if (!left || !editor.order.ids.includes(view.id)) editor.order.takeFromList();
  editor.open(view);
}

function showNews(haveRowsChanged) {
  showProgress();
  showOverview();
  const isEmpty = !source.rows.size && !uploads.unsent.rows.length;
  byId("export").disabled = !source.rows.size;
  byId("drop").hidden = !isEmpty;
  for (const id of ["listing", "clear", "again"]) byId(id).hidden = isEmpty;
  if (haveRowsChanged && editor.view) editor.showPosition();
  else if (haveRowsChanged && document.body.dataset.screen) list.draw();
}

/** The next of the accepted documents that were drawn for a check. */
const sampled = () => [...source.rows.values()].find((row) => row.is_sampled && row.status === "accepted");

function showOverview() {
  const { added, categories, error_rate: errorRate, statement } = source.overview;
  list.setAdded(added);
  editor.form.setCategories(categories);
  const next = sampled();
  byId("spot-check").hidden = !next;
  byId("own-errors").hidden = !errorRate && !next;
  byId("error-rate").textContent = errorRate || "How often are the accepted documents wrong?";
  byId("statement").hidden = !statement;
  if (!statement) return;
  byId("matched").textContent = `${statement.name} has ${counted(statement.unmatched, "payment")} with no document.`;
  byId("unmatched").hidden = !statement.unmatched;
}

function showProgress() {
  const { done, waiting, isSending } = uploads;
  const sent = { is_reading: true, done, count: done + waiting.length, current: waiting[0]?.file.name };
  const shown = isSending ? sent : source.progress;
  const verb = isSending && hasFolder ? "Adding" : "Reading";
  const step = `${verb} ${Math.min(shown.done + 1, shown.count)} of ${shown.count}`;
  const reading = shown.count ? [step, shown.current].filter(Boolean).join(": ") : "Looking for files…";
  const { behind } = source.overview;
  byId("reading").hidden = !shown.is_reading && !behind;
  byId("step").textContent = behind && !shown.is_reading ? `Updating up to ${counted(behind, "document")}` : reading;
  if (shown.is_reading) Object.assign(byId("progress"), { max: shown.count || 1, value: shown.done || 0 });
  else byId("progress").removeAttribute("value");
  const { problem } = source.progress;
  if (byId("trouble").textContent === problem) return;
  byId("trouble").textContent = problem;
  // What failed while the server was away had that cause.
  if (!problem) clearProblems();
}

/** Someone who tries one file wants to see it, and not a list of one. */
function openOnlyDocument(added) {
  if (!hasFolder && added === 1 && allRows().length === 1 && !editor.view) go([...source.rows.keys()][0]);
}

/** @param {ListRow[]} rows One document, or any number of files. */
async function setFromList(rows, action) {
  const [first] = rows;
  const at = list.shown.indexOf(first);
  const beside = action === "retry" ? first : (list.shown[at + 1] ?? list.shown[at - 1]);
  const name = rows.length > 1 ? counted(rows.length, "file") : first.name;
  const [unsent, files] = [true, false].map((is) => rows.filter((row) => is === !!row.is_unsent).map(({ id }) => id));
  if (action === "retry" && unsent.length) return uploads.retry(first.id);
  try {
    uploads.unsent.remove(unsent);
    if (isDocument(first) && action !== "retry") {
      const { version } = await source.view(first.id);
      changes.note(await source.change(first.id, { action, version }));
    } else if (files.length) {
      await source.setFiles(files, action);
      const label = `the ${action === "dismiss" ? "clearing" : "restoring"} of ${name}`;
      if (action !== "retry") changes.note({ step: { label, files, action } });
    }
    clearProblems();
    const dismissed = isDocument(first) || first.is_repeat ? "Dismissed" : "Cleared";
    tellRemark(`${{ dismiss: dismissed, restore: "Restored", retry: "Tried again:" }[action]} ${name}.`);
  } catch ({ message }) {
    tellProblem(`Not saved. ${message}`);
  }
  await source.refresh();
  showNews(true);
  if (!editor.view) list.focusRow(beside?.id);
}

async function clearAll() {
  if (!confirm("Remove all files and corrections from this browser?")) return;
  uploads.cancel();
  changes.clear();
  await source.store.clear();
  await source.refresh();
}

const clicks = {
  add: () => byId("file").click(),
  export: async () => (!editor.view || (await editor.settle())) && exporting.open(),
  help: () => byId("keys").showModal(),
  again: () => source.setLocale(byId("locale").value.trim()).then(clearProblems, ({ message }) => tellProblem(message)),
  clear: clearAll,
  start: () => go(list.shown.find(({ status }) => status === "review").id),
  "spot-check": () => go(sampled().id),
  unmatched: () => editor.payments.open(),
  "add-field": () => {
    editor.adding.isPicking = !editor.adding.isPicking;
    if (editor.adding.isPicking) tellRemark("Click the new field's value on the page.");
  },
  back: () => go(),
  previous: () => editor.move(-1),
  next: () => editor.move(1),
  confirm: () => editor.confirm(),
  reopen: () => editor.act({ action: "reopen" }, () => byId("confirm").focus()),
  dismiss: () => editor.dismiss(),
  undo: () => editor.turn("undo"),
  redo: () => editor.turn("redo"),
  "join-before": () => editor.join(editor.view.joins.before),
  "join-after": () => editor.join(editor.view.joins.after),
  "join-other": () => editor.joining.open(editor.view.id),
  "split-off": () => {
    editor.viewer.isDrawing = !editor.viewer.isDrawing;
    if (editor.viewer.isDrawing) tellRemark("Drag a frame around the receipt that is to be a document of its own.");
  },
  "zoom-in": () => editor.viewer.zoomBy(1.25),
  "zoom-out": () => editor.viewer.zoomBy(0.8),
  fit: () => editor.viewer.toggleFit(),
  turn: () => editor.viewer.turn(),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);
// These leave the focus in the field that is being filled.
byId("under").addEventListener("mousedown", (event) => event.preventDefault());
// By a double click's second half, another document or row may lie under the pointer.
window.addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.detail < 2 || target.closest("#under, #previous, #next, #undo, #redo, #headings")) return;
    event.stopPropagation();
    if (target.closest("a")) event.preventDefault();
  },
  true,
);

const scrollPages = (by) => byId("sheet").scrollBy(0, 0.8 * by * byId("sheet").clientHeight);
const documentKeys = {
  "Ctrl+Enter": clicks.confirm,
  "Alt+ArrowDown": clicks.next,
  "Alt+ArrowUp": clicks.previous,
  "Alt+x": clicks.dismiss,
  "Alt+i": () => editor.addRow("items"),
  "Alt+t": () => editor.addRow("taxes"),
  "Alt+r": () => editor.removeRow(editor.form.active?.target.table, editor.form.active?.target.row),
  PageDown: () => scrollPages(1),
  PageUp: () => scrollPages(-1),
  "Alt+j": () => byId("join-other").hidden || clicks["join-other"](),
  Escape: () => clicks[editor.viewer.isDrawing ? "split-off" : editor.adding.isPicking ? "add-field" : "back"](),
};
const listKeys = {
  "/": () => byId("search").focus(),
  "?": clicks.help,
  c: () => (byId("start").hidden ? tellRemark("Nothing in the list needs checking. E exports it.") : clicks.start()),
  e: () => byId("export").click(),
};
const historyKeys = { "Ctrl+z": clicks.undo, "Ctrl+Z": clicks.redo, "Ctrl+y": clicks.redo };

window.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.isComposing || event.getModifierState("AltGraph")) return;
  // On a Mac, Option turns a letter into another sign.
  const sign = event.altKey && event.code.startsWith("Key") ? event.code.slice(3) : event.key;
  // Caps Lock changes no key's meaning.
  const key = sign.length > 1 ? sign : event.shiftKey && !event.altKey ? sign.toUpperCase() : sign.toLowerCase();
  const name = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${key}`;
  const isTyping = editor.view ? editor.form.active?.isDirty : document.activeElement.matches("input, select");
  const own = editor.view ? documentKeys[name] : !isTyping && listKeys[name];
  const action = own || (!isTyping && historyKeys[name]);
  // A key that is held down must not confirm documents that nobody has seen.
  const isHeld = event.repeat && (key === "Enter" || key.length === 1);
  if (action || (isHeld && key === "Enter")) event.preventDefault();
  if (action && !isHeld) action();
});
window.addEventListener("popstate", () => go(location.hash.slice(1), true));
window.addEventListener("beforeunload", (event) => (editor.hasUnsaved || uploads.isSending) && event.preventDefault());

byId("options").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("key", byId("key").value.trim());
  clearProblems();
  source.refresh();
  uploads.add([]);
});
// The key goes with its tab, and the locale stays with the files.
for (const [input, storage] of /** @type {const} */ ([
  [byId("key"), sessionStorage],
  [byId("locale"), localStorage],
])) {
  input.value = storage.getItem(input.id) ?? "";
  input.addEventListener("input", () => storage.setItem(input.id, input.value.trim()));
}
byId("key").parentElement.hidden = !setup.needs_key;
byId("folder").textContent = setup.folder ?? "";
byId("period").textContent = setup.period ?? "";
document.title = hasFolder ? `${setup.folder} · ppkie` : "ppkie";
document.body.dataset.command = hasFolder ? "review" : "serve";

await started;
await go(location.hash.slice(1), true);
