import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../browser.mjs";
import { serve } from "../../site/serve.mjs";
import { SITE } from "./support.mjs";

test("Firefox checks the examples of the first screen", async (t) => {
  const { server, address } = await serve(SITE, 0);
  t.after(() => (server.closeAllConnections(), server.close()));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("FIREFOX", "firefox", "firefox-esr"), timeout: 240_000, protocolTimeout: 300_000 });
  t.after(() => browser.close());
  for (const example of ["leetcode", "rotation"]) {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(240_000);
    await page.goto(address);
    await (await page.waitForSelector(`#examples [data-word=example-${example}]`, { visible: true })).click();
    await page.waitForSelector("#apply:not([hidden])");
    assert.equal(await page.$eval("#report", (report) => report.dataset.verdict), "wrong-answer");
    await page.close();
  }
});
