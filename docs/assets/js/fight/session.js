// One fight at work, with no DOM: it sends moves to Python in order, and keeps the latest drawing.
import { WorkQueue } from "../calculator/queue.js";
import { python } from "../python.js";
import { same } from "../state/plain.js";
import { FightRecord } from "./record.js";

export class FightSession {
  record;
  queue;
  /** The latest drawing, or why there is none. @type {Reply | undefined} */
  reply;
  #calculator;
  #onChange;
  /** @type {(() => void) | undefined} */
  #onceShown;
  #isOnScreen;
  /** @type {FightView} */
  #view = {};
  /** What `reply` was drawn from. */
  #drawn = { inputs: "", view: "" };

  /**
   * @param {StageShape} shape
   * @param {{ runtime?: string, isOnScreen(): boolean }} page
   * @param {() => void} onChange
   */
  constructor(shape, { runtime, isOnScreen }, onChange) {
    this.record = new FightRecord(shape);
    this.#calculator = shape.id;
    this.queue = new WorkQueue(runtime, { catchUp: () => this.#catchUp(), draw: onChange });
    this.#onChange = onChange;
    this.#isOnScreen = isOnScreen;
    // The page's own HTML shows the example.
    const isByHouse = Object.entries(shape.rulings).every(
      ([name, on]) => this.record.rulings[name] === `${on}`,
    );
    if (isByHouse && this.record.inputs.form.steps === shape.example) this.#drawn.inputs = this.#inputs;
  }

  /** The inputs as one text. A long fight's is joined again only when they change. */
  #joined = { inputs: {}, text: "" };

  get #inputs() {
    const { inputs } = this.record;
    const parts = () => [
      ...Object.entries({ ...inputs.form, named: "" })
        .sort()
        .flat(),
      inputs.numbers,
    ];
    const text = same(inputs, this.#joined.inputs) ? this.#joined.text : parts().join("\0");
    this.#joined = { inputs, text };
    return text;
  }

  /** False while the page shows another fight, or this one as it was before another tab moved. */
  get isShown() {
    return this.#drawn.inputs === this.#inputs;
  }

  get #isCurrent() {
    return this.isShown && (!this.reply || this.#drawn.view === JSON.stringify(this.#view));
  }

  get isStale() {
    return this.queue.hasJobs || !this.#isCurrent || Boolean(this.#onceShown);
  }

  /** @param {() => void} [onceShown] May make a first move, which would be dropped if it came any sooner. */
  arrive(onceShown) {
    this.#onceShown = onceShown;
    this.record.arrive();
    this.#view = {};
    this.queue.dropJobs();
    this.refresh();
  }

  /** @param {FightView} changes */
  look(changes) {
    this.#view = { ...this.#view, ...changes };
    this.queue.retry();
    this.#onChange();
  }

  /**
   * @param {Move | Promise<Move>} move
   * @returns {Promise<Reply | undefined>} With `faults` if it was refused. Nothing if it was never tried, since
   *   the fight is not as the move expected it to be.
   */
  make(move) {
    return new Promise((done) => {
      const run = async () => {
        const reply = await this.#stage(await move);
        done(reply);
        // The rolls that were typed after a refused one would each be taken for the wrong die.
        if (reply?.faults) this.queue.dropJobs();
      };
      this.queue.add({ run, onDropped: () => done(undefined) });
      this.queue.retry();
      this.#onChange();
    });
  }

  /** Call it whenever the record, the rulings or Python may have changed. */
  refresh() {
    if (this.isStale || (!this.reply && python.state !== "idle")) this.queue.work();
    this.#onChange();
  }

  #catchUp() {
    const loading = this.record.load();
    if (loading) return loading;
    if (!this.isShown) {
      this.queue.dropJobs();
      this.#view = afterAMove(this.#view);
    }
    if (!this.reply || !this.#isCurrent) return this.#stage();
    const onceShown = this.#onceShown;
    this.#onceShown = undefined;
    onceShown?.();
    const goesOn = this.reply.staged?.goes_on && !this.queue.hasJobs && this.#isOnScreen();
    return goesOn ? this.#goOn() : undefined;
  }

  /** Shows how far a long job has got, and has Python do its next slice. */
  #goOn() {
    this.#onChange();
    return this.#stage({ do: "go_on" });
  }

  /** @param {Move} [move] */
  async #stage(move) {
    const [{ form, numbers }, inputs, view] = [this.record.inputs, this.#inputs, this.#view];
    const calculator = this.#calculator;
    const reply = await this.queue.ask({ ask: "stage", calculator, form, numbers, view, move });
    const { staged } = reply;
    const today =
      staged?.inputs && !this.record.saved ? await this.queue.ask({ ask: "numbers", calculator }) : {};
    if (inputs !== this.#inputs) return undefined;

    /** @param {FightView} before */
    const after = (before) => (staged?.inputs ? afterAMove(before, staged.asks_the_same) : before);
    if (staged?.inputs) this.record.save(staged, today.numbers ?? "");
    this.#view = after(this.#view);
    if (staged || !move || move.do === "go_on") {
      this.reply = reply;
      this.#drawn = { inputs: this.#inputs, view: JSON.stringify(after(view)) };
    }
    return reply;
  }
}

/**
 * @param {FightView} view
 * @param {boolean} [asksTheSame] What was being chosen outlasts a move that leaves its question open.
 * @returns {FightView}
 */
const afterAMove = ({ choice, modifier }, asksTheSame) => (asksTheSame ? { choice, modifier } : {});
