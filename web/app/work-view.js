// "My work": every text that is kept, the ways to bring one back, and the file that holds them all.
import { onChoose, onDrop } from "./files.js";
import { LANGUAGES } from "./languages.js";
import { ownTitle } from "./own-problem.js";
import { app, button, byId, go, say } from "./shell.js";
import { isOwn, OWN_KINDS } from "./slots.js";
import { entries, isAllSaved, listed, onChange, read, write } from "./texts.js";
import { loadWork, workAsText } from "./work-file.js";

/** @type {Record<string, string | undefined>} The word for each kind of slot that is not its own. */
const WORDS = { draft: "solution", copy: "edited-copy", "run-input": "run-title", declaration: "problem-file" };

/** @type {string | undefined} The one slot that is listed, if not all are. */
let onlyKey;

/** @param {import("./slots.js").Slot} slot */
export function slotName({ kind, language }) {
  return say(WORDS[kind] ?? kind) + (language ? ` (${LANGUAGES[language]?.name ?? language})` : "");
}

/**
 * Where a slot is edited.
 * @param {import("./slots.js").Slot} slot
 */
export function placeFor({ kind, problem, language = app.place.language }) {
  return { view: kind === "input" ? "explain" : "check", problem, language, copy: kind === "copy" ? "1" : undefined };
}

/** @param {string} problem */
export function problemName(problem) {
  if (isOwn(problem)) return ownTitle(problem);
  const known = app.contents.problems.find(({ id }) => id === problem);
  if (!known) return problem || say("unpicked");
  const isKorean = /[가-힣]/.test(known.knownAs);
  return `${problem} · ${isKorean === (app.words === "ko") ? known.knownAs : known.title[app.words]}`;
}

/** @param {import("./texts.js").Entry} entry */
function row({ name, key, slot, time }) {
  const text = read(name) ?? "";
  const open = button(say(time === undefined ? "go-to-text" : "put-back"), "other", () => {
    if (time !== undefined) write(key, text);
    byId("work").close();
    go(placeFor(slot));
    if (slot.kind === "run-input") byId("own-input").open = true;
    if (OWN_KINDS.includes(slot.kind)) byId("more").open ||= byId("more").contains(byId(slot.kind));
  });
  const remove = button(say("delete"), "plain", () => {
    if (!confirm(say("confirm-delete"))) return;
    // An earlier text that is the same as a present one is not listed, and goes with it.
    write(name, undefined, text);
    for (const one of listed()) if (one.key === key && read(one.name) === text) write(one.name, undefined, text);
    afterDeleting();
  });
  const when = time === undefined ? "" : ` · ${say("replaced-at", { time: new Date(time).toLocaleString(app.words, { dateStyle: "medium", timeStyle: "short" }) })}`;
  const summary = element("summary", "", slotName(slot) + when, element("code", "", text.trim().slice(0, 200)));
  return element("details", "", summary, Object.assign(element("pre", "", text), { tabIndex: 0 }), element("div", "actions", open, remove));
}

function afterDeleting() {
  app.refresh();
  showList();
  byId("work-list").focus({ preventScroll: true });
}

/** @param {string} problem */
function heading(problem) {
  const remove = button(say("delete-problem"), "plain", () => {
    if (!confirm(say("confirm-delete-problem", { name: problemName(problem) }))) return;
    for (const { name, slot } of entries()) if (slot.problem === problem) write(name, undefined, read(name));
    afterDeleting();
  });
  return element("header", "", element("h3", "", problemName(problem)), onlyKey === undefined ? remove : "");
}

function showList() {
  const shown = listed().filter(({ name, key }) => onlyKey === undefined || (key === onlyKey && name !== key));
  // In each slot the present text comes first, and then the latest.
  shown.sort((a, b) => a.key.localeCompare(b.key) || (b.time ?? Infinity) - (a.time ?? Infinity));
  const problems = [...new Set(shown.map(({ slot }) => slot.problem))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const list = byId("work-list");
  list.replaceChildren(...problems.flatMap((problem) => [heading(problem), ...shown.filter(({ slot }) => slot.problem === problem).map(row)]));
  if (onlyKey === undefined && shown.length === 0) list.append(element("p", "aside", say("no-work")));
  if (onlyKey === undefined) return;
  list.querySelector("details")?.toggleAttribute("open");
  list.append(button(say("all-work"), "plain", () => (showWork(), list.focus())));
}

/** @param {string} [key] */
function showWork(key) {
  onlyKey = key;
  byId("work-status").replaceChildren();
  showList();
  if (!byId("work").open) byId("work").showModal();
}

function save() {
  const href = URL.createObjectURL(new Blob([workAsText()], { type: "application/json" }));
  Object.assign(element("a"), { href, download: "gyre-work.json" }).click();
  // A browser may ask its user before it reads the address.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** @param {File} file */
async function load(file) {
  const isLoaded = loadWork(await file.text().catch(() => ""));
  app.refresh();
  showWork();
  const tell = (/** @type {string} */ word, /** @type {string} */ tone) => byId("work-status").append(element("p", `text tone-${tone}`, say(word, { name: file.name })));
  if (!isLoaded) return tell("not-work", "bad");
  tell("work-loaded", "good");
  if (!isAllSaved()) tell("not-saved", "warning");
}

export function startWork() {
  app.showWork = showWork;
  byId("show-work").onclick = () => showWork();
  byId("close-work").onclick = () => byId("work").close();
  for (const one of document.querySelectorAll(".save-work")) one.addEventListener("click", save);
  onChoose(byId("load-work"), byId("work-file"), load);
  onDrop("#work", load);
  onChange((_, isFromOtherTab) => {
    byId("not-saved").hidden = isAllSaved();
    if (isFromOtherTab && byId("work").open) showList();
  });
  addEventListener("beforeunload", (event) => isAllSaved() || event.preventDefault());
}
