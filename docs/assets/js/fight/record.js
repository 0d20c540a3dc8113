// Where a fight lives: in its record from the first move on. The address only points to that.
import { noteVisit } from "../recent.js";
import { renameFight } from "../saved/fight-list.js";
import { isOpen } from "../saved/fights.js";
import { keepNumbers, numbersOf } from "../saved/numbers.js";
import { rulingsOf } from "../saved/rulings.js";
import * as store from "../saved/store.js";
import { queryOf } from "../state/address.js";
import { UNTOUCHED } from "../state/choices.js";
import { freeName, newId } from "../state/plain.js";

export class FightRecord {
  #shape;
  #page = location.pathname;
  #id = "";
  /** The inputs of a fight that has no record yet: the example's, a link's or none. @type {Values} */
  #start = {};

  /** @param {StageShape} shape */
  constructor(shape) {
    this.#shape = shape;
    this.arrive();
  }

  arrive() {
    const query = new URLSearchParams(location.search);
    this.#id = query.get("fight") ?? "";
    const linked = [...query].filter(([name]) =>
      ["steps", ...this.#shape.inputs].includes(name.split(".")[0]),
    );
    const { [this.#shape.inputs[0]]: own, steps = own, ...others } = Object.fromEntries(linked);
    const isBlank = this.#id || query.has("new") || query.has("party");
    this.#start = { ...others, steps: steps ?? (isBlank ? "" : this.#shape.example) };
  }

  get saved() {
    const record = store.get("fight", this.#id);
    return record?.calculator === this.#shape.record ? record : undefined;
  }

  /** Loads the fight's steps. Returns nothing if they are already loaded. */
  load() {
    return store.load([{ kind: "fight", id: this.#id }]);
  }

  /** The address names a fight that this device does not have. */
  get isMissing() {
    return Boolean(this.#id) && !this.saved;
  }

  /** @returns {Values} As the fight began with them or, until it does, as a link or the user has set them. */
  get rulings() {
    const query = new URLSearchParams(location.search);
    const began = this.saved?.choices.began?.inputs;
    // A switch that came after the fight began is off, which is how the site read that rule until then.
    const readings = Object.entries(rulingsOf(this.#shape)).map(([name, saved]) => [
      name,
      began ? (began[name] ?? "false") : (query.get(name) ?? saved),
    ]);
    return Object.fromEntries(readings);
  }

  /** @returns {{ form: Values, numbers: string }} */
  get inputs() {
    const { typed, began } = this.saved?.choices ?? {};
    return {
      form: { ...this.rulings, ...this.#start, ...typed },
      numbers: numbersOf(began) ?? "",
    };
  }

  /**
   * @param {Staged} staged
   * @param {string} numbers Those in force, which a new fight keeps.
   */
  save({ inputs, title, round, who, is_over: isOver }, numbers) {
    const before = this.saved;
    const began = before?.choices.began ?? { inputs: this.rulings, numbers: keepNumbers(numbers) };
    const id = before?.id ?? newId();
    const others = store.all("fight").filter((each) => each.id !== id && isOpen(each));
    // The name follows the fighters until the user gives one.
    const isNamed = before?.isNamed ?? false;
    const name = before && isNamed ? before.name : freeName(title || this.#shape.title, others);
    const choices = { ...UNTOUCHED, typed: { ...before?.choices.typed, ...inputs }, began };
    store.save([
      {
        kind: "fight",
        id,
        calculator: this.#shape.record,
        name,
        isNamed,
        summary: { round, who },
        choices,
        isOver,
        isAbandoned: !inputs?.steps.includes("\n"),
      },
    ]);
    if (id === this.#id) return;
    this.#id = id;
    // The reply to a move may come after the player has gone on to another page.
    if (location.pathname !== this.#page) return;
    const { steps: _, ...options } = this.#start;
    history.replaceState(history.state, "", `?${queryOf({ fight: id, ...options })}`);
    noteVisit();
  }

  /** @returns {Values} The query that opens this fight on another page that shows it. */
  get pointer() {
    return this.saved ? { fight: this.#id } : { ...this.rulings, steps: this.#start.steps };
  }

  /** @param {string} name */
  rename(name) {
    const { saved } = this;
    if (saved) store.whenLoaded([saved], () => renameFight(this.saved ?? saved, name));
  }
}
