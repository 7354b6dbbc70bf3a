// Starts the app, and keeps the page in line with its address and its language.
import { showCheck, startCheck } from "./check-view.js";
import { dropOldDownloads } from "./downloads.js";
import { showExplain, startExplain } from "./explain-view.js";
import { LANGUAGES } from "./languages.js";
import { showProblems } from "./problem-list.js";
import { openSharedProblem } from "./shared-problem.js";
import { app, byId, currentProblem, desk, go, say, toast } from "./shell.js";
import { isOwn } from "./slots.js";
import { keep, linkTo, placeOf, recall } from "./stored.js";
import { listed, newProblem, onChange } from "./texts.js";
import { startWork } from "./work-view.js";

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => Array.from(document.querySelectorAll(selector));

/** Fills in what the address leaves out, from the last visit. */
function readPlace() {
  const given = placeOf(location.hash);
  const { problems } = app.contents;
  const view = given?.view === "explain" ? "explain" : "check";
  const wanted = given?.problem ?? recall("problem");
  // The problem "" is for code that came with none.
  const isUnpicked = wanted === "" && (given?.problem === "" || listed().some(({ slot }) => slot.problem === ""));
  const isKnown = problems.some(({ id }) => id === wanted) || (view === "check" && (isOwn(wanted ?? "") || isUnpicked));
  const language = given?.language ?? recall("language") ?? "";
  const isUnderstood = given && given.packed === undefined && (isKnown || !given.problem || isOwn(given.problem));
  byId("link-notice").hidden = isUnderstood;
  app.place = {
    ...(isUnderstood ? given : {}),
    view,
    problem: isKnown ? (wanted ?? "") : view === "check" ? newProblem() : problems[0].id,
    language: Object.hasOwn(LANGUAGES, language) ? language : "python",
  };
  // So that Back returns to this very place, whatever is remembered by then.
  if (isUnderstood && !given.view) history.replaceState(null, "", linkTo(app.place));
}

function showWords() {
  document.documentElement.lang = app.words;
  Object.assign(pageLabels, app.contents.pageLabels[app.words]);
  for (const node of all("[data-word]")) node.textContent = say(node.dataset.word ?? "");
  for (const node of all("[data-label]")) node.setAttribute("aria-label", say(node.dataset.label ?? ""));
  const other = app.words === "ko" ? { lang: "en", textContent: "English" } : { lang: "ko", textContent: "한국어" };
  Object.assign(byId("switch-words"), other);
}

function refresh() {
  readPlace();
  const { view, problem, language, example } = app.place;
  if (example === undefined) Object.entries({ problem, language }).forEach(([key, value]) => keep(key, value));
  showWords();
  showProblems();
  byId("language").value = language;
  for (const node of all("[data-view]")) node.hidden = node.dataset.view !== view;
  for (const tab of ["check", "explain"]) {
    const isHere = tab === view;
    byId(`to-${tab}`).href = linkTo(isHere ? app.place : (lastPlaces.get(`${tab}/${problem}`) ?? { view: tab, problem, language }));
    byId(`to-${tab}`).setAttribute("aria-current", isHere ? "page" : "false");
  }
  // Explain has only the built-in problems, and shows the first in place of any other.
  lastPlaces.set(`${view}/${(currentProblem() ?? app.contents.problems[0]).id}`, app.place);
  document.title = [currentProblem()?.id, say(`${view}-tab`), "gyre"].filter(Boolean).join(" · ");
  if (view === "check") showCheck();
  else showExplain();
}

/** @type {Map<string, import("./stored.js").Place>} A tab leads back to the code or the input that was open in it. */
const lastPlaces = new Map();

async function followAddress() {
  if (placeOf(location.hash)?.packed && (await openSharedProblem())) toast(say("shared-problem"));
  refresh();
}

async function start() {
  app.contents = await desk.ask({ ask: "contents" });
  app.refresh = refresh;
  byId("language").append(...Object.entries(LANGUAGES).map(([id, { name }]) => new Option(name, id)));
  byId("switch-words").onclick = () => {
    keep("words", (app.words = app.words === "ko" ? "en" : "ko"));
    refresh();
  };
  const pickForCheck = startCheck();
  byId("language").onchange = () => pickForCheck(app.place.problem, byId("language").value);
  byId("problem").onchange = () => {
    const { view, language } = app.place;
    if (view === "check") pickForCheck(byId("problem").value, language);
    else go({ view, problem: byId("problem").value, language });
  };
  startExplain();
  startWork();
  onChange(showProblems);
  addEventListener("hashchange", followAddress);
  document.addEventListener("keydown", routeKey);
  await followAddress();
  for (const node of all("main, nav, .bar button")) node.hidden = false;
  // Neither is needed to go on, and a private window may refuse both.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  dropOldDownloads().catch(console.warn);
}

start()
  .catch((error) => {
    console.error(error);
    byId("cannot-start").hidden = false;
  })
  .finally(() => byId("starting").remove());
