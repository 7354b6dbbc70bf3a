// Nothing that a person typed is lost unless they delete it. random-work.test.mjs mixes these steps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { drop, findCause, keptTexts, loadWork, openSite, paste, reload, saveWork, textIn, type, unfold, write } from "./support.mjs";

const [SAVED, LATEST] = [1, 2].map((version) => readFileSync(new URL(`version-${version}-work.json`, import.meta.url), "utf8"));
const { texts } = JSON.parse(SAVED);
const JAVASCRIPT = 'const lines = require("fs").readFileSync(0, "utf8");\nconsole.log(lines);';

/** The picker's first choice. */
const NEW = { index: 0 };

const site = await openSite();
after(() => site.close());

async function visit(t, fragment = "", storage = {}) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name: `gyre/1/${name}`, value }));
  const page = await site.visit(fragment, { storageState: { cookies: [], origins: [{ origin: new URL(site.address).origin, localStorage }] } });
  page.on("dialog", (dialog) => dialog.accept());
  t.after(() => page.context().close());
  return page;
}

const link = (place) => `#${new URLSearchParams({ v: 1, view: "check", ...place })}`;
const shows = async (page, editor, text) => assert.equal(await textIn(page, editor), text);
const waitFor = (page, editor, text) => page.waitForSelector(`${editor} .cm-content:has-text(${JSON.stringify(text)})`);

/** Goes to an address as a user who opens a link does. */
async function open(page, place) {
  await page.goto(site.address + link(place));
  await page.waitForFunction((view) => document.querySelector(`#to-${view}`).hash.length > 0 && document.querySelector(`#to-${view}`).ariaCurrent === "page", place.view ?? "check");
}

async function bringBackLatest(page, editor) {
  await page.click(`.editor:has(${editor}) .earlier`);
  await page.click("#work details[open] >> text=Bring it back");
}

test("there may be any number of own problems, and each starts from the template", async (t) => {
  const page = await visit(t);
  for (const title of ["A", "B", "C"]) {
    await page.selectOption("#problem", NEW);
    await unfold(page, "#declaration");
    assert.match(await textIn(page, "#declaration"), /title = "My problem"/);
    await shows(page, "#code", "");
    for (const editor of ["#declaration", "#reference", "#code"]) await type(page, editor, `title = "${title}" # ${editor}`);
  }
  await reload(page);
  await page.selectOption("#problem", { label: "B" });
  for (const editor of ["#declaration", "#reference", "#code"]) await shows(page, editor, `title = "B" # ${editor}`);
  await page.click("#to-explain");
  await page.click("#to-check");
  await waitFor(page, "#code", '"B"');
});

test("a text that is replaced comes back after a reload, and goes only when it is deleted", async (t) => {
  const page = await visit(t);
  await write(page, "16927", "python", "# first");
  await paste(page, "#code", "# <b>second");
  await reload(page);
  await bringBackLatest(page, "#code");
  await shows(page, "#code", "# first");
  assert.deepEqual(await keptTexts(page), ["# first", "# <b>second"]);
  await page.click("#show-work");
  await page.click("#work summary >> nth=0");
  await page.click("#work details[open] >> text=Delete");
  await reload(page);
  assert.deepEqual(await keptTexts(page), ["# <b>second"]);
});

test("code in another language goes to that language, and leaves the draft that it was pasted over", async (t) => {
  const page = await visit(t, link({ problem: "16927", language: "python" }), { "draft/16927/python": "print(1)" });
  await paste(page, "#code", JAVASCRIPT);
  await page.waitForURL(/language=node/);
  await shows(page, "#code", JAVASCRIPT);
  await page.selectOption("#language", "python");
  await shows(page, "#code", "print(1)");
});

test("a link's code goes to its problem, and replaces no draft even when it is edited", async (t) => {
  const code = "// https://www.acmicpc.net/problem/17822\nconsole.log(0)";
  const page = await visit(t, link({ language: "node", code }), { "draft/17822/node": "// mine" });
  assert.match(await findCause(page), /wrong answer/);
  assert.equal(await page.inputValue("#problem"), "17822");
  await page.locator("#code .cm-content").press("Space");
  await reload(page);
  await shows(page, "#code", ` ${code}`);
  await page.click("#borrowed a");
  await waitFor(page, "#code", "// mine");

  await open(page, { problem: "", language: "node", code: "// theirs" });
  await waitFor(page, "#code", "// theirs");
  for (const problem of ["16927", "17822"]) {
    await page.selectOption("#problem", problem);
    await shows(page, "#code", "// theirs");
  }
});

test("a file goes to the editor that it is dropped on", async (t) => {
  const page = await visit(t, link({ problem: "own", language: "python" }), { "draft/own/python": "# mine" });
  await page.click("#own-input summary");
  await page.click("#more summary");
  for (const [editor, name] of [["#declaration", "problem.toml"], ["#reference", "right.js"], ["#run-input", "1.in"], ["#input", "2.txt"]]) {
    if (editor === "#input") await open(page, { view: "explain", problem: "16927" });
    await drop(page, editor, name, `from ${name}`);
    await waitFor(page, editor, `from ${name}`);
  }
  await open(page, { problem: "own", language: "python" });
  await shows(page, "#code", "# mine");
  assert.equal(await page.inputValue("#reference-language"), "node");
});

test("new code follows the choice of problem and language, and replaces a draft only when asked to", async (t) => {
  const page = await visit(t);
  const ids = await page.locator("#problem option").evaluateAll((options) => options.map(({ value }) => value).filter((id) => !id.startsWith("own")));
  await write(page, ids[2], "python", "# old");
  await reload(page);
  await write(page, NEW, "python", "    ");
  await page.selectOption("#problem", ids[2]);
  await shows(page, "#code", "# old");

  await write(page, NEW, "python", "# new");
  for (let times = 0; times < 9 && (await page.inputValue("#problem")) !== ids[4]; times++) await page.press("#problem", "ArrowDown");
  assert.equal(await page.inputValue("#problem"), ids[4]);
  await page.selectOption("#language", "c");
  await shows(page, "#code", "# new");
  assert.deepEqual((await keptTexts(page)).sort(), ["# new", "# old"]);

  await page.selectOption("#problem", ids[2]);
  await page.selectOption("#language", "python");
  await shows(page, "#code", "# old");
  await page.click("text=Use my new code instead");
  await shows(page, "#code", "# new");
  assert.deepEqual(await keptTexts(page), ["# new", "# old"]);

  await open(page, { problem: "17822", language: "node", example: "1" });
  await page.waitForSelector("#borrowed:not([hidden])");
  await type(page, "#code", "// over the example");
  await page.selectOption("#problem", "16927");
  await shows(page, "#code", "// over the example");
  await reload(page);
  await page.selectOption("#language", "java");
  await page.click("#other-drafts a");
  await waitFor(page, "#code", "// over the example");
});

test("new code also stays where it was checked", async (t) => {
  const page = await visit(t);
  await write(page, NEW, "java", "// new");
  await page.selectOption("#problem", "16927");
  await page.click("#check");
  await page.selectOption("#problem", "17822");
  await type(page, "#code", "// next");
  await page.selectOption("#problem", "16927");
  await shows(page, "#code", "// new");
});

test("an input from a link outlasts a look at Check, and an edit to it keeps the saved one", async (t) => {
  const [mine, theirs] = ["2 2 1\n5 6\n7 8", "2 2 1\n1 2\n3 4"];
  const page = await visit(t, link({ view: "explain", problem: "16927", input: theirs }), { "input/16927": mine });
  await page.click("#to-check");
  await page.waitForSelector("#check");
  await page.click("#to-explain");
  await page.waitForSelector("#sample");
  await shows(page, "#input", theirs);
  await page.locator("#input .cm-content").press("1");
  await bringBackLatest(page, "#input");
  await shows(page, "#input", mine);
  assert.deepEqual(await keptTexts(page), [mine, `1${theirs}`]);
});

test("a second tab follows the first, and says so", async (t) => {
  const first = await visit(t, link({ problem: "16927", language: "c" }));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.waitForSelector("main:not([hidden])");
  await type(first, "#code", "// one");
  await waitFor(second, "#code", "// one");
  assert.match(await second.innerText("#toast"), /Another tab/);
  await type(second, "#code", "// two");
  await waitFor(first, "#code", "// two");
  assert.deepEqual(await keptTexts(first), ["// two", "// one"]);
});

test("full storage is told, overwrites nothing, and recovers when there is room", async (t) => {
  const old = `# ${"old ".repeat(20)}`;
  const page = await visit(t, link({ problem: "16927", language: "python" }), { "draft/16927/python": old, "input/17822": "1".repeat(1000) });
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  });
  await type(page, "#code", "# new");
  assert.deepEqual(Object.values(JSON.parse(await saveWork(page, "#not-saved button")).texts), ["# new", old, "1".repeat(1000)]);
  const [warning] = await Promise.all([page.waitForEvent("dialog"), reload(page)]);
  assert.equal(warning.type(), "beforeunload");
  await shows(page, "#code", old);

  await type(page, "#code", "# new");
  await page.click("#show-work");
  await page.click("#work summary:has-text('111')");
  await page.click("#work details[open] >> text=Delete");
  assert.equal(await page.isVisible("#not-saved"), false);
  await reload(page);
  assert.deepEqual(await keptTexts(page), ["# new", old]);
});

test("blocked storage is told, and the work can still be saved to a file", async (t) => {
  const page = await visit(t);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
  await reload(page);
  await write(page, "16927", "python", "# first");
  await type(page, "#code", "# second");
  assert.deepEqual(Object.values(JSON.parse(await saveWork(page, "#not-saved button")).texts), ["# second", "# first"]);
});

test("a file of version 1 loads whole, beside what is there, and a damaged one changes nothing", async (t) => {
  const mine = { "draft/16927/cpp": "// mine", "own/declaration": 'title = "Mine"' };
  const page = await visit(t, "", mine);
  const damaged = [SAVED.slice(0, -9), "null", SAVED.replace('"version": 1', '"version": 3'), SAVED.replace("input/16927", "words"), SAVED.replace('"print(3)"', "3")];
  for (const text of damaged) assert.match(await loadWork(page, text), /Nothing was changed/);
  assert.deepEqual(await keptTexts(page), Object.values(mine));

  for (let times = 0; times < 2; times++) assert.match(await loadWork(page, SAVED), /is loaded/);
  assert.deepEqual((await keptTexts(page)).sort(), [...Object.values(mine), ...Object.values(texts)].filter((text) => text !== "node").sort());
  const own = await page.locator("#problem option[value^=own]").allTextContents();
  assert.deepEqual(own, ["A new problem", "Mine", "Second", "First"]);
  await page.selectOption("#problem", "own-2");
  await shows(page, "#code", "print(3)");
  assert.equal(await page.inputValue("#reference-language"), "node");
});

test("the names in a file of version 2 are those of the browser's storage, which saves as the same file", async (t) => {
  const page = await visit(t, "#v=1&view=check&problem=17822&language=node&copy=1", JSON.parse(LATEST).texts);
  await shows(page, "#code", texts["copy/17822/node"]);
  await page.click("#show-work");
  assert.equal(await saveWork(page, "#work .save-work"), LATEST);
  const elsewhere = await visit(t);
  assert.match(await loadWork(elsewhere, LATEST), /is loaded/);
});
