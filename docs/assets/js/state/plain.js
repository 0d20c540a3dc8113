// Small things done to plain data.

/**
 * Deep equality. It is quick where the two share large parts, such as a sheet.
 * @param {any} first
 * @param {any} second
 * @returns {boolean}
 */
export const same = (first, second) =>
  first === second ||
  (isCompound(first) &&
    isCompound(second) &&
    Array.isArray(first) === Array.isArray(second) &&
    Object.keys({ ...first, ...second }).every((key) => same(first[key], second[key])));

/** @param {unknown} value */
const isCompound = (value) => Object(value) === value;

/**
 * @template T
 * @param {Record<string, T>} record
 * @param {(name: string, value: T) => unknown} wanted
 */
export const only = (record, wanted) =>
  Object.fromEntries(Object.entries(record).filter(([name, value]) => wanted(name, value)));

/**
 * A non-cryptographic hash, 64-bit FNV-1a. The browser's own hashes need HTTPS.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

/** A new unique id. Ids sort by age. */
export const newId = () =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/**
 * The time at which `newId` made an id, if it did.
 * @param {string} id
 */
export function timeOf(id) {
  const time = Number.parseInt(/^([a-z\d]{8})-/.exec(id)?.[1] ?? "", 36);
  return time > Date.UTC(2020, 0) && time <= Date.now() ? time : undefined;
}

/**
 * The name, numbered if it is taken.
 * @param {string} name
 * @param {{ name: string }[]} others
 */
export function freeName(name, others) {
  const taken = new Set(others.map((each) => each.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} ${count}`;
  return free;
}
