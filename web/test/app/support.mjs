// Opens the built site in Chromium, and works it as a user would.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../../browser.mjs";
import { serve } from "../../site/serve.mjs";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SITE = `${ROOT}build/site`;
/** No test measures time, so this only ends one that hangs. */
const PATIENCE_MS = 240_000;

export const example = (path) => readFileSync(`${ROOT}examples/${path}`, "utf8");

export async function openSite(folder = SITE) {
  const { server, address } = await serve(folder, 0);
  const browser = await launchBrowser();
  return {
    server,
    address,
    /** A first visit. */
    async visit(fragment = "", options = {}) {
      const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", viewport: { width: 1360, height: 860 }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      page.on("pageerror", (error) => console.error(`Uncaught in the page: ${error.stack}`));
      await page.goto(address + fragment);
      await page.waitForSelector("main:not([hidden])");
      return page;
    },
    async close() {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
}

export const textIn = async (page, editor) => (await page.locator(`${editor} .cm-line`).allTextContents()).join("\n");

export async function type(page, editor, text) {
  await page.locator(`${editor} .cm-content`).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export async function write(page, problem, language, text) {
  await page.selectOption("#problem", problem);
  await page.selectOption("#language", language);
  await type(page, "#code", text);
}

/** Presses a button, and gives the report's text once the work is over. */
export async function finish(page, button = "#check") {
  await page.click(button);
  await page.waitForSelector("#report > *");
  await page.waitForSelector("#stop", { state: "hidden" });
  return page.innerText("#report");
}

/** The same, but it stops before the search for a fix. */
export async function findCause(page) {
  await page.click("#check");
  await page.waitForSelector("#report > *");
  await page.locator("#stop").dispatchEvent("click");
  await page.waitForSelector("#stop", { state: "hidden" });
  return page.innerText("#report");
}

export const verdictOf = (page) => page.getAttribute("#report", "data-verdict");
