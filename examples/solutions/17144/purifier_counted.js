// expect: wrong-answer purifier-counted
const [r, c, t, ...room] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const upper = room.indexOf(-1);

function blow(at, legs) {
  let carried = 0;
  for (const [step, count] of legs) {
    for (let i = 0; i < count; i++) {
      at += step;
      if (room[at] !== -1) [room[at], carried] = [carried, room[at]];
    }
  }
}

for (let second = 0; second < t; second++) {
  const shares = room.map((dust) => Math.floor(dust / 5));
  const trade = (p, q) => {
    if (room[p] === -1 || room[q] === -1) return;
    room[p] += shares[q] - shares[p];
    room[q] += shares[p] - shares[q];
  };
  for (let p = 0; p < r * c; p++) {
    if (p % c > 0) trade(p, p - 1);
    if (p >= c) trade(p, p - c);
  }
  const above = upper / c, below = r - 2 - above;
  blow(upper, [[1, c - 1], [-c, above], [-1, c - 1], [c, above]]);
  blow(upper + c, [[1, c - 1], [c, below], [-1, c - 1], [-c, below]]);
}
console.log(room.reduce((total, dust) => total + dust));
