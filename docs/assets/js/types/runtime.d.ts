// Starting Python in its worker.

/** runtime/runtime.json */
interface RuntimeManifest {
  version: string;
  /** Pyodide's files are unedited, and the engine is a zip of source files. */
  isStock: boolean;
  files: Record<"loader" | "glue" | "wasm" | "stdlib" | "engine" | "rules", RuntimeFile>;
  /** Every module that ships, in an order in which each is quick to import. */
  modules: string[];
  /** Each calculator's id, by its module. */
  calculators: Record<string, string>;
  lock: object;
}
type RuntimeFile = { name: string; bytes: number };

/** What the Python worker tells the page. An `id` with no `reply` is a request that raised an exception. */
type WorkerMessage =
  | { progress: number }
  | { version: string }
  | { failure: "download" | "crash"; status?: number }
  | { id: number; reply?: string };

/** The part of Emscripten's module that a snapshot is restored through. */
interface PyodideModule {
  HEAPU8: Uint8Array;
  ___stack_low: number;
  growMemory(bytes: number): void;
}
