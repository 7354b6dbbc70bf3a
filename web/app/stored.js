// Links, and the settings that the browser keeps; texts.js keeps what is typed. Whatever one release
// wrote must open in every later one. test/app/version-*.json hold examples.

export const PREFIX = "gyre/1/";
const FIELDS = /** @type {const} */ (["view", "problem", "language", "example", "input", "code", "copy", "packed"]);

/** @typedef {Partial<Record<(typeof FIELDS)[number], string>>} Place What a link's fragment says. */

/** @param {Place} place */
export function linkTo(place) {
  // A release that knows only version 1 would open such a link without its problem.
  const fragment = new URLSearchParams({ v: place.packed === undefined ? "1" : "2" });
  for (const field of FIELDS) {
    if (place[field] !== undefined) fragment.set(field, place[field]);
  }
  return `#${fragment}`;
}

/**
 * @param {string} hash
 * @returns {Place | undefined} Undefined if a later release made it.
 */
export function placeOf(hash) {
  const fragment = new URLSearchParams(hash.slice(1));
  if (!["1", "2"].includes(fragment.get("v") ?? "1")) return undefined;
  return Object.fromEntries(FIELDS.filter((field) => fragment.has(field)).map((field) => [field, fragment.get(field)]));
}

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string) => void} For a setting, which may be lost. */
export function keep(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    // It is full, or switched off.
  }
}

/** @type {(key: string, text: string) => void} For what only saves time, and may be lost. */
export function keepForTab(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // It is full, or switched off.
  }
}

/** @param {string} key */
export function recallForTab(key) {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}
