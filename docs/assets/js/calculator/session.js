// One calculator at work, with no DOM: its state, what Python derives from that, and the moves that wait on Python.
import { python } from "../python.js";
import { Cast } from "../saved/cast.js";
import { markFight, saveFight } from "../saved/fights.js";
import { keepNumbers, numbersOf } from "../saved/numbers.js";
import { rulingsOf, savedReadings } from "../saved/rulings.js";
import * as store from "../saved/store.js";
import { spelled } from "../state/address.js";
import { change, rollsOf } from "../state/change.js";
import { formOf, repeating, rowCount, UNTOUCHED } from "../state/choices.js";
import { only, same } from "../state/plain.js";
import { AddressHome, PinHome } from "./homes.js";
import { WorkQueue } from "./queue.js";

export class Session {
  shape;
  cast;
  queue;
  #game;
  #onChange;
  /** @type {import("./homes.js").Home} */
  #home;
  /** The way back from lost dice. It is for this page alone, so no home holds it. @type {WayBack | undefined} */
  #before;
  /** The latest reply for each seat and for the answer, with the request that it was to. */
  #replies = /** @type {Map<string, { request: Question, reply: Reply }>} */ (new Map());
  /** The request that the page's own HTML answers. */
  #prebuilt;
  /** As this page last found or left it. @type {Values} */
  #typedHere;

  /**
   * @param {Shape} shape
   * @param {{ pin?: string, runtime?: string, isShown(): boolean }} page
   * @param {(view: View) => void} onChange
   */
  constructor(shape, { pin, runtime, isShown }, onChange) {
    const byHouse = Object.fromEntries(Object.entries(shape.rulings).map(([name, on]) => [name, String(on)]));
    this.shape = { ...shape, start: { ...shape.start, ...byHouse } };
    this.#game = shape.id.split("/")[0];
    this.cast = new Cast(this.#game, shape.stock);
    this.queue = new WorkQueue(runtime, { catchUp: () => this.#catchUp(), draw: () => this.#draw() });
    this.#onChange = onChange;
    this.#home = pin ? new PinHome(pin) : new AddressHome(this.shape, () => rulingsOf(this.shape), isShown);
    this.#prebuilt = this.#question(formOf(this.shape, UNTOUCHED, {}), UNTOUCHED);
    this.#typedHere = this.#state.choices.typed;
  }

  /** @returns {State} With the cast in any seat that it has not filled itself. */
  get #state() {
    const state = this.#home.read();
    const who = this.shape.seats.map((seat) => [seat, state.choices.who[seat] ?? this.cast.remembered(seat)]);
    return { ...state, choices: { ...state.choices, who: Object.fromEntries(who) }, before: this.#before };
  }

  /**
   * @param {Values} form
   * @param {Choices} choices
   */
  #question(form, { began, numbers = "" }) {
    return { ask: "answer", calculator: this.shape.id, form, numbers: numbersOf(began) ?? numbers };
  }

  /**
   * @param {string} seat
   * @param {Choices} choices
   */
  #fill(seat, choices) {
    const others = this.shape.seats.filter((other) => other !== seat && choices.who[other]);
    const supplied = Object.assign({}, ...others.map((other) => this.#replies.get(other)?.reply.inputs));
    const rows = Object.keys(this.shape.lists).map((list) => [list, rowCount(this.shape, choices, list)]);
    return {
      ask: "fill",
      calculator: this.shape.id,
      seat,
      character: this.cast.character(choices.who[seat]),
      picks: choices.picks[seat] ?? {},
      like: choices.like?.[seat],
      typed: only(choices.typed, (name) => name !== this.shape.dice),
      form: only(formOf(this.shape, choices, supplied), (name) => name !== this.shape.dice),
      rows: Object.fromEntries(rows),
      readings: savedReadings(this.#game),
    };
  }

  /** @returns {View} Everything that the page shows, derived afresh. */
  get view() {
    const state = this.#state;
    const seats = this.shape.seats.filter((seat) => state.choices.who[seat]);
    const fills = seats.map((seat) => ({ seat, ...this.#replies.get(seat)?.reply }));
    const supplied = Object.assign(rulingsOf(this.shape), ...fills.map(({ inputs }) => inputs));
    const form = formOf(this.shape, state.choices, supplied);
    const question = this.#question(form, state.choices);
    /** @type {[string, Question][]} */
    const requests = seats.map((seat) => [seat, this.#fill(seat, state.choices)]);
    const isPending = (/** @type {[string, Question]} */ [slot, request]) => {
      const last = this.#replies.get(slot);
      return !last || !same(gist(last.request, last.reply), gist(request, last.reply));
    };
    const unfilled = requests.find(isPending);
    const refusedFill = unfilled
      ? undefined
      : seats.map((seat) => this.#replies.get(seat)?.reply).find((each) => each?.faults);
    const pending =
      unfilled ?? (!refusedFill && isPending(["answer", question]) ? ["answer", question] : undefined);
    const reply = refusedFill ?? this.#replies.get("answer")?.reply;
    const isPrebuilt = !reply && !seats.length && same(question, this.#prebuilt);
    return {
      state,
      form,
      supplied,
      suppliedBy: Object.fromEntries(fills.map(({ seat, inputs = {} }) => [seat, inputs])),
      menus: Object.fromEntries(fills.map(({ seat, menus = [] }) => [seat, menus])),
      warnings: Object.fromEntries(fills.map(({ seat, warnings = [] }) => [seat, warnings])),
      inputs: spelled(form, question.numbers && (reply?.differences ?? state.choices.numbers)),
      numbers: question.numbers,
      reply,
      pending: /** @type {View["pending"]} */ (pending),
      isFilled: !unfilled,
      isStale: Boolean(pending && !isPrebuilt) || this.queue.hasJobs,
    };
  }

  /** @param {Action} action */
  dispatch(action) {
    const from = this.#state;
    const to = change(this.shape, from, action);
    this.#before = to.before;
    if (python.state === "ready") this.queue.failure = "";
    if (action.do === "restart" && to !== from) markFight(from.fight, "isAbandoned", true);
    this.#write(this.#saved(from, to), action.do !== "begin");
  }

  /**
   * @param {Place} place
   * @param {boolean} isUsers
   */
  #write(place, isUsers) {
    this.#home.write(place, isUsers);
    this.#typedHere = this.#state.choices.typed;
    this.refresh();
  }

  /**
   * @param {State} from
   * @param {State} to
   * @returns {Place}
   */
  #saved(from, to) {
    // Undo has led back to a fight, which may have gone on elsewhere since.
    if (to.fight !== from.fight && store.get("fight", to.fight)) {
      markFight(to.fight, "isAbandoned", false);
      return to;
    }
    const isFight = to.fight || (this.shape.tracker && to.choices.began);
    return isFight && !(to.fight && same(from.choices, to.choices)) ? saveFight(this.shape, to) : to;
  }

  /** Gives a tracker its record before the first roll, so that a pin has a fight to follow. */
  openFight() {
    const place = saveFight(this.shape, this.#state);
    this.#write(place, true);
    return place;
  }

  /** @param {boolean} isBack */
  arrive(isBack) {
    if (this.#home.arrive?.(isBack)) {
      this.#before = undefined;
      this.#typedHere = this.#state.choices.typed;
      this.queue.dropJobs();
    }
    this.refresh();
  }

  /**
   * @param {(view: View) => unknown} run Waits for the answer to the state that the last such job left.
   * @param {() => void} [onDropped]
   */
  whenAnswered(run, onDropped) {
    this.queue.add({ run: () => run(this.view), onDropped });
    this.refresh();
  }

  /** Call it whenever anything that the view is derived from may have changed. */
  refresh() {
    const { isStale, pending } = this.#draw();
    if (isStale || (pending && python.state !== "idle")) this.queue.work();
  }

  #draw() {
    const { view } = this;
    this.#home.draw?.(view.inputs);
    this.#onChange(view);
    return view;
  }

  #catchUp() {
    const { pending } = this.view;
    return pending && this.#ask(...pending);
  }

  /**
   * @param {string} slot
   * @param {Question} request
   */
  async #ask(slot, request) {
    const reply = await this.queue.ask(request);
    this.#replies.set(slot, { request, reply });
    const { pending, state, suppliedBy } = this.view;
    // A tab that only watches a saved record must not write to it: it may be behind the tab that is playing.
    const isSaved = state.fight || this.#home instanceof PinHome;
    const isWatching = isSaved && !same(state.choices.typed, this.#typedHere);
    if (pending || !reply.tray || isWatching) return;
    markFight(state.fight, "isOver", !reply.tray.die);
    if (state.choices.began) return;
    // A figure that came from another calculator, and is the sheet's own, follows the sheet from now on.
    const values = repeating(state.choices, Object.assign({}, ...Object.values(suppliedBy)));
    if (rollsOf(this.shape, state.choices)) this.queue.addFirst({ run: () => this.#begin() });
    else if (Object.keys(values).length) this.dispatch({ do: "untype", values });
  }

  /** From the first roll on, nothing but the user changes what the dice mean. */
  async #begin() {
    const request = { ask: "numbers", calculator: this.shape.id, numbers: this.view.numbers };
    const { numbers = "" } = await this.queue.ask(request);
    const { form, state, isFilled } = this.view;
    if (!isFilled || !rollsOf(this.shape, state.choices) || state.choices.began) return;
    const inputs = only(form, (name) => name !== this.shape.dice);
    this.dispatch({ do: "begin", began: { inputs, numbers: keepNumbers(numbers) } });
  }
}

/**
 * A request, less the inputs that its reply does not depend on.
 * @param {Question} request
 * @param {Reply} reply
 */
function gist(request, { reads }) {
  if (!reads) return request;
  const { typed, form } = /** @type {Record<string, Values>} */ (request);
  return { ...request, typed: reads.map((name) => typed[name]), form: reads.map((name) => form[name]) };
}
