// Turns a statement that is HTML into the text that src/import reads. Plain copying would turn 10⁵ into 105.

const TAGS = "a|b|blockquote|br|code|div|em|font|h[1-6]|hr|i|img|li|ol|p|pre|section|span|strong|sub|sup|table|tbody|td|th|thead|tr|u|ul|var";
const TAG = String.raw`/?(?:${TAGS})(?:\s+[\w-]+=(?:"[^"]*"|'[^']*'|[^\s>]+))*\s*/?>`;
const FORMULAS = ".katex, .MathJax, .MathJax_CHTML, .MathJax_SVG, mjx-container";
/** What plain text would lose. An editor's coloured copy has none of it, and its plain text is better. */
const STRUCTURE = `sup, sub, table, pre, li, var, math, h1, h2, h3, h4, h5, h6, ${FORMULAS}`;
const UNREAD = "head, style, script:not([type^='math/tex']), noscript, nav, button, svg, .btn-copy, .MathJax_Preview, .lang:has(.lang-en) .lang-ja";
const BLOCKS = "p, div, section, article, blockquote, ul, ol, hr, table";
/** Stands for a line break that a block needs, so that several in a row make only one. */
const BREAK = "\0";

const oneLine = (/** @type {string} */ text) => text.replaceAll(BREAK, " ").replace(/\s+/g, " ").trim();
const raised = (/** @type {string} */ text) => (/^(\d+|\w)$/.test(text) ? `^${text}` : `^(${text})`);
const lowered = (/** @type {string} */ text) => (/^(\d+|\w)$/.test(text) ? `_${text}` : `_{${text}}`);

/**
 * @param {Node} node
 * @param {boolean} keepsLines Whether its text's own line breaks and spaces count.
 * @returns {string}
 */
function textOf(node, keepsLines) {
  if (node instanceof Text) return keepsLines ? node.data : node.data.replace(/\s+/g, " ");
  if (!(node instanceof Element)) return "";
  const inside = (keeps = keepsLines && !node.matches(BLOCKS)) => Array.from(node.childNodes, (child) => textOf(child, keeps)).join("");
  const parts = () => Array.from(node.children, (child) => oneLine(textOf(child, false)));
  if (node.matches(FORMULAS)) {
    const math = node.querySelector("math");
    return node.nextElementSibling?.matches("script") ? "" : math ? textOf(math, false) : inside();
  }
  if (/^h[1-6]$/.test(node.localName)) return `${BREAK}## ${oneLine(inside())}${BREAK}`;
  switch (node.localName) {
    case "math":
      return `$${oneLine(node.querySelector("annotation")?.textContent ?? inside())}$`;
    case "script":
    case "var":
      return node.querySelector(FORMULAS) ? inside() : `$${oneLine(inside())}$`;
    case "sup":
      return raised(oneLine(inside()));
    case "sub":
      return lowered(oneLine(inside()));
    case "msup":
    case "msub":
    case "msubsup": {
      const [base, first = "", second] = parts();
      return base + (node.localName === "msup" ? raised(first) : lowered(first)) + (second ? raised(second) : "");
    }
    case "br":
      return "\n";
    case "li":
      return `${BREAK}- ${inside(false).replace(/^[\s\0]+/, "")}${BREAK}`;
    case "tr":
      return `${BREAK}| ${parts().join(" | ")} |${BREAK}`;
    case "pre":
      return `${BREAK}\`\`\`\n${inside(true).replace(/\0+/g, "\n").replace(/^\n+/, "").trimEnd()}\n\`\`\`${BREAK}`;
    default:
      return node.matches(BLOCKS) ? BREAK + inside() + BREAK : inside();
  }
}

/** @type {(html: string) => HTMLElement} Such a document runs no script and loads nothing. */
const parsed = (html) => new DOMParser().parseFromString(html, "text/html").body;

/** @type {(body: HTMLElement, keepsLines: boolean) => string} */
function flattened(body, keepsLines) {
  for (const node of body.querySelectorAll(UNREAD)) node.remove();
  const text = textOf(body, keepsLines).replaceAll("\u00a0", " ");
  return `${text.split(BREAK).map((block) => block.trim()).filter(Boolean).join("\n")}\n`;
}

/**
 * @param {string} text What was pasted or opened: plain text, a page's source, or Markdown with tags.
 * @param {string} [html] The clipboard's other form of it.
 */
export function statementText(text, html = "") {
  if (/^\s*<(!doctype|html)/i.test(text)) return flattened(parsed(text), false);
  if (new RegExp(`<(?=/)${TAG}`).test(text)) return flattened(parsed(text.replace(new RegExp(`<(?!${TAG})`, "g"), "&lt;")), true);
  const copied = parsed(html);
  return copied.querySelector(STRUCTURE) ? flattened(copied, false) : text;
}
