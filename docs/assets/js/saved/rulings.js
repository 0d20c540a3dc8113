// The user's own choice of readings, the one reading that a page shows, and the elements that show or set it.
import { find, PageElement } from "../dom.js";
import { LOOKS_OFF } from "../form/controls.js";
import { same } from "../state/plain.js";
import * as store from "./store.js";

/** Fires "change" when the calculators' readings change, and "switch" when the user switches a ruling. */
export const readings = new EventTarget();
/**
 * For each calculator on the page, the readings that its link or its dice hold it to.
 * @type {Map<object, { held: Record<string, boolean>, isFixed: boolean }>}
 */
const holders = new Map();

/**
 * @param {{ id: string, rulings: Record<string, boolean> }} calculator
 * @param {object} holder
 * @param {Values} inputs Those that do not come from the saved rulings.
 * @param {boolean} isFixed Dice have been rolled under them.
 */
export function holdReadings({ id, rulings }, holder, inputs, isFixed) {
  const held = Object.keys(rulings)
    .filter((name) => name in inputs)
    .map((name) => [`${id.split("/")[0]}/${name}`, !LOOKS_OFF.test(inputs[name])]);
  const holding = held.length ? { held: Object.fromEntries(held), isFixed } : undefined;
  if (same(holding, holders.get(holder))) return;
  if (holding) holders.set(holder, holding);
  else holders.delete(holder);
  queueMicrotask(() => readings.dispatchEvent(new Event("change")));
}

/** @param {object} holder */
export const releaseReadings = (holder) => holdReadings({ id: "", rulings: {} }, holder, {}, false);

/**
 * @param {string} id
 * @param {object} [except]
 */
const holderOf = (id, except) =>
  [...holders].find(([holder, { held }]) => holder !== except && id in held)?.[1];

/**
 * @param {{ id: string, rulings: Record<string, boolean> }} calculator
 * @param {object} holder
 * @returns {Values} Those of its switches that another calculator on the page holds.
 */
export const readingsOnPage = ({ id, rulings }, holder) =>
  Object.fromEntries(
    Object.keys(rulings).flatMap((name) => {
      const ruling = `${id.split("/")[0]}/${name}`;
      const other = holderOf(ruling, holder);
      return other ? [[name, `${other.held[ruling]}`]] : [];
    }),
  );

/**
 * @param {string} id Such as topsecret/failed_escape_hurts.
 * @param {boolean} byHouse What holds until the user chooses.
 */
const isSwitched = (id, byHouse) => store.get("ruling", id)?.other ?? byHouse;

/**
 * @param {{ id: string, rulings: Record<string, boolean> }} calculator
 * @returns {Values} Each of its switches, as the user or else the house has set it.
 */
export function rulingsOf({ id, rulings }) {
  const [game] = id.split("/");
  return Object.fromEntries(
    Object.entries(rulings).map(([name, byHouse]) => [name, `${isSwitched(`${game}/${name}`, byHouse)}`]),
  );
}

/** @param {HTMLInputElement} box */
export function saveSwitch({ checked, dataset: { ruling = "" } }) {
  store.save([{ kind: "ruling", id: ruling, other: checked }]);
  readings.dispatchEvent(new CustomEvent("switch", { detail: ruling }));
}

/**
 * @param {string} id
 * @param {boolean} byHouse
 */
const isShownSwitched = (id, byHouse) => holderOf(id)?.held[id] ?? isSwitched(id, byHouse);

/**
 * @param {string} game
 * @returns {Record<string, boolean>} By switch.
 */
export const savedReadings = (game) =>
  Object.fromEntries(
    store
      .all("ruling")
      .flatMap(({ id, other }) => (id.startsWith(`${game}/`) ? [[id.split("/")[1], other]] : [])),
  );

export class RulingSwitch extends PageElement {
  connectedCallback() {
    const box = find(this, "input", HTMLInputElement);
    box.onchange = () => saveSwitch(box);
    const id = box.dataset.ruling ?? "";
    const draw = () => {
      box.checked = isShownSwitched(id, box.defaultChecked);
      box.disabled = Boolean(holderOf(id)?.isFixed);
      box.title = box.disabled ? "Dice have been rolled on this page. Start over to change it." : "";
    };
    this.listen(readings, "change", draw);
    this.follow(store.changes, draw);
  }
}

/** <by-ruling>: prose that holds under some readings. See scripts/cornerman/site/readings.py. */
export class ByRuling extends PageElement {
  connectedCallback() {
    /** @type {[id: string, wanted: boolean, byHouse: boolean][]} */
    const conditions = JSON.parse(this.getAttribute("when") ?? "");
    const draw = () => {
      this.hidden = conditions.some(([id, wanted, byHouse]) => isShownSwitched(id, byHouse) !== wanted);
    };
    this.listen(readings, "change", draw);
    this.follow(store.changes, draw);
  }
}
