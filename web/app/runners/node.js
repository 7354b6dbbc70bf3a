// node, as the browser's own JavaScript with Node's ways of reading and printing.
import { nodeGlobals } from "./node-modules.js";
import { ENDED, isStackOverflow, serve } from "./serve.js";

const { setTimeout: realTimeout, clearTimeout: realClear } = globalThis;
const evaluate = globalThis.eval;
const decoder = new TextDecoder();
const turns = new MessageChannel();

/** Lets every promise that can settle do so. */
const nextTurn = () => new Promise((resolve) => ((turns.port1.onmessage = resolve), turns.port2.postMessage(0)));

/**
 * The file as a function, line for line. Its imports become calls of require.
 * @param {import("./serve.js").Run} run
 */
function wrapped(run) {
  const name = run.program;
  const saved = decoder.decode(/** @type {Uint8Array} */ (run.files[name])).replace(/^#!/, "//");
  const text = saved.replace(/^import\s+(?:\*\s*as\s+)?([\w$]+|\{[^}]*\})\s*from\s*(["'][^"']+["'])/gm, (_, names, from) => {
    return `const ${names.replaceAll(" as ", ": ")} = require(${from})`;
  });
  const kind = text === saved ? "function" : "async function";
  return `(${kind} (exports, require, module, __filename, __dirname) {${text}\n})\n//# sourceURL=${name}`;
}

/**
 * Only an error that nobody catches tells its line.
 * @param {import("./serve.js").Run} run
 */
async function checkSyntax(run) {
  onerror = (message, _file, line = 0) => {
    const name = run.program;
    const code = decoder.decode(/** @type {Uint8Array} */ (run.files[name])).split("\n")[line - 1] ?? "";
    run.write(2, `${name}:${line}\n${code}\n\n${String(message).replace(/^Uncaught /, "")}\n`);
    run.end({ code: 1 });
    return true;
  };
  realTimeout(wrapped(run));
  await new Promise((resolve) => realTimeout(resolve));
}

/**
 * @param {import("./serve.js").Run} run
 * @param {Function} program
 */
async function execute(run, program) {
  let lacked = false;
  /** @type {(() => unknown)[]} */
  const tasks = [];
  /** @type {Set<number>} */
  const timers = new Set();
  /** @param {unknown} error */
  const crash = (error) => {
    if (error === ENDED) return;
    const frames = error instanceof Error ? String(error.stack).split("\n").filter((line) => /main\.m?js:/.test(line)) : [];
    run.write(2, `${[String(error), ...frames.slice(0, 10)].join("\n")}\n`);
    run.end({ code: 1 });
  };
  /** @param {() => unknown} task */
  const guarded = (task) => {
    try {
      if (!run.ending) task();
    } catch (error) {
      crash(error);
    }
  };
  onunhandledrejection = (event) => (event.preventDefault(), crash(event.reason));
  onerror = (...[, , , , error]) => (crash(error), true);

  const before = new Set(Reflect.ownKeys(globalThis));
  const { require, ...globals } = nodeGlobals(run, (task) => tasks.push(task), () => (lacked = true));
  Object.assign(globalThis, globals, {
    /** @type {(task: Function, delay?: number, ...values: unknown[]) => number} */
    setTimeout(task, delay, ...values) {
      const timer = realTimeout(() => (timers.delete(timer), guarded(() => task(...values))), delay);
      return timers.add(timer), timer;
    },
    clearTimeout: (/** @type {number} */ timer) => (timers.delete(timer), realClear(timer)),
  });
  const main = { exports: {} };
  guarded(() => program.call(main.exports, main.exports, Object.assign(require, { main }), main, "main.js", ".")?.catch?.(crash));
  do {
    await nextTurn();
    const task = tasks.shift();
    if (task) guarded(task);
    if (task) await nextTurn();
    else if (timers.size > 0) await new Promise((resolve) => realTimeout(resolve, 1));
  } while (!run.ending && tasks.length + timers.size > 0);
  guarded(() => /** @type {any} */ (globals.process).exit());

  timers.forEach((timer) => realClear(timer));
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!before.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  const { ending, code, errors } = run.outcome();
  if (ending !== "exited" || code === 0) return;
  if (/Array buffer allocation failed|out of memory/.test(errors)) run.ending = { ending: "memory" };
  else run.ending = { code, limit: isStackOverflow(errors) ? "stack" : lacked ? "feature" : undefined };
}

serve(async () => {
  // Node has none of these, and a solution may take their names for variables of its own.
  for (const name of ["name", "location", "origin", "close"])
    Object.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
  let [executor, program] = [{}, () => {}];
  return async (run) => {
    if (run.job.command.includes("--check")) return checkSyntax(run);
    try {
      if (executor !== run.executor) [executor, program] = [run.executor, evaluate(wrapped(run))];
    } catch {
      return checkSyntax(run);
    }
    return execute(run, program);
  };
});
