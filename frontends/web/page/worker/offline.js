// The service worker: it keeps one whole version of the page, to start with no network.
//
// A running page has loaded all that it needs, so a new version changes nothing until the next start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const VERSION = "$VERSION";
const FILES = "$FILES".split(" ");

const { scope } = worker.registration;
// Copies of the page under other paths of this host have caches of their own.
const PREFIX = `grid-arcade ${scope} `;

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  // If any file fails, none is kept, and the last version stays in use.
  await cache.addAll([...FILES, "manifest.webmanifest", "icon-192.png"]);
  await worker.skipWaiting();
}

async function removeOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  // The version before stays, since a tab may be in the middle of loading it.
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const cache = await caches.open(PREFIX + VERSION);
  if (address === scope || address === `${scope}index.html`) {
    const page = await cache.match(`index-${VERSION}.html`);
    // Some hosts redirect to a name without `.html`, and a page cannot be answered with that.
    if (page) return new Response(page.body, page);
  }
  const options = { ignoreVary: true };
  return (await cache.match(request, options)) ?? (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(removeOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
