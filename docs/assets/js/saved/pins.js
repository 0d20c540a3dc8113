// What the pinned page shows: each pin, and each fight under way that has none.
import { UNTOUCHED } from "../state/choices.js";
import { freeName, newId, same } from "../state/plain.js";
import { isOpen, pinOf } from "./fights.js";
import * as store from "./store.js";

/** The most unfinished fights that are shown with the pins. The rest are listed with the earlier fights. */
const MOST_UNPINNED = 12;

/**
 * The pin with this id. An unpinned fight gets a temporary one, which is saved once it is used.
 * @param {string} id
 * @returns {Unsaved<"pin"> | undefined}
 */
export function panel(id) {
  const fight = store.get("fight", id);
  return store.get("pin", id) ?? (fight && standIn(fight));
}

/**
 * @param {Saved<"fight">} fight
 * @returns {Unsaved<"pin">}
 */
const standIn = ({ id, calculator, name }) => ({
  kind: "pin",
  id,
  calculator,
  name,
  choices: UNTOUCHED,
  fight: id,
});

/** @param {Saved<"fight">} fight */
const hasPanel = (fight) => Boolean(pinOf(fight)) || (isOpen(fight) && !store.get("pin", fight.id));

/**
 * @param {Set<string>} [watched] Fights to show even if they are over.
 * @returns {Unsaved<"pin">[]} Oldest first.
 */
export function panels(watched = new Set()) {
  const isShown = (/** @type {Saved<"fight">} */ fight) =>
    hasPanel(fight) || (watched.has(fight.id) && !fight.isAbandoned && !store.get("pin", fight.id));
  const unpinned = store
    .all("fight")
    .filter((fight) => isShown(fight) && !pinOf(fight))
    .sort((a, b) => b.changed - a.changed)
    .filter((fight, place) => place < MOST_UNPINNED || watched.has(fight.id));
  return [...store.all("pin"), ...unpinned.map(standIn)].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/**
 * What a pin stores. A pin of a fight points to the fight, and holds no choices of its own.
 * @param {Place} place
 */
export const pointingTo = ({ choices, fight }) => ({ choices: fight ? UNTOUCHED : choices, fight });

/**
 * @param {string} calculator
 * @param {Place} place
 */
export const isPinned = (calculator, place) =>
  store.all("pin").some((pin) => pin.calculator === calculator && same(pointingTo(pin), pointingTo(place)));

/**
 * @param {{ id: string, title: string }} calculator
 * @param {Place} place
 */
export function addPin(calculator, place) {
  const name = store.get("fight", place.fight)?.name ?? freeName(calculator.title, panels());
  store.save([{ kind: "pin", id: newId(), calculator: calculator.id, name, ...pointingTo(place) }]);
}

/** @param {string} id */
export function removePanel(id) {
  const removed = panel(id);
  if (removed) store.remove([removed, { kind: "fight", id: removed.fight }], `Removed ${removed.name}.`);
}
