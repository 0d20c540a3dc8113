// A calculator's state as a query string, and back.
//
// The address spells out the characters and every input that they do not supply, so it gives the same answer to
// anyone. After those come marks, such as
// `_typed`, that say which inputs the user chose. They count only under a seal that covers the whole address and
// this device. So an address that was edited by hand, or sent to someone else, is a plain link.
import { accepts, linked, rowsIn, seatedBy, UNTOUCHED } from "./choices.js";
import { picksAsInputs } from "./picks.js";
import { fingerprint, only } from "./plain.js";

const MARK = /^_(typed|linked|began|fight|visit|seal|numbers|left|(who|pick|like|brought)\..+)$/;
/** Stands for a character who came in a link, and so is among the inputs already. */
const AS_GIVEN = "given";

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
export const inputsIn = (part) => only(part, (name) => !MARK.test(name));

/** @param {Values} part */
export function queryOf(part, prefix = "") {
  const pairs = Object.entries(part).map(([name, text]) => [prefix + name, text]);
  return String(new URLSearchParams(pairs)).replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/**
 * The inputs and numbers that anyone needs to get the same answer.
 * @param {Values} form
 * @param {string} [numbers] Those that the dice were rolled under.
 * @returns {Values}
 */
export const spelled = (form, numbers) => (numbers ? { ...form, _numbers: numbers } : form);

/**
 * @param {Values} inputs
 * @param {Place} place
 * @param {{ device: string, visit?: string }} where
 * @returns {Values}
 */
export function sealed(inputs, { choices, fight }, { device, visit }) {
  const who = Object.entries(choices.who).map(([seat, id]) => [
    `_who.${seat}`,
    id.startsWith("link-") && id === seatedBy(inputs[seat]) ? AS_GIVEN : id,
  ]);
  const marks = {
    _typed: Object.keys(only(inputs, (name) => name in choices.typed)).join(),
    _linked: choices.linked ? "1" : "",
    _began: choices.began?.numbers ?? "",
    _left: choices.left ? JSON.stringify(choices.left) : "",
    _fight: fight,
    _visit: visit ?? "",
  };
  const part = { ...inputs, ...only(marks, (_, text) => text), ...Object.fromEntries(who) };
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
  const inputs = inputsIn(part);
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
  const who = Object.entries(under("_who.")).map(([seat, id]) => [
    seat,
    id === AS_GIVEN ? seatedBy(inputs[seat]) : id,
  ]);
  // The history and the bookmarks may hold addresses that release 1.1 wrote.
  const picked = (/** @type {string} */ mark) =>
    picksAsInputs({ fighter: under(`${mark}.fighter.`), foe: under(`${mark}.foe.`) });
  const brought = { ...under("_brought.fighter."), ...under("_brought.foe.") };
  const choices = {
    typed: {
      ...only(brought, (name) => !part[`_who.${shape.givers[name]}`]),
      ...picked("_like"),
      ...picked("_pick"),
      ...only(inputs, (name) => typed.has(name)),
    },
    rows: rowsIn(inputs),
    who: Object.fromEntries(who),
    ...(part._left && { left: JSON.parse(part._left) }),
    ...(part._linked && { linked: true }),
    ...(part._began && { began: { inputs: only(inputs, (name) => !typed.has(name)), numbers: part._began } }),
    ...numbers,
  };
  return { choices, fight: part._fight ?? "" };
}
