// Where solutions run: a worker inside a frame that has no origin, so no storage and no way to the
// page, and whose policy allows no request.
import { nextMessage } from "./message.js";

/** The page's own policy names this by its hash, as the frame inherits that too. */
export const FRAME_SCRIPT = `onmessage = ({ data, ports: [jobs, pulse] }) => {
  pulse.onmessage = () => pulse.postMessage(0);
  const worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
  worker.postMessage(data.files, [jobs]);
};`;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const START_SECONDS = 180;
const PULSE_SECONDS = 3;
const IDLE_SECONDS = 0.5;

export class Sandbox {
  #frame = document.createElement("iframe");
  #jobs = new MessageChannel();
  #pulse = new MessageChannel();

  /** @param {Record<string, Blob>} runtime Its runner.js, and the files which that loads. */
  async start({ "runner.js": runner, ...blobs }) {
    const script = await runner.text();
    /** @type {Record<string, ArrayBuffer>} */
    const files = {};
    for (const [name, blob] of Object.entries(blobs)) files[name] = await blob.arrayBuffer();
    const frame = this.#frame;
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    const moved = [this.#jobs.port2, this.#pulse.port2, ...Object.values(files)];
    frame.onload = () => frame.contentWindow?.postMessage({ script, files }, "*", moved);
    document.body.append(frame);
    const greeting = await nextMessage(this.#jobs.port1, START_SECONDS);
    if (greeting === "ready") return this;
    this.close();
    throw new Error(`The runtime did not start: ${greeting}`);
  }

  /** A port on which the runner takes jobs. */
  connect() {
    const { port1, port2 } = new MessageChannel();
    this.#jobs.port1.postMessage("connect", [port2]);
    return port1;
  }

  async isIdle() {
    this.#jobs.port1.postMessage("idle?");
    return (await nextMessage(this.#jobs.port1, IDLE_SECONDS)) === "idle";
  }

  /** A browser ends the whole frame when a worker has taken all its memory. */
  async hasCrashed() {
    this.#pulse.port1.postMessage(0);
    return (await nextMessage(this.#pulse.port1, PULSE_SECONDS)) === undefined;
  }

  close() {
    this.#frame.remove();
  }
}
