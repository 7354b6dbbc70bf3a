// The one store of what the user types. A text that is replaced becomes an earlier text of its
// slot, and stays until the user deletes it. Each text is an item of its own in localStorage, which
// is written at once, so neither closing the tab nor a second tab can take one away.
import { isOwn, isWritten, keyOf, slotOf, unusedOwn } from "./slots.js";
import { PREFIX } from "./stored.js";

/**
 * @typedef {object} Entry
 * @property {string} name In the store. For a slot's present text it is the slot's key.
 * @property {string} key Its slot's.
 * @property {import("./slots.js").Slot} slot
 * @property {number} [time] When it was replaced, if it is an earlier text.
 */

/** @type {Map<string, string | undefined>} Writes and removals that the browser has refused so far. */
const unsaved = new Map();
/** @type {((name: string, isFromOtherTab: boolean) => void)[]} */
const listeners = [];

/**
 * @param {string} name
 * @returns {Entry | undefined} Undefined if it names no text.
 */
export function entryOf(name) {
  const [, time, key = name] = /^earlier\/(\d{1,15})-\w+\/(.*)$/.exec(name) ?? [];
  const slot = slotOf(key);
  return slot && { name, key, slot, time: time === undefined ? undefined : Number(time) };
}

/** @param {string} name */
export function read(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export const hasText = (/** @type {string} */ name) => /\S/.test(read(name) ?? "");

/** Every text that is not blank. */
export function entries() {
  const names = new Set(unsaved.keys());
  try {
    for (const item of Object.keys(localStorage)) if (item.startsWith(PREFIX)) names.add(item.slice(PREFIX.length));
  } catch {
    // Storage is blocked, so all that there is, is unsaved.
  }
  return [...names].flatMap((name) => entryOf(name) ?? []).filter(({ name }) => hasText(name));
}

/** What a person would call their texts: no setting, and no earlier text that is back in its slot. */
export function listed() {
  return entries().filter(({ name, key, slot }) => isWritten(slot) && (name === key || read(name) !== read(key)));
}

/** Those of the user's own problems that have a text now. */
export function ownProblems() {
  const problems = listed().flatMap(({ slot, time }) => (time === undefined && isOwn(slot.problem) ? slot.problem : []));
  return [...new Set(problems)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** An own problem under which nothing is kept. */
export const newProblem = () => unusedOwn(entries().map(({ slot }) => slot.problem));

/** Whether nothing says yet which problem it is. */
export const isBlank = (/** @type {string} */ problem) =>
  problem === "" || (isOwn(problem) && !["statement", "declaration"].some((kind) => hasText(keyOf({ kind, problem }))));

/** Whether every text would outlast a reload. */
export const isAllSaved = () => ![...unsaved.keys()].some(hasText);

/** @param {(typeof listeners)[number]} listener */
export const onChange = (listener) => void listeners.push(listener);

/** Stores what it can. A slot is not overwritten until its earlier texts are stored. */
function save() {
  const rank = (/** @type {string} */ name) => (entryOf(name)?.key === name ? 2 : 0) + (unsaved.get(name) === undefined ? 0 : 1);
  const waiting = new Set();
  for (const name of [...unsaved.keys()].sort((a, b) => rank(a) - rank(b))) {
    if (waiting.has(name)) continue;
    const text = unsaved.get(name);
    try {
      if (text === undefined) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    } catch {
      waiting.add(entryOf(name)?.key);
    }
  }
}

/** @type {(key: string, text: string, time: number) => void} */
function addEarlier(key, text, time) {
  if (entries().some((one) => one.key === key && one.name !== key && read(one.name) === text)) return;
  unsaved.set(`earlier/${time}-${Math.random().toString(36).slice(2, 8)}/${key}`, text);
}

/** @type {(name: string, isFromOtherTab?: boolean) => void} */
function changed(name, isFromOtherTab = false) {
  save();
  // Emptying a slot may have made room for an earlier text, which was tried before it.
  if (read(name) === undefined) save();
  for (const listener of listeners) listener(name, isFromOtherTab);
}

/**
 * Puts `text` under `name`, or nothing if it is undefined. What was there becomes an earlier text,
 * unless it is `expendable`: the very text that the user has just edited, moved or deleted.
 * @param {string} name
 * @param {string | undefined} text
 * @param {string} [expendable]
 * @returns {boolean} Whether a text became an earlier one.
 */
export function write(name, text, expendable) {
  const old = read(name) ?? "";
  const isKept = hasText(name) && old !== text && old !== expendable;
  if (isKept) addEarlier(name, old, Date.now());
  unsaved.set(name, text);
  changed(name);
  return isKept;
}

/** @type {(key: string, text: string, time: number) => void} */
export function writeEarlier(key, text, time) {
  addEarlier(key, text, time);
  changed(key);
}

addEventListener("storage", ({ key: item }) => {
  const name = item?.startsWith(PREFIX) ? item.slice(PREFIX.length) : "";
  if (entryOf(name) === undefined) return;
  // Saving this tab's text later would overwrite the other's.
  if (unsaved.has(name) && hasText(name)) addEarlier(name, read(name) ?? "", Date.now());
  unsaved.delete(name);
  changed(name, true);
});
