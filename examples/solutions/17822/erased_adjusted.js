// expect: wrong-answer erased-adjusted
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const rows = lines.map((line) => line.trim().split(" ").map(Number));
const [n, m] = rows[0];
let disks = rows.slice(1, n + 1);

const total = () => disks.flat().reduce((sum, v) => sum + v, 0);
const remaining = () => disks.flat().filter((v) => v > 0).length;
const hasTwin = (v, i, j) =>
  v === disks[i][(j + 1) % m] ||
  v === disks[i][(j + m - 1) % m] ||
  (i > 0 && v === disks[i - 1][j]) ||
  (i < n - 1 && v === disks[i + 1][j]);

for (const [x, d, k] of rows.slice(n + 1)) {
  const cut = d === 0 ? m - k : k;
  for (let i = x - 1; i < n; i += x) disks[i].push(...disks[i].splice(0, cut));

  const count = remaining();
  if (count === 0) break;
  disks = disks.map((row, i) => row.map((v, j) => (hasTwin(v, i, j) ? 0 : v)));
  if (remaining() === count) {
    const mean = total() / count;
    disks = disks.map((row) => row.map((v) => v + Math.sign(mean - v)));
  }
}

console.log(total());
