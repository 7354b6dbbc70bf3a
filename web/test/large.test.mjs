import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { settled } from "../browser.mjs";
import { assertFitsWidth, drawnText, explain, frameShown, gridText, pageTest, PHONE } from "./support.mjs";

const largest = {
  16927: `300 300 1000000000\n${gridText(300, 300, (cell) => 100_000_000 - cell)}`,
  17822: `50 50 50\n${gridText(50, 50, (cell) => 101 + ((cell * 7919) % 900))}${"2 0 7\n3 1 11\n".repeat(25)}`,
};

for (const [problem, input] of Object.entries(largest)) {
  const make = () => explain(problem, input);

  pageTest(`the largest ${problem} is under 5 MB and readable by zooming`, make, {}, async (given) => {
    const { page, path, trace, press, button } = given;
    assert.ok(statSync(path).size < 5_000_000);
    const canvas = page.locator("canvas").first();
    const texts = async () => (await drawnText(canvas)).map(({ text }) => text);
    assert.deepEqual(await texts(), []);
    while (await button("zoom_in").isEnabled()) await press("zoom_in");
    const closest = await texts();
    assert.ok(closest.includes(String(trace.frames[0].grid[0][0])));

    await canvas.dragTo(canvas, { sourcePosition: { x: 300, y: 200 }, targetPosition: { x: 40, y: 40 } });
    await settled(page);
    const dragged = await texts();
    assert.notDeepEqual(dragged, closest);
    await press("zoom_out");
    assert.ok((await texts()).length > dragged.length);
    await press("next");
    await press("zoom_fit");
    assert.deepEqual(await texts(), []);
    await canvas.dblclick();
    assert.ok(await button("zoom_fit").isEnabled());
  });

  pageTest(`the largest ${problem} fits a phone with all its details`, make, PHONE, async ({ page, trace, press }) => {
    await press("last");
    assert.equal(await frameShown(page), trace.frames.length - 1);
    const lines = page.locator(".details li:visible");
    assert.ok((await lines.count()) <= 8);
    for (const fold of await page.locator(".details summary").all()) await fold.click();
    assert.deepEqual(await lines.allTextContents(), trace.frames.at(problem === "16927" ? 0 : -1).details);
    await assertFitsWidth(page);
  });
}
