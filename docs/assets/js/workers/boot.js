// Downloads the runtime, all of it side by side, and starts Pyodide on it.
import { ROOT } from "../site.js";

const RUNTIME = new URL("runtime/", ROOT);
const ENGINE = "/lib/engine.zip";
const network = fetch.bind(globalThis);

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{ version: string, bridge: (request: string, file?: ArrayBuffer) => string }>}
 */
export async function boot(onProgress) {
  /** @type {RuntimeManifest} */
  const manifest = await (await download("runtime.json", { cache: "no-cache" })).json();
  const { files } = manifest;
  const counted = progressCounter(manifest.bytes, onProgress);
  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await counted(await download(name)).arrayBuffer());
  const indexURL = new URL(".", new URL(files.wasm, RUNTIME)).href;

  const [wasm, stdlib, engine, rules, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    download(files.wasm).then((response) => WebAssembly.compileStreaming(counted(response))),
    bytesOf(files.stdlib),
    bytesOf(files.engine),
    bytesOf(files.rules),
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);

  /** @type {import("pyodide").PyodideInterface} */
  const pyodide = await handingOver(wasm, stdlib, () =>
    loadPyodide({ indexURL, createPyodideModule, lockFileContents: manifest.lock }),
  );
  pyodide.FS.writeFile(ENGINE, engine);
  pyodide.pyimport("sys").path.append(ENGINE);
  const bridge = pyodide.pyimport("cornerman.kit.browser").Bridge(new TextDecoder().decode(rules), ROOT.href);
  return { version: manifest.version, bridge };
}

/**
 * @param {string} name
 * @param {RequestInit} [options]
 */
async function download(name, options) {
  const response = await network(new URL(name, RUNTIME), options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  return response;
}

/**
 * Counts a copy of each response, because the browser caches compiled WebAssembly only for an original.
 * @param {number} total
 * @param {(share: number) => void} onProgress
 */
function progressCounter(total, onProgress) {
  let received = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    onProgress(Math.min(received / total, 1));
  };
  return (/** @type {Response} */ response) => {
    // A broken download is reported by whoever reads the original.
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write }))
      .catch(() => {});
    return response;
  };
}

/**
 * Pyodide fetches these two files itself, and hangs if either fails. Its loader has no option to pass them
 * in, so the two functions that it calls are replaced, in this worker alone.
 * @template T
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} stdlib
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function handingOver(module, stdlib, load) {
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    load().then(resolve, reject);
  });
}
