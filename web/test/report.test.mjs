import assert from "node:assert/strict";
import { settled } from "../browser.mjs";
import { assertFitsWidth, blockOf, drawnText, frameShown, makePage, pageTest, PHONE, writeFile } from "./support.mjs";

const CLOCKWISE_SOLUTION = `n, m, r = map(int, input().split())
a = [input().split() for _ in range(n)]
for d in range(min(n, m) // 2):
    ring = [(d, j) for j in range(d, m - d - 1)] + [(i, m - d - 1) for i in range(d, n - d - 1)]
    ring += [(n - 1 - i, m - 1 - j) for i, j in ring]
    values = [a[i][j] for i, j in ring]
    for place, (i, j) in enumerate(ring):
        a[i][j] = values[(place - r) % len(ring)]
for row in a:
    print(*row)
`;

function wrongDirection() {
  writeFile("solution.py", CLOCKWISE_SOLUTION);
  return makePage(["check", "16927", "solution.py", "--hint", "cause"], [1]);
}

pageTest("a named mistake plays beside the right run from where they part", wrongDirection, {}, async ({ page, data }) => {
  const { runs, start } = blockOf(data, "player");
  assert.deepEqual(await page.locator(".run-label").allTextContents(), runs.map((run) => run.label));
  assert.equal(await frameShown(page), start);
  const [right, mistaken] = runs.map((run) => run.trace.frames[start].grid.flat());
  const differences = right.filter((value, cell) => value !== mistaken[cell]).length;
  assert.ok(differences > 0);
  for (const run of [0, 1]) {
    const drawn = await drawnText(page.locator("canvas").nth(run));
    assert.equal(drawn.filter(({ text }) => text === "\u2260").length, differences);
  }
});

const withClipboard = { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] };

pageTest("a report marks differences, copies its input and fits a phone", wrongDirection, withClipboard, async (given) => {
  const { page, data, press } = given;
  const { expected, actual } = blockOf(data, "comparison");
  const differing = [...expected.lines, ...actual.lines].flat().filter((token) => token.differs);
  const marks = page.locator(".comparison").first().locator("mark");
  assert.deepEqual(await marks.allTextContents(), differing.map((token) => token.text));
  await press("copy");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), blockOf(data, "code").text);
  await assertFitsWidth(page);
});

function classFolder() {
  for (const name of ["ann", "bo"]) writeFile(`class/16927/${name}.py`, CLOCKWISE_SOLUTION);
  return makePage(["check", "class"], [0, 1]);
}

pageTest("a table row opens its section, which is built only then", classFolder, PHONE, async ({ page, data }) => {
  const { rows } = blockOf(data, "table");
  assert.equal(await page.locator(".section[open], .section .player").count(), 0);
  const row = rows.findLastIndex(({ section }) => section !== null);
  await page.locator(".table").first().locator("tbody tr").nth(row).getByRole("link").click();
  const section = page.locator(".section").nth(rows[row].section);
  await section.locator(".player").waitFor();
  assert.equal(await page.locator(".section[open]").count(), 1);
  await settled(page);
  assert.notDeepEqual(await drawnText(section.locator("canvas").first()), []);
  await assertFitsWidth(page);

  for (let click = 0; click < 2; click++) await section.locator("summary").first().click();
  await settled(page);
  assert.equal(await section.locator(".player").count(), 1);
});

function hostileFolder() {
  // A name cannot hold a slash, but a folder named "<" and a file in it spell the closing tag.
  writeFile("hostile/16927/</script><img src=x onerror=ran=1>.py", 'print("</script><img src=x onerror=ran=2> <!--<script> {{data}}")\n');
  return makePage(["check", "hostile"], [0, 1]);
}

pageTest("markup in a solution's output and file name stays text", hostileFolder, PHONE, async ({ page }) => {
  await page.locator(".section > summary").first().click();
  await page.locator(".section-body").waitFor();
  const text = await page.locator("main").textContent();
  assert.ok(text.includes("<img src=x onerror=ran=1>"));
  assert.ok((await page.locator(".section-body :is(.side, pre)").allTextContents()).join().includes("</script><img"));
  assert.equal(await page.locator("img, main script").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  await assertFitsWidth(page);
});

pageTest("Back and a link both return from a section to the table", classFolder, PHONE, async ({ page }) => {
  const isInView = () => page.waitForFunction(() => document.querySelector("#table").getBoundingClientRect().top > -1);
  for (const leave of [() => page.goBack(), () => page.locator(".section[open] .to-table").click()]) {
    await page.locator("tr.linked td").nth(1).click();
    await page.waitForFunction(() => document.querySelector("#table").getBoundingClientRect().top < -1);
    await leave();
    await isInView();
  }
});

pageTest("on a phone the two runs are level, with large buttons and the rings' arithmetic", classFolder, PHONE, async ({ page }) => {
  await page.locator(".section > summary").first().click();
  const player = page.locator(".player.paired").first();
  await player.waitFor();
  const boxes = (selector) => player.locator(selector).evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  const [right, mistaken] = await boxes("canvas");
  assert.ok(Math.abs(right.top - mistaken.top) < 2);
  for (const { width, height } of await boxes("button:visible")) assert.ok(Math.min(width, height) >= 44);
  assert.notEqual(await player.getByRole("slider").inputValue(), "0");
  assert.match(await player.locator(".details").first().innerText(), / mod /);
});
