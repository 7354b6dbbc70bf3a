// expect: wrong-answer level-zero-skipped
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const side = 2 ** numbers[0];
let cells = numbers.slice(2, 2 + side * side);
for (let at = 2 + side * side; at < numbers.length; at += 2) {
  const k = numbers[at], l = numbers[at + 1];
  if (l === 0) continue;
  const moving = k <= 4 ? 2 ** l - 1 : side - 2 ** l;
  const mix = (own, other) => (own & ~moving) | (other & moving);
  const source = [
    (i, j) => mix(i, ~i) * side + j,
    (i, j) => i * side + mix(j, ~j),
    (i, j) => mix(i, ~j) * side + mix(j, i),
    (i, j) => mix(i, j) * side + mix(j, ~i),
  ][(k - 1) % 4];
  cells = cells.map((_, p) => cells[source(p >> numbers[0], p & (side - 1))]);
}
for (let i = 0; i < side; i++) console.log(cells.slice(i * side, (i + 1) * side).join(" "));
