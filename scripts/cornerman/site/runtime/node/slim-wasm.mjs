// Empties the parts of Pyodide's WebAssembly that the site cannot reach. Nothing moves or is renumbered.
import { assume } from "./assume.mjs";
import { FUNCTION, Reader, WasmFile } from "./wasm-file.mjs";

/** No locals, and one instruction: `unreachable`. */
const TRAP = Buffer.of(0, 0x00, 0x0b);
/** `call`, `return_call` and `ref.func`, which are followed by a function's index. */
const NAMES_A_FUNCTION = new Set([0x10, 0x12, 0xd2]);
/** The C libraries behind the modules that standard_library.py bars. They are linked side by side. */
const UNUSED_LIBRARIES =
  /^(lzma_|sqlite3|ZSTD|ZDICT_|FSE_|HUF_|HIST_|POOL_|COVER_|ERR_get|div(suf|bwt)|BZ2_)|ProcAddress$|_proc_address/;
/** Identical functions were merged when Pyodide was built, so a library's short ones may serve others too. */
const SHAREABLE_BYTES = 200;

/**
 * @param {Buffer<ArrayBuffer>} file
 * @param {Set<string>} wanted The exports to keep. The rest are there for compiled packages to link to.
 * @param {[start: number, end: number][]} unusedData
 */
export function slimWasm(file, wanted, unusedData) {
  const wasm = new WasmFile(file);
  emptyLibraries(wasm);
  wasm.exports = wasm.exports.filter(({ name }) => wanted.has(name));
  const reached = reachable(wasm);
  wasm.bodies = wasm.bodies.map((body, place) => (reached.has(wasm.firstBody + place) ? body : TRAP));
  for (const { at, bytes } of wasm.data) {
    for (const [start, end] of unusedData)
      bytes.subarray(Math.max(start - at, 0), Math.max(end - at, 0)).fill(0);
  }
  const slim = wasm.toBytes();
  assume(WebAssembly.validate(slim), "its WebAssembly is still valid once slimmed");
  return slim;
}

/** @param {WasmFile} wasm */
function emptyLibraries({ exports, bodies, firstBody }) {
  const named = exports
    .filter(({ kind, index }) => kind === FUNCTION && bodies[index - firstBody]?.length > SHAREABLE_BYTES)
    .map(({ name, index }) => ({ name, place: index - firstBody }));
  const places = named.filter(({ name }) => UNUSED_LIBRARIES.test(name)).map(({ place }) => place);
  assume(places.length, "it holds SQLite and the compressors");
  const [first, last] = [Math.min(...places), Math.max(...places)];
  for (const { name, place } of named) {
    assume(
      UNUSED_LIBRARIES.test(name) || place < first || place > last,
      `${name} lies outside the unused libraries`,
    );
  }
  for (let place = first; place <= last; place++) {
    if (bodies[place].length > SHAREABLE_BYTES) bodies[place] = TRAP;
  }
}

/**
 * Takes every byte that looks like a call for one, which can only keep too much.
 * @param {WasmFile} wasm
 */
function reachable({ exports, table, bodies, firstBody }) {
  const reached = new Set([
    ...exports.filter(({ kind }) => kind === FUNCTION).map(({ index }) => index),
    ...table.flatMap(({ functions }) => functions),
  ]);
  for (const index of reached) {
    const body = bodies[index - firstBody];
    body?.forEach((byte, at) => {
      if (NAMES_A_FUNCTION.has(byte)) reached.add(new Reader(body, at + 1).number());
    });
  }
  return reached;
}
