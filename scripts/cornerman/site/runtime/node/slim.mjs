// node slim.mjs NODE_MODULES MODULE...: writes a Pyodide that holds little more than those modules need.
// The current folder has the standard library's sources, in sources.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { assume } from "./assume.mjs";
import { define, startPyodide } from "./inside.mjs";
import { slimGlue } from "./slim-glue.mjs";
import { slimWasm } from "./slim-wasm.mjs";

const [modules, ...wanted] = process.argv.slice(2);
const stock = join(modules, "pyodide");
/** @param {string} name */
const read = (name) => readFileSync(join(stock, name));
const [loader, glue] = [`${read("pyodide.mjs")}`, `${read("pyodide.asm.mjs")}`];
const wasm = read("pyodide.asm.wasm");

// Without these, iOS takes a wasm-gc path on which it crashes: Pyodide's issues 5428 and 5670.
for (const [name, script] of Object.entries({ loader, glue }))
  assume(script.includes("/iPad|iPhone|iPod/"), `its ${name} keeps iOS off wasm-gc`);

const pyodide = await startPyodide(stock, "sources.zip");
writeFileSync("modules.txt", define(pyodide, "compiler.py").compile_imported(...wanted));
const unusedData = JSON.parse(define(pyodide, "codec_tables.py").extents());

const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));
const { script, exports } = await slimGlue(glue, loader, imports, esbuild);
writeFileSync("pyodide.mjs", loader);
writeFileSync("pyodide.asm.mjs", script);
writeFileSync("pyodide.asm.wasm", slimWasm(wasm, exports, unusedData));
writeFileSync(
  "pyodide-lock.json",
  JSON.stringify({ ...JSON.parse(`${read("pyodide-lock.json")}`), packages: {} }),
);
