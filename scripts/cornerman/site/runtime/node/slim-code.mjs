// Empties the functions of Pyodide's WebAssembly that the site cannot reach. Nothing moves or is renumbered.
import { assume } from "./assume.mjs";
import { FUNCTION, Reader } from "./wasm-file.mjs";

/** No locals, and one instruction: `unreachable`. */
const TRAP = Buffer.of(0, 0x00, 0x0b);
/** `call`, `return_call` and `ref.func`, which are followed by a function's index. */
const NAMES_A_FUNCTION = new Set([0x10, 0x12, 0xd2]);
/** The C libraries behind the modules that standard_library.py bars. They are linked side by side. */
const UNUSED_LIBRARIES =
  /^(lzma_|sqlite3|ZSTD|ZDICT_|FSE_|HUF_|HIST_|POOL_|COVER_|ERR_get|div(suf|bwt)|BZ2_)|ProcAddress$|_proc_address/;
/** Identical functions were merged when Pyodide was built, so a library's short ones may serve others too. */
const SHAREABLE_BYTES = 200;
/** The names of C++'s standard library, which is there for compiled packages. */
const CPP_LIBRARY = /^_Z.{0,6}St3__2/;

/** @typedef {import("./wasm-file.mjs").WasmFile} WasmFile */

/**
 * @param {WasmFile} wasm
 * @param {Set<string>} wanted The exports to keep. The rest are there for compiled packages to link to.
 * @param {string[]} unusedModules
 */
export function slimCode(wasm, wanted, unusedModules) {
  emptyLibraries(wasm);
  const modules = optionalModules(wasm);
  const unused = new Set([
    ...unusedModules.flatMap((name) => modules.get(name) ?? []),
    ...wasm.exports
      .filter(({ kind, name }) => kind === FUNCTION && CPP_LIBRARY.test(name))
      .map(({ index }) => index),
  ]);
  wasm.exports = wasm.exports.filter(({ name }) => wanted.has(name));
  const exported = wasm.exports.filter(({ kind }) => kind === FUNCTION).map(({ index }) => index);
  const pointedAt = wasm.table.flatMap(({ functions }) => functions);
  // Whatever the rest calls directly stays, wherever it lies.
  const needed = reachable(wasm, [...exported, ...pointedAt.filter((index) => !unused.has(index))]);
  wasm.bodies = wasm.bodies.map((body, place) => {
    const index = wasm.firstBody + place;
    return unused.has(index) && !needed.has(index) && body.length > SHAREABLE_BYTES ? TRAP : body;
  });
  const reached = reachable(wasm, [...exported, ...pointedAt]);
  wasm.bodies = wasm.bodies.map((body, place) => (reached.has(wasm.firstBody + place) ? body : TRAP));
}

/**
 * The C modules that Python can start without, each with the indexes of its functions. They are linked one after
 * another, and each begins with its PyInit function.
 * @param {WasmFile} wasm
 */
export function optionalModules({ exports }) {
  const starts = exports.filter(({ name }) => name.startsWith("PyInit_")).sort((a, b) => a.index - b.index);
  const [first, last] = ["PyInit__ctypes", "PyInit__testclinic_limited"].map((wanted) =>
    starts.findIndex(({ name }) => name === wanted),
  );
  assume(first >= 0 && first < last, "its optional modules run from _ctypes to _testclinic_limited");
  return new Map(
    starts.slice(first, last).map(({ name, index }, place) => {
      const length = starts[first + place + 1].index - index;
      return [name.replace("PyInit_", ""), Array.from({ length }, (_, offset) => index + offset)];
    }),
  );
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
 * @param {number[]} roots
 */
function reachable({ bodies, firstBody }, roots) {
  const reached = new Set(roots);
  for (const index of reached) {
    const body = bodies[index - firstBody];
    body?.forEach((byte, at) => {
      if (NAMES_A_FUNCTION.has(byte)) reached.add(new Reader(body, at + 1).number());
    });
  }
  return reached;
}
