// Where a calculator's state lives: in the page's address, or in a pin. Either may point to a fight.
import { noteVisit } from "../recent.js";
import { device } from "../saved/device.js";
import { resolve, saveFight } from "../saved/fights.js";
import { panel, pointingTo } from "../saved/pins.js";
import * as store from "../saved/store.js";
import { inputsIn, isSealed, ownPart, placeAt, queryOf, sealed, withOwnPart } from "../state/address.js";
import { UNTOUCHED } from "../state/choices.js";
import { fingerprint, newId, only } from "../state/plain.js";
import { fightOfLink } from "../state/shared.js";

/**
 * @typedef {object} Home
 * @property {() => State} read
 * @property {(place: Place, isUsers: boolean) => void} write
 * @property {(inputs: Values) => void} [draw]
 * @property {(isBack: boolean) => boolean} [arrive]
 * @property {string} [name]
 * @property {{ id?: string, name?: string }} newFight What to call a fight that begins here.
 * @property {string} [madeUnder] The id of the numbers behind a link that does not carry them.
 */

/** Safari refuses more than a hundred changes of address in ten seconds. */
const MS_BEFORE_RETRY = 1000;

/** @implements {Home} */
export class AddressHome {
  /** @type {Home["newFight"]} */
  newFight = {};
  /** @type {string | undefined} */
  madeUnder;
  #page = location.pathname;
  #shape;
  #rulings;
  #isShown;
  /** @type {Place} */
  #place = { choices: UNTOUCHED, fight: "" };
  /** An id shared by the history entries of one visit to this page. It starts with where the visit began. */
  #visit = "";
  /**
   * Whether the address has been written. A bare page or a plain link keeps its own until something changes.
   */
  #isDrawn = false;
  #retry = 0;

  /**
   * @param {Shape} shape
   * @param {() => Values} rulings As the user has saved them.
   * @param {() => boolean} isShown A reply may come after its page was left, and even opened anew.
   */
  constructor(shape, rulings, isShown) {
    this.#shape = shape;
    this.#rulings = rulings;
    this.#isShown = isShown;
    this.arrive(false);
  }

  /**
   * Reads the state from the address, unless Back or Forward only moved within this visit.
   * @param {boolean} isBack
   * @returns {boolean} Whether it did.
   */
  arrive(isBack) {
    const part = ownPart(this.#shape, location.search);
    const isOurs = isSealed(part, device());
    const visit = (isOurs && part._visit) || fingerprint(queryOf(part)).slice(-4);
    if (location.pathname !== this.#page || (isBack && this.#visit.startsWith(visit))) return false;
    this.#visit = isOurs && part._visit ? visit : visit + newId().slice(-5);
    this.#isDrawn = isOurs;
    const place = placeAt(this.#shape, part, device());
    this.#forgetLink();
    this.#place = isOurs ? place : this.#fromLink(place.choices, part);
    return true;
  }

  /**
   * @param {Choices} choices
   * @param {Values} part
   * @returns {Place}
   */
  #fromLink(choices, part) {
    const shape = this.#shape;
    const id = /^[\w-]{1,60}$/.exec(part._fight ?? "")?.[0];
    const known = shape.tracker && (id || !choices.numbers) ? store.all("fight") : [];
    const { fight, ahead } = fightOfLink(shape, inputsIn(part), id, known) ?? {};
    if (fight) {
      const place = {
        choices: { ...fight.choices, typed: { ...fight.choices.typed, ...ahead } },
        fight: fight.id,
      };
      return ahead ? saveFight(shape, place) : place;
    }
    // The sender's id lets their next link, or their export, find this fight.
    if (id) this.newFight = { id: store.get("fight", id) ? `${id}-${newId()}` : id };
    if (choices.numbers || !part._began) return { choices, fight: "" };
    this.madeUnder = part._began;
    const numbers = store.get("numbers", part._began)?.numbers;
    if (numbers) this.madeUnder = undefined;
    return { choices: { ...choices, ...(numbers && { numbers }) }, fight: "" };
  }

  #forgetLink() {
    this.newFight = {};
    this.madeUnder = undefined;
  }

  read() {
    // A link's ruling stands until the user's own switch agrees with it, and from then on follows the switch.
    const { choices, fight } = this.#place;
    const saved = this.#rulings();
    const typed = only(choices.typed, (name, text) => saved[name] !== text);
    const state = resolve({ choices: { ...choices, typed }, fight });
    this.#place = { ...this.#place, choices: state.choices };
    return state;
  }

  /** @param {Place} place */
  write({ choices, fight }) {
    this.#place = { choices, fight };
    this.#isDrawn = true;
    this.#forgetLink();
  }

  /** @param {Values} inputs */
  draw(inputs) {
    clearTimeout(this.#retry);
    const isHere = this.#isShown() && location.pathname === this.#page;
    if (!isHere || !(this.#isDrawn || this.#place.fight)) return;
    const part = sealed(inputs, this.read(), { device: device(), visit: this.#visit });
    const search = `?${withOwnPart(this.#shape, location.search, part)}`;
    try {
      if (search === location.search) return;
      history.replaceState(history.state, "", search + location.hash);
      noteVisit();
    } catch {
      this.#retry = setTimeout(() => this.draw(inputs), MS_BEFORE_RETRY);
    }
  }
}

/** @implements {Home} */
export class PinHome {
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  get name() {
    return panel(this.#id)?.name;
  }

  get newFight() {
    return { name: this.name };
  }

  read() {
    return resolve(panel(this.#id) ?? { choices: UNTOUCHED, fight: "" });
  }

  /**
   * @param {Place} place
   * @param {boolean} isUsers A fight that is only looked at does not become a pin.
   */
  write(place, isUsers) {
    const pin = panel(this.#id);
    const isSaved = store.get("pin", this.#id);
    if (!pin || (place.fight && place.fight === pin.fight && (isSaved || !isUsers))) return;
    store.save([{ ...pin, ...pointingTo(place) }]);
  }
}
