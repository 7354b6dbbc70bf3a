// The solution's editor, and those of a user's own problem, with the drafts that they hold.
import { Editor } from "./editor.js";
import { LANGUAGES } from "./languages.js";
import { app, broken, byId, copyLink, currentProblem, desk, go, keepDraft, OWN, say, toast } from "./shell.js";
import { keep, linkTo, recall } from "./stored.js";

const LARGEST_FILE = 1 << 20;
const UNPICKED = "draft//";

/** @type {Map<string, string>} Edits to an example or to a link's code, which replace no draft. */
const borrowed = new Map();

export class Drafts {
  /**
   * @param {() => void} onEdit
   * @param {() => void} onSubmit
   */
  constructor(onEdit, onSubmit) {
    /** @type {Editor} */
    this.code = new Editor(
      byId("code"),
      (text, isPastedWhole) => {
        const { key } = this.code;
        if (key.startsWith("#")) borrowed.set(key, text);
        else keepDraft(key, text);
        if (isPastedWhole) this.recognise();
        onEdit();
      },
      onSubmit,
    );
    this.declaration = new Editor(byId("declaration"), (text) => (keepDraft("own/declaration", text), this.#markDeclaration()), onSubmit);
    this.reference = new Editor(byId("reference"), (text) => keepDraft("own/reference", text), onSubmit);
    const runnable = Object.entries(LANGUAGES).filter(([, { runtime }]) => runtime);
    const picker = byId("reference-language");
    picker.append(...runnable.map(([id, { name }]) => new Option(name, id)));
    picker.value = recall("own/language") ?? "python";
    picker.onchange = () => (keep("own/language", picker.value), app.refresh());

    byId("open").onclick = () => byId("file").click();
    byId("file").onchange = () => this.#open(byId("file").files[0]).then(() => (byId("file").value = ""));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.#open(file);
    });
    byId("share-code").onclick = () => {
      const { problem, language } = app.place;
      copyLink({ view: "check", problem, language, code: this.code.text });
    };
  }

  show() {
    const { problem, language, example, code } = app.place;
    const given = code ?? app.contents.examples[Number(example)]?.text;
    const key = given === undefined ? `draft/${problem}/${language}` : linkTo(app.place);
    const signature = currentProblem()?.signatures?.[language];
    const hint = signature ? say("paste-function", { signature }) : say("paste");
    this.code.show(key, borrowed.get(key) ?? given ?? recall(key) ?? "", { label: say("editor-label"), language, hint });
    const [notice, link] = byId("borrowed").children;
    byId("borrowed").hidden = given === undefined;
    notice.textContent = say(code === undefined ? "from-example" : "from-link");
    link.href = linkTo({ view: "check", problem, language });

    byId("own").hidden = problem !== OWN;
    byId("share-code").hidden = problem === OWN;
    if (problem !== OWN) return;
    // The reference has a box here, and is not a file beside this one.
    const template = app.contents.newProblem[app.words].replace(/(^#.*\n)*^reference = .*\n\n/m, "");
    this.declaration.show("own", recall("own/declaration") ?? template, { label: say("problem-file") });
    const look = { label: say("reference"), language: byId("reference-language").value, hint: say("paste-reference") };
    this.reference.show("own", recall("own/reference") ?? "", look);
    this.#markDeclaration();
  }

  /** What the engine needs to know of the solution and its problem. */
  get request() {
    const { problem, language } = app.place;
    const own = { declaration: this.declaration.text, reference: this.reference.text };
    const name = LANGUAGES[byId("reference-language").value].file.replace("main", "reference");
    return { problem, language, name: LANGUAGES[language].file, text: this.code.text, own: problem === OWN ? { ...own, name } : undefined };
  }

  /**
   * Code that was waiting for its problem goes with it.
   * @param {string} problem
   */
  pick(problem) {
    const { language } = app.place;
    if (this.code.key.startsWith(UNPICKED) && this.code.text) this.#move(problem, language, this.code.text);
    else go({ view: "check", problem, language });
  }

  /** Files the code under the language and the problem that it shows signs of. */
  async recognise() {
    const { text, key } = this.code;
    const { problem, language } = app.place;
    const told = await desk.ask({ ask: "recognise", name: "pasted", text }).catch(broken);
    if (text !== this.code.text || key !== this.code.key) return;
    // Either of C and C++ may look like the other.
    const isSame = !told.language || (LANGUAGES[told.language].runtime === "clang" && language === "cpp");
    const now = { problem: problem || told.problem || "", language: isSame ? language : told.language };
    if (now.problem !== problem || now.language !== language) this.#move(now.problem, now.language, text);
  }

  /** @param {File} file */
  async #open(file) {
    if (file.size > LARGEST_FILE) return toast(say("file-too-large", { name: file.name }));
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()));
    const told = await desk.ask({ ask: "recognise", name: file.name, bytes }).catch(broken);
    if (told.error) return toast(told.error[app.words]);
    const { problem, language } = app.place;
    this.#move(problem === OWN ? OWN : told.problem || problem, told.language || language, told.text.replace(/\r\n?/g, "\n"));
  }

  /** @type {(problem: string, language: string, text: string) => void} Undo brings back the draft that was there. */
  #move = (problem, language, text) => {
    const from = this.code.key;
    go({ view: "check", problem, language });
    const replaces = this.code.text.trim() !== "" && this.code.text !== text;
    this.code.replace(text);
    if (from !== this.code.key && from.startsWith(UNPICKED) && recall(from) === text) keep(from, "");
    if (replaces) toast(say("draft-replaced"));
  };

  async #markDeclaration() {
    const { text } = this.declaration;
    const { marks = [] } = await desk.ask({ ask: "declaration", declaration: text }).catch(broken);
    if (text === this.declaration.text) this.declaration.mark(marks);
  }
}
