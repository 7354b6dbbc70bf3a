// expect: wrong-answer weighted-score
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const t = Number(words[0]);
let gears = words.slice(1, t + 1);
for (let at = t + 2; at < words.length; at += 2) {
  const g = Number(words[at]) - 1;
  const ways = Array(t).fill(0);
  ways[g] = Number(words[at + 1]);
  for (let i = g; i > 0 && gears[i - 1][2] !== gears[i][6]; i--) ways[i - 1] = -ways[i];
  for (let i = g; i < t - 1 && gears[i][2] !== gears[i + 1][6]; i++) ways[i + 1] = -ways[i];
  gears = gears.map((gear, i) => gear.slice(-ways[i]) + gear.slice(0, -ways[i]));
}
console.log(String(gears.reduce((score, gear, i) => score + (BigInt(gear[0]) << BigInt(i)), 0n)));
