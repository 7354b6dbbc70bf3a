// The journey from a statement to a fix. The statements were written for these tests.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { example, findCause, finish, openSite, paste, reload, ROOT, textIn, type, verdictOf } from "./support.mjs";

const site = await openSite();
after(() => site.close());

async function visit(t, ...how) {
  const page = await site.visit(...how);
  t.after(() => page.context().close());
  return page;
}

async function fill(page, statement, code, reference) {
  await paste(page, "#statement", statement);
  await paste(page, "#code", code);
  await paste(page, "#reference", reference);
}

const fillBestRun = (page, statement = example("statements/best-run/README.md")) =>
  fill(page, statement, example("statements/best-run/mine.py"), example("statements/best-run/right.py"));

const limitsIn = (page) => page.locator("#limits input").evaluateAll((boxes) => boxes.map(({ value }) => value).filter(Boolean));

async function expectAccessible(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

test("each statement of the first screen ends in a fix, on a phone in the dark and on a desk, and is listed with its verdict", async (t) => {
  const phone = { locale: "ko-KR", colorScheme: "dark", viewport: { width: 320, height: 700 } };
  for (const [index, options] of [phone, {}].entries()) {
    const page = await visit(t, "", options);
    await expectAccessible(page);
    await finish(page, `#examples button >> nth=${index}`);
    assert.equal(await verdictOf(page), "wrong-answer");
    assert.ok(await page.isEnabled("#apply"));
    await expectAccessible(page);
    await reload(page);
    assert.match(await page.innerText("#my-problems li"), /틀렸습니다|wrong answer/);
  }
});

test("a copied page keeps its superscripts and its table", async (t) => {
  const page = await visit(t);
  await page.locator("#statement .cm-content").evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "the text without its form");
    clipboardData.setData("text/html", "<h5>제한사항</h5><ul><li>1 ≤ n ≤ 2<sup>20</sup></li></ul><h5>입출력 예</h5><table><tr><th>n<th>result<tr><td>3<td>6</table>");
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.waitForSelector("#reading:has-text('Programmers')");
  assert.deepEqual(await limitsIn(page), ["1 <= n <= 2^20"]);
});

test("a guess and an unread sentence are marked, and once they are settled the verdict is firm", async (t) => {
  const page = await visit(t);
  await fillBestRun(page, example("statements/best-run/README.md").replace(/- \$-10.*/, "- No day is like the last."));
  await page.waitForSelector("#doubts .unread");
  await findCause(page);
  assert.equal(await verdictOf(page), "differs");
  await page.fill("#limits input >> nth=1", "-9 <= A <= 9");
  await page.click("#doubts .unread button");
  assert.equal(await page.locator("#doubts li").count(), 0);
  await findCause(page);
  assert.equal(await verdictOf(page), "wrong-answer");
});

test("a rotation problem is known by its link", async (t) => {
  const page = await visit(t);
  await paste(page, "#statement", "https://www.acmicpc.net/problem/16927");
  await paste(page, "#code", example("solutions/16927/shared_modulus.py"));
  assert.match(await findCause(page), /\(shared-modulus\)/);
});

test("a link of version 2 brings its whole problem, and runs nothing", async (t) => {
  const { problemLink, texts } = JSON.parse(readFileSync(new URL("version-2.json", import.meta.url), "utf8"));
  const page = await visit(t, problemLink, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.waitForSelector("#limits input");
  for (const kind of ["statement", "reference", "code"]) assert.equal(await textIn(page, `#${kind}`), texts[kind]);
  assert.equal(await page.innerText("#report"), "");
  await page.click("#share-problem");
  await page.waitForFunction(async () => (await navigator.clipboard.readText()) !== "");
  const other = await visit(t, new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  assert.equal(await textIn(other, "#statement"), texts.statement);
});

test("Korean that is composed key by key is stored whole", async (t) => {
  const page = await visit(t);
  await page.locator("#statement .cm-content").focus();
  const keyboard = await page.context().newCDPSession(page);
  for (const steps of [["ㅎ", "하", "한"], ["ㄱ", "그", "글"]]) {
    for (const text of steps) await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: steps.at(-1) });
  }
  await page.waitForFunction(() => localStorage["gyre/1/own/statement"] === "한글");
  await reload(page);
  assert.equal(await textIn(page, "#statement"), "한글");
});

test("a browser without JSPI reads the statement, and says why it cannot run", async (t) => {
  const page = await visit(t);
  await page.addInitScript(() => delete WebAssembly.Suspending);
  await reload(page);
  await fillBestRun(page);
  await page.waitForSelector("#limits input");
  assert.ok(await page.isVisible("#language-notice"));
  await page.click("#check");
  assert.equal(await page.innerText("#report pre >> nth=0"), "5\n3 -4 5 -1 2\n");
});

// Each is a folder of examples/problems, with a solution and the language of each program.
const ORDINARY = [
  ["search-tree", "mine.py", "python", "right.js", "node"],
  ["paths", "mine.cpp", "cpp", "right.py", "python"],
];
for (const [folder, file, language, reference, itsLanguage] of ORDINARY) {
  test(`${folder} gets the command's verdict and input`, async (t) => {
    const words = ["check", "problem.toml", file, "--json", "--hint", "cause", "--no-deadline", "--jobs", "1"];
    const printed = new Promise((resolve) => execFile(process.env.GYRE, words, { cwd: `${ROOT}examples/problems/${folder}` }, (_, output) => resolve(output)));
    const page = await visit(t);
    await page.click("#more summary");
    await type(page, "#declaration", example(`problems/${folder}/problem.toml`));
    await page.selectOption("#language", language);
    await type(page, "#code", example(`problems/${folder}/${file}`));
    await page.selectOption("#reference-language", itsLanguage);
    await type(page, "#reference", example(`problems/${folder}/${reference}`));
    await findCause(page);
    const { verdict, counterexample } = JSON.parse(await printed);
    assert.equal(await verdictOf(page), verdict);
    assert.equal(await page.locator("#report pre").first().textContent(), counterexample.input);
  });
}

test("a checker decides between answers, and a crash is marked on its line", async (t) => {
  const page = await visit(t);
  await page.click("#more summary");
  await type(page, "#declaration", 'version = 1\ntitle = "Split"\ninput = "N"\nlimits = ["2 <= N <= 9"]');
  await type(page, "#reference", "print(1, int(input()) - 1)");
  await type(page, "#checker", "import sys\nn, parts = (open(path).read().split() for path in sys.argv[1:3])\nsys.exit(sum(map(int, parts)) != int(n[0]))");
  await type(page, "#code", "print(int(input()) - 1, 1)");
  await finish(page);
  assert.equal(await verdictOf(page), "accepted");
  const crashes = {
    python: "n = int(input())\nprint(n - 1, [1][n // 5])",
    node: 'const n = +require("fs").readFileSync(0, "utf8");\nconsole.log(n - 1, [[1]][n > 4 ? 1 : 0][0]);',
    cpp: '#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << n - 1 << " " << std::vector<int>{1}[n / 5]; }',
  };
  for (const [language, text] of Object.entries(crashes)) {
    await page.selectOption("#language", language);
    await type(page, "#code", text);
    await finish(page);
    assert.equal(await verdictOf(page), "runtime-error", language);
    assert.match(await page.innerText("#code :is(.cm-lintRange-warning, .cm-lintRange-error) >> nth=0"), /^(print|console|int)/, language);
  }
});
