// Measures the app against its targets; docs/web.md has the method. `scripts/site bench` runs it.
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { example, findCause, openSite, SITE, write } from "./support.mjs";

const ROUNDS = 3;
const FILES = ["16927/shared_modulus.py", "17822/integer_mean.py", "14891/no_chain_stop.py", "16927/accepted.py", "17822/accepted.py", "14891/accepted.py"];

const site = await openSite();
const paths = new Set();
site.server.on("request", ({ url }) => paths.add(url.slice("/gyre/".length) || "index.html"));
const page = await site.visit();
await page.waitForFunction(() => navigator.serviceWorker.controller);
const bytes = [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0);
console.log(`A first visit: ${(bytes / 1e6).toFixed(2)} MB, gzipped`);

for (const file of FILES) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    // One run first, so that Python has loaded.
    await write(page, file.split("/")[0], "python", "print()");
    await findCause(page);
    await write(page, file.split("/")[0], "python", example(`solutions/${file}`));
    const seconds = await page.evaluate(() => new Promise((resolve) => {
      sessionStorage.clear();
      const [start, report] = [performance.now(), document.querySelector("#report")];
      document.querySelector("#check").click();
      new MutationObserver(() => report.dataset.verdict && resolve((performance.now() - start) / 1000)).observe(report, { childList: true });
    }));
    times.push(seconds);
    await page.locator("#stop").dispatchEvent("click");
    await page.waitForSelector("#stop", { state: "hidden" });
  }
  console.log(`${file}: ${times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(1)} s`);
}
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
await site.close();
