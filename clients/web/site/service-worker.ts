// Keeps the whole site, so that it works offline. A new version takes over once every tab of the
// old one has closed, so no page mixes the files of two.

declare const self: ServiceWorkerGlobalScope;
/** These two are filled in by the build. */
declare const FILES: string[];
declare const VERSION: string;

// Other sites may share the origin, under other paths.
const PREFIX = `sequence ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Some hosts redirect index.html, and a browser refuses a redirected page from a worker.
  const paths = FILES.map((file) => (file === "index.html" ? "./" : file));
  await cache.addAll(paths.map((path) => new Request(path, { cache: "no-cache" })));
}

async function dropOlderVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html\b/, "/");
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
