// Small builders. Strings only ever become text nodes, because page data is untrusted.

/** @type {Record<string, string>} */
const pageLabels = {};

/** @param {string} key */
function label(key) {
  return pageLabels[key] ?? key;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * Sets what stands between backticks as code. If they do not pair off, some belong to the reader's own text, and all stay.
 * @param {string} text
 */
function withCode(text) {
  const pieces = text.split("`");
  const isPaired = pieces.length % 2 === 1 && pieces.every((piece, at) => at % 2 === 0 || (piece !== "" && /(^|[\s(])$/.test(pieces[at - 1])));
  return element("span", "", ...(isPaired ? pieces : [text]).map((piece, at) => (at % 2 === 0 ? piece : element("code", "", piece))));
}

/**
 * A box that scrolls instead of widening the page, also from the keyboard.
 * @param {Node} content
 */
function scroller(content) {
  const box = element("div", "scroller", content);
  box.tabIndex = 0;
  return box;
}

/** Outlines on a 24 by 24 grid, by label key; font symbols would vary between systems. */
const ICONS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  zoom_in: "M5 12h14M12 5v14",
  zoom_out: "M5 12h14",
  zoom_fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
};

/**
 * @param {HTMLButtonElement} button
 * @param {keyof typeof ICONS} key
 */
function setIcon(button, key) {
  if (button.dataset.action === key) return;
  button.replaceChildren(svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svgElement("path", { d: ICONS[key] })));
  button.dataset.action = key;
  button.title = label(key);
  button.setAttribute("aria-label", label(key));
}

/**
 * @param {keyof typeof ICONS} key
 * @param {() => void} onClick
 */
function iconButton(key, onClick) {
  const button = element("button", "icon");
  setIcon(button, key);
  button.addEventListener("click", onClick);
  return button;
}
