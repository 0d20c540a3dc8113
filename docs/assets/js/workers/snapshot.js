// A copy of Python's memory, kept on the device so that the next visit need not boot it again.
// It is only ever a shortcut: whatever goes wrong here, Python boots the plain way.

/** The offline copy and the user's own things come first, so a snapshot is kept only with this much to spare. */
const SPARE_BYTES = 100e6;

const PAGE = 65536;

export class SnapshotShelf {
  #cacheName;
  #key;

  /** @param {URL} runtime */
  constructor(runtime) {
    this.#cacheName = `cornerman snapshot ${runtime}`;
    this.#key = new URL("snapshot", runtime);
  }

  /** The saved snapshot, not yet read. */
  async find() {
    try {
      const packed = await caches.match(this.#key, { cacheName: this.#cacheName });
      return packed && { packed, version: packed.headers.get("version") };
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} version Covers every file that the snapshot is made from.
   * @param {() => Uint8Array<ArrayBuffer>} makeSnapshot
   */
  async replace(version, makeSnapshot) {
    try {
      await caches.delete(this.#cacheName);
      // Safari 16 gives no estimate, but allows a site about 1 GB.
      const { quota = SPARE_BYTES, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage < SPARE_BYTES) return;
      const packed = pack(makeSnapshot());
      packed.headers.set("version", version);
      await (await caches.open(this.#cacheName)).put(this.#key, packed);
    } catch (error) {
      console.info("No snapshot of Python was kept.", error);
    }
  }
}

/**
 * Pyodide's snapshot is a header and then the whole memory. More than half of that is zeros, and reading them
 * back would take longer than the restore itself.
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
export function pack(snapshot) {
  const [, headerBytes] = new Uint32Array(snapshot.buffer, 0, 2);
  const pages = Array.from({ length: (snapshot.length - headerBytes) / PAGE }, (_, place) =>
    snapshot.subarray(headerBytes + place * PAGE).subarray(0, PAGE),
  );
  const used = pages.map((page) => new Uint32Array(page.buffer, page.byteOffset, PAGE / 4).some(Boolean));
  const body = new Blob([snapshot.subarray(0, headerBytes), ...pages.filter((_, place) => used[place])]);
  const headers = { "header-bytes": String(headerBytes), "pages-kept": used.map(Number).join("") };
  return new Response(body, { headers });
}

/**
 * Pyodide is given the header alone, and the pages go straight into its memory once that exists.
 * @param {Response} packed
 */
export function unpack(packed) {
  const headerBytes = Number(packed.headers.get("header-bytes"));
  const used = Array.from(packed.headers.get("pages-kept") ?? "", Number);
  const whole = packed.blob().then((body) => {
    if (body.size !== headerBytes + used.filter(Boolean).length * PAGE) throw new Error("It is cut short.");
    return body;
  });
  const pages = whole.then((body) => body.slice(headerBytes).arrayBuffer());
  const header = whole.then((body) => body.slice(0, headerBytes).arrayBuffer());
  // A failure is reported when Pyodide comes to read them.
  Promise.allSettled([header, pages]);

  /** @param {PyodideModule} module */
  async function fill(module) {
    if (module.HEAPU8.length < used.length * PAGE) module.growMemory(used.length * PAGE);
    // A new memory is blank but for its static data, which lies below the stack.
    const memory = module.HEAPU8.fill(0, 0, module.___stack_low);
    const kept = await pages;
    let read = 0;
    for (const [place, isUsed] of used.entries()) {
      if (isUsed) memory.set(new Uint8Array(kept, PAGE * read++, PAGE), place * PAGE);
    }
    return module;
  }
  return { header, fill };
}
