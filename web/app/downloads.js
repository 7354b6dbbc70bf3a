// The runtimes and grammars, which are fetched when they are first needed and then kept.

const CACHE = "gyre-downloads";

/** A browser may withhold its cache, as in a private window. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** @param {string} name */
export async function isDownloaded(name) {
  const cache = await openCache();
  const kept = await Promise.all(Object.values(DOWNLOADS[name].files).map((address) => cache?.match(address)));
  return kept.every(Boolean);
}

/**
 * @param {string} name
 * @param {(share: number) => void} [onProgress]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(name, onProgress, signal) {
  const { files, bytes } = DOWNLOADS[name];
  const cache = await openCache();
  let arrived = 0;
  /** @param {string} address */
  async function fetched(address) {
    const response = await fetch(address, { signal });
    if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, out) {
        onProgress?.((arrived += chunk.length) / bytes);
        out.enqueue(chunk);
      },
    });
    const packed = await new Response(response.body.pipeThrough(counter)).blob();
    await cache?.put(address, new Response(packed)).catch(() => undefined); // The disk may be full.
    return new Response(packed);
  }
  const entries = Object.entries(files).map(async ([file, address]) => {
    const packed = (await cache?.match(address)) ?? (await fetched(address));
    return [file, await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).blob()];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Frees what only earlier releases needed. */
export async function dropOldDownloads() {
  const cache = await openCache();
  const current = Object.values(DOWNLOADS).flatMap(({ files }) => Object.values(files));
  for (const request of (await cache?.keys()) ?? []) {
    if (!current.some((address) => request.url.endsWith(address))) await cache?.delete(request);
  }
}
