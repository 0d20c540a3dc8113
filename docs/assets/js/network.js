// For a network that may stall, cut a file short, or answer with a Wi-Fi sign-in page.

/** A download that delivers nothing for this long is said to have stalled. */
export const STALLED_MS = 12_000;
export const CHECK_SIGNAL = "Check your signal, and sign in to the Wi-Fi if it asks you to.";

/**
 * The browser's cache may have kept a wrong file. So one that fails is asked for once more, past the cache,
 * which also replaces what that held.
 * @template T
 * @param {(cache: RequestCache) => Promise<T>} attempt Rejects unless the file is what it should be.
 * @param {RequestCache} [first]
 */
export const mending = (attempt, first = "default") => attempt(first).catch(() => attempt("reload"));

/**
 * A script has no such option, so it is asked for under a new address.
 * @param {URL} script
 */
export const pastTheCache = (script) => `${script}?${Date.now()}`;
