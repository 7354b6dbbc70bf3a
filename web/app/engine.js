// The page's side of the engine, which works in a worker so that the page never waits for it.
import { download } from "./downloads.js";

/** Whether the engine can wait for a run. Without that it can still explain, and check by hand. */
export const canRun = WebAssembly.Suspending !== undefined;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(ENGINE.wasm);
  const plain = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(plain, { headers: { "Content-Type": "application/wasm" } }));
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(reply: undefined) => void} */
  #abandon = () => {};

  /** @param {import("./machine.js").Machine} [machine] */
  constructor(machine) {
    this.machine = machine;
  }

  /**
   * Answers one request at a time; src/browser/requests.hpp lists them. Undefined if it was stopped.
   * @param {{ask: string} & Record<string, unknown>} request
   * @param {(news: News) => void} [onNews]
   * @returns {Promise<any>}
   */
  ask(request, onNews) {
    const reply = this.#queue.then(() => this.#send(request, onNews));
    this.#queue = reply.catch(() => this.stop());
    return reply;
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.machine?.stop();
    this.#abandon(undefined);
  }

  /**
   * @param {object} request
   * @param {(news: News) => void} [onNews]
   */
  #send(request, onNews) {
    return new Promise((resolve, reject) => {
      this.#abandon = resolve;
      const worker = (this.#worker ??= new Worker(ENGINE.worker, { type: "module" }));
      /** @param {Promise<unknown> | undefined} work */
      const serve = (work) =>
        work?.then(
          (served) => worker.postMessage({ served }, served instanceof MessagePort ? [served] : []),
          (error) => (console.warn(error), worker.postMessage({})),
        );
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        if (data.connect) serve(this.machine?.connect(data.connect));
        else if (data.end) serve(this.machine?.end(data.end));
        else if (data.grammar) serve(download(`grammar-${data.grammar}`));
        else if (data.news) onNews?.(JSON.parse(data.news));
        else if (data.reply) resolve(JSON.parse(data.reply));
        else reject(new Error(data.fault));
      };
      (compiled ??= compile()).then((module) => worker.postMessage({ module, request: JSON.stringify(request) }), reject);
    });
  }
}
