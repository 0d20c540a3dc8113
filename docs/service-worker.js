// Serves the whole site from one cache, in which each file is stored under its own hash. So an update fetches
// only what changed, and until it is accepted the old version's files stay as they were. A file is checked
// against its hash on the way in and on the way out, so neither a sign-in page nor a spoilt copy is served.

/** @type {Record<string, string>} */
const FILES = {
  /* every file, with its hash */
};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `cornerman ${SCOPE}`;
const FILES_AT_ONCE = 6;
const SECONDS_OF_SILENCE = 12;

/** @param {string} path */
const keyOf = (path) => new URL(`${path}?${encodeURIComponent(FILES[path])}`, SCOPE).href;

/**
 * Whether the bytes are this version's.
 * @param {string} path
 * @param {BufferSource} bytes
 */
async function isRight(path, bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return FILES[path] === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * The saved copy, if it is whole. One that is not is thrown away.
 * @param {string} path
 * @param {boolean} [unchecked]
 */
async function savedCopy(path, unchecked) {
  const cache = await caches.open(CACHE);
  const saved = await cache.match(keyOf(path), { ignoreVary: true });
  if (!saved || unchecked) return saved;
  const bytes = await saved
    .clone()
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  if (await isRight(path, bytes)) return saved;
  await cache.delete(keyOf(path), { ignoreVary: true });
  return undefined;
}

/** Gives up on some downloads once none of them has been heard from for a while. */
class Patience extends AbortController {
  #timer = 0;

  renew() {
    clearTimeout(this.#timer);
    this.#timer = self.setTimeout(() => this.abort(), SECONDS_OF_SILENCE * 1000);
  }
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 * @param {Patience} patience
 */
async function download(path, cache, patience) {
  // Some hosts redirect index.html, and a page may not be served from a redirected response.
  const url = new URL(path.replace(/(^|\/)index\.html$/, "$1"), SCOPE);
  patience.renew();
  const response = await fetch(url, { cache, signal: patience.signal });
  const heard = new TransformStream({
    transform(chunk, stream) {
      patience.renew();
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.clone().body?.pipeThrough(heard)).arrayBuffer();
  if (!(await isRight(path, bytes))) throw new Error(`Something else came in place of ${path}.`);
  return response;
}

async function saveWhatIsMissing() {
  const patience = new Patience();
  const paths = Object.keys(FILES).values();
  const drain = async () => {
    const cache = await caches.open(CACHE);
    for (const path of paths) {
      if (await savedCopy(path)) continue;
      const fetched = download(path, "force-cache", patience).catch(() => download(path, "reload", patience));
      await cache.put(keyOf(path), await fetched);
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, drain));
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
  // Hashing the WebAssembly would delay every start. One that is cut short fails to compile, and is asked for again.
  const unchecked = path.endsWith(".wasm") && request.cache !== "reload";
  return (await savedCopy(path, unchecked).catch(() => undefined)) ?? fetch(request);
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
