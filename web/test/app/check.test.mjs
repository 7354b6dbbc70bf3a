import assert from "node:assert/strict";
import { after, test } from "node:test";
import { drop, example, findCause, finish, openSite, textIn, type, verdictOf, write } from "./support.mjs";

const site = await openSite();
const page = await site.visit();
after(() => site.close());

test("one click leads from the first screen to a fix, which is applied and undone", async () => {
  const report = await finish(page, "#examples button >> nth=2");
  assert.match(report, /wrong answer on the 4x5 grid, R = 14[^]*\(shared-modulus\)[^]*With the mistake/);
  assert.match(await page.locator("#code .cm-lintRange-error").allTextContents().then(String), /%=/);
  const before = await textIn(page, "#code");
  await page.click("#report summary:has-text('fix')");
  await page.click("#apply");
  assert.doesNotMatch(await textIn(page, "#code"), /r %=/);
  await page.locator("#code .cm-content").press("x");
  await page.keyboard.press("Backspace");
  await page.click("text=Undo the fix");
  assert.equal(await textIn(page, "#code"), before);
  await page.click("#apply");
  assert.match(await finish(page), /accepted[^]*by family: own 1,/);
});

test("a dropped file is recognised and decoded", async () => {
  await page.selectOption("#problem", "16927");
  const bytes = [...Buffer.from("// "), 0xc7, 0xd1, ...Buffer.from("\r\nconsole.log(0)")];
  await drop(page, "#code", "boj17822.js", bytes);
  await page.waitForURL(/problem=17822&language=node$/);
  assert.equal(await textIn(page, "#code"), "// 한\nconsole.log(0)");
});

async function run(language, text) {
  await write(page, "16927", language, text);
  await type(page, "#run-input", "2 2 1\n1 2\n3 4");
  return finish(page, "#run", "#run-result");
}

const READERS = {
  node: [
    'console.log(require("fs").readFileSync(0, "utf8").split("\\n")[1])',
    'const all = []; require("readline").createInterface({ input: process.stdin }).on("line", (l) => all.push(l)).on("close", () => { console.log(all[1]); process.exit(); })',
    'let s = ""; process.stdin.on("data", (d) => (s += d)).on("end", () => process.stdout.write(s.split("\\n")[1]))',
    'import rl from "node:readline"; const all = []; for await (const l of rl.createInterface(process.stdin)) all.push(l); console.log(all[1])',
    'console.log(require("fs").readFileSync("input.txt").toString().split("\\n")[1])',
  ],
  python: [
    "print(open(0).read().split('\\n')[1]); exit()",
    "import os, sys; sys.stdout.buffer.write(os.read(0, os.fstat(0).st_size).split(b'\\n')[1])",
    "import sys; sys.stdin = open('input.txt'); input(); print(input())",
    "import threading; threading.stack_size(1 << 26); threading.Thread(target=lambda: print(open('/dev/stdin').readlines()[1])).start()",
  ],
};

test("the usual ways of reading and printing work", async () => {
  for (const [language, texts] of Object.entries(READERS)) {
    for (const text of texts) assert.match(await run(language, text), /Your output\s+Copy\s+1 2\s+Expected/, text);
  }
});

test("a syntax error is shown with its line", async () => {
  assert.match(await run("node", "let a;\nlet b = ;"), /compile error[^]*main\.js:2/);
  assert.match(await run("python", "a = 1\nb = = 2"), /compile error[^]*line 2/);
});

test("an endless loop, a flood and a lack of memory end, and the next run works", async () => {
  assert.match(await run("node", "for (;;);"), /no verdict on the judge's time limit/);
  assert.match(await run("python", "while True: pass"), /no verdict on the judge's time limit/);
  assert.match(await run("node", "for (;;) console.log('x'.repeat(99999))"), /wrote more than 32 MB/);
  assert.match(await run("python", "while True: print('x' * 99999)"), /wrote more than 32 MB/);
  assert.match(await run("python", "a = [0] * 400_000_000"), /more memory than this page can give/);
  // JavaScript's heap is not filled: that ends the sandbox's process, and Playwright gives up on the whole page.
  assert.match(await run("node", "console.log('2 4\\n1 3')"), /The output is right/);
});

test("Stop ends a check that would go on", async () => {
  await write(page, "16927", "node", "for (;;);");
  await page.click("#check");
  await page.click("#stop");
  await page.waitForSelector("#status:has-text('Stopped.')");
  assert.equal(await page.innerText("#report"), "");
  assert.match(await run("node", "console.log('2 4\\n1 3')"), /The output is right/);
});

test("a limit of the browser is not the learner's mistake", async () => {
  const cases = [
    ["node", "const f = (n) => (n ? 1 + f(n - 1) : 0); f(200000)", /deeper than this browser allows/],
    ["node", "require('fs').opendirSync('.')", /a limit of the page/],
    ["cpp", "int main() { try { throw 1; } catch (int) {} }", /no exceptions in this page/],
    ["c", '#include <stdio.h>\nint main() { printf("%ld", sizeof(int)); }', /32/],
  ];
  for (const [language, text, said] of cases) {
    await write(page, "16927", language, text);
    if (language === "cpp") await page.waitForSelector("#check:has-text('MB and check')");
    assert.match(await findCause(page), said);
    assert.equal(await verdictOf(page), "not-checked");
  }
});

test("a plain long has 64 bits, and a recursive search goes as deep as a grid is large", async () => {
  assert.match(await run("c", '#include <stdio.h>\nint main() { long a = 1; printf("%ld", a << 40); }'), /1099511627776/);
  assert.match(await run("python", "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and 1 + f(n - 1)\nprint(f(90000))"), /90000/);
});

const PAST_AN_ARRAY = '#include <stdio.h>\nint a[2][2], n;\nint main() { scanf("%d", &n); printf("%d", a[0][n] * 0); }';

test("an index out of range stops a compiled solution", async () => {
  await write(page, "16927", "c", PAST_AN_ARRAY);
  assert.match(await findCause(page), /runtime error[^]*may crash, print a wrong answer or pass by luck[^]*main\.c:3: index out of range for 'int\[2\]'/);
  const allocation = '#include <stdio.h>\n#include <stdlib.h>\nint n;\nint main() { scanf("%d", &n); int* a = calloc(n, 4); a[n / 2] = 1; return a[n * n / 2]; }';
  assert.match(await run("c", allocation), /does not exist[^]*outside an array or an allocation/);
  assert.match(await run("cpp", "#include <vector>\nint main() { return std::vector<int>(2)[2]; }"), /does not exist[^]*vector\[\] index out of bounds/);
});

test("it does not stop a reference, and a compiled solution that passes is unconfirmed", async () => {
  await write(page, "own", "c", '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", n); }');
  await type(page, "#declaration", 'version = 1\ntitle = "Echo"\ninput = "N"\nlimits = ["2 <= N <= 3"]');
  await page.selectOption("#reference-language", "c");
  await type(page, "#reference", PAST_AN_ARRAY.replace("* 0", "* 0 + n"));
  assert.match(await finish(page), /unconfirmed[^]*cannot see every crash/);
  assert.match(await page.getAttribute("#report > :first-child", "class"), /tone-warning/);
  assert.match(await page.innerText("#status"), /not certain/);
  await page.selectOption("#reference-language", "python");
});

test("a compiled program's line and fix are found too", async () => {
  await write(page, "own", "c", '#include <stdio.h>\nint main() {\n  int a, b;\n  scanf("%d %d", &a, &b);\n  printf("%d", a - b);\n}\n');
  await type(page, "#declaration", 'version = 1\ntitle = "Sum"\ninput = "a b"\nlimits = ["1 <= a, b <= 9"]\nanswers = "unique"');
  await page.selectOption("#reference-language", "python");
  await type(page, "#reference", "print(sum(map(int, input().split())))");
  assert.match(await finish(page), /Where it goes wrong/);
  assert.match(await page.innerText("#code .cm-lintRange-error >> nth=0"), /printf/);
  await page.click("#report summary:has-text('fix')");
  await page.click("#apply");
  assert.match(await textIn(page, "#code"), /printf\("%d", a \+ b\)/);
});

test("a solution reaches neither the site's server nor what the page stores", async () => {
  const asked = [];
  site.server.on("request", ({ url }) => url.includes("from-a-solution") && asked.push(url));
  const address = JSON.stringify(`${site.address}from-a-solution`);
  const tries = [
    `const x = new XMLHttpRequest(); x.open("GET", ${address}, false); x.send()`,
    `importScripts(${address})`,
    'indexedDB.open("a")',
    "caches.keys()",
    "localStorage.length",
    "document.title",
  ];
  const text = tries.map((code) => `try { ${code}; console.log("reached"); } catch { console.log("refused"); }`).join("\n");
  const report = await run("node", text);
  assert.equal(report.match(/refused/g).length, tries.length);
  assert.deepEqual(asked, []);
});

test("Java is checked by hand", async () => {
  await write(page, "16927", "java", "");
  await page.waitForSelector("#language-notice:has-text('cannot run in a page')");
  await page.click("#check");
  const [[rows, columns, steps], ...grid] = (await page.innerText("#report pre >> nth=0")).trim().split("\n").map((line) => line.split(" ").map(Number));
  for (let ring = 0; ring < Math.min(rows, columns) / 2; ring++) {
    const [bottom, right, cells] = [rows - 1 - ring, columns - 1 - ring, []];
    for (let column = ring; column < right; column++) cells.push([ring, column]);
    for (let row = ring; row < bottom; row++) cells.push([row, right]);
    for (let column = right; column > ring; column--) cells.push([bottom, column]);
    for (let row = bottom; row > ring; row--) cells.push([row, ring]);
    cells.map(([row, column]) => grid[row][column]).forEach((value, at) => {
      const [row, column] = cells[(at + steps) % cells.length];
      grid[row][column] = value;
    });
  }
  await page.fill("#hand-output", grid.map((row) => row.join(" ")).join("\n"));
  await page.click("text=Compare");
  await page.waitForSelector("#report .comparison");
  assert.match(await page.innerText("#report"), /fits a known mistake: .*\(wrong-direction\)/);
});

test("a user's own problem is checked against its reference", async () => {
  await write(page, "own", "python", example("problems/best-run/mine.py"));
  await type(page, "#declaration", 'version = 1\ntitle = "A"\ninput = "N"');
  await page.waitForSelector("#declaration .cm-lint-marker-error");
  await type(page, "#declaration", example("problems/best-run/problem.toml"));
  await type(page, "#reference", example("problems/best-run/right.py"));
  assert.match(await findCause(page), /wrong answer[^]*Input\s+Copy\s+1\n1\n-1\n/);
  for (const editor of ["#reference", "#declaration"]) {
    await page.locator(`${editor} .cm-content`).press("#");
    assert.match(await page.innerText("#status"), /accepted solution has changed since this report/);
    await page.keyboard.press("Backspace");
    assert.equal(await page.innerText("#status"), "");
  }
});

test("where the answer may not be unique, a difference is not called wrong", async () => {
  await write(page, "own", "python", example("problems/best-run/mine.py"));
  await type(page, "#declaration", example("problems/best-run/problem.toml").replace('answers = "unique"\n', ""));
  await type(page, "#reference", example("problems/best-run/right.py"));
  const report = await finish(page);
  assert.match(report, /differs from the reference[^]*yours may be right too[^]*Where it parts from the reference[^]*best = 0\s+This line is part of a change/);
  assert.doesNotMatch(report, /wrong answer|goes wrong/);
  assert.match(await page.innerText("#status"), /need not mean that it is wrong/);
  assert.equal(await page.locator("#code .cm-lintRange-error").count(), 0);
});
