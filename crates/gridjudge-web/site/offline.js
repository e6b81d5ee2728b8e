// The service worker. It keeps a copy of the site, which it serves when the network does not answer.
// Python is not in that copy: `sandbox/download.js` keeps it from its first use.

/** The types of a service worker cannot be mixed with those of a page. @type {any} */
const worker = self;
/** Several copies of the site may share one host. */
const PREFIX = `gridjudge ${worker.registration.scope} `;
const CACHE = PREFIX + SITE_FILES.version;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE_FILES.paths.map((path) => new Request(path, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const isOld = (/** @type {string} */ name) =>
    name.startsWith(PREFIX) && name !== CACHE && name !== PREFIX + PYTHON_FILES.folder;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(/** @type {Request} */ request) {
  try {
    return await fetch(request);
  } catch {
    const wanted = request.mode === "navigate" ? "./" : request;
    return (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
