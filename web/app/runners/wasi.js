// A compiled C or C++ program, in a new instance for each run.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { ENDED, isStackOverflow, serve } from "./serve.js";

const [SIGABRT, SIGFPE, SIGSEGV] = [6, 8, 11];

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

serve(async () => {
  /** @type {WeakMap<object, WebAssembly.Module>} */
  const modules = new WeakMap();
  return async (run) => {
    const binary = /** @type {Uint8Array} */ (run.files.main);
    const streams = [new OpenFile(new File(run.input)), sink(run, 1), sink(run, 2), folderOf(run)];
    const system = new WASI(["main"], [], streams, { debug: false });
    try {
      const module = modules.get(binary) ?? new WebAssembly.Module(binary);
      modules.set(binary, module);
      const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport });
      run.end({ code: system.start(/** @type {any} */ (instance)) & 255 });
    } catch (trap) {
      const used = system.inst?.exports.memory.buffer.byteLength ?? 0;
      run.end(endingOf(trap, /bad_alloc/.test(run.outcome().errors) || used > run.job.memory + 2 ** 26));
    }
  };
});
