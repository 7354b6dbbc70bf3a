// A check of a program that the page cannot run: it gives inputs, and the user pastes the outputs.
import { app, broken, button, desk, rendered, say } from "./shell.js";

export class CheckByHand {
  /** @type {string[]} */
  #outputs = [];
  /** @type {Reply & {input?: string, count?: number, isWrong?: boolean}} */
  #reply = {};
  #box = element("textarea");

  /**
   * @param {{problem: string, own?: object}} request
   * @param {() => void} onChange
   */
  constructor({ problem, own }, onChange) {
    this.request = { ask: "by-hand", problem, own };
    this.onChange = onChange;
    Object.assign(this.#box, { rows: 5, spellcheck: false, id: "hand-output" });
  }

  /** @param {string[]} outputs */
  async compare(outputs) {
    this.#reply = await desk.ask({ ...this.request, outputs }).catch(broken);
    if (!this.#reply.isWrong) [this.#outputs, this.#box.value] = [outputs, ""];
    this.onChange();
    this.#box.focus({ preventScroll: true });
  }

  render() {
    const { input, count = 0 } = this.#reply;
    if (input === undefined) return rendered(this.#reply);
    const number = this.#outputs.length + 1;
    const command = `gyre check ${app.place.problem} ${app.place.language === "java" ? "Main.java" : "Main.kt"}`;
    return [
      element("h2", "", say("hand-title", { number, count })),
      element("p", "text", say(number === 1 ? "hand-help" : "hand-next")),
      renderCode({ type: "code", label: say("input"), text: input }),
      element("label", "field", say("hand-output"), this.#box),
      element("div", "actions", button(say("compare"), "main", () => this.compare([...this.#outputs, this.#box.value]))),
      ...rendered(this.#reply),
      renderCode({ type: "code", label: say("hand-command"), text: command }),
    ];
  }
}
