// Writes that wait in localStorage for the database: each tab's latest, which a reload must not lose, and the
// records of releases that kept everything there, whose tabs may still be open.
import { ROOT } from "../site.js";
import { fingerprint } from "../state/plain.js";
import { keyOf } from "../state/records.js";
import { upgrade } from "../state/upgrade.js";

const JOURNAL = `cornerman-journal:${ROOT.pathname}:`;
const OLD = `cornerman:${ROOT.pathname}:`;
const MS_IN_PLAY = 12 * 3_600_000;

/** @param {string} name A key of localStorage. */
export const holds = (name) => name.startsWith(OLD) || name.startsWith(JOURNAL);

/** @param {Write} write */
export const nameFor = ({ by, mark }) => `${JOURNAL}${mark}:${by}`;

/**
 * @param {string} name
 * @param {Write[]} writes
 * @returns {boolean} False if localStorage is full or blocked.
 */
export function note(name, writes) {
  try {
    localStorage.setItem(name, JSON.stringify(writes));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {Batch} batch
 */
export function strike(name, { oldText }) {
  try {
    if (oldText === undefined || oldText === localStorage.getItem(name)) localStorage.removeItem(name);
  } catch {
    // It was never noted.
  }
}

/** @returns {[name: string, text: string][]} Old records first, and then the journal in the order of writing. */
export function entries() {
  try {
    const names = Object.keys(localStorage).sort();
    return [OLD, JOURNAL]
      .flatMap((prefix) => names.filter((name) => name.startsWith(prefix)))
      .map((name) => [name, localStorage.getItem(name) ?? ""]);
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Batch | undefined} Nothing for a later release's journal, which is left for that release.
 */
export function batchOf(name, text) {
  if (name.startsWith(OLD)) return { writes: fromOld(name.slice(OLD.length), text), oldText: text };
  try {
    const writes = /** @type {Write[]} */ (JSON.parse(text)).map(({ value, ...write }) => ({
      ...write,
      value: value && typeof value === "object" ? upgrade(value)[0] : value,
    }));
    return { writes };
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {Write[]}
 */
function fromOld(key, text) {
  const mark = `#${fingerprint(text)}`;
  try {
    const data = JSON.parse(text);
    const by = `version-${data.version}`;
    if (keyOf(data) === key) return upgrade(data).map((value) => ({ key: keyOf(value), value, by, mark }));
  } catch {
    // It is kept as text.
  }
  return [{ key, value: text, by: "damaged", mark }];
}

/**
 * The records that an older tab is still playing. They are left in place, or its fight would vanish.
 * @param {Batch[]} batches
 * @returns {(batch: Batch) => boolean}
 */
export function inPlayAmong(batches) {
  const recordsOf = (/** @type {Batch} */ { writes, oldText }) =>
    writes.flatMap(({ value }) => (oldText && value && typeof value === "object" ? value : []));
  const ids = batches
    .flatMap(recordsOf)
    .flatMap((each) =>
      each.kind === "fight" && !each.isOver && Date.now() - each.changed < MS_IN_PLAY
        ? [each.id, each.choices.began?.numbers]
        : [],
    );
  return (batch) => recordsOf(batch).some((each) => ids.includes(each.kind === "pin" ? each.fight : each.id));
}
