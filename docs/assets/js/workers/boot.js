// Starts Pyodide: from this device's snapshot if it has a good one, and otherwise from nothing.
import { ROOT } from "../site.js";
import { download, downloadRuntime } from "./downloads.js";
import { SnapshotShelf } from "./snapshot.js";

const RUNTIME = new URL("runtime/", ROOT);
const ENGINE = "/lib/engine.zip";

/** @typedef {Awaited<ReturnType<typeof downloadRuntime>>} Parts */

/**
 * @param {(share: number) => void} onProgress
 * @param {boolean} afresh Ignores the snapshot, in case it is why the last attempt failed.
 * @returns {Promise<{ version: string, bridge: (request: string, file?: ArrayBuffer) => string }>}
 */
export async function boot(onProgress, afresh) {
  /** @type {RuntimeManifest} */
  const manifest = await (await download(RUNTIME, "runtime.json", { cache: "no-cache" })).json();
  const { version, lock } = manifest;
  const shelf = new SnapshotShelf(RUNTIME, version);
  const [parts, snapshot] = await Promise.all([
    downloadRuntime(RUNTIME, manifest, onProgress),
    afresh ? undefined : shelf.take(),
  ]);

  if (snapshot) {
    try {
      const restored = await load(parts, { lockFileContents: lock, _loadSnapshot: snapshot });
      return { version, bridge: restored.globals.get("bridge").copy() };
    } catch (error) {
      console.info("The snapshot of Python could not be restored.", error);
    }
  }
  const pyodide = await load(parts, { lockFileContents: lock, _makeSnapshot: true });
  pyodide.pyimport("sys").path.append(ENGINE);
  const bridge = pyodide.pyimport("cornerman.kit.browser").Bridge(parts.rules, ROOT.href);
  pyodide.globals.set("bridge", bridge);
  warmUp(bridge, manifest.calculators).then(() => shelf.replace(() => pyodide.makeMemorySnapshot()));
  return { version, bridge };
}

/**
 * Imports one calculator at a time, letting the page's requests go first.
 * @param {{ prepare(calculator: string): void }} bridge
 * @param {string[]} calculators
 */
async function warmUp(bridge, calculators) {
  for (const [place, calculator] of calculators.entries()) {
    await new Promise((resolve) => setTimeout(resolve, place ? 5 : 200));
    bridge.prepare(calculator);
  }
}

/**
 * Pyodide fetches its WebAssembly and its standard library itself, and hangs if either fails. Its loader has
 * no option to pass them in, so the two functions that it calls are replaced, in this worker alone.
 * @param {Parts} parts
 * @param {object} options
 */
async function load({ wasm, stdlib, engine, loadPyodide, indexURL, createPyodideModule }, options) {
  const pyodide = await new Promise((resolve, reject) => {
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    loadPyodide({ indexURL, createPyodideModule, ...options }).then(resolve, reject);
  });
  // Files are not part of a snapshot.
  pyodide.FS.writeFile(ENGINE, engine);
  return pyodide;
}
