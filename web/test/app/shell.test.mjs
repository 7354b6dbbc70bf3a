import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { example, findCause, finish, openSite, reload, ROOT, SITE, textIn, type, write } from "./support.mjs";

const stored = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const site = await openSite();
after(() => site.close());

test("a first visit loads under 1.5 MB, and all of it from the site", async () => {
  const paths = new Set();
  const count = ({ url }) => paths.add(url.slice("/gyre/".length) || "index.html");
  site.server.on("request", count);
  const page = await site.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.server.off("request", count);
  const bytes = [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
  assert.ok(bytes < 1_500_000, `${bytes} bytes`);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(loaded.filter((name) => !name.startsWith(site.address)), []);
});

test("every problem has a rule, and a sample and a generated input that play, on a phone in Korean", async () => {
  const page = await site.visit("#v=1&view=explain", { locale: "ko-KR", viewport: { width: 360, height: 740 } });
  for (const id of await page.locator("#problem option").evaluateAll((options) => options.map(({ value }) => value))) {
    for (const act of [() => page.selectOption("#problem", id), () => page.click("#generate")]) {
      await page.evaluate(() => document.querySelector("#explanation").replaceChildren());
      await act();
      await page.waitForSelector("#explanation .player");
      assert.equal(await page.innerText("#input-marks"), "", id);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, id);
    }
    assert.match(await page.textContent("#rule div"), /[가-힣]/);
  }
});

test("an input's errors are marked in place, and the address carries the input", async () => {
  const page = await site.visit(stored.inputLink);
  assert.equal(await page.innerText("#explanation pre"), "2 4\n1 3\n");
  await type(page, "#input", "2 2 1\n1 oops\n3 4");
  assert.equal(await page.innerText("#input .cm-lintRange-error"), "oops");
  assert.match(await page.innerText("#input-marks"), /^Line 2: /);
  assert.match(page.url(), /input=2\+2\+1%0A1\+oops/);
});

test("code from a link waits for Check, stays text and replaces no draft", async () => {
  const page = await site.visit();
  await write(page, "16927", "node", "// mine");
  assert.doesNotMatch(page.url(), /mine/);
  await page.goto(site.address + stored.codeLink);
  await page.waitForSelector("#borrowed:not([hidden])");
  assert.equal(await textIn(page, "#code"), 'console.log("<b>한" + 1)');
  assert.equal(await page.locator("iframe").count(), 0);
  assert.match(await findCause(page), /<b>한1/);
  await page.click("#borrowed a");
  await page.waitForSelector("#code :text('mine')");
  await page.goto(`${site.address}#v=3&problem=17822`);
  await page.waitForSelector("#link-notice:not([hidden])");
});

test("drafts are kept by problem and language, through Back, Forward and a reload", async () => {
  const page = await site.visit();
  await write(page, "16927", "cpp", "// first");
  await page.selectOption("#language", "c");
  await type(page, "#code", "// second");
  await page.goBack();
  await page.waitForSelector("#code :text('first')");
  await page.goForward();
  await reload(page);
  assert.equal(await textIn(page, "#code"), "// second");
  await page.click("#switch-words");
  await reload(page);
  assert.equal(await page.innerText("#to-check"), "검사");
});

test("what version 1 stored still opens", async () => {
  const localStorage = Object.entries(stored.storage).map(([name, value]) => ({ name, value }));
  const page = await site.visit("", { storageState: { cookies: [], origins: [{ origin: new URL(site.address).origin, localStorage }] } });
  const holds = async (editor, key) => assert.equal(await textIn(page, editor), stored.storage[`gyre/1/${key}`]);
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  await holds("#code", "draft/17822/node");
  await holds("#run-input", "run-input/17822");
  await page.click("#to-explain");
  await page.waitForSelector("#explanation .player");
  await holds("#input", "input/17822");
  await page.click("#to-check");
  await page.selectOption("#problem", "own");
  await holds("#declaration", "own/declaration");
  await holds("#reference", "own/reference");
});

test("it picks up a new release, and then works with no server", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "gyre-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(SITE, "files"), join(folder, "files"));
  const release = (name) => {
    writeFileSync(join(folder, "index.html"), readFileSync(join(SITE, "index.html"), "utf8").replace("<body>", `<body id="${name}">`));
    writeFileSync(join(folder, "service-worker.js"), readFileSync(join(SITE, "service-worker.js"), "utf8").replace(/name:"\w+"/, `name:"${name}"`));
  };
  release("old");
  const own = await openSite(folder);
  t.after(() => own.close());
  const page = await own.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  release("new");
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  own.server.close();
  own.server.closeAllConnections();
  await reload(page);
  assert.equal(await page.getAttribute("body", "id"), "new");
  await write(page, "16927", "node", example("solutions/16927/ring_count.js"));
  assert.match(await findCause(page), /\(ring-count\)/);
  await write(page, "16927", "python", "print(1)");
  assert.match(await finish(page), /could not be loaded, which is no fault of your code/);
});

test("the app's words are the same in both languages", () => {
  const ids = (language) => readFileSync(`${ROOT}src/browser/words/app-messages.${language}.txt`, "utf8").match(/^\S+ =/gm);
  assert.deepEqual(ids("ko"), ids("en"));
});
