// expect: wrong-answer level-zero-skipped
const [n, , ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const side = 2 ** n;
let ice = numbers.slice(0, side * side);
const beside = ice.map((_, p) =>
  [p - side, p + side, p % side > 0 ? p - 1 : -1, (p + 1) % side > 0 ? p + 1 : -1].filter((q) => q in ice));

for (const level of numbers.slice(side * side).filter((level) => level > 0)) {
  const s = 2 ** level;
  const turned = ice.map((_, p) => {
    const y = (p >> n) % s, x = p % s;
    return ice[p + (s - 1 - x - y) * side + y - x];
  });
  ice = turned.map((amount, p) =>
    amount > 0 && beside[p].filter((q) => turned[q] > 0).length < 3 ? amount - 1 : amount);
}
console.log(ice.reduce((total, amount) => total + amount));
let largest = 0;
for (let start = 0; start < ice.length; start++) {
  const group = new Set(ice[start] > 0 ? [start] : []);
  for (const p of group) {
    ice[p] = 0;
    for (const q of beside[p]) if (ice[q] > 0) group.add(q);
  }
  largest = Math.max(largest, group.size);
}
console.log(largest);
