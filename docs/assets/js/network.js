// For a network that may stall, cut a file short, or answer with a Wi-Fi sign-in page.

/** A download that delivers nothing for this long is said to have stalled. */
export const STALLED_MS = 12_000;
export const CHECK_SIGNAL = "Check your signal, and sign in to the Wi-Fi if it asks you to.";

/**
 * Tries a download, and once more past the browser's cache if it fails. That also replaces a bad cached file.
 * @template T
 * @param {(cache: RequestCache) => Promise<T>} attempt Rejects unless the file is what it should be.
 * @param {RequestCache} [first]
 */
export const mending = (attempt, first = "default") => attempt(first).catch(() => attempt("reload"));

/**
 * A new address for a script, which is the only way to load one past the cache.
 * @param {URL} script
 */
export const pastTheCache = (script) => `${script}?${Date.now()}`;
