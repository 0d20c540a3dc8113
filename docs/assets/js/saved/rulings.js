// The checkboxes that choose a ruling's other reading, wherever they stand.
import { findAll, PageElement } from "../dom.js";
import * as store from "./store.js";

export class RulingBoxes {
  #boxes;
  /** The saved choices as last seen, to tell a new choice from one that a link overrides. */
  #seen;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#boxes = findAll(parent, "[data-ruling]", HTMLInputElement);
    this.#seen = this.#saved();
    for (const box of this.#boxes) {
      box.disabled = false;
      box.addEventListener("change", () =>
        store.put({ kind: "ruling", id: box.dataset.ruling ?? "", other: box.checked }),
      );
    }
  }

  /** @param {(name: string) => boolean} [isFree] */
  applySaved(isFree = () => true) {
    for (const [place, other] of this.#saved().entries()) {
      if (isFree(this.#boxes[place].name)) this.#check(place, other);
    }
  }

  /** @returns {boolean} Whether a choice made elsewhere changed a box here. */
  followChanges() {
    const [before, now] = [this.#seen, this.#saved()];
    this.#seen = now;
    return now.filter((other, place) => other !== before[place] && this.#check(place, other)).length > 0;
  }

  /** @param {Values} values */
  omitFrom(values) {
    return Object.fromEntries(
      Object.entries(values).filter(([name]) => !this.#boxes.some((box) => box.name === name)),
    );
  }

  /** Where nothing is saved, the page's own choice stands: the ruling, or a house rule. */
  #saved() {
    return this.#boxes.map(
      (box) => store.get("ruling", box.dataset.ruling ?? "")?.other ?? box.defaultChecked,
    );
  }

  /**
   * @param {number} place
   * @param {boolean} other
   */
  #check(place, other) {
    const box = this.#boxes[place];
    const differs = box.checked !== other;
    box.checked = other;
    return differs;
  }
}

export class RulingSwitch extends PageElement {
  connectedCallback() {
    const boxes = new RulingBoxes(this);
    boxes.applySaved();
    this.listen(store.changes, "change", () => boxes.followChanges());
  }
}
