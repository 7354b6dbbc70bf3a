// The solution's editor, and which problem and language its code is kept under.
import { Editor } from "./editor.js";
import { EXAMPLES } from "./examples.js";
import { onChoose, onDrop, readFile } from "./files.js";
import { LANGUAGES } from "./languages.js";
import { packed } from "./shared-problem.js";
import { amendPlace, app, broken, byId, copyLink, currentProblem, desk, go, say, toast } from "./shell.js";
import { isOwn, keyOf } from "./slots.js";
import { linkTo } from "./stored.js";
import { hasText, isAllSaved, isBlank, listed, ownProblems, read, write } from "./texts.js";
import { placeFor, slotName } from "./work-view.js";

/** The code of a link or an example, until it is edited. */
const givenCode = () => app.place.code ?? EXAMPLES[Number(app.place.example)]?.code;

export class Drafts {
  /**
   * Code that was just put in may be under the wrong problem or language, so it follows the user's
   * next choices. It also stays in a problem's slot in which it was typed or checked.
   * @type {{key: string, stays: boolean} | undefined}
   */
  #newCode;

  /**
   * @param {() => void} onEdit
   * @param {() => void} onSubmit
   */
  constructor(onEdit, onSubmit) {
    /** @type {Editor} */
    this.code = new Editor(byId("code"), (edit) => (this.#edited(edit), onEdit()), onSubmit);
    onChoose(byId("open"), byId("file"), (file) => this.#open(file));
    onDrop("body:has(#explanation[hidden])", (file) => this.#open(file));
    byId("left-behind").lastElementChild.onclick = () => (this.#bringNewCode(), this.code.view.focus());
    byId("share-code").onclick = async () => {
      const [{ problem, language }, code] = [app.place, this.code.text];
      copyLink({ view: "check", language, ...(isOwn(problem) ? { packed: await packed(problem, code) } : { problem, code }) }, "code-link-copied");
    };
  }

  show() {
    const { problem, language, copy } = app.place;
    const given = givenCode();
    const key = keyOf({ kind: given === undefined && !copy ? "draft" : "copy", problem, language });
    if (key !== this.code.key || given !== undefined) this.#newCode = undefined;
    const signature = currentProblem()?.signatures?.[language];
    const hint = signature ? say("paste-function", { signature }) : say("paste");
    this.code.show(key, given ?? read(key) ?? "", { label: say("editor-label"), language, hint });
    this.#showNotices();
  }

  /** @type {(problem: string, language: string) => void} Choosing never replaces a draft. */
  pick(problem, language) {
    const from = app.place;
    if (from.code !== undefined) return go({ view: "check", problem, language, code: from.code });
    const startsAnother = isOwn(from.problem) && isOwn(problem) && problem !== from.problem && !(isBlank(from.problem) && ownProblems().includes(problem));
    const newCode = isBlank(from.problem) && (!from.problem || problem !== from.problem) && hasText(this.code.key) ? { key: this.code.key, stays: false } : this.#newCode;
    go({ view: "check", problem, language });
    this.#newCode = newCode && hasText(newCode.key) && !startsAnother ? newCode : undefined;
    if (this.#newCode && (!hasText(this.code.key) || read(this.#newCode.key) === this.code.text)) this.#bringNewCode();
    this.#showNotices();
  }

  /**
   * Code stays where it was checked. If it passed, it is under the right problem, and follows no further.
   * @param {string} [verdict]
   */
  noteCheck(verdict) {
    if (this.#newCode?.key !== this.code.key) return;
    this.#newCode = verdict === "accepted" || verdict === "unconfirmed" ? undefined : { key: this.code.key, stays: true };
  }

  /**
   * Moves the code to the language and the problem that it shows signs of.
   * @param {string} [pastedOver] What its slot held before, and then gets back.
   */
  async recognise(pastedOver) {
    const { text, key } = this.code;
    const told = await desk.ask({ ask: "recognise", name: "pasted", text }).catch(broken);
    if (text !== this.code.text || key !== this.code.key || app.place.view !== "check") return;
    const { problem, language, code, copy } = app.place;
    // Either of C and C++ may look like the other.
    const isSame = !told.language || (LANGUAGES[told.language].runtime === "clang" && language === "cpp");
    const now = { problem: ((copy || isBlank(problem)) && told.problem) || problem, language: isSame ? language : told.language };
    if (code !== undefined) return go({ view: "check", ...now, code });
    go({ view: "check", ...now, copy: hasText(keyOf({ kind: "draft", ...now })) ? copy : undefined });
    if (key !== this.code.key) this.#moveHere(text, key, pastedOver);
  }

  /** @param {import("./editor.js").Edit} edit */
  #edited({ isWhole, isPaste, stored }) {
    const { key } = this.code;
    if (givenCode() !== undefined) amendPlace({ code: undefined, example: undefined, copy: "1" });
    this.#newCode = isWhole || this.#newCode?.key === key ? { key, stays: !isBlank(app.place.problem) } : undefined;
    this.#showNotices();
    if (isWhole && isPaste) this.recognise(stored);
  }

  #bringNewCode() {
    if (!this.#newCode || this.#newCode.key === this.code.key) return;
    const { key, stays } = this.#newCode;
    const text = read(key) ?? "";
    const wasHere = text === this.code.text;
    if (!hasText(this.code.key)) toast(say("came-along"));
    this.#moveHere(text, stays ? undefined : key);
    this.#newCode = { key: this.code.key, stays: wasHere };
    this.#showNotices();
  }

  /**
   * @param {string} text
   * @param {string} [from] The slot that it leaves, if any.
   * @param {string} [leftThere]
   */
  #moveHere(text, from, leftThere) {
    this.code.replace(text);
    this.#newCode = { key: this.code.key, stays: !isBlank(app.place.problem) };
    // If the browser has not stored it here, its stored copy there must not go.
    if (from !== undefined) write(from, leftThere, isAllSaved() ? text : undefined);
    this.#showNotices();
  }

  /** @param {File} file */
  async #open(file) {
    const told = await readFile(file);
    if (!told) return;
    const { problem, language } = app.place;
    go({ view: "check", problem: isOwn(problem) && !isBlank(problem) ? problem : told.problem || problem, language: told.language || language });
    this.#moveHere(told.text);
  }

  #showNotices() {
    const { problem, language, code, copy } = app.place;
    const [notice, link] = byId("borrowed").children;
    byId("borrowed").hidden = givenCode() === undefined && !copy;
    notice.textContent = say(code !== undefined ? "from-link" : copy ? "from-copy" : "from-example");
    link.href = linkTo({ view: "check", problem, language });
    byId("left-behind").hidden = !this.#newCode || this.#newCode.key === this.code.key;

    const others = this.code.text ? [] : listed().filter(({ slot, time }) => slot.problem === problem && slot.language && time === undefined);
    const links = others.map(({ slot }) => Object.assign(element("a", "", slotName(slot)), { href: linkTo(placeFor(slot)) }));
    byId("other-drafts").hidden = links.length === 0;
    byId("other-drafts").replaceChildren(say("other-drafts"), ...links.flatMap((one, at) => [at > 0 ? ", " : " ", one]));
  }
}
