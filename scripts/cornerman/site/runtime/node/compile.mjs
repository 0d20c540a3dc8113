// node compile.mjs PYODIDE SNAPSHOT_JS MODULE...: compiles the sources.zip in the current folder.
// The Pyodide is the one that ships, so the build fails if it cannot import a module, or restore a snapshot.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assume } from "./assume.mjs";
import { define, startPyodide } from "./inside.mjs";

const [folder, snapshotScript, ...modules] = process.argv.slice(2);
const library = join(folder, "bytecode.zip");

const pyodide = await startPyodide(folder, library, { _makeSnapshot: true });
const compiler = define(pyodide, "compiler.py");
const compiled = compiler.compile_imported(...modules);
compiler.save_known_methods();
writeFileSync("modules.txt", compiled);

// More than a new memory holds, so that the restore must grow it.
pyodide.runPython("ballast = bytearray(30_000_000) + b'end'");
const { pack, unpack } = await import(pathToFileURL(snapshotScript).href);
const { header, fill } = unpack(pack(pyodide.makeMemorySnapshot()));
const glue = await import(pathToFileURL(join(folder, "pyodide.asm.mjs")).href);
/** @param {object} settings */
const createPyodideModule = async (settings) => fill(await glue.default(settings));
const restored = await startPyodide(folder, library, { _loadSnapshot: header, createPyodideModule });
assume(restored.runPython("ballast.endswith(b'end')"), "a snapshot of it can be restored");
