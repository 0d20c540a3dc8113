// Fetches the runtime, all of it side by side.

/**
 * @param {URL} runtime
 * @param {string} name
 * @param {RequestInit} [options]
 */
export async function download(runtime, name, options) {
  const response = await fetch(new URL(name, runtime), options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
  return response;
}

/**
 * @param {URL} runtime
 * @param {RuntimeManifest} manifest
 * @param {(share: number) => void} onProgress
 */
export async function downloadRuntime(runtime, { files, bytes }, onProgress) {
  let received = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    received += chunk.length;
    onProgress(Math.min(received / bytes, 1));
  };
  /** @param {string} name */
  const counted = async (name) => {
    const response = await download(runtime, name);
    // A copy is counted, because the browser caches compiled WebAssembly only for an original response.
    // A broken download is reported by whoever reads the original.
    response
      .clone()
      .body?.pipeTo(new WritableStream({ write }))
      .catch(() => {});
    return response;
  };
  /** @param {string} name */
  const bytesOf = async (name) => new Uint8Array(await (await counted(name)).arrayBuffer());

  const indexURL = new URL(".", new URL(files.wasm, runtime)).href;
  const [wasm, stdlib, engine, rules, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    WebAssembly.compileStreaming(counted(files.wasm)),
    bytesOf(files.stdlib),
    bytesOf(files.engine),
    counted(files.rules).then((response) => response.text()),
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  return { wasm, stdlib, engine, rules, loadPyodide, indexURL, createPyodideModule };
}
