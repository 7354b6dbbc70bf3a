// A whole problem in a link. Opening one adds it to the user's problems, and runs nothing.
import { keyOf, OWN_KINDS } from "./slots.js";
import { linkTo, placeOf } from "./stored.js";
import { hasText, newProblem, ownProblems, read, write } from "./texts.js";

/** A short link could unpack to far more than any problem holds. */
const MOST_BYTES = 1 << 20;

/**
 * The link's field `packed`: the texts as JSON, deflated, in base64url.
 * @param {string} problem One of the user's own.
 * @param {string} [code]
 */
export async function packed(problem, code) {
  const texts = OWN_KINDS.map((kind) => [kind, keyOf({ kind, problem })]).flatMap(([kind, key]) => (hasText(key) ? [[kind, read(key)]] : []));
  const json = new Blob([JSON.stringify({ ...Object.fromEntries(texts), code })]);
  const bytes = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {(field: string) => Promise<Record<string, string>>} Throws unless all of it is understood. */
async function unpacked(field) {
  const bytes = Uint8Array.from(atob(field.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let size = 0;
  const bound = new TransformStream({ transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)) });
  const texts = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bound)).json();
  const isKnown = (/** @type {string} */ kind) => [...OWN_KINDS, "code"].includes(kind) && typeof texts[kind] === "string";
  if (texts.constructor !== Object || !Object.keys(texts).every(isKnown)) throw new Error("The link has unknown texts.");
  return texts;
}

/**
 * The user's problem that has these texts, which is added if there is none.
 * @param {Record<string, string>} texts By kind.
 */
export function adopted(texts) {
  const given = Object.entries(texts);
  const same = ownProblems().find((problem) => given.length > 0 && given.every(([kind, text]) => read(keyOf({ kind, problem })) === text));
  const problem = same ?? newProblem();
  if (!same) for (const [kind, text] of given) write(keyOf({ kind, problem }), text);
  return problem;
}

/** If the address carries a problem, makes it that of the user's copy. A damaged one stays as it is. */
export async function openSharedProblem() {
  const { hash } = location;
  const { packed: field, language } = placeOf(hash) ?? {};
  const { code, ...texts } = (field && (await unpacked(field).catch(console.warn))) || {};
  if ((code === undefined && Object.keys(texts).length === 0) || hash !== location.hash) return false;
  history.replaceState(null, "", linkTo({ view: "check", problem: adopted(texts), language, code }));
  return true;
}
