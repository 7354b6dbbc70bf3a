// expect: accepted
var rotateGrid = function (grid, k) {
  const m = grid.length, n = grid[0].length;
  for (let d = 0; d < Math.min(m, n) / 2; d++) {
    const ring = [];
    for (let j = d; j < n - 1 - d; j++) ring.push([d, j]);
    for (let i = d; i < m - 1 - d; i++) ring.push([i, n - 1 - d]);
    for (let j = n - 1 - d; j > d; j--) ring.push([m - 1 - d, j]);
    for (let i = m - 1 - d; i > d; i--) ring.push([i, d]);
    const values = ring.map(([i, j]) => grid[i][j]);
    ring.forEach(([i, j], at) => {
      grid[i][j] = values[(at + k) % ring.length];
    });
  }
  return grid;
};
