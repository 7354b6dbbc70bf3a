// Hosts the engine. src/host/browser/page.hpp is the other side.
import createEngine from "gyre-engine";
import { forgetExecutor, runCommand } from "./commands.js";
import { linkGrammar } from "./grammar.js";

/** Beside the working folder of a probed program. */
const SETTINGS = "gyre-settings";
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** @type {Map<string, boolean>} By working folder. */
const probed = new Map();
/** @type {Map<string, number>} */
const grammars = new Map();

/** @type {any} Emscripten's file system. */
let FS;
/** @type {any} */
let exported;
let request = "";
/** @type {Uint8Array} */
let reply = new Uint8Array();
/** @type {(served: any) => void} */
let resume = () => {};

/** @param {object} message */
function askPage(message) {
  postMessage(message);
  return new Promise((resolve) => (resume = resolve));
}

/** @param {string} encoding */
const decoding = (encoding) => (/** @type {Uint8Array} */ bytes) => new TextDecoder(encoding, { fatal: true }).decode(bytes);
const strictly = decoding("utf-8");

/** @type {Record<string, (bytes: Uint8Array) => string | void>} One that throws has refused. */
const QUICK = {
  request: () => request,
  reply: (bytes) => postMessage({ reply: decoder.decode(bytes) }),
  news: (bytes) => postMessage({ news: decoder.decode(bytes) }),
  close: (bytes) => forgetExecutor(decoder.decode(bytes)),
  compose: (bytes) => strictly(bytes).normalize("NFC"),
  fold: (bytes) => strictly(bytes).normalize("NFKC").toLowerCase().replace(/\p{Default_Ignorable_Code_Point}/gu, ""),
  unseen: (bytes) => (/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u.test(String.fromCodePoint(Number(strictly(bytes)))) ? "yes" : "no"),
  "UTF-8": strictly,
  "UTF-16": (bytes) => decoding(bytes[0] === 0xff ? "utf-16le" : "utf-16be")(bytes),
  CP949: decoding("euc-kr"),
  "ISO-8859-1": decoding("latin1"),
};

/**
 * Everything under `at`, by its path from `folder`.
 * @param {string} at
 * @param {string} folder
 * @param {Files} files
 */
function gather(at, folder, files = {}) {
  for (const name of FS.readdir(at).filter((/** @type {string} */ name) => name !== "." && name !== "..")) {
    const path = `${at}/${name}`;
    const { mode } = FS.lstat(path);
    let [base, up] = [folder, ""];
    while (!path.startsWith(`${base}/`)) [base, up] = [base.slice(0, base.lastIndexOf("/")), `${up}../`];
    if (FS.isDir(mode)) gather(path, folder, files);
    else files[up + path.slice(base.length + 1)] = FS.isLink(mode) ? FS.readlink(path) : FS.readFile(path);
  }
  return files;
}

/** @type {Record<string, (text: string) => Promise<string>>} */
const SLOW = {
  async run(text) {
    const { scratch, folder, ...job } = JSON.parse(text);
    const settings = `${folder.slice(0, folder.lastIndexOf("/"))}/${SETTINGS}`;
    if (!probed.has(folder)) probed.set(folder, FS.analyzePath(settings).exists);
    if (probed.get(folder)) job.settings = FS.readFile(settings, { encoding: "utf8" });
    // A checker's arguments are files.
    const named = job.command.filter((/** @type {string} */ word) => word.startsWith("/tmp/") && FS.isFile(FS.analyzePath(word).object?.mode));
    job.named = Object.fromEntries(named.map((/** @type {string} */ path) => [path, FS.readFile(path)]));
    const { made, ...outcome } = await runCommand({ ...job, executor: folder }, () => gather(scratch, folder), askPage);
    if (made?.main) FS.writeFile(`${folder}/main`, made.main);
    return JSON.stringify({ ...outcome, output: outcome.output.toWellFormed(), errors: outcome.errors.toWellFormed() });
  },
  async grammar(name) {
    if (!grammars.has(name)) {
      const files = await askPage({ grammar: name });
      grammars.set(name, await linkGrammar(name, await files["grammar.wasm"].arrayBuffer(), exported));
    }
    return String(grammars.get(name));
  },
};

/** @type {(at: number, size: number) => Uint8Array} */
const bytesAt = (at, size) => new Uint8Array(exported.memory.buffer, at >>> 0, size);
/** @param {string | void} text */
const hold = (text) => (reply = encoder.encode(text ?? "")).length;

/** @typedef {[number, number, number, number]} Call Where the service's name and its request are. */
const page = {
  /** @param {Call} call */
  tell(...[name, nameSize, at, size]) {
    try {
      return hold(QUICK[decoder.decode(bytesAt(name, nameSize))](bytesAt(at, size)));
    } catch {
      return -1;
    }
  },
  /** @param {Call} call */
  wait: (...[name, nameSize, at, size]) =>
    SLOW[decoder.decode(bytesAt(name, nameSize))](decoder.decode(bytesAt(at, size))).then(hold, () => -1),
  /** @param {number} at */
  take: (at) => bytesAt(at, reply.length).set(reply),
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  const { Suspending } = WebAssembly;
  const wait = Suspending ? new Suspending(page.wait) : () => -1;
  ({ FS } = await createEngine({
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => Promise<void>} */
    async instantiateWasm(imports, done) {
      const instance = await WebAssembly.instantiate(module, { ...imports, page: { ...page, wait } });
      exported = instance.exports;
      done(instance);
    },
  }));
}

onmessage = async ({ data }) => {
  if (!data.request) return resume(data.served);
  try {
    if (!FS) await start(data.module);
    request = data.request;
    await (WebAssembly.Suspending ? WebAssembly.promising(exported.gyre_answer) : exported.gyre_answer)();
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
