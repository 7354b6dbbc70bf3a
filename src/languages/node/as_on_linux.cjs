// Runs a script as the judge's Node would, on another system: node as_on_linux.cjs FILE [ARGUMENT...]
// Only a worker can be given a deep stack there, so the script runs in one, after this file.
"use strict";

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { Writable } = require("node:stream");
const { isMainThread, Worker } = require("node:worker_threads");

/** As the judge's --stack-size. */
const STACK_MEGABYTES = 64;

function startWorker() {
  new Worker(path.resolve(process.argv[2]), {
    argv: process.argv.slice(3),
    execArgv: ["--require", __filename],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    trackUnmanagedFds: false,
    // Or else Node would end, or ask for more of, the streams that are replaced below.
    stdin: true,
    stdout: true,
    stderr: true,
  })
    .on("error", (error) => console.error(error))
    .on("exit", (status) => (process.exitCode = status));
}

/** @param {number} fd */
function writerTo(fd) {
  const write = (/** @type {Buffer} */ chunk, /** @type {unknown} */ _, /** @type {() => void} */ done) => {
    fs.writeFileSync(fd, chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

function passForLinux() {
  // These read the true platform as they load.
  for (const name of ["net", "tty", "readline", "child_process"]) require(name);
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  Object.defineProperty(os, "EOL", { value: "\n" });
  // Many solutions read a file of their own unless they are on Linux.
  Object.defineProperties(process, {
    platform: { value: "linux" },
    stdin: { configurable: true, get: () => (stdin ??= fs.createReadStream("", { fd: 0, autoClose: false })) },
    stdout: { value: writerTo(1) },
    stderr: { value: writerTo(2) },
  });
}

if (isMainThread) startWorker();
else passForLinux();
