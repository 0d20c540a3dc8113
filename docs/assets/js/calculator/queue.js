// A calculator's work for Python, in order: catch up with the state, run one waiting job, and so on.
import { messageOf, python } from "../python.js";

/** @typedef {{ run(): unknown, onDropped?(): void }} Job */

export class WorkQueue {
  /** Why the work stopped. It stays stopped until this is cleared. */
  failure = "";
  #runtime;
  #owner;
  /** @type {Job[]} */
  #jobs = [];
  #isWorking = false;

  /**
   * @param {string | undefined} runtime The version that the page was built with.
   * @param {{ catchUp(): Promise<unknown> | undefined, draw(): void }} owner `catchUp` gives nothing once it has.
   */
  constructor(runtime, owner) {
    this.#runtime = runtime;
    this.#owner = owner;
  }

  get hasJobs() {
    return this.#jobs.length > 0;
  }

  get isOutdated() {
    return python.state === "ready" && python.version !== this.#runtime;
  }

  /** @param {Parameters<typeof python.ask>[0]} request */
  async ask(request) {
    const reply = await python.ask(request);
    if (this.isOutdated) throw new Error("The site has been updated. Your inputs will be kept.");
    return reply;
  }

  /** @param {Job} job */
  add(job) {
    this.#jobs.push(job);
  }

  /** @param {Job} job */
  addFirst(job) {
    this.#jobs.unshift(job);
  }

  dropJobs() {
    for (const job of this.#jobs.splice(0)) job.onDropped?.();
  }

  retry() {
    this.failure = "";
    this.work();
  }

  /** Runs until the answer is for the state as it stands, however fast that changes. */
  async work() {
    if (this.#isWorking || this.failure) return;
    this.#isWorking = true;
    try {
      for (let task = this.#next(); task; task = this.#next()) await task;
    } catch (error) {
      if (python.state === "ready") this.dropJobs();
      this.failure = messageOf(error);
    }
    this.#isWorking = false;
    this.#owner.draw();
  }

  #next() {
    return this.#owner.catchUp() ?? (this.hasJobs ? this.#run(this.#jobs[0]) : undefined);
  }

  /** @param {Job} job It stays in the queue until it is done, so that Retry runs it if Python fails. */
  async #run(job) {
    // A job may read the page, as Copy does.
    this.#owner.draw();
    await job.run();
    this.#jobs = this.#jobs.filter((each) => each !== job);
  }
}
