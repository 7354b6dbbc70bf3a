// What every part of the app shares: the words, the place, and the engine that answers questions.
import { Engine } from "./engine.js";
import { linkTo, recall } from "./stored.js";

const TOAST_MS = 4000;
/** No chat program or mail carries a longer one whole. */
const LONGEST_LINK = 50_000;

/** For quick questions, so that they never wait for a check. */
export const desk = new Engine();

export const app = {
  /** @type {Contents} */
  contents: /** @type {any} */ (undefined),
  words: (recall("words") ?? navigator.language).startsWith("ko") ? "ko" : "en",
  /** @type {import("./stored.js").Place & {view: string, problem: string, language: string}} */
  place: { view: "check", problem: "", language: "python" },
  /** Brings the page in line with the address. */
  refresh: () => {},
  /** @type {(key?: string) => void} Lists the texts of one slot, or of all. */
  showWork: () => {},
};

export const currentProblem = () => app.contents.problems.find(({ id }) => id === app.place.problem);

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  return app.contents.words[app.words][id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Moves to another place, as a step that Back undoes.
 * @param {import("./stored.js").Place} place
 */
export function go(place) {
  if (linkTo(place) !== location.hash) history.pushState(null, "", linkTo(place));
  app.refresh();
}

/**
 * Brings the address in line with an edit, as no step of its own.
 * @param {import("./stored.js").Place} changes
 */
export function amendPlace(changes) {
  history.replaceState(null, "", linkTo(Object.assign(app.place, changes)));
  byId(`to-${app.place.view}`).href = location.hash;
}

/**
 * @param {string} text
 * @param {string} kind
 * @param {() => unknown} onClick
 */
export function button(text, kind, onClick) {
  const made = element("button", kind, text);
  made.addEventListener("click", onClick);
  return made;
}

/** @type {WeakMap<Element, string>} The block that each element was made from. */
const madeFrom = new WeakMap();

/**
 * Shows a reply. What was there already stays as it is, with its focus, its folds and its player's step.
 * @param {HTMLElement} parent
 * @param {Reply} reply
 */
export function redraw(parent, reply) {
  if (reply.error) return parent.replaceChildren(...rendered(reply));
  const old = Array.from(parent.children);
  const wanted = (reply.blocks?.[app.words] ?? []).map((block) => {
    const json = app.words + JSON.stringify(block);
    const at = old.findIndex((node) => madeFrom.get(node) === json);
    const [node] = at >= 0 ? old.splice(at, 1) : renderBlocks([block], "h2");
    return madeFrom.set(node, json), node;
  });
  for (const node of old) node.remove();
  wanted.forEach((node, at) => node === parent.children[at] || parent.insertBefore(node, parent.children[at] ?? null));
}

/** @param {Reply} reply */
export function rendered({ blocks, error }) {
  if (!error) return renderBlocks(blocks?.[app.words] ?? [], "h2");
  const text = error[app.words];
  return [element("p", "text tone-warning", text[0].toUpperCase() + text.slice(1))];
}

/**
 * The reply to show when the engine itself has failed.
 * @param {unknown} error
 * @returns {Reply}
 */
export function broken(error) {
  console.warn(error);
  const { en, ko } = app.contents.words;
  return { error: { en: en.broken, ko: ko.broken } };
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

/**
 * @param {import("./stored.js").Place} place
 * @param {string} word Says what the link holds.
 */
export async function copyLink(place, word) {
  const address = new URL(linkTo(place), location.href).href;
  if (address.length > LONGEST_LINK) return toast(say("link-too-long"));
  try {
    await navigator.clipboard.writeText(address);
    toast(say(word));
  } catch {
    prompt(say("copy-this"), address);
  }
}
