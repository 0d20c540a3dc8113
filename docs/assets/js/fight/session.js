// One fight at work, with no DOM: it sends moves to Python in order, and keeps the latest drawing.
import { messageOf, python } from "../python.js";
import { FightRecord } from "./record.js";

/** @typedef {{ move: Move | Promise<Move>, done(reply: Reply): void }} Job */

export class FightSession {
  record;
  failure = "";
  /** The latest drawing, or why there is none. @type {Reply | undefined} */
  reply;
  #calculator;
  #runtime;
  #onChange;
  /** @type {FightView} */
  #view = {};
  /** What `reply` was drawn from. */
  #drawn = { inputs: "", view: "" };
  /** @type {Job[]} */
  #jobs = [];
  #isWorking = false;

  /**
   * @param {StageShape} shape
   * @param {string | undefined} runtime
   * @param {() => void} onChange
   */
  constructor(shape, runtime, onChange) {
    this.record = new FightRecord(shape);
    this.#calculator = shape.id;
    this.#runtime = runtime;
    this.#onChange = onChange;
    // The page's own HTML shows the example.
    const isByHouse = Object.entries(shape.rulings).every(
      ([name, on]) => this.record.rulings[name] === `${on}`,
    );
    if (isByHouse && this.record.inputs.form.steps === shape.example) this.#drawn.inputs = this.#inputs;
  }

  get #inputs() {
    const { form, numbers } = this.record.inputs;
    return [
      ...Object.entries({ ...form, named: "" })
        .sort()
        .flat(),
      numbers,
    ].join("\0");
  }

  /** False while the page shows another fight, or this one as it was before another tab moved. */
  get isShown() {
    return this.#drawn.inputs === this.#inputs;
  }

  get isBusy() {
    return this.#jobs.length > 0;
  }

  get isStale() {
    return (
      this.isBusy || !this.isShown || Boolean(this.reply && this.#drawn.view !== JSON.stringify(this.#view))
    );
  }

  get isOutdated() {
    return python.state === "ready" && python.version !== this.#runtime;
  }

  arrive() {
    this.record.arrive();
    this.#view = {};
    this.#jobs = [];
    this.refresh();
  }

  /** @param {FightView} changes */
  look(changes) {
    this.#view = { ...this.#view, ...changes };
    this.retry();
  }

  /**
   * @param {Job["move"]} move
   * @returns {Promise<Reply>} With `faults` if it was refused.
   */
  make(move) {
    return new Promise((done) => {
      this.#jobs.push({ move, done });
      this.retry();
    });
  }

  /** Call it whenever the record, the rulings or Python may have changed. */
  refresh() {
    const isDue = this.isStale || (!this.reply && python.state !== "idle");
    if (isDue && !this.failure) this.retry();
    else this.#onChange();
  }

  async retry() {
    if (this.#isWorking) return this.#onChange();
    this.failure = "";
    this.#isWorking = true;
    try {
      while (this.isStale || !this.reply) {
        this.#onChange();
        await this.#step();
      }
    } catch (error) {
      if (python.state === "ready") this.#jobs = [];
      this.failure = messageOf(error);
    }
    this.#isWorking = false;
    this.#onChange();
  }

  async #step() {
    if (!this.isShown) {
      // They were meant for the fight as it stood before.
      this.#jobs = [];
      this.#forgetDraft();
    }
    const [job] = this.#jobs;
    const move = await job?.move;
    const [{ form, numbers }, inputs, view] = [this.record.inputs, this.#inputs, this.#view];
    const calculator = this.#calculator;
    const reply = await python.ask({ ask: "stage", calculator, form, numbers, view, move });
    const { staged } = reply;
    const today =
      staged?.inputs && !this.record.saved ? await python.ask({ ask: "numbers", calculator }) : {};
    if (this.isOutdated) throw new Error("The site has been updated. Your fight is saved.");
    if (inputs !== this.#inputs) return;

    this.#jobs = this.#jobs.filter((each) => each !== job);
    if (staged?.inputs) {
      this.record.save(staged, { numbers: today.numbers ?? "", isCopy: staged.was_broken });
      this.#forgetDraft();
    }
    if (staged || !job) {
      this.reply = reply;
      const { choice, modifier, ...rest } = view;
      this.#drawn = { inputs: this.#inputs, view: JSON.stringify(staged?.inputs ? rest : view) };
    }
    job?.done(reply);
  }

  #forgetDraft() {
    const { choice, modifier, ...rest } = this.#view;
    this.#view = rest;
  }
}
