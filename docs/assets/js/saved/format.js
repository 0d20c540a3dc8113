// The shape of a saved record. A change to one needs a new VERSION, and a migration from every older one.

export const VERSION = 1;

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const text = (value) => typeof value === "string";
/** @type {Test} */
const flag = (value) => typeof value === "boolean";
/** @type {Test} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(test: Test) => Test} */
const optional = (test) => (value) => value === undefined || value === null || test(value);
/** @type {(test: Test) => Test} */
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @type {(test: Test) => Test} */
const mapOf = (test) => (value) => isObject(value) && Object.values(value).every(test);
/** @type {(shape: Record<string, Test>) => Test} */
const shaped = (shape) => (value) =>
  isObject(value) && Object.entries(shape).every(([key, test]) => test(value[key]));
/** @type {(pattern: RegExp) => Test} */
const matching = (pattern) => (value) => text(value) && pattern.test(value);

export const isValues = mapOf(text);
const calculator = matching(/^[\w-]+\/[\w-]+$/);
const whole = Number.isSafeInteger;
const sheet = shaped({
  game: matching(/^\w+$/),
  name: text,
  attributes: mapOf(whole),
  skills: listOf(
    shaped({ name: text, level: whole, use: text, base: optional(text), rank: optional(whole) }),
  ),
  traits: listOf(shaped({ name: text, levels: whole, covers: text })),
});

const SHAPES = new Map([
  ["character", shaped({ sheet, entered: optional(isValues) })],
  ["kept", shaped({ character: text, calculator, name: text, inputs: isValues })],
  ["panel", shaped({ calculator, name: text, inputs: isValues, pinned: flag })],
  ["ruling", shaped({ other: flag })],
]);

/**
 * @param {any} record
 * @returns {record is Saved}
 */
export function isReadable(record) {
  return (
    record?.version === VERSION &&
    matching(/^[\w/-]{1,100}$/)(record.id) &&
    Boolean(SHAPES.get(record.kind)?.(record))
  );
}
