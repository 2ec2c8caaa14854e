/** Keeps a copy of every file of the page, those that load on demand too, so that it works offline. */

declare const self: ServiceWorkerGlobalScope;
/** Written by the build, in vite.config.ts. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

/** Caches are shared by a whole host, which may serve other apps or other copies of this one. */
const CACHE_PREFIX = `shudu ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const PATIENCE_MS = 3000;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Hosts differ on whether the page is at index.html, but all have it at the folder's address.
  const page = new Request("./", { cache: "no-cache" });
  await cache.addAll(BUILD.files.map((file) => (file === "index.html" ? page : file)));
}

/** Runs once no tab shows the earlier build, which until then can still load its own files. */
async function takeOver(): Promise<void> {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page comes from the network when it can, so that a new build shows at once. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (
    (await Promise.race([fresh.catch(() => undefined), late])) ??
    (await caches.match("./", { cacheName: CACHE, ignoreVary: true })) ??
    fresh
  );
}

/** Other files are named after their content, so any build's copy will do. */
async function openFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

function isPage({ url }: Request): boolean {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/index\.html$/, "") === self.registration.scope;
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  event.respondWith(isPage(event.request) ? openPage(event.request) : openFile(event.request));
});

export {};
