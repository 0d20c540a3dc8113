// One calculator at work, with no DOM: its state, what Python derives from that, and the moves that wait on Python.
import { python } from "../python.js";
import { Cast } from "../saved/cast.js";
import { markFight, pinOf, retire, saveFight } from "../saved/fights.js";
import { keepNumbers, numbersOf } from "../saved/numbers.js";
import { holdReadings, readingsOnPage, rulingsOf } from "../saved/rulings.js";
import * as store from "../saved/store.js";
import { change, rollsOf, wayBack } from "../state/change.js";
import { formOf, isSupplied, textOf, UNTOUCHED } from "../state/choices.js";
import { only, same } from "../state/plain.js";
import { requestOf, viewOf } from "../state/view.js";
import { AddressHome, PinHome } from "./homes.js";
import { WorkQueue } from "./queue.js";

export class Session {
  shape;
  cast;
  queue;
  /** The link that opened this page was made under other numbers than today's, and did not include them. */
  isRejudged = false;
  #onChange;
  #isShown;
  /** @type {import("./homes.js").Home} */
  #home;
  /**
   * The state to restore if the user undoes a loss of dice. It is never saved.
   * @type {WayBack | undefined}
   */
  #before;
  /** @type {Answered | undefined} */
  #latest;
  /** The request that the page's own HTML answers. */
  #prebuilt;
  /** The typed values, as this page last read or wrote them. @type {Values} */
  #typedHere;

  /**
   * @param {Shape} shape
   * @param {{ pin?: string, runtime?: string, isShown(): boolean }} page
   * @param {(view: View) => void} onChange
   */
  constructor(shape, { pin, runtime, isShown }, onChange) {
    const byHouse = Object.fromEntries(Object.entries(shape.rulings).map(([name, on]) => [name, String(on)]));
    this.shape = { ...shape, start: { ...shape.start, ...byHouse } };
    this.cast = new Cast(shape.id.split("/")[0], shape.stock);
    this.queue = new WorkQueue(runtime, { catchUp: () => this.#catchUp(), draw: () => this.#draw() });
    this.#onChange = onChange;
    this.#isShown = isShown;
    this.#home = pin ? new PinHome(pin) : new AddressHome(this.shape, () => rulingsOf(this.shape), isShown);
    this.#prebuilt = this.#request(UNTOUCHED, {});
    this.#typedHere = this.#state.choices.typed;
  }

  /** @returns {State} With the cast in any seat that it has not filled itself. */
  get #state() {
    const state = this.#home.read();
    const { seats, seatsOfExample } = this.shape;
    const usual = (/** @type {string} */ seat) =>
      seatsOfExample.includes(seat) ? "" : this.cast.remembered(seat);
    const who = seats.map((seat) => [seat, state.choices.who[seat] ?? usual(seat)]);
    return { ...state, choices: { ...state.choices, who: Object.fromEntries(who) }, before: this.#before };
  }

  /** @param {string} who */
  nameOf(who) {
    return who.startsWith("link-")
      ? (textOf(who) ?? "").replace(/~1~[^~]*$/, "")
      : this.cast.character(who).name;
  }

  /**
   * @param {Choices} choices
   * @param {Values} [rulings]
   * @returns {Asking}
   */
  #request(choices, rulings = this.#rulings) {
    const character = (/** @type {string} */ id) => this.cast.character(id);
    return requestOf(this.shape, choices, { rulings, character, numbers: numbersOf(choices.began) });
  }

  /** The rulings that this calculator follows. A pin has its own; a page's calculators share theirs. */
  get #rulings() {
    return { ...rulingsOf(this.shape), ...(!this.#isPanel && readingsOnPage(this.shape, this)) };
  }

  get #isPanel() {
    return this.#home instanceof PinHome;
  }

  /** The request without its dice, under today's sheets, rulings and numbers. */
  get withoutDice() {
    return this.#request(change(this.shape, this.#state, { do: "again", rolls: "" }).choices);
  }

  /** @returns {View} Everything that the page shows, derived afresh. */
  get view() {
    const state = this.#state;
    const view = viewOf(this.shape, state, this.#request(state.choices), this.#latest);
    const isPrebuilt = !view.reply && same(view.request, this.#prebuilt);
    return {
      ...view,
      rulings: rulingsOf(this.shape),
      isStale: (view.isPending && !isPrebuilt) || this.queue.hasJobs,
    };
  }

  /** @param {Action} action */
  dispatch(action) {
    const from = this.#state;
    let to = change(this.shape, from, action);
    const isPinnedHere = this.#isPinnedElsewhere(from);
    // Before the first roll, other figures are another choke, as they are another answer in any calculator.
    const isEdit = !rollsOf(this.shape, from.choices) && !rollsOf(this.shape, to.choices);
    if (isPinnedHere && isEdit && !same(from.choices, to.choices)) to = { ...to, fight: "" };
    if (isPinnedHere && action.do === "restart") this.#restorePinned();
    this.#before = to.before;
    if (python.state === "ready") this.queue.failure = "";
    if (!to.choices.began) this.isRejudged = false;
    this.#write(this.#saved(from, to), action.do !== "begin");
    // Only now, so that a panel is never without either its fight or its pin.
    const isLeft = from.fight && to.fight !== from.fight && action.do !== "undo";
    if (isLeft && !isPinnedHere && (this.#isPanel || action.do === "restart"))
      retire(from.fight, this.#home.name);
  }

  /** @param {Place} place Whether it is a pinned fight, open on the calculator's own page. */
  #isPinnedElsewhere({ fight }) {
    const record = store.get("fight", fight);
    return Boolean(!this.#isPanel && record && pinOf(record));
  }

  /** Undoes the last correction of a pinned fight, when that change turns out to start a new fight. */
  #restorePinned() {
    const before = wayBack(this.shape, this.#state);
    if (before?.why === "corrected") saveFight(this.shape, before.state);
    return before?.why === "corrected";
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
    return isFight && !(to.fight && same(from.choices, to.choices))
      ? saveFight(this.shape, to, this.#home.newFight)
      : to;
  }

  /** Gives a tracker its record before the first roll, so that a pin has a fight to follow. */
  openFight() {
    const state = this.#state;
    const isAnother = this.#isPinnedElsewhere(state) && this.#restorePinned();
    if (this.#before?.why === "corrected") this.#before = undefined;
    const place = saveFight(this.shape, isAnother ? { ...state, fight: "" } : state, this.#home.newFight);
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
    const { isStale, isPending } = this.#draw();
    if (isStale || (isPending && python.state !== "idle")) this.queue.work();
  }

  #draw() {
    const { view } = this;
    this.#home.draw?.(view.inputs);
    const { typed, began } = view.state.choices;
    if (!this.#isPanel && this.#isShown())
      holdReadings(this.shape, this, { ...began?.inputs, ...typed }, Boolean(began));
    this.#onChange(view);
    return view;
  }

  #catchUp() {
    const { isPending, request } = this.view;
    return isPending ? this.#ask(request) : undefined;
  }

  /** @param {Asking} request */
  async #ask(request) {
    const { who } = this.#state.choices;
    const reply = await this.queue.ask({ ask: "answer", ...request });
    if (reply.faults && (await this.#leaveBehind(request))) return;
    this.#latest = { request, who, reply };
    const { isPending, state } = this.view;
    // A tab that only watches a saved record must not write to it: it may be behind the tab that is playing.
    const isSaved = state.fight || this.#isPanel;
    const isWatching = isSaved && !same(state.choices.typed, this.#typedHere);
    if (isPending || !reply.tray || isWatching) return;
    markFight(state.fight, "isOver", !reply.tray.die);
    if (!state.choices.began && rollsOf(this.shape, state.choices))
      this.queue.addFirst({ run: () => this.#begin() });
  }

  /**
   * Drops inputs copied from a related calculator if they would open this one on an error.
   * @param {Asking} request
   * @returns {Promise<boolean>} Whether any input had to go.
   */
  async #leaveBehind(request) {
    const { choices } = this.#state;
    if (!choices.left) return false;
    const bare = formOf(this.shape, { ...choices, typed: {} }, {});
    const brought = Object.keys(only(choices.typed, (name) => name in request.form));
    const otherwise = Object.fromEntries(brought.map((name) => [name, bare[name] ?? null]));
    const { left = {} } = await this.queue.ask({ ask: "fit", ...request, otherwise });
    if (!Object.keys(left).length || !same(choices, this.#state.choices)) return false;
    const typed = only(choices.typed, (name) => !(name in left));
    this.dispatch({
      do: "open",
      choices: { ...choices, typed, left: [...choices.left, ...Object.values(left)] },
    });
    return true;
  }

  /**
   * Freezes the inputs and numbers at the first roll, so that only the user can change what the dice mean.
   */
  async #begin() {
    const asking = { ask: "numbers", calculator: this.shape.id, numbers: this.view.request.numbers };
    const { numbers = "" } = await this.queue.ask(asking);
    const { request, packed, state, isFilled } = this.view;
    const { choices } = state;
    if (!isFilled || !rollsOf(this.shape, choices) || choices.began) return;
    const isKept = (/** @type {string} */ name) =>
      name !== this.shape.dice && !isSupplied(this.shape, choices, name);
    const inputs = { ...packed, ...only(request.form, isKept) };
    const began = { inputs, numbers: keepNumbers(numbers) };
    this.isRejudged = (this.#home.madeUnder ?? began.numbers) !== began.numbers;
    this.dispatch({ do: "begin", began });
  }
}
