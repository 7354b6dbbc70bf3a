// Checking a solution, and showing the report.
import { applyPatch } from "diff";
import { CheckByHand } from "./by-hand.js";
import { isDownloaded } from "./downloads.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { canRun, Engine } from "./engine.js";
import { EXAMPLES, OFFERED } from "./examples.js";
import { onDrop, readInto } from "./files.js";
import { LANGUAGES } from "./languages.js";
import { Machine } from "./machine.js";
import { OwnProblem } from "./own-problem.js";
import { keepVerdict } from "./problem-list.js";
import { adopted } from "./shared-problem.js";
import { app, broken, button, byId, currentProblem, desk, go, redraw, say } from "./shell.js";
import { keyOf } from "./slots.js";
import { keepForTab, linkTo, recallForTab } from "./stored.js";
import { hasText, isBlank, read, write } from "./texts.js";
import { Understanding } from "./understanding.js";

/** @type {Record<string, string | undefined>} The status after a verdict that is easily taken for a firmer one. */
const ENDINGS = { differs: "done-differs", unconfirmed: "done-unconfirmed" };

const machine = new Machine();
const engine = new Engine(machine);
/** @typedef { {text: string, own: string, input?: string, reply: Reply, fixed?: string | false, byHand?: CheckByHand} } Result With the texts that it is about. */
/** @type {Record<"check" | "run", Map<string, Result>>} By slot, the latest of each kind. */
const results = { check: new Map(), run: new Map() };

/** @type {Drafts} */
let drafts;
/** @type {OwnProblem} */
let own;
/** @type {Understanding} */
let understanding;
/** @type {Editor} */
let input;
/** @type {string | undefined} The document that is being checked or run. */
let busyWith;

const megabytes = (/** @type {string} */ runtime) => Math.ceil(DOWNLOADS[runtime].bytes / 1e6);
const runtimes = () => [app.place, ...(understanding.known ? [] : own.given)].map(({ language }) => LANGUAGES[language].runtime);
const isByHand = () => !canRun || !runtimes()[0];
const solution = () => ({ language: app.place.language, name: LANGUAGES[app.place.language].file, text: drafts.code.text });
const ownTexts = () => JSON.stringify(own.request ?? null);

/**
 * @param {string} text
 * @param {number} [share] Of a download.
 */
function showStatus(text, share) {
  byId("status").textContent = text;
  Object.assign(byId("progress"), { hidden: share === undefined, value: share ?? 0 });
}

async function showControls() {
  const isBusy = busyWith !== undefined;
  const [leaving, coming] = isBusy ? [byId("check"), byId("stop")] : [byId("stop"), byId("check")];
  const hadFocus = document.activeElement === leaving;
  [leaving.hidden, coming.hidden, byId("run").disabled] = [true, false, isBusy];
  byId("status").classList.toggle("busy", isBusy);
  // A screen reader is told how it ended, and not every count on the way.
  byId("status").setAttribute("aria-live", isBusy ? "off" : "polite");
  if (hadFocus) coming.focus({ preventScroll: true });
  byId("own-input").hidden = isByHand();
  byId("check").textContent = say(isByHand() ? "check-by-hand" : "check");
  const hasCompiler = await isDownloaded("clang");
  const values = { name: LANGUAGES[app.place.language].name, size: megabytes("clang") };
  const needsCompiler = canRun && runtimes().includes("clang") && !hasCompiler;
  const notice = !runtimes()[0] ? "cannot-run" : !canRun ? "old-browser" : needsCompiler ? "needs-compiler" : "";
  Object.assign(byId("language-notice"), { hidden: !notice, textContent: notice && say(notice, values) });
  if (needsCompiler) byId("check").textContent = say("download-and-check", values);
  byId("run").textContent = say(needsCompiler ? "download-and-run" : "run", values);
}

/** Starts Python while its user is still typing. The compiler waits to be asked for. */
function warmUp() {
  if (!isByHand() && runtimes()[0] === "python" && drafts.code.text) machine.start("python").catch(console.warn);
}

/** @type {(result?: Result) => string} The word for what has changed since then, if anything has. */
function changeSince(result) {
  if (!result?.reply.blocks) return "";
  if (result.text !== drafts.code.text) return "changed";
  if (result.own !== ownTexts()) return "problem-changed";
  return result.input !== undefined && result.input !== input.text ? "input-changed" : "";
}

/** What an edit of any text may change. */
function showAge() {
  const { key, text } = drafts.code;
  const [report, run] = [results.check.get(key), results.run.get(key)];
  byId("report").classList.toggle("outdated", changeSince(report) !== "");
  byId("run-result").classList.toggle("outdated", changeSince(run) !== "");
  const [isFixed, change] = [text === report?.fixed, changeSince(report) || changeSince(run)];
  Object.assign(byId("apply"), { hidden: !report?.fixed, disabled: !isFixed && text !== report?.text, textContent: say(isFixed ? "undo-fix" : "apply-fix") });
  if (busyWith === undefined) showStatus(change && say(change));
  byId("welcome").hidden = Boolean(report) || !isBlank(app.place.problem) || app.place.view !== "check";
}

/** @param {boolean} reveals */
function showMarks(reveals) {
  const { key, text } = drafts.code;
  const marks = [results.check.get(key), results.run.get(key)].map((one) => (one?.text === text && one.reply.marks) || []);
  drafts.code.mark(marks.find(({ length }) => length > 0) ?? [], reveals);
}

function toggleFix() {
  const report = results.check.get(drafts.code.key);
  if (report?.fixed) drafts.code.replace(drafts.code.text === report.fixed ? report.text : report.fixed);
  showMarks(false);
}

function showResults() {
  const report = results.check.get(drafts.code.key);
  if (report?.byHand) byId("report").replaceChildren(...report.byHand.render());
  else redraw(byId("report"), report?.reply ?? {});
  redraw(byId("run-result"), results.run.get(drafts.code.key)?.reply ?? {});
  const { counterexample, verdict = "" } = report?.reply.facts ?? {};
  byId("report").dataset.verdict = verdict;
  const problem = understanding.known ?? currentProblem()?.id;
  byId("explain-this").hidden = !counterexample || !problem;
  byId("explain-this").firstChild.href = linkTo({ view: "explain", problem, language: app.place.language, input: counterexample?.input });
  showMarks(true);
  showAge();
}

function revealReport() {
  const { top } = byId("report").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("report").scrollIntoView();
}

/**
 * The part of a request that says which problem it is for. A statement is read anew for it.
 * @returns {Promise<{problem: string, own?: Own, error?: Translated<string>} | undefined>} Undefined if it was stopped.
 */
async function settledProblem() {
  const [{ problem }, texts] = [app.place, own.request];
  if (!texts) return { problem };
  const reading = await understanding.read(canRun && !texts.declaration ? engine : desk);
  if (!reading || reading.known) return reading && { problem: reading.known ?? "" };
  const declaration = texts.declaration || (reading.declaration ?? "");
  return { problem, own: { declaration, programs: canRun ? texts.programs : {}, statement: "", isInferred: !texts.declaration }, error: reading.error };
}

/** @param {"check" | "run"} ask */
async function work(ask) {
  if (busyWith !== undefined) return;
  if (isBlank(app.place.problem) && drafts.code.text) await drafts.recognise();
  const [{ problem, language, code, copy }, { key, text }] = [app.place, drafts.code];
  if (isBlank(problem)) return showStatus(say(problem ? "no-statement" : "no-problem")), (problem ? own.statement.view : byId("problem")).focus();
  if (!isByHand() && !text.trim()) return showStatus(say("no-code")), drafts.code.view.focus();
  const [mine, byHand, about] = [solution(), isByHand(), { text, own: ownTexts(), input: ask === "run" ? input.text : undefined }];
  drafts.noteCheck();

  let isFirst = true;
  /** @param {Reply} reply */
  const publish = (reply) => {
    const { counterexample, fix, verdict } = reply.facts ?? {};
    results[ask].set(key, { ...about, reply, fixed: fix ? applyPatch(text, fix.patch) : undefined });
    if (counterexample) keepForTab(`failure/${problem}`, counterexample.input);
    // The verdict on a friend's code, or on an example's, is not the user's.
    if (verdict && ask === "check" && code === undefined && !copy && read(key) === text) keepVerdict(problem, language, verdict);
    if (key !== drafts.code.key) return;
    drafts.noteCheck(verdict);
    showResults();
    if (isFirst && ask === "check") revealReport();
    isFirst = false;
  };
  busyWith = key;
  results[ask].set(key, { ...about, reply: {} });
  showResults();
  showControls();
  showStatus(say("starting"));
  const settled = await settledProblem();
  /** @type {Reply | undefined} */
  let reply = settled?.error && { error: settled.error };
  if (settled && !reply && byHand) {
    const check = new CheckByHand(canRun && settled.own ? engine : desk, { ...settled, ...mine }, () => (showResults(), revealReport()));
    results.check.set(key, { ...about, reply: {}, byHand: check });
    isFirst = false;
    await check.compare([]);
  } else if (settled && !reply) {
    const asked = { ask, ...settled, ...mine, first: recallForTab(`failure/${problem}`), input: about.input };
    reply = await engine.ask(asked, ({ progress, report }) => (progress ? showStatus(progress[app.words]) : report && publish(report))).catch(broken);
  }
  busyWith = undefined;
  if (reply) publish(reply);
  else if (isFirst) results[ask].delete(key), showResults();
  showControls();
  showAge();
  const isCurrent = key === drafts.code.key && !changeSince(results[ask].get(key));
  if (isCurrent && !byHand) showStatus(say(reply ? (ENDINGS[reply.facts?.verdict ?? ""] ?? "done") : "stopped"));
  warmUp();
}

/** @param {number} index */
function tryExample(index) {
  const { language, code, texts, problem = adopted(texts ?? {}) } = EXAMPLES[index];
  const key = keyOf({ kind: "draft", problem, language });
  if (texts && !hasText(key)) write(key, code);
  go({ view: "check", problem, language, example: read(key) === code ? undefined : String(index) });
  byId("check").focus();
  work("check");
}

/** @returns {(problem: string, language: string) => void} What picking a problem or a language does here. */
export function startCheck() {
  const check = () => work("check");
  drafts = new Drafts(() => (showAge(), warmUp(), understanding.update()), check);
  own = new OwnProblem(() => (showAge(), understanding.update()), check);
  understanding = new Understanding(own, solution, () => (showAge(), showControls()));
  input = new Editor(byId("run-input"), showAge, () => work("run"));
  onDrop("#own-input", (file) => readInto(input, file));
  machine.onLoading = (runtime, share) => {
    if (busyWith === undefined || (runtime !== "python" && runtime !== "clang")) return;
    const values = { name: say(runtime), size: megabytes(runtime), percent: Math.floor(100 * share) };
    showStatus(say(share < 1 ? "downloading" : "loading", values), share < 1 ? share : undefined);
  };
  const actions = { check, run: () => work("run"), stop: () => engine.stop(), apply: toggleFix };
  // The second click of a double click would take back the first.
  for (const [id, act] of Object.entries(actions)) byId(id).onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && act();
  for (const [word, index] of Object.entries(OFFERED)) {
    byId("examples").appendChild(button("", "other", () => tryExample(index))).dataset.word = word;
  }
  return (problem, language) => drafts.pick(problem, language);
}

export function showCheck() {
  drafts.show();
  own.show();
  if (busyWith !== undefined && busyWith !== drafts.code.key) engine.stop();
  understanding.update(0);
  const key = keyOf({ kind: "run-input", problem: app.place.problem });
  input.show(key, read(key) ?? currentProblem()?.sample ?? "", { label: say("run-label"), hint: say("run-label") });
  showResults();
  showControls();
  warmUp();
}
