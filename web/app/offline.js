// The service worker, which keeps the site for use offline. The build puts `BUILD` before this.
/* global BUILD */

// Several copies of the site may share one host.
const OURS = `gridlex ${self.registration.scope} `;
const CACHE = OURS + BUILD.id;

async function keep() {
  const requests = ["./", ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all([...older.map((name) => caches.delete(name)), self.clients.claim()]);
}

async function answer(request) {
  const loosely = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(request, loosely);
  // Some hosts send index.html on to its folder, and a page may not come from such a response.
  return kept && !kept.redirected ? kept : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
