// Opens the built site in Chromium, and works it as a user would.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../../browser.mjs";
import { serve } from "../../site/serve.mjs";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SITE = `${ROOT}build/site`;
/** No test measures time, so this only ends one that hangs. */
const PATIENCE_MS = Number(process.env.GYRE_PATIENCE_MS ?? 240_000);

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

/** Opens the fold that holds an editor, if one does. */
export const unfold = (page, editor) => page.locator(editor).evaluate((box) => box.closest("details")?.setAttribute("open", ""));

export const textIn = async (page, editor) => (await page.locator(`${editor} .cm-line:not(:has(.cm-placeholder))`).allTextContents()).join("\n");

export async function type(page, editor, text) {
  await unfold(page, editor);
  await page.locator(`${editor} .cm-content`).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export async function paste(page, editor, text) {
  await unfold(page, editor);
  await page.locator(`${editor} .cm-content`).focus();
  await page.keyboard.press("Control+a");
  await page.locator(`${editor} .cm-content`).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function drop(page, editor, name, contents) {
  const dataTransfer = await page.evaluateHandle((file) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
    return transfer;
  }, { name, bytes: [...Buffer.from(contents)] });
  await page.dispatchEvent(`${editor} .cm-content`, "drop", { dataTransfer });
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("main:not([hidden])");
}

/** Every text that "My work" lists. */
export const keptTexts = (page) =>
  page.evaluate(() => {
    document.querySelector("#show-work").click();
    const texts = [...document.querySelectorAll("#work pre")].map((one) => one.textContent);
    document.querySelector("#close-work").click();
    return texts;
  });

/** Presses a button that saves all the work, and gives the file. */
export async function saveWork(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

/** Loads a file in "My work", and gives what that says of it. */
export async function loadWork(page, text) {
  await page.click("#show-work");
  await page.setInputFiles("#work-file", { name: "work.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const said = await page.innerText("#work-status p");
  await page.click("#close-work");
  return said;
}

export async function write(page, problem, language, text) {
  await page.selectOption("#problem", problem);
  await page.selectOption("#language", language);
  await type(page, "#code", text);
}

/** Presses a button, and gives the report's text once the work is over. */
export async function finish(page, button = "#check", result = "#report") {
  await page.click(button);
  await page.waitForSelector(`${result} > *`);
  await page.waitForSelector("#stop", { state: "hidden" });
  return page.innerText(result);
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
