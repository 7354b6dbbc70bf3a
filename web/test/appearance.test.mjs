import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { settled } from "../browser.mjs";
import { assertFitsWidth, DISKS, drawnText, explain, pageTest, PHONE, RINGS } from "./support.mjs";

/** The keys that the script names in label() calls, icons and the legend. */
function labelKeys() {
  const folder = new URL("../src/", import.meta.url);
  const source = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  return [...source.matchAll(/\blabel\("(\w+)"\)|\{ key: "(\w+)"|^ {2}(\w+): "M\d/gm)].map((match) => match.slice(1).find(Boolean));
}

for (const lang of ["en", "ko"]) {
  pageTest(`a page in ${lang} has every label`, () => explain("17822", DISKS, "--lang", lang), {}, async (given) => {
    const { page, data, button } = given;
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
    assert.equal(await page.title(), data.title);
    assert.deepEqual(labelKeys().filter((key) => !data.labels[key]), []);
    assert.ok(await button("play").isVisible());
    for (const part of [".caption", ".hint"]) {
      assert.equal(/[가-힣]/.test(await page.locator(part).first().textContent()), lang === "ko");
    }
  });
}

pageTest("the page and its canvas follow the dark scheme", () => explain("16927", RINGS), {}, async ({ page }) => {
  const brightness = () =>
    page.locator("canvas").first().evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const greens = data.filter((_, index) => index % 4 === 1);
      const background = Number(getComputedStyle(document.body).backgroundColor.match(/\d+/g)[1]);
      return [background, greens.reduce((sum, green) => sum + green, 0) / greens.length];
    });
  assert.ok((await brightness()).every((level) => level > 128));
  await page.emulateMedia({ colorScheme: "dark" });
  await settled(page);
  assert.ok((await brightness()).every((level) => level < 128));
});

for (const [problem, input] of [["16927", RINGS], ["17822", DISKS]]) {
  pageTest(`${problem} fits a phone and answers a tap`, () => explain(problem, input, "--lang", "ko"), PHONE, async (given) => {
    const { page, trace } = given;
    const canvas = page.locator("canvas").first();
    const value = String(trace.frames[0].grid[1][1]);
    const { x, y } = (await drawnText(canvas)).find(({ text }) => text === value);
    await canvas.tap({ position: { x, y } });
    assert.equal(await page.locator(".readout b").nth(2).textContent(), value);
    await assertFitsWidth(page);
  });
}
