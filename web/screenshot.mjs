// Photographs a page that gyre wrote, at twice the pixel density.
import { pathToFileURL } from "node:url";
import { launchBrowser, settled } from "./browser.mjs";

const [input, output, width = "1000", frame = "-", theme = "light"] = process.argv.slice(2);
if (!output || !/^\d+$/.test(width) || !/^(\d+|-)$/.test(frame) || (theme !== "light" && theme !== "dark")) {
  console.error("usage: node screenshot.mjs PAGE.html OUT.png [WIDTH] [FRAME|-] [light|dark]");
  process.exit(2);
}

const browser = await launchBrowser();
try {
  // The viewport is short so that the picture ends where the page does.
  const viewport = { width: Number(width), height: 200 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 2, colorScheme: theme });
  await page.goto(pathToFileURL(input).href);
  if (frame !== "-") {
    await page.getByRole("slider").first().fill(frame);
    await page.evaluate(() => {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      scrollTo(0, 0);
    });
  }
  await settled(page);
  // With a frame given, the picture is of that frame's player alone.
  const player = page.locator(".player").first();
  await (frame === "-" ? page.screenshot({ path: output, fullPage: true }) : player.screenshot({ path: output }));
} finally {
  await browser.close();
}
