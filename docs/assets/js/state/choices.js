// What the user chose in a form, and the inputs that follow from it.
import { only } from "./plain.js";

/** @type {Choices} */
export const UNTOUCHED = { typed: {}, rows: {}, who: {}, picks: {} };

/**
 * `attacks.2.move` is in the second row of `attacks`.
 * @param {string} name
 */
export function cellOf(name) {
  const [, list = "", place = 0, column = ""] = /^(\w+)\.([1-9]\d{0,2})\.(\w+)$/.exec(name) ?? [];
  return { list, place: Number(place), column };
}

/**
 * The length of each list that these inputs mention.
 * @param {Values} values
 */
export function rowsIn(values) {
  /** @type {Map<string, number>} */
  const rows = new Map();
  for (const { list, place } of Object.keys(values).map(cellOf))
    if (list) rows.set(list, Math.max(place, rows.get(list) ?? 0));
  return Object.fromEntries(rows);
}

/**
 * A link's own inputs win, so it opens with nobody chosen.
 * @param {Values} values
 * @returns {Choices}
 */
export const linked = (values) => ({
  typed: values,
  rows: rowsIn(values),
  who: { fighter: "", foe: "" },
  picks: {},
  linked: true,
});

/**
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {string} list
 */
export const rowCount = ({ lists }, { rows }, list) =>
  Math.max(rows[list] ?? lists[list].count, lists[list].least);

/**
 * @param {FormShape} shape
 * @param {string} name
 */
export const accepts = ({ start, lists }, name) =>
  Object.hasOwn(start, name) || Object.hasOwn(lists, cellOf(name).list);

/**
 * Every input in use. From weakest to strongest: the page's example, what was brought from another calculator,
 * what characters and saved rulings supply, what the dice were first rolled under, and what was typed.
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {Values} supplied
 * @returns {Values}
 */
export function formOf(shape, choices, supplied) {
  const omitted = only(shape.defaults, (name) => {
    const { list } = cellOf(name);
    return choices.linked && (!list || list in choices.rows);
  });
  const brought = Object.assign({}, ...Object.values(choices.brought ?? {}));
  const all = {
    ...shape.start,
    ...omitted,
    ...brought,
    ...supplied,
    ...choices.began?.inputs,
    ...choices.typed,
  };
  return only(all, (name) => {
    const { list, place } = cellOf(name);
    return accepts(shape, name) && (!list || place <= rowCount(shape, choices, list));
  });
}

/**
 * What was typed that only repeats the sheet's figure. Words are left, since a fill may follow them.
 * @param {Choices} choices
 * @param {Values} supplied
 */
export const repeating = ({ typed }, supplied) =>
  only(typed, (name, text) => text === supplied[name] && /^(-?\d+|true|false|)$/.test(text));

/**
 * A seat's menus, less those that still go for whatever is best, as a foe's defense does.
 * @param {Choices} choices
 * @param {string} seat
 * @param {Menu[]} menus
 */
export const settled = ({ picks, like }, seat, menus) =>
  menus.filter(({ label, adapts }) => !adapts || label in { ...picks[seat], ...like?.[seat] });

/**
 * Choices that mean the same in a later release, whatever its example, and that still follow the character.
 * @param {Choices} choices
 * @param {{ form: Values, supplied: Values, menus: Record<string, Menu[]> }} shown
 * @returns {Choices}
 */
export function lasting(choices, { form, supplied, menus }) {
  const repeated = repeating(choices, supplied);
  const picks = Object.entries(menus).map(([seat, each]) => [
    seat,
    Object.fromEntries(settled(choices, seat, each).map(({ label, chosen }) => [label, chosen])),
  ]);
  const { like, brought, ...own } = choices;
  return {
    ...own,
    typed: only(form, (name) => !(name in supplied) || (name in choices.typed && !(name in repeated))),
    rows: rowsIn(form),
    picks: { ...choices.picks, ...Object.fromEntries(picks) },
    linked: true,
  };
}

/**
 * What a fight has played so far, ended so that it begins any later state of the same fight.
 * @param {Choices} choices
 */
export const playOf = ({ typed: { rolls, steps } }) => (steps ? `${steps}\n` : rolls ? `${rolls},` : "");
