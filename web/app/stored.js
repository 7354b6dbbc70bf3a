// The two stored formats: links, and what the browser keeps. Each has a version, and whatever one
// release wrote must open in every later one. test/app/version-1.json holds examples of both.

const VERSION = "1";
const FIELDS = /** @type {const} */ (["view", "problem", "language", "example", "input", "code"]);

/** @typedef {Partial<Record<(typeof FIELDS)[number], string>>} Place What a link's fragment says. */

/** @param {Place} place */
export function linkTo(place) {
  const fragment = new URLSearchParams({ v: VERSION });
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
  if ((fragment.get("v") ?? VERSION) !== VERSION) return undefined;
  return Object.fromEntries(FIELDS.filter((field) => fragment.has(field)).map((field) => [field, fragment.get(field)]));
}

/** @type {Map<string, string>} What could not be stored lasts until the page is left. */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`gyre/${VERSION}/${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlast a reload.
 */
export function keep(key, text) {
  try {
    localStorage.setItem(`gyre/${VERSION}/${key}`, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @type {(key: string, text: string) => void} For what only saves time, and may be lost. */
export function keepForTab(key, text) {
  try {
    sessionStorage.setItem(`gyre/${VERSION}/${key}`, text);
  } catch {
    // It is full, or switched off.
  }
}

/** @param {string} key */
export function recallForTab(key) {
  try {
    return sessionStorage.getItem(`gyre/${VERSION}/${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}
