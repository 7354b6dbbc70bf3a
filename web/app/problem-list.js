// The ways to another problem: the picker, and the list of the user's problems with their last verdicts.
import { app, byId, say } from "./shell.js";
import { isOwn, keyOf } from "./slots.js";
import { linkTo } from "./stored.js";
import { listed, newProblem, ownProblems, read, write } from "./texts.js";
import { problemName } from "./work-view.js";

/** @type {Record<string, string | undefined>} Any other verdict is a fault. */
const TONES = { accepted: "good", unconfirmed: "warning", differs: "warning", "not-checked": "warning", "time-limit": "warning", "memory-limit": "warning" };

/** @type {(problem: string, language: string, verdict: string) => void} */
export function keepVerdict(problem, language, verdict) {
  const key = keyOf({ kind: "verdict", problem });
  write(key, `${verdict} ${language}`, read(key));
}

function showPicker() {
  const { view, problem } = app.place;
  const option = (/** @type {string} */ id) => new Option(problemName(id), id);
  const group = (/** @type {string} */ word, /** @type {string[]} */ ids) => Object.assign(element("optgroup", "", ...ids.map(option)), { label: say(word) });
  const builtIn = group("rotation-problems", app.contents.problems.map(({ id }) => id));
  const own = [...(problem === "" || listed().some(({ slot }) => slot.problem === "") ? [""] : []), ...ownProblems()];
  const fresh = new Option(say("new-problem"), isOwn(problem) && !own.includes(problem) ? problem : newProblem());
  byId("problem").replaceChildren(...(view === "check" ? [fresh, ...(own.length > 0 ? [group("my-problems", own)] : [])] : []), builtIn);
  byId("problem").value = problem;
}

function showList() {
  const drafts = listed().flatMap(({ slot, time }) => (slot.kind === "draft" && time === undefined ? slot : []));
  const rows = [...new Set([...ownProblems(), ...drafts.map(({ problem }) => problem).sort()])].map((problem) => {
    const [verdict, checkedIn] = read(keyOf({ kind: "verdict", problem }))?.split(" ") ?? [];
    const languages = drafts.filter((slot) => slot.problem === problem).map(({ language }) => language);
    const language = languages.find((one) => one === checkedIn) ?? languages[0] ?? app.place.language;
    const link = Object.assign(element("a", "", problemName(problem)), { href: linkTo({ view: "check", problem, language }) });
    const name = app.contents.verdicts[app.words][verdict];
    return element("li", "", link, element("span", `tone-${name ? (TONES[verdict] ?? "bad") : "muted"}`, name ?? say("unchecked")));
  });
  const list = byId("my-problems").lastElementChild;
  byId("my-problems").hidden = rows.length === 0;
  // Replacing them would take the focus from a link.
  if (rows.length !== list.children.length || rows.some((row, at) => !row.isEqualNode(list.children[at]))) list.replaceChildren(...rows);
}

export function showProblems() {
  showPicker();
  showList();
}
