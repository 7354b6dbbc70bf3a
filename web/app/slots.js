// The names under which texts are kept. They are a stored format: a name never changes its meaning.

/**
 * What a text is for. A "copy" is an example or a link's code once it has been edited.
 * @typedef {object} Slot
 * @property {string} kind One of those that SHAPES name.
 * @property {string} problem Empty if none is picked.
 * @property {string} [language] Of a draft or a copy.
 */

/** The programs that a user's own problem may have. */
export const ROLES = ["reference", "checker", "validator", "generator"];
export const languageKind = (/** @type {string} */ role) => (role === "reference" ? "language" : `${role}-language`);
/** All that makes up such a problem. */
export const OWN_KINDS = ["statement", "declaration", ...ROLES, ...ROLES.map(languageKind)];

const SHAPES = [
  /^(?<kind>draft|copy)\/(?<problem>[\w-]*)\/(?<language>\w+)$/,
  /^(?<kind>input|run-input|verdict)\/(?<problem>[\w-]*)$/,
  new RegExp(`^(?<problem>own(-\\d+)?)/(?<kind>${OWN_KINDS.join("|")})$`),
];

/** @param {Slot} slot */
export function keyOf({ kind, problem, language }) {
  if (kind === "draft" || kind === "copy") return `${kind}/${problem}/${language}`;
  return OWN_KINDS.includes(kind) ? `${problem}/${kind}` : `${kind}/${problem}`;
}

/** Whether it holds what a person wrote, and not a language's name or a verdict. */
export const isWritten = (/** @type {Slot} */ { kind }) => !/language|verdict/.test(kind);

/**
 * @param {string} key
 * @returns {Slot | undefined}
 */
export function slotOf(key) {
  return /** @type {any} */ (SHAPES.map((shape) => shape.exec(key)?.groups).find(Boolean));
}

/** Whether it is one of the user's own problems: "own", "own-2" and so on. */
export const isOwn = (/** @type {string} */ problem) => /^own(-\d+)?$/.test(problem);

/** @param {string[]} taken */
export function unusedOwn(taken) {
  for (let number = 1; ; number++) {
    const problem = number === 1 ? "own" : `own-${number}`;
    if (!taken.includes(problem)) return problem;
  }
}
