// The one Python worker, which lasts from page to page.
import { CHECK_SIGNAL, pastTheCache, STALLED_MS } from "./network.js";

const WORKER = new URL("python-worker.js", import.meta.url);
/** Failed downloads are retried on a timer, since signing in to a Wi-Fi network raises no event. */
const SECONDS_TO_RETRY = 20;
const CAUSES = {
  download: CHECK_SIGNAL,
  server: "The site did not send it. Try again in a moment.",
  stall: "The download has stalled. Check your signal.",
  crash: "Python stopped.",
  noWebAssembly: "This browser has WebAssembly turned off.",
};
/** The HTTP statuses that a Wi-Fi sign-in page answers with. */
const SIGN_IN = [401, 403, 407, 511];

class Python extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  /** The share downloaded, from 0 to 1. */
  progress = 0;
  failure = "";
  /** The version of the code and numbers that were loaded. */
  version = "";
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve(reply: Reply): void, reject(error: Error): void }>} */
  #waiting = new Map();
  #asked = 0;
  /** @type {keyof typeof CAUSES | undefined} */
  #cause;
  #timer = 0;

  constructor() {
    super();
    // A calculator's own page starts the worker from its first lines, long before this module runs.
    const { earlyPython } = /** @type {{ earlyPython?: { worker: Worker, heard: Event[] } }} */ (globalThis);
    if (earlyPython) this.#adopt(earlyPython.worker, earlyPython.heard);
    addEventListener("online", () => this.#retryDownload());
    document.addEventListener("visibilitychange", () => this.#retryDownload());
    // A tap may well lead to a request, so the worker should not begin a chore now.
    for (const type of ["pointerdown", "click"])
      addEventListener(type, () => this.#worker?.postMessage({}), true);
  }

  start() {
    if (this.state === "loading" || this.state === "ready") return;
    if (typeof WebAssembly === "undefined") return this.#fail("noWebAssembly");
    this.#worker?.terminate();
    const url = this.state === "failed" ? pastTheCache(WORKER) : WORKER;
    this.#adopt(new Worker(url, { type: "module", name: this.#cause === "crash" ? "afresh" : "" }), []);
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
      const id = this.#asked++;
      this.#waiting.set(id, { resolve, reject });
      this.#worker.postMessage({ id, request: JSON.stringify(request), file });
    });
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
      if (event instanceof MessageEvent) this.#receive(event.data);
      else this.#receive({ failure: this.state === "ready" ? "crash" : "download" });
    };
    this.#worker = worker;
    worker.onmessage = worker.onerror = hear;
    this.#receive({ progress: 0 });
    heard.forEach(hear);
  }

  /** @param {WorkerMessage} message */
  #receive(message) {
    if ("id" in message) {
      const asker = this.#waiting.get(message.id);
      this.#waiting.delete(message.id);
      if (message.reply) asker?.resolve(JSON.parse(message.reply));
      else asker?.reject(new Error("The calculator went wrong on these inputs."));
    } else if ("failure" in message) {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#fail(message.status && !SIGN_IN.includes(message.status) ? "server" : message.failure);
    } else if ("version" in message) {
      this.version = message.version;
      this.progress = 1;
      this.#become("ready");
    } else if (this.state !== "ready") {
      this.progress = message.progress;
      this.#become("loading");
    }
  }

  /** @param {keyof typeof CAUSES} cause */
  #fail(cause) {
    this.#cause = cause;
    this.failure = `The calculator could not load. ${CAUSES[cause]}`;
    for (const { reject } of this.#waiting.values()) reject(new Error(this.failure));
    this.#waiting.clear();
    this.#become("failed");
  }

  #retryDownload() {
    const mayMend = ["download", "server", "stall"].includes(this.#cause ?? "");
    if (this.state === "failed" && mayMend && !document.hidden) this.start();
  }

  /** @param {Python["state"]} state */
  #become(state) {
    clearTimeout(this.#timer);
    if (state === "failed") this.#timer = setTimeout(() => this.#retryDownload(), SECONDS_TO_RETRY * 1000);
    // A stalled download is left to go on, and ends the failure if it resumes.
    else if (this.progress < 1) this.#timer = setTimeout(() => this.#fail("stall"), STALLED_MS);
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();

/** Whether the browser asks sites to download as little as they can. */
export const savesData = Boolean(
  /** @type {{ connection?: { saveData: boolean } }} */ (navigator).connection?.saveData,
);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
