// Makes pages with the real program, and opens them under watch.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchBrowser, settled } from "../browser.mjs";

assert.ok(process.env.GYRE, "Set GYRE to the path of the gyre program.");
const program = resolve(process.env.GYRE);
const folder = mkdtempSync(join(tmpdir(), "gyre-web-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
let pagesMade = 0;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export function gridText(rows, columns, valueOf) {
  const line = (row) => Array.from({ length: columns }, (_, column) => valueOf(row * columns + column)).join(" ");
  return Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("");
}

// Values start above 10 so that they cannot be mistaken for the numbering around a figure.
export const RINGS = `4 5 3\n${gridText(4, 5, (cell) => cell + 11)}`;
export const DISKS = "3 4 2\n11 12 13 11\n14 15 16 17\n18 19 20 21\n2 0 1\n3 1 2\n";

export function writeFile(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Runs gyre with --html and returns the page's path. */
export function makePage(args, statuses = [0]) {
  const path = join(folder, `page-${pagesMade++}.html`);
  const result = spawnSync(program, [...args, "--html", path], { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
  assert.ok(statuses.includes(result.status) && existsSync(path), `gyre ${args.join(" ")}: ${result.error ?? result.stderr}`);
  return path;
}

export function explain(problem, input, ...flags) {
  writeFile("input.txt", input);
  return makePage(["explain", problem, "input.txt", ...flags]);
}

/** Copies a page with its data changed, for cases that no short command produces. */
export function editPage(path, edit) {
  const copy = join(folder, `page-${pagesMade++}.html`);
  const html = readFileSync(path, "utf8").replace(/(id="data">)(.*?)(<\/script>)/s, (_, start, json, end) => {
    const data = JSON.parse(json);
    edit(data);
    return start + JSON.stringify(data).replaceAll("<", "\\u003c") + end;
  });
  writeFileSync(copy, html);
  return copy;
}

export const blockOf = (data, type) => data.blocks.find((block) => block.type === type);

/** Keeps, on each canvas, the text of its latest drawing and where on the canvas it lies. */
function recordDrawnText() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...args) {
    this.canvas.drawn = [];
    clearRect.apply(this, args);
  };
  prototype.fillText = function (text, x, y) {
    const point = this.getTransform().transformPoint({ x, y });
    this.canvas.drawn.push({ text, x: point.x, y: point.y });
    fillText.call(this, text, x, y);
  };
}

export const drawnText = (canvas) => canvas.evaluate((node) => node.drawn);

/** The grid's values as a canvas shows them, in reading order. */
export async function drawnValues(canvas, grid) {
  const values = new Set(grid.flat().map(String));
  return (await drawnText(canvas))
    .filter(({ text }) => values.has(text))
    .sort((a, b) => Math.round(a.y - b.y) || a.x - b.x)
    .map(({ text }) => text);
}

/**
 * A test of one page, which also fails on any console error or any request for another resource.
 * `make` returns the page's path; `options` are those of a browser context.
 */
export function pageTest(name, make, options, body) {
  test(name, async () => {
    const path = make();
    const url = pathToFileURL(path).href;
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage({ viewport: { width: 1100, height: 900 }, ...options });
      const problems = [];
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("request", (request) => request.url() !== url && problems.push(`requested ${request.url()}`));
      await page.addInitScript(recordDrawnText);
      await page.goto(url);
      await settled(page);

      const data = JSON.parse(await page.locator("#data").textContent());
      const button = (key) => page.getByRole("button", { name: data.labels[key], exact: true }).first();
      const press = async (key) => {
        await button(key).click();
        await settled(page);
      };
      await body({ page, path, data, button, press, trace: blockOf(data, "player")?.runs[0].trace });
      assert.deepEqual(problems, []);
    } finally {
      await browser.close();
    }
  });
}

export const frameShown = async (scope) => Number(await scope.getByRole("slider").first().inputValue());

export async function assertFitsWidth(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.equal(overflow, 0, "the page scrolls sideways");
}
