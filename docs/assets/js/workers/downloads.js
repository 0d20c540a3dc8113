// Fetches the runtime, all of it side by side, and takes no file on trust.
import { mending, pastTheCache } from "../network.js";

/** Taken now, because pyodide.js replaces the global. */
const network = fetch.bind(globalThis);

/** A file did not arrive, or was not what it should be. Its `status` is set if the server said why. */
export class DownloadFailure extends Error {
  /** @param {{ cause?: unknown, status?: number }} details */
  constructor({ cause, status }) {
    super("A file of the runtime could not be loaded.", { cause });
    this.status = status;
  }
}

/** @type {typeof mending} */
const obtain = (attempt, first) =>
  mending(attempt, first).catch((cause) => {
    throw cause instanceof DownloadFailure ? cause : new DownloadFailure({ cause });
  });

/**
 * @param {URL} url
 * @param {RequestCache} cache
 */
async function download(url, cache) {
  const response = await network(url, { cache });
  if (!response.ok) throw new DownloadFailure({ status: response.status });
  return response;
}

/**
 * @param {URL} runtime
 * @returns {Promise<RuntimeManifest>}
 */
export function downloadManifest(runtime) {
  const url = new URL("runtime.json", runtime);
  return obtain(async (cache) => (await download(url, cache)).json(), "no-cache");
}

/**
 * A promise for each part, so that Pyodide can begin before the largest has arrived.
 * @param {URL} runtime
 * @param {Partial<RuntimeManifest["files"]> & Record<"loader" | "glue" | "wasm", RuntimeFile>} files
 * @param {(share: number) => void} onProgress Called with 1 only once every part is here.
 */
export function downloadRuntime(runtime, files, onProgress) {
  const counter = new Counter(Object.values(files), onProgress);
  /**
   * @template T
   * @param {RuntimeFile} file
   * @param {(response: Response) => Promise<T>} read Rejects unless the file is whole.
   */
  const part = (file, read) =>
    obtain(async (cache) => read(counter.watch(file, await download(new URL(file.name, runtime), cache))));

  const parts = {
    wasm: part(files.wasm, (response) => WebAssembly.compileStreaming(response)),
    glue: script(new URL(files.glue.name, runtime)),
    loader: script(new URL(files.loader.name, runtime)),
    stdlib: files.stdlib && part(files.stdlib, unpacked),
    engine: files.engine && part(files.engine, unpacked),
    rules: files.rules && part(files.rules, checkedJson),
  };
  const arrived = Promise.all(Object.values(parts)).then(() => onProgress(1));
  return { ...parts, arrived, folder: new URL(".", new URL(files.wasm.name, runtime)).href };
}

/** @param {URL} url */
function script(url) {
  return obtain(async (cache) => {
    if (cache === "default") return import(url.href);
    await (await download(url, cache)).text();
    // Unlike an import, that tells a server's error from a bad signal.
    return import(pastTheCache(url));
  });
}

/**
 * The stream fails on a wrong checksum, and on an early end.
 * @param {Response} response
 */
async function unpacked({ body }) {
  return new Uint8Array(
    await new Response(body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
  );
}

/** @param {Response} response */
async function checkedJson(response) {
  const text = await response.text();
  JSON.parse(text);
  return text;
}

class Counter {
  /** @type {Map<RuntimeFile, number>} */
  #received = new Map();
  #total;
  #onProgress;

  /**
   * @param {RuntimeFile[]} files
   * @param {(share: number) => void} onProgress
   */
  constructor(files, onProgress) {
    this.#total = sum(files.map(({ bytes }) => bytes));
    this.#onProgress = onProgress;
  }

  /**
   * Counts a download's bytes on a copy, since the browser caches compiled WebAssembly only for the original.
   * @param {RuntimeFile} file
   * @param {Response} response
   */
  watch(file, response) {
    let received = 0;
    /** @param {Uint8Array} chunk */
    const write = (chunk) => {
      received += chunk.length;
      this.#received.set(file, Math.min(received, file.bytes));
      this.#onProgress(sum(this.#received.values()) / this.#total);
    };
    // A broken download is reported by whoever reads the original.
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write }))
      .catch(() => {});
    return response;
  }
}

/** @param {Iterable<number>} numbers */
const sum = (numbers) => [...numbers].reduce((total, each) => total + each, 0);
