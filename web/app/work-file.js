// The file that holds all of a user's texts. Whatever one release saved must load in every later one.
import { isOwn, isWritten, keyOf, unusedOwn } from "./slots.js";
import { entries, entryOf, read, write, writeEarlier } from "./texts.js";

const [FORMAT, VERSION] = ["gyre-work", 2];

/** @typedef {import("./texts.js").Entry & {text: string}} Saved */

export function workAsText() {
  const texts = Object.fromEntries(entries().map(({ name }) => name).sort().map((name) => [name, read(name)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, texts }, null, 2)}\n`;
}

/**
 * @param {string} json
 * @returns {Saved[] | undefined} Undefined unless all of it is understood.
 */
function parse(json) {
  try {
    const { format, version, texts } = JSON.parse(json);
    if (format !== FORMAT || ![1, VERSION].includes(version) || texts.constructor !== Object) return undefined;
    const saved = Object.entries(texts).map(([name, text]) => ({ ...entryOf(name), text }));
    return saved.every(({ slot, text }) => slot && typeof text === "string") ? /** @type {Saved[]} */ (saved) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Another browser's "own-2" need not be this one's. So an own problem joins one here only if that
 * has, or has had, each of its present texts.
 * @param {string} problem
 * @param {Saved[]} texts Its own.
 * @param {string[]} joined Those that the file's other problems have joined.
 */
function problemHere(problem, texts, joined) {
  const here = entries();
  const taken = here.map(({ slot }) => slot.problem);
  const present = texts.filter(({ slot, time }) => isWritten(slot) && time === undefined);
  const hasAll = (/** @type {string} */ candidate) =>
    (present.length > 0 ? present : texts).every(({ slot, text }) => here.some(({ name, key }) => key === keyOf({ ...slot, problem: candidate }) && read(name) === text));
  const same = [problem, ...new Set(taken)].find((one) => isOwn(one) && !joined.includes(one) && hasAll(one));
  return same ?? (taken.includes(problem) ? unusedOwn(taken) : problem);
}

/**
 * Adds a file's texts to the store. Those that it replaces become earlier texts.
 * @param {string} json
 * @returns {boolean} Whether it is such a file. If not, nothing changes.
 */
export function loadWork(json) {
  const saved = parse(json);
  if (!saved) return false;
  /** @type {string[]} */
  const joined = [];
  for (const savedAs of new Set(saved.map(({ slot }) => slot.problem))) {
    const texts = saved.filter(({ slot }) => slot.problem === savedAs);
    const problem = isOwn(savedAs) ? problemHere(savedAs, texts, joined) : savedAs;
    joined.push(problem);
    for (const { slot, text, time } of texts) {
      const key = keyOf({ ...slot, problem });
      if (time === undefined) write(key, text);
      else writeEarlier(key, text, time);
    }
  }
  return true;
}
