// Keeps one whole release, and answers from it. The build puts `BUILT` above this line.
// A new release is stored beside the old one, and waits until the page asks it to take over.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope} ${BUILT.release}`;
const ENGINE = `${scope} engine`; // releases share the parts that did not change: see downloads.js
const FILES = new Map(Object.entries(BUILT.files).map(([path, hash]) => [scope + path, hash]));

/** @param {string} url */
const cacheFor = (url) => (url.startsWith(`${scope}engine/`) ? ENGINE : PAGE);

/** Fails unless the host gives exactly this release's file. @param {string} url */
async function keep(url) {
  const cache = await caches.open(cacheFor(url));
  if (await cache.match(url)) return;
  const index = url === `${scope}index.html`;
  const integrity = index ? "" : FILES.get(url);
  const afresh = () => fetch(url, { integrity, cache: "reload" });
  // The browser may have kept a wrong answer, from while the host was half-way through a release.
  const response = await (index ? afresh() : fetch(url, { integrity }).catch(afresh));
  // Some hosts add to a page, so it is enough that this one names our folder.
  if (index && !(await response.clone().text()).includes(BUILT.release)) {
    throw new Error("The host has index.html from another release.");
  }
  // A copy, since a response that came by a redirect may not answer a navigation.
  await cache.put(url, new Response(response.body, { headers: response.headers }));
}

async function forgetOtherReleases() {
  // A later release that is on its way has already begun to store its files.
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== PAGE && name !== ENGINE) await caches.delete(name);
  }
  const engine = await caches.open(ENGINE);
  for (const { url } of await engine.keys()) if (!FILES.has(url)) await engine.delete(url);
}

worker.oninstall = (event) => event.waitUntil(Promise.all([...FILES.keys()].map(keep)));

worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

// An older page may still be in a game, so its files stay until a page of this release is running.
worker.onmessage = (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else if (FILES.has(event.data)) event.waitUntil(forgetOtherReleases());
};

worker.onfetch = (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === scope ? `${scope}index.html` : address;
  if (!url.startsWith(scope) || event.request.method !== "GET") return;
  const stored = caches.match(url, FILES.has(url) ? { cacheName: cacheFor(url) } : {});
  event.respondWith(stored.catch(() => null).then((found) => found ?? fetch(event.request)));
};
