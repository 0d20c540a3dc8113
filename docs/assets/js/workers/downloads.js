// Fetches the runtime, all of it side by side.

/** Taken now, because boot.js replaces the global. */
const network = fetch.bind(globalThis);

/**
 * @param {URL} runtime
 * @param {string} name
 * @param {RequestInit} [options]
 */
export async function download(runtime, name, options) {
  const response = await network(new URL(name, runtime), options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  return response;
}

/**
 * A promise for each part, so that Pyodide can begin before the largest has arrived.
 * @param {URL} runtime
 * @param {RuntimeManifest} manifest
 * @param {(share: number) => void} [onProgress]
 */
export function downloadRuntime(runtime, { files, bytes }, onProgress) {
  let received = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    onProgress?.(Math.min(received / bytes, 1));
  };
  /** @param {string} name */
  const counted = async (name) => {
    const response = await download(runtime, name);
    // A copy is counted, because the browser caches compiled WebAssembly only for an original response.
    const copy = onProgress && response.clone().body;
    // A broken download is reported by whoever reads the original.
    copy?.pipeTo(new WritableStream({ write })).catch(() => {});
    return response;
  };
  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await (await counted(name)).arrayBuffer());

  const folder = new URL(".", new URL(files.wasm, runtime)).href;
  return {
    folder,
    scripts: Promise.all([import(`${folder}pyodide.mjs`), import(`${folder}pyodide.asm.mjs`)]),
    wasm: WebAssembly.compileStreaming(counted(files.wasm)),
    stdlib: bytesOf(files.stdlib),
    engine: bytesOf(files.engine),
    rules: counted(files.rules).then((response) => response.text()),
  };
}
