// Where a calculator's inputs outlive the page: in its address, or in a saved panel.
import * as store from "../saved/store.js";

/**
 * @typedef {object} Memory
 * @property {() => Values} recall
 * @property {(values: Values) => void} remember
 * @property {(values: Values, underWay: boolean) => void} [track] Told after each answer of a tracker.
 */

/** @implements {Memory} */
export class AddressMemory {
  #page = location.pathname;
  #prefix;
  #accepts;
  #about;
  #retry = 0;
  /** This fight, as this tab last saved it. @type {Saved<"panel"> | undefined} */
  #fight;

  /**
   * @param {string} prefix
   * @param {(name: string) => boolean} accepts
   * @param {{ calculator: string, name: string }} about
   */
  constructor(prefix, accepts, about) {
    this.#prefix = prefix;
    this.#accepts = accepts;
    this.#about = about;
  }

  recall() {
    const ours = [...new URLSearchParams(location.search)].filter(([name]) => this.#owns(name));
    const values = Object.fromEntries(ours.map(([name, text]) => [name.slice(this.#prefix.length), text]));
    this.#fight = panelsOf(this.#about.calculator).find(
      ({ inputs }) => ours.length && store.same(inputs, values),
    );
    return values;
  }

  /** @param {Values} values */
  remember(values) {
    clearTimeout(this.#retry);
    if (location.pathname !== this.#page) return;
    const others = [...new URLSearchParams(location.search)].filter(([name]) => !this.#owns(name));
    const ours = Object.entries(values).map(([name, text]) => [this.#prefix + name, text]);
    try {
      history.replaceState(history.state, "", `?${queryOf([...ours, ...others])}${location.hash}`);
    } catch {
      // Safari refuses more than a hundred changes of address in ten seconds.
      this.#retry = setTimeout(() => this.remember(values), 1000);
    }
  }

  /**
   * Saves a fight while it is under way, or pinned. If another tab has moved the same fight on, this one forks it.
   * @param {Values} inputs
   * @param {boolean} underWay
   */
  track(inputs, underWay) {
    const stored = this.#fight && store.get("panel", this.#fight.id);
    const ours = stored && store.same(stored.inputs, this.#fight?.inputs) ? stored : undefined;
    if (!underWay && !ours?.pinned) {
      if (ours) store.remove([ours]);
      this.#fight = undefined;
      return;
    }
    const { calculator, name } = this.#about;
    const panel = ours ?? {
      kind: "panel",
      id: store.newId(),
      pinned: false,
      calculator,
      name: freeName(name),
    };
    this.#fight = { ...panel, inputs };
    store.put(this.#fight);
  }

  /** @param {string} name */
  #owns(name) {
    return name.startsWith(this.#prefix) && this.#accepts(name.slice(this.#prefix.length));
  }
}

/** @implements {Memory} */
export class PanelMemory {
  #id;
  #worthKeeping;

  /**
   * @param {string} id
   * @param {(values: Values) => Values} worthKeeping
   */
  constructor(id, worthKeeping) {
    this.#id = id;
    this.#worthKeeping = worthKeeping;
  }

  recall() {
    return store.get("panel", this.#id)?.inputs ?? {};
  }

  /** @param {Values} values */
  remember(values) {
    const panel = store.get("panel", this.#id);
    if (panel) store.put({ ...panel, inputs: this.#worthKeeping(values) });
  }
}

/** @param {string} calculator */
export const panelsOf = (calculator) => store.all("panel").filter((panel) => panel.calculator === calculator);

/**
 * The title, numbered if a panel already has it.
 * @param {string} title
 */
export function freeName(title) {
  const taken = new Set(store.all("panel").map(({ name }) => name));
  let name = title;
  for (let count = 2; taken.has(name); count++) name = `${title} ${count}`;
  return name;
}

/** @param {Values | string[][]} values */
export function queryOf(values) {
  return new URLSearchParams(values).toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}
