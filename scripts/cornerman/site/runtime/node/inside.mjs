// Runs the build's Python inside Pyodide, since bytecode and imports belong to one version of Python.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Starts Pyodide in the current folder.
 * @param {string} folder Pyodide's.
 * @param {object} [options]
 */
export async function startPyodide(folder, options) {
  const { loadPyodide } = await import(pathToFileURL(resolve(folder, "pyodide.mjs")).href);
  // A fixed seed gives the same bytes on every build.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, ...options });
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
  const [main, builtins] = ["__main__", "builtins"].map(pyodide.pyimport);
  const source = readFileSync(new URL(`../in_pyodide/${filename}`, import.meta.url), "utf8");
  builtins.exec(builtins.compile(source, filename, "exec"), main.__dict__);
  return main;
}

// Node would print the line that threw, which here is the whole of a minified script.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
