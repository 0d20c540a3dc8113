// A copy of Python's memory, kept on the device so that the next visit need not boot it again.
// It is only ever a shortcut: whatever goes wrong here, Python boots the plain way.

/** The offline copy and the user's own things come first, so a snapshot is kept only with this much to spare. */
const SPARE_BYTES = 100e6;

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

  async take() {
    try {
      return await (await caches.match(this.#key, { cacheName: this.#cacheName }))?.arrayBuffer();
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
      await (await caches.open(this.#cacheName)).put(this.#key, new Response(makeSnapshot()));
    } catch (error) {
      console.info("No snapshot of Python was kept.", error);
    }
  }
}
