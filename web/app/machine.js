// Keeps one sandbox for each runtime, from check to check.
import { download } from "./downloads.js";
import { Sandbox } from "./sandbox.js";

/** @type {Record<string, string[] | undefined>} They come with their runtime, so that a fix can be found offline. */
const GRAMMARS = { python: ["python"], clang: ["c", "cpp"] };

export class Machine {
  #downloads = new AbortController();
  /** @type {Map<string, Promise<Sandbox | undefined>>} Undefined for one that has ended. */
  #sandboxes = new Map();
  /** @type {(runtime: string, share: number) => void} How much of a runtime has arrived. */
  onLoading = () => {};

  /**
   * @param {string} runtime
   * @returns {Promise<Sandbox>}
   */
  start(runtime) {
    const { signal } = this.#downloads;
    const started = (this.#sandboxes.get(runtime) ?? Promise.resolve()).then(async (sandbox) => {
      if (sandbox) return sandbox;
      const grammars = (GRAMMARS[runtime] ?? []).map((name) => download(`grammar-${name}`, undefined, signal).catch(console.warn));
      const [files] = await Promise.all([download(runtime, (share) => this.onLoading(runtime, share), signal), ...grammars]);
      this.onLoading(runtime, 1);
      return new Sandbox().start(files);
    });
    this.#sandboxes.set(runtime, started.catch(() => undefined));
    return started;
  }

  /** @param {string} runtime */
  async connect(runtime) {
    this.onLoading(runtime, 1);
    return (await this.start(runtime)).connect();
  }

  /**
   * @param {string} runtime
   * @returns {Promise<boolean>} Whether the browser had ended it already, for want of memory.
   */
  async end(runtime) {
    const ending = this.#sandboxes.get(runtime);
    this.#sandboxes.delete(runtime);
    const sandbox = await ending;
    const hasCrashed = (await sandbox?.hasCrashed()) ?? false;
    sandbox?.close();
    return hasCrashed;
  }

  /** Ends the run or the download in progress, and keeps the runtimes that are idle. */
  stop() {
    this.#downloads.abort();
    this.#downloads = new AbortController();
    for (const [runtime, started] of this.#sandboxes) {
      this.#sandboxes.set(runtime, started.then(async (sandbox) => ((await sandbox?.isIdle()) ? sandbox : void sandbox?.close())));
    }
  }
}
