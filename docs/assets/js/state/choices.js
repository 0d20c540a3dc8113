// What the user chose in a form, and the inputs that follow from it.
import { only } from "./plain.js";

/** @type {Choices} */
export const UNTOUCHED = { typed: {}, rows: {}, who: {} };

/**
 * Splits an input's name: `attacks.2.move` is the `move` column in the second row of `attacks`.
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
 * Who is seated by the text that a link gives a seat: a stock name, or a whole character who came in the link.
 * @param {string} [text]
 */
export const seatedBy = (text = "") => text && (/^[a-z_]+$/.test(text) ? "stock-" : "link-") + text;

/**
 * The reverse of `seatedBy`. A saved character has no such text, and is sent to Python whole.
 * @param {string} who
 */
export const textOf = (who) => /^(?:stock|link)-(.*)$/s.exec(who)?.[1];

/**
 * The choices for a link. Its inputs win, so only the characters that it names are seated.
 * @param {Values} values
 * @returns {Choices}
 */
export const linked = ({ fighter, foe, ...typed }) => ({
  typed,
  rows: rowsIn(typed),
  who: { fighter: seatedBy(fighter?.trim()), foe: seatedBy(foe?.trim()) },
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
export const accepts = ({ start, lists, seats }, name) =>
  Object.hasOwn(start, name) || Object.hasOwn(lists, cellOf(name).list) || Boolean(seats?.includes(name));

/**
 * Whether a seated character supplies this input. Once dice are rolled, that is whoever was seated then.
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {string} name
 */
export const isSupplied = ({ givers = {} }, { who, began }, name) =>
  Object.hasOwn(givers, name) && Boolean((began?.inputs ?? who)[givers[name]]);

/**
 * The inputs to ask with: what was typed, over those of the first roll, over the page's own. One that a character
 * supplies is left out unless it was typed.
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {Values} saved In place of the page's own, such as the user's rulings.
 * @returns {Values}
 */
export function formOf(shape, choices, saved) {
  const omitted = only(shape.defaults, (name) => {
    const { list } = cellOf(name);
    return choices.linked && (!list || list in choices.rows);
  });
  const own = only({ ...shape.start, ...omitted, ...saved }, (name) => !isSupplied(shape, choices, name));
  return only({ ...own, ...choices.began?.inputs, ...choices.typed }, (name) => {
    const { list, place } = cellOf(name);
    return accepts(shape, name) && (!list || place <= rowCount(shape, choices, list));
  });
}

/**
 * The choices in a form that is safe to save: they follow the character, and do not depend on the example.
 * @param {Shape} shape
 * @param {Choices} choices
 * @param {Values} asked
 * @param {Record<string, Menu>} menus As they came back.
 * @returns {Choices}
 */
export function lasting(shape, { left, ...choices }, asked, menus) {
  const follows = (/** @type {string} */ name) =>
    name in shape.rulings || shape.seats.includes(name) || choices.who[shape.givers[name]];
  const typed = only(asked, (name, text) =>
    name in shape.menus ? text : name in choices.typed || !follows(name),
  );
  for (const [name, { chosen }] of Object.entries(menus))
    if (name in asked && (name in typed || !shape.menus[name].adapts)) typed[name] = chosen;
  return { ...choices, typed, rows: rowsIn(asked), linked: true };
}

/**
 * A fight's rolls or steps as text, ended so that it is a prefix of any later state of the same fight.
 * @param {{ typed: Values }} choices
 */
export const playOf = ({ typed: { rolls, steps } }) => (steps ? `${steps}\n` : rolls ? `${rolls},` : "");
