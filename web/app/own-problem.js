// The editors of a user's own problem: its statement, its problem file and its programs.
import { Editor } from "./editor.js";
import { onDrop, readFile, readInto } from "./files.js";
import { LANGUAGES } from "./languages.js";
import { packed } from "./shared-problem.js";
import { app, broken, byId, copyLink, desk, say } from "./shell.js";
import { isOwn, keyOf, languageKind, ROLES } from "./slots.js";
import { statementText } from "./statement-text.js";
import { hasText, read, write } from "./texts.js";

const LONGEST_TITLE = 40;

/** @param {string} kind */
const keyFor = (kind, problem = app.place.problem) => keyOf({ kind, problem });

/** The reference has a box here, and is not a file beside this one. */
const template = (words = app.words) => app.contents.newProblem[words].replace(/(^#.*\n)*^reference = .*\n\n/m, "");

/** A problem file is often unfinished, so this does not need it to parse. */
const titleIn = (text = "") => /^\s*title\s*=\s*(["'])(.+)\1/m.exec(text)?.[2];

/** A copied statement often starts at a heading that every problem has. */
const openingOf = (text = "") => /^[#\s]*(?!(?:문제(?: 설명)?|Problem(?: Statement)?|Description|Score.*)\s*$)([^#\s].*)/m.exec(text.slice(0, 2000))?.[1];

/** @param {string} problem */
export function ownTitle(problem) {
  const declared = titleIn(read(keyFor("declaration", problem)));
  const isTemplate = ["en", "ko"].some((words) => declared === titleIn(template(words)));
  const title = openingOf(read(keyFor("statement", problem))) ?? (isTemplate ? undefined : declared);
  if (!title) return say("own-name", { number: problem.split("-")[1] ?? 1 });
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE).toWellFormed()}…` : title;
}

/** The accepted solution, the checker, the validator or the generator. */
class Program {
  /**
   * @param {string} role
   * @param {() => void} onEdit
   * @param {() => void} onSubmit
   */
  constructor(role, onEdit, onSubmit) {
    this.role = role;
    // A reference that cannot run here is left out. A checker that is left out would change the verdict.
    this.choices = Object.keys(LANGUAGES).filter((id) => role === "reference" || LANGUAGES[id].runtime);
    this.picker = Object.assign(element("select", "", ...this.choices.map((id) => new Option(LANGUAGES[id].name, id))), { id: `${role}-language` });
    this.picker.onchange = () => this.#setLanguage(this.picker.value);
    const [title, box] = [element("span"), Object.assign(element("div"), { id: role })];
    title.dataset.word = role;
    byId(role === "reference" ? "reference-box" : "more").append(element("div", "panel editor short", element("div", "head", title, this.picker), box));
    /** @type {Editor} */
    this.editor = new Editor(box, ({ isWhole, isPaste }) => (isWhole && isPaste && this.#recognise(), onEdit()), onSubmit);
    onDrop(`.editor:has(#${role})`, async (file) => this.#setLanguage((await readInto(this.editor, file))?.language));
  }

  get language() {
    const language = read(keyFor(languageKind(this.role))) ?? "";
    return this.choices.includes(language) ? language : "python";
  }

  show() {
    const { role, language } = this;
    Object.assign(this.picker, { value: language, ariaLabel: `${say(role)}: ${say("language")}` });
    this.editor.show(keyFor(role), read(keyFor(role)) ?? "", { label: say(role), language, hint: say(`paste-${role}`) });
  }

  async #recognise() {
    const { text, key } = this.editor;
    const { language } = await desk.ask({ ask: "recognise", name: "pasted", text }).catch(broken);
    if (key === keyFor(this.role)) this.#setLanguage(language);
  }

  #setLanguage(language = "") {
    if (!this.choices.includes(language) || !isOwn(app.place.problem)) return;
    const key = keyFor(languageKind(this.role));
    write(key, language, read(key));
    app.refresh();
  }
}

export class OwnProblem {
  /** What was last read from the statement. It is shown as the problem file until that is edited. */
  #draft = "";

  /**
   * @param {() => void} onEdit
   * @param {() => void} onSubmit
   */
  constructor(onEdit, onSubmit) {
    /** @param {import("./editor.js").Edit} edit */
    const edited = ({ isWhole, stored = "" }) => {
      // Corrections belong to the statement that they were made to.
      if (isWhole && stored.trim().length > 1) this.setDeclaration(undefined);
      onEdit();
    };
    this.statement = new Editor(byId("statement"), edited, onSubmit, (data) => statementText(data.getData("text/plain"), data.getData("text/html")));
    this.declaration = new Editor(byId("declaration"), onEdit, onSubmit);
    this.programs = ROLES.map((role) => new Program(role, onEdit, onSubmit));
    onDrop(".editor:has(#declaration)", (file) => readInto(this.declaration, file));
    onDrop(".editor:has(#statement)", async (file) => {
      const told = await readFile(file);
      if (told && hasText(this.statement.key)) this.setDeclaration(undefined);
      if (told) this.statement.replace(statementText(told.text));
    });
    byId("share-problem").onclick = async () => copyLink({ view: "check", packed: await packed(app.place.problem) }, "problem-link-copied");
  }

  /** Those of its programs that have a text. */
  get given() {
    return isOwn(app.place.problem) ? this.programs.filter(({ role }) => hasText(keyFor(role))) : [];
  }

  /** @returns {Own | undefined} What the engine needs to know, if the problem is the user's own. */
  get request() {
    if (!isOwn(app.place.problem)) return undefined;
    const textOf = (/** @type {string} */ kind) => (hasText(keyFor(kind)) ? (read(keyFor(kind)) ?? "") : "");
    const programs = this.given
      .filter(({ language }) => LANGUAGES[language].runtime)
      .map(({ role, language }) => [role, { name: LANGUAGES[language].file.replace("main", role), text: textOf(role) }]);
    return { statement: textOf("statement"), declaration: textOf("declaration"), programs: Object.fromEntries(programs) };
  }

  show() {
    const isShown = isOwn(app.place.problem);
    for (const id of ["statement-box", "reference-box", "more"]) byId(id).hidden = !isShown;
    if (!isShown) return;
    const key = keyFor("statement");
    if (key !== this.statement.key) {
      this.#draft = "";
      byId("more").open = (!hasText(key) && hasText(keyFor("declaration"))) || this.given.some(({ role }) => role !== "reference");
    }
    this.statement.show(key, read(key) ?? "", { label: say("statement"), hint: say("paste-statement"), isProse: true });
    for (const program of this.programs) program.show();
    this.showDeclaration();
  }

  showDeclaration(draft = this.#draft) {
    this.#draft = draft;
    const key = keyFor("declaration");
    this.declaration.show(key, read(key) ?? (draft || template()), { label: say("problem-file") });
  }

  /** @param {string | undefined} text Undefined goes back to the statement, and keeps the file as an earlier text. */
  setDeclaration(text) {
    const key = keyFor("declaration");
    write(key, text, text === undefined ? undefined : read(key));
    this.showDeclaration();
  }
}
