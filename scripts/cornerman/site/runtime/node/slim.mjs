// node slim.mjs NODE_MODULES MODULE...: writes a Pyodide that holds little more than those modules need.
// The current folder has the standard library's sources, in sources.zip.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { assume } from "./assume.mjs";
import { define, startPyodide } from "./inside.mjs";
import { optionalModules, slimCode } from "./slim-code.mjs";
import { slimData } from "./slim-data.mjs";
import { slimGlue } from "./slim-glue.mjs";
import { WasmFile } from "./wasm-file.mjs";

const [modules, ...wanted] = process.argv.slice(2);
const stock = join(modules, "pyodide");
/** @param {string} name */
const read = (name) => readFileSync(join(stock, name));
const [loader, glue] = [`${read("pyodide.mjs")}`, `${read("pyodide.asm.mjs")}`];
const wasm = new WasmFile(read("pyodide.asm.wasm"));

// Without these, iOS takes a wasm-gc path on which it crashes: Pyodide's issues 5428 and 5670.
for (const [name, script] of Object.entries({ loader, glue }))
  assume(script.includes("/iPad|iPhone|iPod/"), `its ${name} keeps iOS off wasm-gc`);

const pyodide = await startPyodide(stock, { stdLibURL: resolve("sources.zip") });
const compiler = define(pyodide, "compiler.py");
const cut = compiler.compile_library(wanted.join(" "), [...optionalModules(wasm).keys()].join(" "));
const survey = JSON.parse(define(pyodide, "static_data.py").survey(compiler.compiled));

const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));
const { script, exports } = await slimGlue(glue, loader, wasm.imports, esbuild);
slimData(wasm, survey);
slimCode(wasm, exports, cut.split(" "));
const slim = wasm.toBytes();
assume(WebAssembly.validate(slim), "its WebAssembly is still valid once slimmed");

writeFileSync("pyodide.mjs", loader);
writeFileSync("pyodide.asm.mjs", script);
writeFileSync("pyodide.asm.wasm", slim);
writeFileSync(
  "pyodide-lock.json",
  JSON.stringify({ ...JSON.parse(`${read("pyodide-lock.json")}`), packages: {} }),
);
