// expect: accepted
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m, r] = lines[0].split(" ").map(Number);
const grid = lines.slice(1).map((line) => line.trim().split(" ").map(Number));

for (let d = 0; d < Math.min(n, m) / 2; d++) {
  const bottom = n - 1 - d;
  const right = m - 1 - d;
  const ring = [];
  for (let j = d; j < right; j++) ring.push([d, j]);
  for (let i = d; i < bottom; i++) ring.push([i, right]);
  for (let j = right; j > d; j--) ring.push([bottom, j]);
  for (let i = bottom; i > d; i--) ring.push([i, d]);
  const values = ring.map(([i, j]) => grid[i][j]);
  ring.forEach(([i, j], p) => {
    grid[i][j] = values[(p + r) % ring.length];
  });
}

console.log(grid.map((row) => row.join(" ")).join("\n"));
