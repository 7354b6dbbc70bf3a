// A check of a program that the page cannot run: it gives inputs, and the user pastes the outputs.
import { LANGUAGES } from "./languages.js";
import { broken, button, rendered, say } from "./shell.js";

export class CheckByHand {
  /** @type {string[]} */
  #outputs = [];
  /** @type {Reply & {input?: string, count?: number, isWrong?: boolean, isFunction?: boolean, driver?: Record<string, string>}} */
  #reply = {};
  #box = element("textarea");

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {{problem: string, own?: Own, language: string, name: string}} request
   * @param {() => void} onChange
   */
  constructor(engine, request, onChange) {
    this.engine = engine;
    this.request = { ask: "by-hand", ...request, isOnJvm: !LANGUAGES[request.language].runtime };
    this.onChange = onChange;
    Object.assign(this.#box, { rows: 5, spellcheck: false, id: "hand-output" });
  }

  /** @param {string[]} outputs */
  async compare(outputs) {
    this.#reply = (await this.engine.ask({ ...this.request, outputs }).catch(broken)) ?? this.#reply;
    if (!this.#reply.isWrong && !this.#reply.error) [this.#outputs, this.#box.value] = [outputs, ""];
    this.onChange();
    this.#box.focus({ preventScroll: true });
  }

  #submit() {
    this.#box.setCustomValidity(this.#box.value.trim() ? "" : say("hand-empty"));
    if (this.#box.reportValidity()) this.compare([...this.#outputs, this.#box.value]);
  }

  /** @param {Record<string, string>} files */
  #driver(files) {
    const command = this.request.language === "java" ? "javac *.java\njava GyreCall < input.txt" : "kotlinc *.kt -d .\njavac GyreCall.java\nkotlin GyreCall < input.txt";
    const listings = [...Object.entries(files), [say("hand-run"), command]].map(([label, text]) => renderCode({ type: "code", label, text }));
    return element("details", "fold", element("summary", "", say("hand-driver")), element("p", "aside", say("hand-driver-help")), ...listings);
  }

  render() {
    const { input, count = 0, isWrong, isFunction, driver } = this.#reply;
    if (input === undefined) return rendered(this.#reply);
    const { problem, own, name } = this.request;
    const number = this.#outputs.length + 1;
    return [
      element("h2", "", say("hand-title", { number, count })),
      element("p", "text", say(number > 1 && !isWrong ? "hand-next" : isFunction ? "hand-call" : "hand-help")),
      renderCode({ type: "code", label: say("input"), text: input }),
      ...(driver ? [this.#driver(driver)] : []),
      element("label", "field", say(isFunction ? "hand-returned" : "hand-output"), this.#box),
      element("div", "actions", button(say("compare"), "main", () => this.#submit())),
      ...rendered(this.#reply),
      renderCode({ type: "code", label: say("hand-command"), text: own ? `gyre check README.md ${name}` : `gyre check ${problem} ${name}` }),
    ];
  }
}
