// Puts the page together, for `ppkie review` and `ppkie serve` alike. Only the source of the documents differs.

import { BrowserSource } from "./browser_source.js";
import { DocumentList } from "./document_list.js";
import { Editor } from "./editor.js";
import { byId } from "./elements.js";
import { ExportDialog } from "./export_dialog.js";
import { FolderSource } from "./folder_source.js";
import { clearProblems, tellProblem, tellRemark } from "./notices.js";
import { askJson } from "./requests.js";
import { Uploads } from "./uploads.js";

window.addEventListener("error", ({ error }) => error && tellProblem(error.message));
window.addEventListener("unhandledrejection", ({ reason }) => reason && tellProblem(reason.message));

/** @type {Setup} */
const setup = await askJson("page/setup");
const hasFolder = setup.folder !== undefined;
/** @type {DocumentSource} */
const source = hasFolder ? new FolderSource(showNews) : new BrowserSource(showNews, setup.version);
const list = new DocumentList(source, setup.schema, setFromList);
const editor = new Editor(source, setup.schema, list, go);
const exporting = new ExportDialog(source, list, setup);
const uploads = new Uploads(source, setup, showProgress, openOnlyDocument);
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
  byId("export").disabled = !source.rows.size;
  byId("drop").hidden = source.rows.size > 0;
  for (const id of ["listing", "clear", "again"]) byId(id).hidden = !source.rows.size;
  if (haveRowsChanged && editor.view) editor.showPosition();
  else if (haveRowsChanged && document.body.dataset.screen) list.draw();
}

function showProgress() {
  const { done, waiting, isSending } = uploads;
  const sent = { is_reading: true, done, count: done + waiting.length, current: waiting[0]?.[0].name };
  const shown = isSending ? sent : source.progress;
  const verb = isSending && hasFolder ? "Adding" : "Reading";
  const step = `${verb} ${Math.min(shown.done + 1, shown.count)} of ${shown.count}`;
  byId("reading").hidden = !shown.is_reading;
  byId("step").textContent = shown.count ? [step, shown.current].filter(Boolean).join(": ") : "Looking for files…";
  Object.assign(byId("progress"), { max: shown.count || 1, value: shown.done || 0 });
  byId("remarks").textContent = source.progress.remarks.map((remark) => `${remark}.`).join(" ");
  if (byId("trouble").textContent !== (source.progress.problem ?? ""))
    byId("trouble").textContent = source.progress.problem;
}

/** Someone who tries one file wants to see it, and not a list of one. */
function openOnlyDocument(added) {
  if (hasFolder) source.refresh();
  else if (added === 1 && source.rows.size === 1 && !editor.view) go([...source.rows.keys()][0]);
}

async function setFromList(id, action) {
  const at = list.shown.findIndex((row) => row.id === id);
  const beside = list.shown[at + 1] ?? list.shown[at - 1];
  try {
    const { version, name } = await source.view(id);
    editor.noteChange(await source.change(id, { action, version }));
    tellRemark(`${action === "dismiss" ? "Dismissed" : "Restored"} ${name}.`);
  } catch ({ message }) {
    tellProblem(`Not saved. ${message}`);
  }
  await source.refresh();
  list.focusRow(beside?.id);
}

const clicks = {
  add: () => byId("file").click(),
  export: async () => (!editor.view || (await editor.settle())) && exporting.open(),
  help: () => byId("keys").showModal(),
  again: async () => uploads.add(await source.originals()),
  clear: () => confirm("Remove all files and corrections from this browser?") && source.clear(),
  start: () => go(list.shown.find(({ status }) => status === "review").id),
  back: () => go(),
  previous: () => editor.move(-1),
  next: () => editor.move(1),
  confirm: () => editor.confirm(),
  reopen: () => editor.act({ action: "reopen" }, () => byId("confirm").focus()),
  dismiss: () => editor.dismiss(),
  undo: () => editor.undo(),
  "join-before": () => editor.join(-1),
  "join-after": () => editor.join(1),
  "zoom-in": () => editor.viewer.zoomBy(1.25),
  "zoom-out": () => editor.viewer.zoomBy(0.8),
  fit: () => editor.viewer.toggleFit(),
  turn: () => editor.viewer.turn(),
};
for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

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
  Escape: clicks.back,
};
const listKeys = {
  "/": () => byId("search").focus(),
  "?": clicks.help,
  c: () => byId("start").hidden || clicks.start(),
};

window.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.isComposing || event.getModifierState("AltGraph")) return;
  // On a Mac, Option turns a letter into another sign.
  const key = event.altKey && event.code.startsWith("Key") ? event.code.slice(3).toLowerCase() : event.key;
  const name = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${key}`;
  const isTyping = editor.view ? editor.form.active?.isDirty : document.activeElement.matches("input, select");
  const action =
    name === "Ctrl+z" ? !isTyping && clicks.undo : editor.view ? documentKeys[name] : !isTyping && listKeys[name];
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
for (const input of [byId("key"), byId("locale")]) {
  input.value = sessionStorage.getItem(input.id) ?? "";
  input.addEventListener("input", () => sessionStorage.setItem(input.id, input.value.trim()));
}
byId("key").parentElement.hidden = !setup.needs_key;
byId("folder").textContent = setup.folder ?? "";
document.title = hasFolder ? `${setup.folder} · ppkie` : "ppkie";
document.body.dataset.command = hasFolder ? "review" : "serve";

await source.start();
await go(location.hash.slice(1), true);
