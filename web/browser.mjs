// Starts the installed Chromium, for the tests and for screenshots.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * @param {string} setting The variable that may hold its path.
 * @param {string[]} names
 */
export function findBrowser(setting, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] || candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on PATH. Install it, or set ${setting} to its path.`);
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium", "chromium-browser"), args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Waits until every player has finished sliding and drawing.
 * @param {import("playwright-core").Page} page
 */
export async function settled(page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
}
