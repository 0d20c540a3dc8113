// Starts Python: from this device's snapshot if it has a good one, and otherwise from nothing.
import { ROOT } from "../site.js";
import { DownloadFailure, downloadManifest, downloadRuntime } from "./downloads.js";
import { loadPyodide, loadStockPyodide } from "./pyodide.js";
import { SnapshotShelf, unpack } from "./snapshot.js";

const RUNTIME = new URL("runtime/", ROOT);
const ENGINE = "/lib/engine";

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
  const shelf = new SnapshotShelf(RUNTIME);
  const [manifest, saved] = await Promise.all([downloadManifest(RUNTIME), afresh ? undefined : shelf.find()]);
  const { version, files, lock, modules, calculators } = manifest;

  if (manifest.isStock) {
    const parts = downloadRuntime(RUNTIME, files, onProgress);
    const pyodide = await loadStockPyodide(parts, { lockFileContents: lock });
    pyodide.FS.writeFile(ENGINE, await parts.engine);
    pyodide.pyimport("sys").path.unshift(ENGINE);
    return { version, bridge: newBridge(pyodide, await parts.rules), chores: [] };
  }

  if (saved?.version === version) {
    try {
      // A snapshot has imported every module that there is, and holds the rules.
      const { loader, glue, wasm } = files;
      const parts = downloadRuntime(RUNTIME, { loader, glue, wasm }, onProgress);
      const { header, fill } = unpack(saved.packed);
      const restored = await loadPyodide(parts, { lockFileContents: lock, _loadSnapshot: header }, fill);
      return { version, bridge: restored.globals.get("bridge").copy(), chores: [] };
    } catch (error) {
      if (error instanceof DownloadFailure) throw error;
      console.info("The snapshot of Python could not be restored.", error);
    }
  }

  const parts = downloadRuntime(RUNTIME, files, onProgress);
  const pyodide = await loadPyodide(parts, { lockFileContents: lock, _makeSnapshot: true });
  await parts.arrived;
  pyodide.FS.writeFile(ENGINE, await parts.engine, { canOwn: true });
  pyodide.pyimport("bundled").add_file(ENGINE);
  pyodide.FS.unlink(ENGINE);
  const bridge = newBridge(pyodide, await parts.rules);
  pyodide.globals.set("bridge", bridge);
  const gc = pyodide.pyimport("gc");
  const chores = [
    // The site's standard library starts with the collector off.
    () => [gc.freeze(), gc.enable()],
    // A calculator imports only what it needs. The rest comes a module at a time, so that no tap waits long.
    ...modules.flatMap((name) => [
      () => pyodide.pyimport(name).destroy(),
      () => calculators[name] && bridge.prepare(calculators[name]),
    ]),
    // What is alive by now will stay so, and the collector need never look at it again.
    () => [gc.collect(), gc.freeze()],
    () => shelf.replace(version, () => pyodide.makeMemorySnapshot()),
  ];
  return { version, bridge, chores };
}

/**
 * @param {any} pyodide
 * @param {string | undefined} rules
 */
const newBridge = (pyodide, rules) => pyodide.pyimport("cornerman.kit.browser").Bridge(rules, ROOT.href);
