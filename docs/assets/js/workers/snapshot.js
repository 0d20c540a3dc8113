// A copy of Python's memory, kept on the device so that the next visit need not boot it again.
// It is only ever a shortcut: whatever goes wrong here, Python boots the plain way.

/** The offline copy and the user's own things come first, so a snapshot is kept only with this much to spare. */
const SPARE_BYTES = 100e6;

const PAGE = 65536;

export class SnapshotShelf {
  #cacheName;
  #key;

  /**
   * @param {URL} runtime
   * @param {string} version Covers every file that the snapshot was made from.
   */
  constructor(runtime, version) {
    this.#cacheName = `cornerman snapshot ${runtime}`;
    this.#key = new URL(`snapshot-${version}`, runtime);
  }

  /** The saved snapshot, not yet read. */
  async find() {
    try {
      return await caches.match(this.#key, { cacheName: this.#cacheName });
    } catch {
      return undefined;
    }
  }

  /** @param {() => Uint8Array<ArrayBuffer>} makeSnapshot */
  async replace(makeSnapshot) {
    try {
      await caches.delete(this.#cacheName);
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      if (quota - usage < SPARE_BYTES) return;
      await (await caches.open(this.#cacheName)).put(this.#key, pack(makeSnapshot()));
    } catch (error) {
      console.info("No snapshot of Python was kept.", error);
    }
  }
}

/**
 * More than half of the memory is zeros, and reading them back would take longer than the restore itself.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
function pack(memory) {
  const pages = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, place) =>
    memory.subarray(place * PAGE, (place + 1) * PAGE),
  );
  const used = pages.map((page) => page.some((byte) => byte));
  const headers = { "memory-bytes": String(memory.length), "pages-kept": used.map(Number).join("") };
  return new Response(new Blob(pages.filter((_, place) => used[place])), { headers });
}

/** @param {Response} packed */
export function unpack(packed) {
  const memory = new Uint8Array(Number(packed.headers.get("memory-bytes")));
  return { memory, filled: fill(memory, packed) };
}

/**
 * @param {Uint8Array} memory
 * @param {Response} packed
 */
async function fill(memory, packed) {
  const kept = [...(packed.headers.get("pages-kept") ?? "")].flatMap((flag, place) =>
    flag === "1" ? [place] : [],
  );
  const reader = /** @type {ReadableStream<Uint8Array>} */ (packed.body).getReader();
  let read = 0;
  for (let { value: chunk } = await reader.read(); chunk; { value: chunk } = await reader.read()) {
    while (chunk.length) {
      const piece = chunk.subarray(0, PAGE - (read % PAGE));
      memory.set(piece, kept[Math.floor(read / PAGE)] * PAGE + (read % PAGE));
      read += piece.length;
      chunk = chunk.subarray(piece.length);
    }
  }
  if (Math.ceil(read / PAGE) !== kept.length) throw new Error("The snapshot is cut short.");
}
