// Runs the commands that src/languages gives an executor: python3, node, gcc, g++ and what those build.
// It works in the engine's worker, and talks to each runner directly. The page only starts and
// ends them.
import { nextMessage } from "./message.js";

/** @type {Record<string, string | undefined>} */
const RUNTIMES = { "/tools/python3": "python", "/tools/node": "node", "/tools/gcc": "clang", "/tools/g++": "clang", "/tools/addr2line": "clang" };
/** @type {Record<string, number | undefined>} Python stops a late run itself, as it is slow to start. A compiler is slow here. */
const GRACE_SECONDS = { python: 2, clang: 150 };

/** @type {Map<string, {port: MessagePort, executors: Set<string>}>} By runtime, with the executors whose files it has. */
const runners = new Map();
/** @type {Map<string, number>} By executor, the length of an input whose recursion ended Python, which is slow to start again. */
const tooDeep = new Map();
/** @type {Map<string, string>} By executor and frames, the lines that they are on. */
const traces = new Map();

/**
 * The calls that a compiled program was in when it trapped, as Node would list them.
 * @param {Job} job
 * @param {string[]} frames
 * @param {() => Files} gather
 * @param {(message: object) => Promise<any>} askPage
 */
async function traceOf(job, frames, gather, askPage) {
  const key = `${job.executor} ${frames}`;
  if (!traces.has(key)) {
    const { output } = await runCommand({ ...job, command: ["/tools/addr2line", "-i", "-e", "main", ...frames], input: "" }, gather, askPage);
    traces.set(key, Array.from(output.matchAll(/\bmain\.c(pp)?:[1-9]\d*/g), ([place]) => `    at ${place}\n`).join(""));
  }
  return traces.get(key);
}

/**
 * @param {Job} job
 * @param {() => Files} gather
 * @param {(message: object) => Promise<any>} askPage
 * @param {boolean} [isRetry]
 * @returns {Promise<Outcome>}
 */
export async function runCommand(job, gather, askPage, isRetry = false) {
  const runtime = RUNTIMES[job.command[0]] ?? "wasi";
  if (job.input.length >= (tooDeep.get(job.executor) ?? Infinity)) return { ending: "exited", code: 1, seconds: 0, output: "", errors: "", limit: "stack" };
  const runner = runners.get(runtime) ?? { port: await askPage({ connect: runtime }), executors: new Set() };
  if (!runner.port) throw new Error(`${runtime} did not start`);
  runners.set(runtime, runner);
  runner.port.postMessage({ ...job, files: runner.executors.has(job.executor) ? undefined : gather() });
  runner.executors.add(job.executor);
  /** @type {Outcome | undefined} */
  const outcome = await nextMessage(runner.port, job.seconds + (GRACE_SECONDS[runtime] ?? 0.1));
  // A probed program has edits of gyre's own, so its failure blames nobody.
  if (job.settings !== undefined) delete outcome?.limit;
  else if (outcome?.frames?.length && !outcome.limit) outcome.errors += await traceOf(job, outcome.frames, gather, askPage);
  if (outcome && !outcome.spent) return outcome;
  if (outcome?.limit === "stack") tooDeep.set(job.executor, job.input.length);
  runners.delete(runtime);
  const hasCrashed = await askPage({ end: runtime });
  // Sandboxes may share a process, so the crash may have been another program's.
  if (!outcome && hasCrashed && !isRetry) return runCommand(job, gather, askPage, true);
  return outcome ?? { ending: hasCrashed ? "memory" : "time", code: 0, seconds: job.seconds, output: "", errors: "" };
}

/** @param {string} executor */
export function forgetExecutor(executor) {
  for (const { port, executors } of runners.values()) {
    if (executors.delete(executor)) port.postMessage({ forget: executor });
  }
}
