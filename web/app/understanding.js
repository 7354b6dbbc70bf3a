// What gyre takes a user's own problem to be, and the place to correct it.
import { LANGUAGES } from "./languages.js";
import { app, broken, button, byId, desk, rendered, say } from "./shell.js";
import { listIn, withList } from "./toml-lists.js";
import { problemName } from "./work-view.js";

const TYPING_MS = 300;
const LONGEST_EXAMPLE = 2000;

/** @param {Part} part */
function inWords({ form, argument, repeats, cases, items }) {
  const group = items.length === 1 && items[0].name === argument ? "unnamed" : "item";
  const listed = items.map(({ name, width, kind }) => say(`${group}-${kind}${width ? "s" : ""}`, { name, width })).join(", ");
  const text = say(`${form}${repeats ? "-repeated" : ""}`, { argument, repeats, items: listed });
  return cases ? say("in-cases", { cases, text }) : text;
}

/** @type {(word: string, values?: Record<string, string | number>, tone?: string) => HTMLElement} */
const sentence = (word, values, tone) => element("p", tone ? `text tone-${tone}` : "", say(word, values));

export class Understanding {
  /** @type {Reading | undefined} */
  #reading;
  /** The texts of the problem when its reference last had a say in the reading. */
  #tried = "";
  #isTrying = false;
  #problem = "";
  
  #timer = 0;

  /**
   * @param {import("./own-problem.js").OwnProblem} own
   * @param {() => object} solution What a request says of it.
   * @param {() => void} onChange
   */
  constructor(own, solution, onChange) {
    this.own = own;
    this.solution = solution;
    this.onChange = onChange;
    byId("read-again").onclick = () => (own.setDeclaration(undefined), own.statement.view.focus(), this.update(0));
  }

  /** The built-in problem that the statement is of, if any. */
  get known() {
    return this.#reading?.known;
  }

  get #file() {
    return this.own.request?.declaration || (this.#reading?.declaration ?? "");
  }

  /** Reads the problem anew once the typing pauses. That runs no program. */
  update(delay = TYPING_MS) {
    if (this.#problem !== app.place.problem) [this.#problem, this.#reading, this.#tried] = [app.place.problem, undefined, ""];
    clearTimeout(this.#timer);
    if (delay === 0) this.#show();
    if (!this.#isTrying && this.#tried !== JSON.stringify(this.own.request)) this.#timer = setTimeout(() => this.read(desk), delay);
  }

  /**
   * @param {import("./engine.js").Engine} engine If it can run programs, it tries the reference.
   * @returns {Promise<Reading | undefined>} Undefined if there is nothing to read, or it was stopped.
   */
  async read(engine) {
    clearTimeout(this.#timer);
    const [problem, own, mayRun] = [app.place.problem, this.own.request, engine !== desk];
    this.#isTrying ||= mayRun;
    const reading = own?.statement || own?.declaration ? await engine.ask({ ask: "understand", ...this.solution(), own, mayRun }).catch(broken) : undefined;
    this.#isTrying &&= !mayRun;
    const isOutdated = problem !== app.place.problem || JSON.stringify(own) !== JSON.stringify(this.own.request);
    if (isOutdated || (mayRun && !reading)) return this.update(), reading;
    [this.#reading, this.#tried] = [reading, mayRun && !reading.error ? JSON.stringify(own) : ""];
    if (own) this.own.showDeclaration(own.declaration ? undefined : (reading?.declaration ?? ""));
    this.own.declaration.mark(reading?.marks ?? []);
    this.#show();
    this.onChange();
    return reading;
  }

  #show() {
    const [reading, own] = [this.#reading, this.own.request];
    byId("understood").hidden = !reading || !own;
    if (!reading || !own) return;
    byId("corrected").hidden = !own.statement || !own.declaration;
    byId("corrections").hidden = Boolean(reading.known) || !this.#file;
    byId("reading").replaceChildren(...this.#described(reading, own));
    this.#showLimits();
    this.#showDoubts();
  }

  /** @type {(reading: Reading, own: Own) => HTMLElement[]} */
  #described(reading, own) {
    const { known, site, parts = [], answers, samples = 0, example } = reading;
    if (known) return [sentence("known", { name: problemName(known) }, "good"), sentence("known-help")];
    if (/^\s*https?:\S+\s*$/.test(own.statement) && !own.declaration) return [sentence("only-link", {}, "warning")];
    const hasComma = listIn(this.#file, "limits").some((limit) => /(^|[<>=])\s*-?\d{1,3},\d{3}\b/.test(limit));
    if (hasComma || reading.error) return hasComma ? [sentence("comma", {}, "warning")] : rendered(reading);
    const unrun = this.own.given.find(({ language }) => !LANGUAGES[language].runtime);
    const form = reading.function ? say("call", { name: reading.function }) : parts.length > 0 && say("reads");
    return [
      element("p", "", [site && say("site", { name: say(`site-${site}`) }), form].filter(Boolean).join(" ")),
      element("ul", "", ...parts.map((part) => element("li", "", inWords(part)))),
      ...(example ? [renderCode({ type: "code", label: say("example-input"), text: example.length > LONGEST_EXAMPLE ? `${example.slice(0, LONGEST_EXAMPLE)}…` : example })] : []),
      element("p", "", `${say(own.programs.checker ? "answers-checker" : `answers-${answers}`)} ${say("samples", { samples })}`),
      ...(own.programs.reference ? [] : [sentence(unrun ? "unrun-reference" : "no-reference", { name: LANGUAGES[unrun?.language ?? ""]?.name }, "muted")]),
    ];
  }

  /** @param {Record<string, string[]>} lists By their keys in the problem file. */
  #correct(lists) {
    this.own.setDeclaration(Object.entries(lists).reduce((file, [key, items]) => withList(file, key, items), this.#file));
    this.#showDoubts();
    this.update();
    this.onChange();
  }

  /** A box for each limit, and one for a new one. They stay in place while they are typed in. */
  #showLimits() {
    const boxes = /** @type {HTMLCollectionOf<HTMLInputElement>} */ (byId("limits").children);
    const typed = () => Array.from(boxes, ({ value }) => value).filter((value) => value.trim());
    const limits = ["limits", "guessed"].flatMap((key) => listIn(this.#file, key));
    const box = (value = "") => Object.assign(element("input"), { value, spellcheck: false, autocapitalize: "off" });
    if (JSON.stringify(typed().sort()) !== JSON.stringify(limits.toSorted())) byId("limits").replaceChildren(...limits.map(box));
    if (boxes[boxes.length - 1]?.value !== "") byId("limits").append(box());
    for (const one of boxes) Object.assign(one, { ariaLabel: say("limit"), placeholder: say("add-limit") });
    byId("limits").oninput = () => {
      // A guess that has been edited is the user's own limit.
      const guessed = listIn(this.#file, "guessed").filter((limit) => typed().includes(limit));
      this.#correct({ limits: typed().filter((limit) => !guessed.includes(limit)), guessed });
      this.#showLimits();
    };
  }

  #showDoubts() {
    const rows = ["unread", "guessed"].flatMap((key) =>
      listIn(this.#file, key).map((text, at, all) => {
        const settled = () => ({ [key]: all.toSpliced(at, 1), limits: [...listIn(this.#file, "limits"), ...(key === "guessed" ? [text] : [])] });
        const settle = button(say(`settle-${key}`), "plain", () => (this.#correct(settled()), byId("understood").focus({ preventScroll: true })));
        return element("li", key, element("span", "", element("b", "", say(key)), " ", text), settle);
      }),
    );
    // Replacing them would take the focus from a button.
    if (byId("doubts").textContent !== rows.map((row) => row.textContent).join("")) byId("doubts").replaceChildren(...rows);
    byId("doubts-help").hidden = rows.length === 0;
  }
}
