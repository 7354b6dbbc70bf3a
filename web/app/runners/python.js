// python3, as Pyodide.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import caseRunner from "./python_case.py";
import { isStackOverflow, serve } from "./serve.js";

const INTERRUPT = 2;
const PAGE_BYTES = 1 << 16;
/** What Python says where the judge's has more room. */
const TOO_WIDE = /OverflowError: .*(index-sized|C ssize_t|C long)/;
const TOO_DEEP = /RecursionError: Stack overflow/;
const NOT_HERE = /\[Errno (52|138)\]|start new thread|unvendored|removed from the Python standard library|No module named '_\w+'/;

/** @type {import("./serve.js").Run | undefined} */
let current;

/** Python reads this often, and takes a 2 for Ctrl-C. */
function interrupter() {
  let reads = 0;
  return {
    get 0() {
      if (!current || ++reads % 64 !== 0) return 0;
      if (current.seconds > current.job.seconds) current.end({ ending: "time" });
      return current.ending ? INTERRUPT : 0;
    },
    set 0(_) {},
  };
}

/** Python raises MemoryError when its memory may not grow. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (current && this.buffer.byteLength + pages * PAGE_BYTES > current.job.memory) throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

serve(async () => {
  const python = await loadPyodide({
    indexURL: "https://runtime.invalid/",
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
  });
  /** @type {any} */
  const FS = python.FS;
  /** @param {number} stream */
  const writer = (stream) => ({
    write: (/** @type {Uint8Array} */ bytes) => (current?.write(stream, bytes), bytes.length),
  });
  python.setStdout(writer(1));
  python.setStderr(writer(2));
  FS.unlink("/dev/stdin");
  FS.writeFile("/dev/stdin", "");
  python.runPython(caseRunner, { filename: "<gyre>" });
  const [enter, runCase, finish] = ["enter", "run_case", "finish"].map((name) => python.globals.get(name));
  python.setInterruptBuffer(/** @type {any} */ (interrupter()));
  capMemory();

  let executor = {};
  return (run) => {
    const { job, files } = run;
    try {
      if (executor !== run.executor) enter();
      for (const [path, file] of Object.entries(files)) {
        if (executor === run.executor && file === run.executor[path]) continue;
        if (path.includes("/")) FS.mkdirTree(`${path.startsWith("/") ? "" : FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
        if (typeof file === "string") FS.symlink(file, path);
        else FS.writeFile(path, file);
      }
      executor = run.executor;
      FS.writeFile("/dev/stdin", run.input);
      current = run;
      const code = runCase(run.program, job.command[1] === "-c", ...run.arguments);
      // Nothing interrupts the tidying up after a run that was stopped, and what it flushes is lost.
      if (run.ending) current = undefined;
      finish();
      const { errors } = run.outcome();
      const limit = TOO_DEEP.test(errors) ? "stack" : TOO_WIDE.test(errors) ? "width" : NOT_HERE.test(errors) ? "feature" : undefined;
      run.end({ code, limit: code === 0 ? undefined : limit });
    } catch (error) {
      run.end({ code: 1, limit: isStackOverflow(error) ? "stack" : "feature" });
      Object.assign(run.ending ?? {}, { spent: true });
    }
    current = undefined;
  };
});
