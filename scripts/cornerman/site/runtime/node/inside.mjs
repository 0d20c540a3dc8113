// Runs the build's Python inside Pyodide, since bytecode and imports belong to one version of Python.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Starts Pyodide in the current folder.
 * @param {string} folder Pyodide's.
 * @param {string} library The standard library's zip.
 * @param {object} [options]
 */
export async function startPyodide(folder, library, options) {
  const { loadPyodide } = await import(pathToFileURL(resolve(folder, "pyodide.mjs")).href);
  // A fixed seed gives the same bytes on every build, and tracebacks can do without their column numbers.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env, stdLibURL: resolve(library), ...options });
  pyodide.mountNodeFS("/build", ".");
  pyodide.FS.chdir("/build");
  return pyodide;
}

/**
 * Runs a file of ../in_pyodide, and returns what it defines.
 * @param {Awaited<ReturnType<typeof startPyodide>>} pyodide
 * @param {string} filename
 */
export function define(pyodide, filename) {
  pyodide.runPython(readFileSync(new URL(`../in_pyodide/${filename}`, import.meta.url), "utf8"), {
    filename,
  });
  return pyodide.pyimport("__main__");
}

// Node would print the line that threw, which here is the whole of a minified script.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
