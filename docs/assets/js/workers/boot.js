// Starts Pyodide: from this device's snapshot if it has a good one, and otherwise from nothing.
import { ROOT } from "../site.js";
import { download, downloadRuntime } from "./downloads.js";
import { SnapshotShelf, unpack } from "./snapshot.js";

const RUNTIME = new URL("runtime/", ROOT);
const ENGINE = "/lib/engine.zip";

/** @typedef {ReturnType<typeof downloadRuntime>} Parts */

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
  const saved = afresh ? undefined : await shelf.find();
  // With a snapshot on the device, the other files are too, and counting them would only slow the start.
  const parts = downloadRuntime(RUNTIME, manifest, saved ? undefined : onProgress);

  if (saved) {
    try {
      const { memory, filled } = unpack(saved);
      const restored = await load(parts, { lockFileContents: lock, _loadSnapshot: memory }, filled);
      return { version, bridge: restored.globals.get("bridge").copy() };
    } catch (error) {
      console.info("The snapshot of Python could not be restored.", error);
    }
  }
  const pyodide = await load(parts, { lockFileContents: lock, _makeSnapshot: true });
  pyodide.pyimport("sys").path.append(ENGINE);
  const bridge = pyodide.pyimport("cornerman.kit.browser").Bridge(await parts.rules, ROOT.href);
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
 * @param {Promise<void>} [memoryFilled] Pyodide needs a snapshot's size at once, but its contents only later.
 */
async function load(parts, options, memoryFilled) {
  const pyodide = await new Promise((resolve, reject) => {
    Promise.all([...Object.values(parts), memoryFilled]).catch(reject);
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await parts.stdlib : null);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await parts.wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    parts.scripts
      .then(([{ loadPyodide }, { default: createModule }]) => {
        /** @param {object} settings */
        const createPyodideModule = async (settings) =>
          (await Promise.all([createModule(settings), memoryFilled]))[0];
        return loadPyodide({ indexURL: parts.folder, createPyodideModule, ...options });
      })
      .then(resolve, reject);
  });
  // Files are not part of a snapshot.
  pyodide.FS.writeFile(ENGINE, await parts.engine);
  return pyodide;
}
