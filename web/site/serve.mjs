// Serves a folder on loopback as GitHub Pages would: under a sub-path, with no special headers.
import { createReadStream, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

const BASE = "/gyre/";
/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free.
 * @returns {Promise<{server: import("node:http").Server, address: string}>}
 */
export function serve(folder, port) {
  const server = createServer((request, response) => {
    const path = posix.normalize((request.url ?? "/").split("?")[0]);
    if (!path.startsWith(BASE)) return void response.writeHead(302, { Location: BASE }).end();
    const file = join(folder, path.slice(BASE.length) || "index.html");
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
    createReadStream(file).pipe(response);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, address: `http://127.0.0.1:${bound.port}${BASE}` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  await serve(folder, Number(port)).then(
    ({ address }) => console.log(`gyre is at ${address} (Ctrl-C ends it)`),
    (error) => {
      console.error(`Cannot serve on port ${port} (${error.code ?? error}). Name another: scripts/site serve PORT`);
      process.exitCode = 2;
    },
  );
}
