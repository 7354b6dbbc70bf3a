// The rule of a problem, and any input played through.
import { Editor } from "./editor.js";
import { onDrop, readInto } from "./files.js";
import { amendPlace, app, broken, byId, copyLink, currentProblem, desk, rendered, say } from "./shell.js";
import { keyOf } from "./slots.js";
import { read } from "./texts.js";

const TYPING_MS = 250;
/** Browsers and chat programs cut longer addresses. */
const LONGEST_IN_ADDRESS = 8000;

/** @type {Editor} */
let editor;
let timer = 0;
let asked = 0;

/** @param {boolean} [reveals] Whether to scroll to the first mistake. */
async function explain(reveals = true) {
  const mine = ++asked;
  /** @type {Reply} */
  const reply = await desk.ask({ ask: "explain", problem: app.place.problem, input: editor.text }).catch(broken);
  if (mine !== asked) return;
  const marks = reply.marks ?? [];
  editor.mark(marks, reveals);
  const said = marks.slice(0, 5).map(({ line, severity, text }) => {
    const sentence = say(severity === "error" ? "at-line" : "outside-limits", { line, text: text[app.words] });
    return element("p", `text tone-${severity === "error" ? "bad" : "warning"}`, sentence);
  });
  byId("input-marks").replaceChildren(...said);
  const isUnread = !reply.blocks && !reply.error;
  byId("explanation").replaceChildren(...(isUnread ? [element("p", "aside", say("mend-input"))] : rendered(reply)));
}

/** @param {import("./editor.js").Edit} edit */
function onEdit({ isWhole, isPaste }) {
  // Until the typing pauses, the address must not hold an older input.
  if (app.place.input !== undefined) amendPlace({ input: undefined });
  asked++;
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (app.place.view !== "explain") return;
    if (editor.text.length <= LONGEST_IN_ADDRESS) amendPlace({ input: editor.text });
    explain(isWhole || isPaste);
  }, TYPING_MS);
}

export function startExplain() {
  editor = new Editor(byId("input"), onEdit);
  onDrop("body:has(#explanation:not([hidden]))", (file) => readInto(editor, file));
  byId("sample").onclick = () => editor.replace(currentProblem()?.sample ?? "", true);
  byId("generate").onclick = async () => {
    const { problem } = app.place;
    const { input } = await desk.ask({ ask: "generate", problem, seed: Math.floor(Math.random() * 2 ** 32) });
    if (problem === app.place.problem && app.place.view === "explain") editor.replace(input, true);
  };
  byId("share-input").onclick = () => copyLink({ view: "explain", problem: app.place.problem, input: editor.text }, "link-copied");
  // On a phone the rule would push the run off the screen.
  byId("rule").open = matchMedia("(min-width: 62.01rem)").matches;
}

export function showExplain() {
  const problem = currentProblem();
  if (!problem) return;
  clearTimeout(timer);
  const key = keyOf({ kind: "input", problem: problem.id });
  editor.show(key, app.place.input ?? read(key) ?? problem.sample, { label: say("input") });
  byId("rule").lastElementChild.replaceChildren(...renderBlocks(problem.rule[app.words], "h3"));
  explain();
}
