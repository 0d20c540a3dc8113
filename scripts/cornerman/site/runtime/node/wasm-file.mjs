// Reads the parts of a WebAssembly file that the build edits, and writes them back.
// https://webassembly.github.io/spec/core/binary/modules.html
import { assume } from "./assume.mjs";

const [HEADER_BYTES, EXPORTS, START, ELEMENTS, CODE, DATA, DATA_COUNT] = [8, 7, 8, 9, 10, 11, 12];
const END = 0x0b;
/** Data is split into segments at each run of this many zeros. */
const LONG_GAP = 64;
export const I32_CONST = 0x41;
export const FUNCTION = 0;

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /**
   * @template T
   * @param {(reader: Reader) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, () => item(this));
  }

  /** Where a segment of the table or of the memory goes. */
  place() {
    const [mode, opcode, offset, end] = [this.number(), this.number(), this.number(), this.number()];
    assume(mode === 0 && opcode === I32_CONST && end === END, "every segment has a fixed place");
    return offset;
  }
}

/**
 * @param {number} value
 * @returns {Buffer}
 */
const number = (value) =>
  value < 128 ? Buffer.of(value) : Buffer.concat([Buffer.of((value & 127) | 128), number(value >>> 7)]);
/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);
/** @param {Buffer[]} items */
const list = (items) => Buffer.concat([number(items.length), ...items]);

/** @param {Buffer} memory */
function* segments(memory) {
  const gap = Buffer.alloc(LONG_GAP);
  for (let at = 0; at < memory.length; at++) {
    if (!memory[at]) continue;
    const gapAt = memory.indexOf(gap, at);
    const end = gapAt < 0 ? memory.length : gapAt;
    // An address is signed, and padding it to four bytes keeps its top bit clear.
    const address = [0, 7, 14].map((shift) => ((at >> shift) & 127) | 128);
    yield Buffer.concat([
      Buffer.of(0, I32_CONST, ...address, at >> 21, END),
      sized(memory.subarray(at, end)),
    ]);
    at = end;
  }
}

export class WasmFile {
  #header;
  /** @type {{ id: number, bytes: Buffer }[]} */
  #sections = [];

  /** @param {Buffer<ArrayBuffer>} file */
  constructor(file) {
    this.#header = file.subarray(0, HEADER_BYTES);
    for (const reader = new Reader(file, HEADER_BYTES); reader.at < file.length; )
      this.#sections.push({ id: reader.number(), bytes: reader.sized() });
    assume(!this.#sections.some(({ id }) => id === START), "the module has no start function");

    this.imports = WebAssembly.Module.imports(new WebAssembly.Module(file));
    /** The index of the first body: imported functions are numbered ahead of it. */
    this.firstBody = this.imports.filter(({ kind }) => kind === "function").length;
    this.exports = this.#list(EXPORTS, (r) => ({
      name: `${r.sized()}`,
      kind: r.number(),
      index: r.number(),
    }));
    this.bodies = this.#list(CODE, (r) => r.sized());
    /** The functions that C code can call through a pointer. */
    this.table = this.#list(ELEMENTS, (r) => ({ at: r.place(), functions: r.list(() => r.number()) }));
    const data = this.#list(DATA, (r) => ({ at: r.place(), bytes: r.sized() }));
    /** The static data, as it lies in memory at the start. */
    this.memory = Buffer.alloc(Math.max(...data.map(({ at, bytes }) => at + bytes.length)));
    for (const { at, bytes } of data) this.memory.set(bytes, at);
  }

  toBytes() {
    const exports = this.exports.map(({ name, kind, index }) =>
      Buffer.concat([sized(Buffer.from(name)), number(kind), number(index)]),
    );
    const data = [...segments(this.memory)];
    /** @type {Record<number, Buffer>} */
    const edited = {
      [EXPORTS]: list(exports),
      [CODE]: list(this.bodies.map(sized)),
      [DATA]: list(data),
      [DATA_COUNT]: number(data.length),
    };
    const sections = this.#sections.flatMap(({ id, bytes }) => [number(id), sized(edited[id] ?? bytes)]);
    return Buffer.concat([this.#header, ...sections]);
  }

  /**
   * @template T
   * @param {number} section
   * @param {(reader: Reader) => T} item
   */
  #list(section, item) {
    const found = this.#sections.find(({ id }) => id === section);
    assume(found, `the module has a section ${section}`);
    return new Reader(found.bytes).list(item);
  }
}
