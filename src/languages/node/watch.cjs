// Goes before a rigged Node solution. src/locate/rig.hpp describes the settings and the records.
// eslint-disable-next-line no-unused-vars
const gyre = (() => {
  /** @type {typeof import("node:fs")} */
  const files =
    typeof require === "function"
      ? require("node:fs")
      : Reflect.get(process, "getBuiltinModule")("node:fs");
  const settings = files.readFileSync("../gyre-settings", "utf8").split("\n")[0];
  const [budget, stride, side, ...pairs] = settings.trim().split(" ").map(Number);
  let fuel = budget;
  const on = new Int32Array(4096);
  for (let i = 0; i < pairs.length; i += 2) on[pairs[i]] = pairs[i + 1];
  const hit = new Uint8Array(4096);
  /** @type {unknown[]} */
  const watched = [];
  /** @type {string[]} */
  const seen = [];
  Error.stackTraceLimit = 0;

  /** @param {string} text */
  const record = (text) => files.writeSync(1, `\x1e${text}\n`);

  /**
   * An object stands for the one array that it holds.
   * @param {unknown} value
   * @returns {unknown[]}
   */
  function items(value, most = side) {
    if (typeof value === "string") return [...value.trim().slice(0, most)];
    if (typeof value !== "object" || value === null) return [];
    if ("length" in value) return Array.from(Array.prototype.slice.call(value, 0, most));
    return items(Object.values(value).find(Array.isArray), most);
  }

  /** @param {unknown} cell */
  const word = (cell) => (/^-?\d+$/.test(String(cell)) ? `${cell} ` : "x ");

  return {
    on,
    watched,
    /** @param {number} statement */
    at(statement) {
      if (--fuel < 0) {
        record("x");
        process.exit(1);
      }
      if (stride === 0) return;
      if (!hit[statement]) record(`h ${statement}`);
      hit[statement] = 1;
      if (fuel % stride === 0) record(`s ${statement}`);
    },
    /** @param {number} statement */
    see(statement) {
      if (side === 0) return;
      watched.forEach((value, variable) => {
        const isFlat = items(value).every((item) => !Array.isArray(item) && items(item).length < 2);
        const cells = isFlat ? [items(value, side * side)] : items(value).map((row) => items(row));
        const rows = cells.map((row) => `${row.map(word).join("")};`);
        const text = rows.join("");
        if (text.length === rows.length || seen[variable] === text) return;
        seen[variable] = text;
        record(`c ${statement} ${variable} ${text}`);
      });
    },
  };
})();
