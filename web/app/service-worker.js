// Keeps the app for when there is no network. Every file but the page has its contents' hash in its
// name, so a kept one is never out of date; the page is asked for anew on each visit.
const worker = /** @type {any} */ (self);
const PREFIX = `gyre-app ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...RELEASE.shell]);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fresh, late]).catch(() => undefined)) ?? (await cache.match("./")) ?? fresh;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
export {};
