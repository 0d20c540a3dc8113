// The one Python worker, which lasts from page to page.

/** A download that delivers nothing for this long is called failed, so that the page can offer a retry. */
const SECONDS_OF_SILENCE = 45;

class Python extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  /** The share downloaded, from 0 to 1. */
  progress = 0;
  failure = "";
  /** Of the code and numbers that were loaded. */
  version = "";
  /** @type {Worker | undefined} */
  #worker;
  /** The worker replies in the order asked. @type {{ resolve(reply: Reply): void, reject(error: Error): void }[]} */
  #waiting = [];
  #watchdog = 0;

  constructor() {
    super();
    // A calculator's own page starts the worker from its first lines, long before this module runs.
    const { earlyPython } = /** @type {{ earlyPython?: { worker: Worker, heard: Event[] } }} */ (globalThis);
    if (earlyPython) this.#adopt(earlyPython.worker, earlyPython.heard);
  }

  start() {
    if (this.state === "loading" || this.state === "ready") return;
    if (typeof WebAssembly === "undefined") return this.#fail("This browser has WebAssembly turned off.");
    const name = this.state === "failed" ? "afresh" : "";
    this.#adopt(new Worker(new URL("python-worker.js", import.meta.url), { type: "module", name }), []);
  }

  /**
   * @param {Worker} worker
   * @param {Event[]} heard What it sent before now.
   */
  #adopt(worker, heard) {
    /** @param {Event} event */
    const hear = (event) => {
      event.preventDefault();
      // A worker that has failed may still have messages on the way.
      if (this.#worker !== worker) return;
      this.#receive(event instanceof MessageEvent ? event.data : { failure: "Check your signal." });
    };
    this.#worker = worker;
    worker.onmessage = worker.onerror = hear;
    this.#receive({ progress: 0 });
    heard.forEach(hear);
  }

  /**
   * @param {{ ask: string } & Record<string, unknown>} request A method of cornerman.kit.browser.Bridge.
   * @param {ArrayBuffer} [file]
   * @returns {Promise<Reply>}
   */
  ask(request, file) {
    this.start();
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Error(this.failure));
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage({ request: JSON.stringify(request), file });
    });
  }

  /** @param {{ progress?: number, version?: string, failure?: string, reply?: string, error?: string }} message */
  #receive({ progress, version, failure, reply, error }) {
    clearTimeout(this.#watchdog);
    if (reply) return this.#waiting.shift()?.resolve(JSON.parse(reply));
    if (error) return this.#waiting.shift()?.reject(new Error(error));
    if (failure) return this.#fail(failure);
    this.progress = progress ?? 1;
    this.version = version ?? "";
    if (!version)
      this.#watchdog = setTimeout(() => this.#fail("The download stalled."), SECONDS_OF_SILENCE * 1000);
    this.#become(version ? "ready" : "loading");
  }

  /** @param {string} cause */
  #fail(cause) {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.failure = `The calculator could not load. ${cause}`;
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(this.failure));
    this.#become("failed");
  }

  /** @param {Python["state"]} state */
  #become(state) {
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();

/** The browser asks sites to download no more than they must. */
export const savesData = Boolean(
  /** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData,
);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
