// A calculator's state as a query string, and back.
//
// The address spells out every input, so it gives the same answer to anyone. After those come marks, such as
// `_typed`, that say which inputs the user chose. They count only under a seal that covers the whole address and
// this device. So an address that was edited by hand, or sent to someone else, is a plain link.
import { accepts, linked, rowsIn, UNTOUCHED } from "./choices.js";
import { fingerprint, only } from "./plain.js";

const MARK = /^_(typed|linked|began|fight|visit|seal|numbers|(who|pick|like|brought)\..+)$/;
/** The choices that are held for each seat, with their marks. */
const BY_SEAT = /** @type {const} */ ([
  ["picks", "_pick"],
  ["like", "_like"],
  ["brought", "_brought"],
]);

/**
 * One calculator's part of a query string.
 * @param {Shape} shape
 * @param {string} search
 * @returns {Values}
 */
export function ownPart(shape, search) {
  const own = [...new URLSearchParams(search)].filter(([name]) => owns(shape, name));
  return Object.fromEntries(own.map(([name, text]) => [name.slice(shape.prefix.length), text]));
}

/**
 * @param {Shape} shape
 * @param {string} search
 * @param {Values} part
 */
export function withOwnPart(shape, search, part) {
  const others = [...new URLSearchParams(search)].filter(([name]) => !owns(shape, name));
  return [queryOf(part, shape.prefix), String(new URLSearchParams(others))].filter(Boolean).join("&");
}

/**
 * @param {Shape} shape
 * @param {string} name
 */
function owns(shape, name) {
  const bare = name.slice(shape.prefix.length);
  return name.startsWith(shape.prefix) && (accepts(shape, bare) || MARK.test(bare));
}

/** @param {Values} part */
export function queryOf(part, prefix = "") {
  const pairs = Object.entries(part).map(([name, text]) => [prefix + name, text]);
  return String(new URLSearchParams(pairs)).replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/**
 * All that anyone needs to get the same answer.
 * @param {Values} form
 * @param {string} [differences] The numbers that the dice were rolled under, where today's differ.
 * @returns {Values}
 */
export const spelled = (form, differences) => (differences ? { ...form, _numbers: differences } : form);

/**
 * @param {Values} inputs
 * @param {Place} place
 * @param {{ device: string, visit?: string }} where
 * @returns {Values}
 */
export function sealed(inputs, { choices, fight }, { device, visit }) {
  const who = Object.entries(choices.who).map(([seat, id]) => [`_who.${seat}`, id]);
  const seated = BY_SEAT.flatMap(([field, mark]) =>
    Object.entries(choices[field] ?? {}).flatMap(([seat, each]) =>
      Object.entries(each).map(([label, text]) => [`${mark}.${seat}.${label}`, text]),
    ),
  );
  const marks = {
    _typed: Object.keys(only(inputs, (name) => name in choices.typed)).join(),
    _linked: choices.linked ? "1" : "",
    _began: choices.began?.numbers ?? "",
    _fight: fight,
    _visit: visit ?? "",
  };
  const part = { ...inputs, ...only(marks, (_, text) => text), ...Object.fromEntries([...who, ...seated]) };
  return { ...part, _seal: sealOf(part, device) };
}

/**
 * @param {Values} part
 * @param {string} device
 */
const sealOf = (part, device) => fingerprint(device + queryOf(only(part, (name) => name !== "_seal")));

/**
 * @param {Values} part
 * @param {string} device
 */
export const isSealed = (part, device) => part._seal === sealOf(part, device);

/**
 * @param {Shape} shape
 * @param {Values} part
 * @param {string} device
 * @returns {Place}
 */
export function placeAt(shape, part, device) {
  const inputs = only(part, (name) => !MARK.test(name));
  const numbers = part._numbers && inputs[shape.dice] ? { numbers: part._numbers } : {};
  if (!isSealed(part, device))
    return { choices: Object.keys(inputs).length ? { ...linked(inputs), ...numbers } : UNTOUCHED, fight: "" };

  const typed = new Set(part._typed?.split(","));
  const under = (/** @type {string} */ start) =>
    Object.fromEntries(
      Object.entries(part).flatMap(([name, text]) =>
        name.startsWith(start) ? [[name.slice(start.length), text]] : [],
      ),
    );
  const seated = BY_SEAT.filter(([, mark]) => Object.keys(under(`${mark}.`)).length).map(([field, mark]) => [
    field,
    { fighter: under(`${mark}.fighter.`), foe: under(`${mark}.foe.`) },
  ]);
  const choices = {
    typed: only(inputs, (name) => typed.has(name)),
    rows: rowsIn(inputs),
    who: under("_who."),
    picks: {},
    ...Object.fromEntries(seated),
    ...(part._linked && { linked: true }),
    ...(part._began && { began: { inputs: only(inputs, (name) => !typed.has(name)), numbers: part._began } }),
    ...numbers,
  };
  return { choices, fight: part._fight ?? "" };
}
