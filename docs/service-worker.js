// Serves the whole site from one cache, in which each file is stored under its own hash. So an update fetches
// only what changed, and until it is accepted the old version's files stay as they were.

/** @type {Record<string, string>} */
const FILES = {
  /* every file, with its hash */
};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `cornerman ${SCOPE}`;
const DOWNLOADS_AT_ONCE = 6;

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${encodeURIComponent(FILES[path])}`, SCOPE).href;

/**
 * Rejects unless the bytes are this version's.
 * @param {string} path
 */
async function download(path) {
  // Some hosts redirect index.html, and a page may not be served from a redirected response.
  const url = new URL(path.replace(/(^|\/)index\.html$/, "$1"), SCOPE);
  const integrity = FILES[path];
  return fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
}

async function saveWhatIsMissing() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(FILES)
    .filter((path) => !saved.has(keyOf(path)))
    .values();
  const drain = async () => {
    for (const path of missing) await cache.put(keyOf(path), await download(path));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, drain));
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  await Promise.all(
    (await cache.keys()).filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)),
  );
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function respond(path, request) {
  const saved = await caches
    .match(keyOf(path), { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
  return saved ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(saveWhatIsMissing()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.clients.claim().then(dropOtherVersions)),
);

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === "verify") {
    const reply = (/** @type {boolean} */ complete) => () => event.ports[0].postMessage(complete);
    event.waitUntil(saveWhatIsMissing().then(reply(true), reply(false)));
  }
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(SCOPE)) return;
  const path = (url.origin + url.pathname).slice(SCOPE.length).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(FILES, path)) event.respondWith(respond(path, event.request));
  else if (`${path}/index.html` in FILES)
    event.respondWith(Response.redirect(`${SCOPE}${path}/${url.search}`));
  else if (event.request.mode === "navigate")
    event.respondWith(fetch(event.request).catch(() => respond("404.html", event.request)));
});
