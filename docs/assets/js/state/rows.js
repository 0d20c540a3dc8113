// What a write does to the stored rows. One write may arrive twice, late, or after another tab's.
import { reconcile } from "./merge.js";
import { fingerprint, only } from "./plain.js";
import { keyOf } from "./records.js";

/** How long a write is remembered. Journals are taken in at the next visit, so an older one cannot recur. */
const MS_REMEMBERED = 7 * 86_400_000;

/** Stands for a fight's steps until they are loaded. A thousand fights' would not fit in a phone's memory. */
const SHELVED = "(not loaded)";

/** @param {Stored | undefined} value */
const stepsOf = (value) =>
  typeof value === "object" && value?.kind === "fight" ? value.choices.typed.steps : "";

/** @param {Stored | undefined} value */
export const isShelved = (value) => stepsOf(value) === SHELVED;

/**
 * A fight without its steps, which is all that a list needs.
 * @param {Stored} value
 */
export function shelved(value) {
  const fight = /** @type {Saved<"fight">} */ (value);
  return stepsOf(value) ? { ...fight, choices: { ...fight.choices, typed: { steps: SHELVED } } } : value;
}

/** @param {Write} write */
export const revisionOf = ({ by, mark }) => `${by}:${mark}`;

/**
 * @param {Row | undefined} row
 * @param {Write} write
 */
export function hasTaken(row, { by, mark }) {
  const last = row?.taken[by];
  return typeof last === "number" ? last >= Number(mark) : last === mark;
}

/**
 * @param {Map<string, Row>} stored
 * @param {Write[]} writes In order.
 * @returns {Map<string, Row>} The rows that they change.
 */
export function written(stored, writes) {
  /** @type {Map<string, Row>} */
  const rows = new Map();
  const rowAt = (/** @type {string} */ key) => rows.get(key) ?? stored.get(key);
  for (const write of writes) {
    const { key, by, mark } = write;
    const row = rowAt(key);
    if (hasTaken(row, write)) continue;
    const [value, other] = outcome(row, write);
    const isPlain = value === write.value && !other;
    const revision = isPlain ? revisionOf(write) : fingerprint(row?.revision + revisionOf(write));
    const recent = only(row?.taken ?? {}, (_, each) => !(Number(mark) - Number(each) > MS_REMEMBERED));
    rows.set(key, { key, value, revision, taken: { ...recent, [by]: mark } });
    if (!other) continue;
    const aside = typeof other === "string" ? `${key}:${fingerprint(other)}` : keyOf(other);
    if (!rowAt(aside)?.value) rows.set(aside, { key: aside, value: other, revision, taken: {} });
  }
  return rows;
}

/**
 * @param {Row | undefined} row
 * @param {Write} write
 * @returns {[value: Stored, other?: Stored]} What the row is to hold, and what must be kept beside it.
 */
function outcome(row, write) {
  const [ours, theirs] = [row?.value, write.value];
  if (!row || !ours || ours === theirs) return [theirs];
  // An edit outlives a deletion that was made without sight of it.
  if (!theirs) return [follows(row, write) ? null : ours];
  if (typeof theirs === "string") return [ours, theirs];
  if (typeof ours === "string") return [theirs, ours];
  // A release that kept no revisions may have imported an earlier copy.
  const isBehind = write.base === undefined && theirs.changed < ours.changed;
  return follows(row, write) && !isBehind ? [theirs] : reconcile(ours, theirs);
}

/**
 * Whether the writer had seen what it writes over.
 * @param {Row} row
 * @param {Write} write
 */
const follows = ({ revision }, { base, by }) => revision === base || revision.startsWith(`${by}:`);
