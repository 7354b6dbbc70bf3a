// What all runners share. Each is one script, which a sandbox starts as a worker.

const SETTINGS = "../gyre-settings";
const ERRORS_KEPT = 8192;
const FLOOD_KEPT = 1 << 20;
const encoder = new TextEncoder();
const now = performance.now.bind(performance);

/** Whether it is what browsers throw when their own stack is full. */
export const isStackOverflow = (/** @type {unknown} */ error) => /call stack size|too much recursion/i.test(String(error));

/** Thrown through a program to end it. */
export const ENDED = Symbol("ended");

/** One job's files, streams and clock. */
export class Run {
  #output = "";
  #errors = "";
  #decoders = [new TextDecoder(), new TextDecoder()];
  #start = now();
  /** @type {Partial<Outcome> | undefined} Only the first ending counts: a process would have run nothing after it. */
  ending;

  /**
   * @param {Job} job
   * @param {Files} files
   */
  constructor(job, files) {
    this.job = job;
    /** The same object for each run of one program. */
    this.executor = files;
    this.input = encoder.encode(job.input);
    /** @type {Files} */
    this.files = { ...files, ...job.named, ...(job.settings === undefined ? {} : { [SETTINGS]: encoder.encode(job.settings) }) };
    const at = job.command.findIndex((word) => /^[\w.-]+\.(py|[cm]?js)$|^\.\/main$/.test(word));
    const [program, ...told] = job.command.slice(at);
    /** The file that is run, or the text that follows -c. */
    this.program = program;
    this.arguments = told;
  }

  get seconds() {
    return (now() - this.#start) / 1000;
  }

  /** @param {Partial<Outcome>} ending */
  end(ending) {
    this.ending ??= ending;
  }

  /**
   * @param {number} stream 1 or 2
   * @param {string | Uint8Array} data
   */
  write(stream, data) {
    if (this.ending) return;
    const text = typeof data === "string" ? data : this.#decoders[stream - 1].decode(data, { stream: true });
    if (stream === 1) this.#output += text;
    else this.#errors += text;
    if (this.#errors.length > 8 * ERRORS_KEPT) this.#errors = `${this.#errors.slice(0, ERRORS_KEPT)}\n...\n${this.#errors.slice(-ERRORS_KEPT)}`;
    if (this.#output.length > this.job.room) this.end({ ending: "output", output: this.#output.slice(0, FLOOD_KEPT) });
  }

  /**
   * The bytes of a file, or the device that it leads to.
   * @param {string} path
   */
  find(path) {
    const plain = path.replace(/^(\.\/)+/, "");
    const found = /^\/?dev\/(std(in|out|err)|null)$/.test(path) ? `/${path.replace(/^\//, "")}` : (this.files[plain] ?? this.job.named?.[`/${plain}`]);
    return found === "/dev/stdin" ? this.input : found;
  }

  /** @returns {Outcome} */
  outcome() {
    return { ending: "exited", code: 0, seconds: this.seconds, output: this.#output, errors: this.#errors, ...this.ending };
  }
}

/**
 * A runtime loads its own files with fetch, and here there is no network.
 * @param {Record<string, ArrayBuffer>} files
 */
function fetchFrom(files) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @param {() => Promise<(run: Run) => Promise<void> | void>} start Gives the function that does a job. */
export function serve(start) {
  onmessage = async ({ data, ports: [port] }) => {
    fetchFrom(data);
    const work = await start().catch((error) => port.postMessage(String(error?.stack ?? error)));
    if (!work) return;
    let running = Promise.resolve();
    port.onmessage = ({ ports: [jobs] }) => {
      if (!jobs) return void running.then(() => port.postMessage("idle"));
      /** @type {Map<string, Files>} */
      const executors = new Map();
      jobs.onmessage = ({ data: job }) => {
        if (job.forget) return void executors.delete(job.forget);
        if (job.files) executors.set(job.executor, job.files);
        const run = new Run(job, executors.get(job.executor) ?? {});
        running = Promise.resolve(work(run)).then(() => jobs.postMessage(run.outcome()));
      };
    };
    port.postMessage("ready");
  };
}
