// node compile.mjs STOCK SLIM SNAPSHOT_JS FILE...: bundles those files of the sources.zip in the current folder.
// The build fails if the Pyodide that ships cannot import the result, or restore a snapshot.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assume } from "./assume.mjs";
import { define, startPyodide } from "./inside.mjs";

const [stock, slim, snapshotScript, ...files] = process.argv.slice(2);

// Only the stock WebAssembly has the names of characters, which "\N{...}" needs.
const compiling = await startPyodide(stock, { stdLibURL: join(slim, "python_stdlib.zip") });
const modules = define(compiling, "compiler.py").compile_engine(...files);
writeFileSync("modules.txt", modules);

const pyodide = await startPyodide(slim, { _makeSnapshot: true });
pyodide.pyimport("bundled").add_file("bundle");
for (const name of modules.split(" ")) pyodide.pyimport(name);

// More than a new memory holds, so that the restore must grow it.
pyodide.runPython("ballast = bytearray(30_000_000) + b'end'; None");
const { pack, unpack } = await import(pathToFileURL(snapshotScript).href);
const { header, fill } = unpack(pack(pyodide.makeMemorySnapshot()));
const glue = await import(pathToFileURL(join(slim, "pyodide.asm.mjs")).href);
/** @param {object} settings */
const createPyodideModule = async (settings) => fill(await glue.default(settings));
const restored = await startPyodide(slim, { _loadSnapshot: header, createPyodideModule });
assume(restored.runPython("ballast.endswith(b'end')"), "a snapshot of it can be restored");
