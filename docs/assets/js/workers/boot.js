// Starts Python: from this device's snapshot if it has a good one, and otherwise from nothing.
import { ROOT } from "../site.js";
import { DownloadFailure, downloadManifest, downloadRuntime } from "./downloads.js";
import { loadPyodide } from "./pyodide.js";
import { SnapshotShelf, unpack } from "./snapshot.js";

const RUNTIME = new URL("runtime/", ROOT);
const ENGINE = "/lib/engine.zip";

/**
 * @typedef {object} Booted
 * @property {string} version
 * @property {(request: string, file?: ArrayBuffer) => string} bridge
 * @property {(() => unknown)[]} chores Short jobs that make later answers and later visits quicker.
 */

/**
 * @param {(share: number) => void} onProgress
 * @param {boolean} afresh Ignores the snapshot, in case it is why the last attempt failed.
 * @returns {Promise<Booted>}
 */
export async function boot(onProgress, afresh) {
  const { version, files, lock, modules, calculators } = await downloadManifest(RUNTIME);
  const parts = downloadRuntime(RUNTIME, files, onProgress);
  const shelf = new SnapshotShelf(RUNTIME, version);
  /**
   * @param {object} options
   * @param {(module: PyodideModule) => Promise<PyodideModule>} [prepare]
   */
  const load = async (options, prepare) => {
    const pyodide = await loadPyodide(parts, { lockFileContents: lock, ...options }, prepare);
    // Files are not part of a snapshot.
    pyodide.FS.writeFile(ENGINE, await parts.engine, { canOwn: true });
    return pyodide;
  };

  const saved = afresh ? undefined : await shelf.find();
  if (saved) {
    try {
      const { header, fill } = unpack(saved);
      const restored = await load({ _loadSnapshot: header }, fill);
      return { version, bridge: restored.globals.get("bridge").copy(), chores: [] };
    } catch (error) {
      if (error instanceof DownloadFailure) throw error;
      console.info("The snapshot of Python could not be restored.", error);
    }
  }

  const pyodide = await load({ _makeSnapshot: true });
  pyodide.pyimport("sys").path.unshift(ENGINE);
  pyodide.pyimport("known_methods");
  const bridge = pyodide.pyimport("cornerman.kit.browser").Bridge(await parts.rules, ROOT.href);
  pyodide.globals.set("bridge", bridge);
  const chores = [
    // A calculator imports only what it needs. The rest comes a module at a time, so that no tap waits long.
    ...modules.map((name) => () => pyodide.pyimport(name).destroy()),
    ...calculators.map((id) => () => bridge.prepare(id)),
    // The site's standard library starts with the collector off. What is alive by now will stay so.
    () => pyodide.runPython("import gc; gc.collect(); gc.freeze(); gc.enable()"),
    () => shelf.replace(() => pyodide.makeMemorySnapshot()),
  ];
  return { version, bridge, chores };
}
