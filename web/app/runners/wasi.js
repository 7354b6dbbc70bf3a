// A compiled C or C++ program, in a new instance for each run.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { ENDED, isStackOverflow, serve } from "./serve.js";

const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];
const CODE_SECTION = 10;
const MOST_FRAMES = 6;

/**
 * @param {import("./serve.js").Run} run
 * @param {number} stream
 */
function sink(run, stream) {
  return new ConsoleStdout((bytes) => {
    if (stream > 0) run.write(stream, bytes);
    if (run.ending) throw ENDED;
  });
}

/** @param {import("./serve.js").Run} run */
function folderOf(run) {
  const folder = new PreopenDirectory("/", new Map());
  folder.path_open = (_, path, flags) => {
    const found = run.find(path);
    if (found instanceof Uint8Array) return { ret: 0, fd_obj: new OpenFile(new File(found)) };
    if (found === undefined && (flags & wasi.OFLAGS_CREAT) === 0) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    return { ret: 0, fd_obj: sink(run, ["", "/dev/stdout", "/dev/stderr"].indexOf(found ?? "")) };
  };
  return folder;
}

/**
 * @param {unknown} trap
 * @param {boolean} isFull Whether the program's memory could grow no more.
 * @returns {Partial<Outcome>}
 */
function endingOf(trap, isFull) {
  const words = String(trap);
  if (isFull || /out of memory|could not allocate/i.test(words)) return { ending: "memory", spent: true };
  if (isStackOverflow(trap)) return { ending: "signalled", code: SIGSEGV, limit: "stack" };
  if (!(trap instanceof WebAssembly.RuntimeError)) return { code: 1, limit: "feature" };
  return { ending: "signalled", code: /by zero/.test(words) ? SIGFPE : /unreachable/.test(words) ? SIGABRT : SIGSEGV };
}

/**
 * Where in its code a program trapped. A browser counts from the start of the file, and the table
 * of lines from that of the code section.
 * @param {unknown} trap
 * @param {Uint8Array} binary
 */
function framesOf(trap, binary) {
  let start = 8;
  for (let size = 0, id = 0; id !== CODE_SECTION && start < binary.length; ) {
    id = binary[(start += size)];
    size = 0;
    for (let scale = 1; scale === 1 || binary[start] >= 128; scale *= 128) size += (binary[++start] & 127) * scale;
    start++;
  }
  const stack = trap instanceof WebAssembly.RuntimeError ? String(trap.stack) : "";
  return Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g), ([, at]) => `0x${(Number(at) - start).toString(16)}`).slice(0, MOST_FRAMES);
}

serve(async () => {
  /** @type {WeakMap<object, WebAssembly.Module>} */
  const modules = new WeakMap();
  return async (run) => {
    const binary = /** @type {Uint8Array} */ (run.files.main);
    const streams = [new OpenFile(new File(run.input)), sink(run, 1), sink(run, 2), folderOf(run)];
    const system = new WASI(["main", ...run.arguments], [], streams, { debug: false });
    try {
      const module = modules.get(binary) ?? new WebAssembly.Module(binary);
      modules.set(binary, module);
      const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport });
      run.end({ code: system.start(/** @type {any} */ (instance)) & 255 });
    } catch (trap) {
      const used = system.inst?.exports.memory.buffer.byteLength ?? 0;
      run.end({ frames: framesOf(trap, binary), ...endingOf(trap, /bad_alloc/.test(run.outcome().errors) || used > run.job.memory + 2 ** 26) });
    }
  };
});
