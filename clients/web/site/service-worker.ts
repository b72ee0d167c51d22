// Keeps the whole site, so that it works offline. A new version takes over once every tab of the
// old one has closed, so no page mixes the files of two.

declare const self: ServiceWorkerGlobalScope;
/** These two are filled in by the build. */
declare const FILES: string[];
declare const VERSION: string;

// Other sites may share the origin, under other paths.
const PREFIX = `sequence ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function keep(file: string): Promise<void> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const cache = await caches.open(CACHE);
  // A copy, as some hosts redirect index.html, and a browser refuses a redirected page from a worker.
  await cache.put(file, new Response(response.body, response));
}

async function dropOlderVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  if (url.pathname.endsWith("/")) url.pathname += "index.html";
  return (await caches.match(url, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(Promise.all(FILES.map(keep))));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
