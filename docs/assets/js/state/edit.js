// How an edit changes a form's choices. It knows nothing of dice.
import { cellOf, formOf, isSupplied, rowCount } from "./choices.js";
import { only } from "./plain.js";

/**
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {Edit} action
 * @returns {Choices}
 */
export function edit(shape, { left, ...choices }, action) {
  switch (action.do) {
    case "type":
      return type(shape, choices, action.name, action.text, action.supplied);
    case "untype":
      return { ...choices, typed: only(choices.typed, (name, text) => action.values[name] !== text) };
    case "choose":
      return choose(shape, choices, action);
    case "addRow":
      return withRows(shape, choices, action.list, rowCount(shape, choices, action.list) + 1);
    case "removeRow":
      return removeRow(shape, choices, action);
    case "open":
      return action.choices;
  }
}

/**
 * Seats a character. Their sheet replaces typed figures, and what was typed about the last one is cleared.
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {Edit & { do: "choose" }} action
 * @returns {Choices}
 */
function choose({ clearedBy, start, defaults, givers = {}, menus = {} }, choices, { seat, id }) {
  // Rows that a sheet filled go back to the example whole: its move needs its target.
  const isVacated = choices.linked && seat === "fighter" && choices.who[seat] && !id;
  const example = only(
    start,
    (name, text) => isVacated && cellOf(name).list && (defaults[name] ?? text) !== text,
  );
  const typed = { ...example, ...choices.typed };
  const goes = (/** @type {string} */ name) =>
    menus[name]?.seat === seat ||
    (id && givers[name] === seat) ||
    (choices.who[seat] && clearedBy[name]?.includes(seat));
  return { ...choices, typed: only(typed, (name) => !goes(name)), who: { ...choices.who, [seat]: id } };
}

/**
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {string} name
 * @param {string} text
 * @param {string | undefined} supplied Typing this overrides nothing, so the input follows the sheet again.
 * @returns {Choices}
 */
function type(shape, choices, name, text, supplied) {
  const isOutdated = (/** @type {string} */ other) =>
    shape.menus?.[name]?.gives.includes(other) ||
    shape.clearedBy[other]?.some((cause) => other.replace(/\w+$/, cause) === name);
  const typed = only({ ...choices.typed, ...shared(shape, choices, name, text), [name]: text }, (each) =>
    each === name ? text !== supplied : !isOutdated(each),
  );
  // A link may ask for more rows than the form has. They stand, and are refused, until the first edit.
  const rows = Object.entries(choices.rows).map(([list, count]) => [
    list,
    Math.min(count, shape.lists[list]?.most ?? count),
  ]);
  // The first roll's inputs would otherwise bring back what has just been cleared.
  const began = choices.began && {
    ...choices.began,
    inputs: {
      ...choices.began.inputs,
      ...only(shape.defaults, (each) => each in (choices.began?.inputs ?? {}) && isOutdated(each)),
    },
  };
  return { ...choices, typed, rows: Object.fromEntries(rows), ...(began && { began }) };
}

/**
 * The same text for that cell of each row that shares it, as two attacks with one skill share its level.
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {string} name
 * @param {string} text
 * @returns {Values}
 */
function shared(shape, choices, name, text) {
  const { sharedBy = {} } = shape;
  if (!sharedBy[name] || isSupplied(shape, choices, name)) return {};
  // A row that is not yet in use shares it too.
  const form = { ...shape.start, ...choices.typed, ...formOf(shape, choices, {}) };
  const keyOf = (/** @type {string} */ cell) =>
    form[cell.replace(/\w+$/, sharedBy[cell])]?.trim().toLowerCase();
  const alike = Object.keys(sharedBy).filter(
    (cell) => cellOf(cell).column === cellOf(name).column && keyOf(name) && keyOf(cell) === keyOf(name),
  );
  return Object.fromEntries(alike.map((cell) => [cell, text]));
}

/**
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {string} list
 * @param {number} count
 * @returns {Choices}
 */
function withRows({ lists }, choices, list, count) {
  const { least, most } = lists[list];
  return { ...choices, rows: { ...choices.rows, [list]: Math.max(least, Math.min(count, most)) } };
}

/**
 * Removes a row. Later rows move up, and the removed one goes to the end, where Add brings it back.
 * @param {FormShape} shape
 * @param {Choices} choices
 * @param {Edit & { do: "removeRow" }} action
 * @returns {Choices}
 */
function removeRow(shape, choices, { list, place: removed, shown }) {
  const count = rowCount(shape, choices, list);
  const moved = (/** @type {number} */ place) =>
    place < removed || place > count ? place : place === removed ? count : place - 1;
  const typed = Object.entries({ ...choices.typed, ...shown }).map(([name, text]) => {
    const cell = cellOf(name);
    return [cell.list === list ? `${list}.${moved(cell.place)}.${cell.column}` : name, text];
  });
  const rotated = { ...choices, typed: Object.fromEntries(typed) };
  return withRows(shape, rotated, list, count - 1);
}
