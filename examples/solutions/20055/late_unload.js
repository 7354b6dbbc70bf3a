// expect: wrong-answer late-unload
const [n, k, ...numbers] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const belt = numbers.map((durability) => ({ durability, robot: false }));

function stepOn(cell) {
  if (cell.robot || cell.durability === 0) return false;
  cell.durability--;
  cell.robot = true;
  return true;
}

let steps = 0;
while (belt.filter((cell) => cell.durability === 0).length < k) {
  steps++;
  belt.unshift(belt.pop());
  for (let i = n - 2; i >= 0; i--) {
    if (belt[i].robot && stepOn(belt[i + 1])) belt[i].robot = false;
  }
  belt[n - 1].robot = false;
  stepOn(belt[0]);
}
console.log(steps);
