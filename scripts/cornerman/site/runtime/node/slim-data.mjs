// Blanks the static data of Pyodide's WebAssembly that the site never reads. Nothing moves.
import { createHash } from "node:crypto";
import { assume } from "./assume.mjs";
import { I32_CONST, Reader } from "./wasm-file.mjs";

/**
 * Tables that no name or pointer leads to. Their addresses were read from the functions that use them, and
 * hold only for the memory with this hash. Any other Pyodide keeps them, and is 0.4 MB heavier.
 */
const KNOWN_TABLES = {
  hash: "efb69f4702292c35",
  // The names of characters, from the first table of `unicodedata.name` to the first of `normalize`.
  characterNames: [1574128, 2020448],
  // The C library's East Asian encodings, from the first table of `iconv` to the end of its last.
  iconv: [2828064, 2962526],
};

/**
 * What in_pyodide/static_data.py found.
 * @typedef {object} Survey
 * @property {[start: number, end: number][]} codecs
 * @property {string[]} docstrings
 * @property {[stock: string, lighter: string][]} frozen
 */

/**
 * @param {import("./wasm-file.mjs").WasmFile} wasm
 * @param {Survey} survey
 */
export function slimData({ memory, bodies }, { codecs, docstrings, frozen }) {
  const { hash, ...tables } = KNOWN_TABLES;
  const isKnown = createHash("sha256").update(memory).digest("hex").startsWith(hash);
  const addresses = addressesIn(memory, bodies);

  for (const [stock, lighter] of frozen.map((pair) => pair.map((hex) => Buffer.from(hex, "hex")))) {
    const at = memory.indexOf(stock);
    assume(at > 0 && lighter.length <= stock.length, "its frozen modules can be replaced where they lie");
    memory.fill(0, at, at + stock.length).set(lighter, at);
  }
  for (const docstring of docstrings) {
    let at = memory.indexOf(`${docstring}\0`);
    // The linker lets a string share the end of a longer one, so this stops where any other might begin.
    if (at > 0) {
      do memory[at++] = 0;
      while (memory[at] && !addresses.has(at));
    }
  }
  for (const [start, end] of [...codecs, ...(isKnown ? Object.values(tables) : [])])
    memory.fill(0, start, end);
}

/**
 * Every number in the data or the code that could be an address.
 * @param {Buffer} memory
 * @param {Buffer[]} bodies
 */
function addressesIn(memory, bodies) {
  const found = new Set(new Uint32Array(memory.buffer, memory.byteOffset, memory.length >> 2));
  for (const body of bodies) {
    body.forEach((byte, at) => {
      if (byte === I32_CONST) found.add(new Reader(body, at + 1).number());
    });
  }
  return found;
}
