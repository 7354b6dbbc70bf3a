// Puts the site together: node site/build.mjs ENGINE_FOLDER SITE_FOLDER. `scripts/site` runs it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { FRAME_SCRIPT } from "../app/sandbox.js";

const [engine, site] = process.argv.slice(2).map((folder) => resolve(folder));
const web = fileURLToPath(new URL("..", import.meta.url));
const written = new Set();

/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/**
 * Writes a file under a name that changes with it, and returns its address.
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @param {boolean} [packed] The app unpacks large files itself, as a host may not compress them.
 */
function publish(name, contents, packed = false) {
  const address = `files/${hashOf(contents)}-${name}${packed ? ".gz" : ""}`;
  if (!existsSync(join(site, address))) writeFileSync(join(site, address), packed ? gzipSync(contents) : contents);
  written.add(address);
  return address;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [join(web, "app", entry)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    legalComments: "eof",
    loader: { ".py": "text", ".h": "text", ".md": "text" },
    alias: { "gyre-engine": join(engine, "engine.mjs") },
    external: ["node:*", "ws"],
    logLevel: "error",
    ...options,
  });
  return outputFiles?.[0].text ?? "";
}

/** @param {Record<string, string | Uint8Array>} contents By name. */
function download(contents) {
  const files = Object.fromEntries(Object.entries(contents).map(([name, one]) => [name, publish(name, one, true)]));
  return { files, bytes: Object.values(files).reduce((sum, address) => sum + readFileSync(join(site, address)).length, 0) };
}

/**
 * @param {string} name
 * @param {string} folder In node_modules, with the files that it loads.
 * @param {RegExp} [wanted]
 */
async function runtime(name, folder = "", wanted = /^$/) {
  const from = join(web, "node_modules", folder);
  const loaded = readdirSync(from).filter((file) => wanted.test(file));
  const script = await bundle(`runners/${name}.js`, { format: "iife", define: { "import.meta.url": '"https://runtime.invalid/"' } });
  return download({ "runner.js": script, ...Object.fromEntries(loaded.map((file) => [file, readFileSync(join(from, file))])) });
}

/** @param {string} extension The report pages' own files, as they join them. */
function shared(extension) {
  const names = readdirSync(join(web, "src")).filter((name) => name.endsWith(extension) && name !== "main.js");
  return names.sort().map((name) => readFileSync(join(web, "src", name), "utf8")).join("\n");
}

mkdirSync(join(site, "files"), { recursive: true });
/** @type {Record<string, {files: Record<string, string>, bytes: number}>} */
const downloads = {
  python: await runtime("python", "pyodide", /\.(wasm|zip)$|^pyodide-lock\.json$/),
  node: await runtime("node"),
  clang: await runtime("clang", "@yowasp/clang/gen", /\.(wasm|tar)$/),
  wasi: await runtime("wasi"),
};
for (const name of ["c", "cpp", "javascript", "python"]) {
  const binary = readFileSync(join(engine, `grammars/node_modules/tree-sitter-${name}/tree-sitter-${name}.wasm`));
  downloads[`grammar-${name}`] = download({ "grammar.wasm": binary });
}
const engineFiles = {
  worker: publish("engine-worker.js", await bundle("engine-worker.js", {})),
  wasm: publish("engine.wasm", readFileSync(join(engine, "engine.wasm")), true),
};
const define = { DOWNLOADS: JSON.stringify(downloads), ENGINE: JSON.stringify(engineFiles) };
const named = {
  "main.js": publish("main.js", await bundle("main.js", { define })),
  "player.js": publish("player.js", `"use strict";\n${shared(".js")}`),
  "app.css": publish("app.css", `${shared(".css")}\n${readFileSync(join(web, "app/app.css"), "utf8")}`),
  "icon.svg": publish("icon.svg", readFileSync(join(web, "app/icon.svg"))),
};
/** @type {Record<string, string>} */
const blanks = { ...named, "frame-hash": `sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}` };
const page = readFileSync(join(web, "app/index.html"), "utf8").replace(/\{\{(.+?)\}\}/g, (_, name) => blanks[name]);
// What is small is kept at once, so that JavaScript can be checked offline after one visit.
const small = ["node", "grammar-javascript"].map((name) => downloads[name].files);
const release = { name: hashOf(page), shell: [named, engineFiles, ...small].flatMap((files) => Object.values(files)) };
writeFileSync(join(site, "index.html"), page);
writeFileSync(join(site, "service-worker.js"), await bundle("service-worker.js", { format: "iife", define: { RELEASE: JSON.stringify(release) } }));
for (const name of readdirSync(join(site, "files"))) {
  if (!written.has(`files/${basename(name)}`)) rmSync(join(site, "files", name));
}
