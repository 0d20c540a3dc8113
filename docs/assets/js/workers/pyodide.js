// Hands Pyodide the parts that downloads.js has fetched. This and snapshot.js lean on Pyodide's internals.

/** @typedef {ReturnType<typeof import("./downloads.js").downloadRuntime>} Parts */

// Pyodide keeps iOS off wasm-gc, on which it crashes. But an iPad calls itself a Mac, and is known only by
// its touch points, of which a worker is told nothing. So every Mac without Chromium's engine passes for one.
if (navigator.platform === "MacIntel" && !/Chrome\/|Firefox\//.test(navigator.userAgent))
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });

/**
 * A failed part is reported once, by `parts.arrived`. Pyodide would leave the same rejection unhandled.
 * @returns {Promise<never>}
 */
const never = () => new Promise(() => {});

/**
 * Pyodide fetches its WebAssembly and its standard library itself, and hangs if either fails. Its loader has
 * no option to pass them in, so the two functions that it calls are replaced, in this worker alone.
 * @param {Parts} parts
 * @param {object} options
 * @param {(module: PyodideModule) => Promise<PyodideModule>} [prepare] Runs once the memory exists.
 * @returns {Promise<any>}
 */
export function loadPyodide(parts, options, prepare) {
  return new Promise((resolve, reject) => {
    parts.arrived.catch(reject);
    globalThis.fetch = async (url) =>
      new Response(String(url).endsWith(".zip") ? await parts.stdlib?.catch(never) : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await parts.wasm.catch(never);
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    /** @param {object} settings */
    const createPyodideModule = async (settings) => {
      const module = await (await parts.glue).default(settings);
      return prepare ? prepare(module) : module;
    };
    Promise.all([parts.loader, parts.glue])
      .then(([loader]) => loader.loadPyodide({ indexURL: parts.folder, createPyodideModule, ...options }))
      .then(resolve, reject);
  });
}

/**
 * Uses only Pyodide's public options, so that it works with any release. Pyodide asks for its WebAssembly again,
 * and gets the copy that downloads.js has just checked from the browser's cache.
 * @param {Parts} parts
 * @param {object} options
 * @returns {Promise<any>}
 */
export async function loadStockPyodide(parts, options) {
  await parts.arrived;
  const stdLibURL = URL.createObjectURL(new Blob([(await parts.stdlib) ?? ""]));
  return (await parts.loader).loadPyodide({ indexURL: parts.folder, stdLibURL, ...options });
}
