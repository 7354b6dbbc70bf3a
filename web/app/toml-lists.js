// A problem file's lists of strings, read and changed in place. The file is often unfinished, so it
// need not parse, and all the rest of it stays as it was typed.

const TOKEN = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|^[ \t]*\w+\s*=\s*\[|\]/gm;

/** @param {string} token */
function unquoted(token) {
  try {
    return String(JSON.parse(token));
  } catch {
    return token.replace(/^("""|'''|"|')([^]*)\1$/, "$2");
  }
}

/** @type {(toml: string, key: string) => {items: string[], comments: string[], from?: number, to?: number}} */
function find(toml, key) {
  /** @type {ReturnType<typeof find>} */
  const list = { items: [], comments: [] };
  for (const { 0: token, index } of toml.matchAll(TOKEN)) {
    if (list.from === undefined) list.from = /^\s*(\w+)/.exec(token)?.[1] === key ? index : undefined;
    else if (token === "]") return { ...list, to: index + 1 };
    else if (token.startsWith("#")) list.comments.push(token);
    else if (/^["']/.test(token)) list.items.push(unquoted(token));
    else break;
  }
  return { items: [], comments: [] };
}

export const listIn = (/** @type {string} */ toml, /** @type {string} */ key) => find(toml, key).items;

/** @type {(toml: string, key: string, items: string[]) => string} */
export function withList(toml, key, items) {
  const { comments, from, to } = find(toml, key);
  const lines = [...comments, ...items.map((item) => `${JSON.stringify(item)},`)];
  const list = `${key} = [${lines.map((line) => `\n  ${line}`).join("")}\n]`;
  if (from !== undefined) return toml.slice(0, from) + list + toml.slice(to);
  // At the end, it could fall into a table.
  return items.length > 0 ? `${list}\n${toml}` : toml;
}
