// As much of Node's own modules as solutions use: reading the input, and printing.
import { Buffer } from "buffer";
import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import { ENDED } from "./serve.js";

/** Node has these too, so it is no fault of a solution that they are not here. */
const ABSENT = "assert child_process crypto fs/promises http https net path readline/promises stream tty url v8 vm worker_threads".split(" ");

/** @typedef {import("./serve.js").Run} Run */

/**
 * @param {Run} run
 * @param {(stream: number, data: any) => void} write
 */
function fileSystem(run, write) {
  let position = 0;
  /** @param {string | number} path */
  function contents(path) {
    const found = path === 0 ? run.input.subarray(position) : run.find(String(path));
    if (found !== undefined) return Buffer.from(typeof found === "string" ? new Uint8Array() : found);
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  }
  /** @type {(path: string | number, data: any) => void} */
  function writeFileSync(path, data) {
    const device = typeof path === "number" ? path : ["", "/dev/stdout", "/dev/stderr"].indexOf(String(run.find(path)));
    if (device > 0) write(device, data);
  }
  return {
    /** @type {(path: string | number, options?: any) => any} */
    readFileSync(path, options) {
      const encoding = options?.encoding ?? options;
      return typeof encoding === "string" ? contents(path).toString(/** @type {any} */ (encoding)) : contents(path);
    },
    /** @type {(fd: number, into: Uint8Array, offset?: number, length?: number) => number} */
    readSync(_, into, offset = 0, length = into.length - offset) {
      const some = run.input.subarray(position, position + length);
      into.set(some, offset);
      position += some.length;
      return some.length;
    },
    existsSync: (/** @type {string} */ path) => run.find(path) !== undefined,
    fstatSync: () => ({ size: run.input.length }),
    createReadStream: (/** @type {string} */ path) => ({ text: contents(path).toString() }),
    writeSync: (/** @type {number} */ fd, /** @type {any} */ data) => (write(fd, data), data.length),
    writeFileSync,
    appendFileSync: writeFileSync,
  };
}

/**
 * @param {string} text
 * @param {(task: () => unknown) => void} later
 */
function lineReader(text, later) {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  let [next, isOpen, isPulled] = [0, true, false];
  /** @type {((line: string) => void)[]} */
  const questions = [];
  const reader = new EventEmitter();
  const close = () => {
    if (isOpen) (isOpen = false), reader.emit("close");
  };
  later(() => {
    // Node hands over every line of a chunk that it has read, even after close().
    while (!isPulled && next < lines.length) (questions.shift() ?? ((line) => reader.emit("line", line)))(lines[next++]);
    later(close);
  });
  const self = () => reader;
  return Object.assign(reader, {
    close,
    pause: self,
    resume: self,
    prompt: self,
    setPrompt: self,
    question: (/** @type {string} */ _, /** @type {(line: string) => void} */ answer) => questions.push(answer),
    [Symbol.asyncIterator]() {
      isPulled = true;
      const iterator = {
        next: async () => ({ done: next >= lines.length, value: lines[next++] }),
        [Symbol.asyncIterator]: () => iterator,
      };
      return iterator;
    },
  });
}

/**
 * @param {Run} run
 * @param {(task: () => unknown) => void} later
 */
function standardInput(run, later) {
  const stdin = new EventEmitter();
  let isText = false;
  let isRead = run.input.length === 0;
  const read = () => (isRead ? null : ((isRead = true), isText ? run.job.input : Buffer.from(run.input)));
  later(() => {
    if (stdin.listenerCount("data") > 0 && !isRead) stdin.emit("data", read());
    stdin.emit("readable");
    stdin.emit("end");
    stdin.emit("close");
  });
  const self = () => stdin;
  return Object.assign(stdin, {
    fd: 0,
    isTTY: undefined,
    text: run.job.input,
    read,
    resume: self,
    pause: self,
    destroy: self,
    setEncoding: () => ((isText = true), stdin),
    async *[Symbol.asyncIterator]() {
      if (!isRead) yield read();
    },
  });
}

/**
 * The globals of one run.
 * @param {Run} run
 * @param {(task: () => unknown) => void} later Queues a task, for when the running one has ended.
 * @param {() => void} onLack Called when the solution reaches for a part of Node that is not here.
 */
export function nodeGlobals(run, later, onLack) {
  /** @type {<T extends object>(part: T) => T} */
  const partial = (part) => new Proxy(part, { get: (own, key) => (key in own || onLack(), Reflect.get(own, key)) });
  /** @type {(stream: number, data: any) => void} */
  const write = (stream, data) => {
    if (typeof data !== "string" && !(data instanceof Uint8Array))
      throw new TypeError(`The "chunk" argument must be of type string. Received ${inspect(data)}`);
    run.write(stream, data);
    if (run.ending) throw ENDED;
  };
  /** @param {number} fd */
  const stream = (fd) => partial({ fd, write: (/** @type {unknown} */ data) => (write(fd, data), true) });
  /** @param {number} fd */
  const printer = (fd) => (/** @type {unknown[]} */ ...values) => write(fd, `${format(...values)}\n`);
  /** @type {object | undefined} */
  let stdin;
  const process = Object.assign(new EventEmitter(), {
    stdout: stream(1),
    stderr: stream(2),
    platform: "linux",
    argv: ["node", "main.js", ...run.arguments],
    execPath: "node",
    env: {},
    exitCode: undefined,
    cwd: () => ".",
    nextTick: queueMicrotask.bind(globalThis),
    exit(code = process.exitCode ?? 0) {
      if (!run.ending) process.emit("exit", code);
      run.end({ code: Number(code) & 255 });
      throw ENDED;
    },
  });
  Object.defineProperty(process, "stdin", { get: () => (stdin ??= partial(standardInput(run, later))) });
  /** @type {Record<string, object>} */
  const modules = {
    fs: partial(fileSystem(run, write)),
    readline: partial({ createInterface: (/** @type {any} */ from) => partial(lineReader((from.input ?? from).text, later)) }),
    util: partial({ format, inspect }),
    os: partial({ EOL: "\n" }),
    path: partial({ join: (/** @type {string[]} */ ...parts) => parts.join("/"), resolve: (/** @type {string[]} */ ...parts) => parts.join("/") }),
    events: Object.assign(EventEmitter, { EventEmitter }),
    buffer: { Buffer },
    perf_hooks: { performance },
    process: partial(process),
  };
  /** @type {object} An editor often adds a require that is never used, so only a call counts. */
  const absent = new Proxy(
    function () {
      onLack();
      throw new Error("This part of Node is not here.");
    },
    { get: (target, key) => (key === "prototype" ? target.prototype : absent) },
  );
  /** @param {string} name */
  function require(name) {
    const plain = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, plain)) return modules[plain];
    if (ABSENT.includes(plain)) return absent;
    throw new Error(`Cannot find module '${name}'`);
  }
  const [log, error, silent] = [printer(1), printer(2), () => {}];
  const console = partial({ log, info: log, debug: log, dir: log, table: log, error, warn: error, time: silent, timeEnd: log });
  return { process: modules.process, console, require, Buffer, global: globalThis, setImmediate: later };
}
