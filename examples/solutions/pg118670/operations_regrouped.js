// expect: wrong-answer operations-regrouped
function solution(rc, operations) {
  const rows = rc.length, columns = rc[0].length;
  const turns = operations.filter((operation) => operation === "Rotate").length;
  const shifts = (operations.length - turns) % rows;
  const border = [];
  for (let j = 0; j < columns - 1; j++) border.push([0, j]);
  for (let i = 0; i < rows - 1; i++) border.push([i, columns - 1]);
  for (let j = columns - 1; j > 0; j--) border.push([rows - 1, j]);
  for (let i = rows - 1; i > 0; i--) border.push([i, 0]);
  border.map(([i, j]) => rc[i][j]).forEach((value, at) => {
    const [i, j] = border[(at + turns) % border.length];
    rc[i][j] = value;
  });
  return [...rc.slice(rows - shifts), ...rc.slice(0, rows - shifts)];
}
