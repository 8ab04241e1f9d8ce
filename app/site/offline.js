// @ts-check
// Lets the app open from a home screen with no network. It never touches the campaigns' store.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the app may be on the same host. */
const FAMILY = `anabasis ${worker.registration.scope} `;
/** The build puts in the page's digest, so that a browser sees a new version as a change to this file. */
const CACHE = `${FAMILY}{{version}}`;
const FILES = ["./", "manifest.json", "icon.png"];

/** A version takes over only once all of it has come. Until then the last one is served. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropEarlierVersions() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const cache = await caches.open(CACHE);
  return (await cache.match(request.url.replace(/\/index\.html\b/, "/"), { ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
