// Combinations that are saved with a fighter. They hold choices, so their levels follow the fighter's.
import { python } from "../python.js";
import { cellOf } from "../state/choices.js";
import { newId, only, same } from "../state/plain.js";
import { asCharacter } from "./cast.js";
import { savedReadings } from "./rulings.js";
import * as store from "./store.js";

/** @param {string} character */
export const keptWith = (character) =>
  store.all("kept").filter(({ choices }) => choices.who.fighter === character);

/**
 * @param {string} calculator
 * @param {string} name
 * @param {Choices} choices
 */
export function keep(calculator, name, choices) {
  const twin = store
    .all("kept")
    .find((each) => each.calculator === calculator && same(each.choices, choices));
  store.save([{ kind: "kept", id: twin?.id ?? newId(), calculator, name, choices }]);
}

/** @type {Map<string, Promise<{ name: string, inputs: Values }>>} */
const worked = new Map();

/**
 * A saved Combination's name and inputs, at the fighter's present levels.
 * @param {Saved<"kept">} kept
 */
export function today(kept) {
  const character = store.get("character", kept.choices.who.fighter);
  const readings = savedReadings(kept.calculator.split("/")[0]);
  const key = JSON.stringify([kept, character?.changed, readings]);
  const found = worked.get(key) ?? workOut(kept, character, readings);
  worked.set(key, found);
  found.catch(() => worked.delete(key));
  return found;
}

/**
 * Shows its present name. The saved name has old levels in it, so it is used only if Python fails.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Saved<"kept">} kept
 */
export function showName(element, kept) {
  element.textContent = "Working out its levels…";
  today(kept)
    .then(
      ({ name }) => name,
      () => `${kept.name} (when saved)`,
    )
    .then((name) => element.replaceChildren(name));
  return element;
}

/**
 * @param {Saved<"kept">} kept
 * @param {Saved<"character"> | undefined} character
 * @param {Record<string, boolean>} readings
 */
async function workOut(kept, character, readings) {
  const { calculator, choices } = kept;
  const { typed, rows } = choices;
  if (!character) return { name: kept.name, inputs: typed };
  // A row that follows the sheet in everything has only its menu to stand for it.
  const menus = Object.entries(rows).flatMap(([list, count]) =>
    Array.from({ length: count }, (_, place) => [`${list}.${place + 1}.attack`, ""]),
  );
  const isInUse = (/** @type {string} */ name) =>
    !cellOf(name).list || cellOf(name).place <= rows[cellOf(name).list];
  const form = only({ ...Object.fromEntries(menus), ...typed }, isInUse);
  const request = { calculator, form, readings, characters: { fighter: asCharacter(character) } };
  const { keepAs, figures = {}, inputs = form } = await python.ask({ ask: "answer", ...request });
  if (kept.loose && store.get("kept", kept.id) === kept) {
    // Numbers that only repeat the sheet's follow it from now on. Words stay, since they say which attack it is.
    const own = only(typed, (name, text) => text !== figures[name] || !/^(-?\d+|true|false|)$/.test(text));
    const { loose, ...rest } = kept;
    store.write(store.byKey([{ ...rest, choices: { ...choices, typed: own, linked: true } }]));
  }
  const name = keepAs ?? `${kept.name} (no longer fits the sheet)`;
  return { name, inputs: { ...only(figures, isInUse), ...only(inputs, (each) => each !== "fighter") } };
}
