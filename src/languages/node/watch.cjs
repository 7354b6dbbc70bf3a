// Goes before a probed Node solution. src/instrument/probes.hpp describes the settings and the records.
// eslint-disable-next-line no-unused-vars
const gyre = (() => {
  /** @type {typeof import("node:fs")} */
  const files =
    typeof require === "function"
      ? require("node:fs")
      : Reflect.get(process, "getBuiltinModule")("node:fs");
  const settings = files.readFileSync("../gyre-settings", "utf8").split("\n")[0];
  const [budget, stride, ...pairs] = settings.trim().split(" ").map(Number);
  let fuel = budget;
  const on = new Int32Array(4096);
  for (let i = 0; i < pairs.length; i += 2) on[pairs[i]] = pairs[i + 1];
  const hits = new Uint32Array(4096);
  /** @type {unknown[]} */
  const sides = [];
  /** @type {number[]} */
  const nearest = [];
  let [timed, since, values, shifts] = [0, 0, 0, 0];
  Error.stackTraceLimit = 0;

  /** @param {string} text */
  const record = (text) => files.writeSync(1, `\x1e${text}\n`);

  /** @param {unknown} value @param {string[]} words */
  function wordsOf(value, words) {
    if (Array.isArray(value)) {
      words.push("[");
      for (const item of value.slice(0, 32)) if (words.length <= 32) wordsOf(item, words);
    } else if (["number", "bigint", "boolean", "string"].includes(typeof value)) {
      words.push(`${value}`.slice(0, 40).replaceAll("\n", " "));
    }
    return words;
  }

  return {
    on,
    /** @param {number} slot @param {unknown} value */
    value(slot, value) {
      if (++values <= 2000) record(`v ${slot} ${wordsOf(value, []).join(" ")}`);
    },
    shift() {
      const amount = on[4094] * ((on[4095] >> Math.min(shifts++, 30)) & 1);
      this.value(0, amount);
      return amount;
    },
    /** @param {number} statement */
    at(statement) {
      if (--fuel < 0) {
        record("x");
        process.exit(1);
      }
      if (on[4093] && fuel % on[4093] === 1) {
        [timed, since] = [statement, performance.now()];
      } else if (since) {
        record(`t ${timed} ${Math.round(1e6 * (performance.now() - since))}`);
        since = 0;
      }
      if (stride === 0) return;
      const count = ++hits[statement];
      if (count <= 64 && (count & (count - 1)) === 0) record(`h ${statement}`);
      if (fuel % stride === 0) record(`s ${statement}`);
    },
    /** @param {number} slot @param {unknown} value */
    side(slot, value) {
      const other = sides[slot - 1];
      sides[slot] = value;
      const kinds = ["number", "bigint"];
      if (other === undefined || typeof value === "object") return value;
      const areNumbers = kinds.includes(typeof other) && kinds.includes(typeof value);
      const gap = areNumbers ? Math.trunc(Number(other) - Number(value)) : +(other !== value);
      const key = 3 * slot + 1 + Math.sign(gap);
      const size = Math.abs(gap) + 1;
      if (size < 0.75 * (nearest[key] ?? 2 ** 62)) {
        nearest[key] = size;
        record(`c ${slot} ${gap}`);
      }
      return value;
    },
  };
})();
