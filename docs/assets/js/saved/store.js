// What the user saves. The page reads and writes a copy in memory; each write is noted in the journal at once,
// and waits until the database has it. docs/manual/architecture.md has the whole of it.
import { ROOT } from "../site.js";
import { newId, same } from "../state/plain.js";
import { keyOf, VERSION } from "../state/records.js";
import { hasTaken, isShelved, revisionOf, written } from "../state/rows.js";
import { toast } from "../toast.js";
import * as database from "./database.js";
import * as journal from "./journal.js";

const MS_TO_RETRY = 3000;
const MS_TO_STALL = 8000;
const TAB = newId();

/** Fires "change" after a write by this tab or another, and "trouble" when `trouble` changes. */
export const changes = new EventTarget();
/** The name of the error that keeps the database from being read or written, or nothing. */
export let trouble = "";

/** The writes that the database has not yet confirmed, oldest first. @type {Map<string, Batch>} */
const waiting = new Map();
/** The database's rows, with what is waiting laid over them. @type {Map<string, Row>} */
let shown = new Map();
/** @type {Map<Kind, Saved[]>} */
const byKind = new Map();
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let lastMark = 0;

/** @param {Stored | undefined} value */
const asRecord = (value) => (value && typeof value === "object" ? value : undefined);

export const everything = () => [...shown.values()].flatMap(({ value }) => asRecord(value) ?? []);

/**
 * @template {Kind} K
 * @param {K} kind
 * @returns {Saved<K>[]} Oldest first. It is the same array until one of them is written.
 */
export function all(kind) {
  if (!byKind.has(kind)) {
    const found = everything().filter((each) => each.kind === kind);
    found.sort((a, b) => (a.id < b.id ? -1 : 1));
    byKind.set(kind, found);
  }
  return /** @type {Saved<K>[]} */ (byKind.get(kind));
}

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} id
 */
export const get = (kind, id) =>
  /** @type {Saved<K> | undefined} */ (asRecord(shown.get(keyOf({ kind, id }))?.value));

/** @returns {Values} Whatever is damaged, by key. */
export const unreadable = () =>
  Object.fromEntries(
    [...shown].flatMap(([key, { value }]) => (typeof value === "string" ? [[key, value]] : [])),
  );

/**
 * Loads these fights' steps, which are needed only to show, save or export a fight.
 * @param {{ kind: Kind, id: string }[]} records
 * @returns {Promise<void> | undefined} Nothing if they are whole already. Then `get` them afresh.
 */
export function load(records) {
  const keys = records.map(keyOf).filter((key) => isShelved(shown.get(key)?.value));
  if (!keys.length) return undefined;
  return inTurn(async () => {
    await database.read();
    await database.load(keys);
    show();
  }).catch(() => {
    sync();
    throw new Error("The saved fights could not be read. This browser's storage is not answering.");
  });
}

/**
 * Saves and deletes in one step. It cannot fail: what the database refuses is kept, and tried again.
 * @param {Unsaved[]} saved
 * @param {{ kind: Kind, id: string }[]} [deleted]
 */
export function save(saved, deleted = []) {
  const stamp = { version: VERSION, changed: Date.now() };
  return write({
    ...Object.fromEntries(deleted.map((each) => [keyOf(each), null])),
    ...byKey(saved.map((each) => /** @type {Saved} */ ({ ...each, ...stamp }))),
  });
}

/**
 * @param {{ kind: Kind, id: string }[]} deleted
 * @param {string} message
 */
export function remove(deleted, message) {
  // Undo must have the whole of them.
  whenLoaded(deleted, () => toast(message, { label: "Undo", run: save([], deleted) }));
}

/**
 * @param {{ kind: Kind, id: string }[]} records
 * @param {() => void} act At once, if they are whole already.
 */
export function whenLoaded(records, act) {
  const loading = load(records);
  if (loading) loading.then(act, (error) => toast(error.message));
  else act();
}

/** @param {Saved[]} records */
export const byKey = (records) => Object.fromEntries(records.map((each) => [keyOf(each), each]));

/**
 * Like `save`, but keeps each record's date. It is for changes that the user did not make.
 * @param {Record<string, Stored>} values By key.
 * @returns {() => boolean} Undoes whatever has not been edited since, and says whether that was all of it.
 */
export function write(values) {
  const valueAt = (/** @type {string} */ key) => shown.get(key)?.value ?? null;
  const before = Object.keys(values).map((key) => /** @type {const} */ ([key, valueAt(key)]));
  const writes = writesOf(values, TAB);
  if (writes.length) {
    const name = journal.nameFor(writes[0]);
    const isNoted = journal.note(name, writes);
    for (const outdone of wait(name, { writes, isOnlyHere: !isNoted }))
      if (isNoted) journal.strike(...outdone);
    show();
    sync();
  }
  return () => {
    const untouched = before.filter(([key]) => same(valueAt(key), values[key]));
    write(Object.fromEntries(untouched));
    if (untouched.length < before.length) toast("What has been edited since was left as it is.");
    return untouched.length === before.length;
  };
}

/**
 * Like `write`, for more than the journal can hold. It throws, changing nothing, unless all is stored.
 * @param {Record<string, Stored>} values
 */
export async function writeWhole(values) {
  // A mark must not overtake one that is still waiting, so this is another writer.
  const writes = writesOf(values, newId());
  await inTurn(() => commit(writes));
}

/**
 * @param {Record<string, Stored>} values
 * @param {string} by
 * @returns {Write[]}
 */
function writesOf(values, by) {
  lastMark = Math.max(Date.now(), lastMark + 1);
  const own = [...waiting.values()].flatMap(({ writes }) => (writes[0].by === by ? writes : []));
  const bases = new Map(own.map((each) => [each.key + revisionOf(each), each.base]));
  return Object.entries(values).flatMap(([key, value]) => {
    if (isShelved(value)) throw new Error(`${key} must be loaded before it is saved.`);
    const { revision = "", value: old = null } = shown.get(key) ?? {};
    // One that follows a waiting write of this tab's takes that one's base, and so its place.
    const base = bases.get(key + revision) ?? revision;
    return value === old ? [] : { key, value, base, by, mark: lastMark };
  });
}

/**
 * @param {string} name
 * @param {Batch} batch
 * @returns {[string, Batch][]} Those that it makes needless, so that hours of failing writes take little room.
 */
function wait(name, batch) {
  const lineOf = (/** @type {Write} */ { key, by, base }) => [key, by, base].join();
  const lines = new Set(batch.writes.map(lineOf));
  const isOutdone = (/** @type {Write} */ each) =>
    lines.has(lineOf(each)) && each.mark < batch.writes[0].mark;
  const outdone = batch.oldText ? [] : [...waiting].filter(([, { writes }]) => writes.every(isOutdone));
  for (const [each] of outdone) waiting.delete(each);
  waiting.set(name, batch);
  return outdone;
}

function show() {
  const before = shown;
  const writes = [...waiting.values()].flatMap((batch) => batch.writes);
  shown = new Map([...database.rows, ...written(database.rows, writes)]);
  const changed = [...new Set([...before.keys(), ...shown.keys()])].filter(
    (key) => before.get(key)?.value !== shown.get(key)?.value,
  );
  for (const key of changed) byKind.delete(/** @type {Kind} */ (key.split(":")[0]));
  if (changed.length) queueMicrotask(() => changes.dispatchEvent(new Event("change")));
}

/** @param {string} name */
function report(name) {
  show();
  if (name === trouble) return;
  trouble = name;
  changes.dispatchEvent(new Event("trouble"));
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** @param {() => Promise<void>} work */
function inTurn(work) {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

/**
 * Reads what other tabs have stored, and stores what is waiting.
 * @param {Write[]} [more]
 */
async function commit(more = []) {
  // Not sooner, since Firefox throws here too if storage is blocked.
  otherTabs ??= Object.assign(new BroadcastChannel(`cornerman:${ROOT.pathname}`), { onmessage: sync });
  await database.read();
  const batches = [...waiting];
  const writes = [...batches.flatMap(([, batch]) => batch.writes), ...more];
  const fresh = writes.filter((each) => !hasTaken(database.rows.get(each.key), each));
  await database.load(fresh.map(({ key }) => key));
  show();
  if (fresh.length) {
    await database.commit(writes);
    otherTabs.postMessage("");
  }
  const isInPlay = journal.inPlayAmong(batches.map(([, batch]) => batch));
  for (const [name, batch] of batches) {
    if (waiting.get(name) === batch) waiting.delete(name);
    if (!batch.oldText) journal.strike(name, batch);
    else if (!isInPlay(batch)) strikeOnceReadBack(name, batch).catch(() => {});
  }
  show();
}

/**
 * @param {string} name
 * @param {Batch} batch
 */
async function strikeOnceReadBack(name, batch) {
  for (const each of batch.writes) if (!hasTaken(await database.readBack(each.key), each)) return;
  journal.strike(name, batch);
}

/** @type {Promise<void> | undefined} */
let nextSync;
let retry = 0;

/**
 * Stores what is waiting. It never rejects: afterwards every earlier write is stored, or `trouble` is set.
 */
export function sync() {
  nextSync ??= inTurn(async () => {
    nextSync = undefined;
    clearTimeout(retry);
    const stall = setTimeout(() => report("TimeoutError"), MS_TO_STALL);
    try {
      await commit();
      report("");
    } catch (error) {
      const name = error instanceof Error ? error.name : "Error";
      // Whoever has blocked storage need not hear of it until they save something.
      report(name === "SecurityError" && !waiting.size ? "" : name);
      retry = setTimeout(sync, MS_TO_RETRY);
    }
    clearTimeout(stall);
  });
  return nextSync;
}

/** @param {[name: string, text: string][]} entries Of localStorage. */
function takeIn(entries) {
  for (const [name, text] of entries) {
    const known = waiting.get(name);
    const batch = (!known || (known.oldText && known.oldText !== text)) && journal.batchOf(name, text);
    if (batch) wait(name, batch);
  }
  return sync();
}

const catchUp = () => takeIn(journal.entries());

/**
 * Resolves when the saved records can be read, or clearly cannot. It does not wait for a migration's writes.
 */
export const ready = new Promise((done) => {
  for (const type of ["change", "trouble"]) changes.addEventListener(type, done, { once: true });
  catchUp().then(done);
});

addEventListener("storage", ({ key, newValue }) => {
  if (key && newValue && journal.holds(key)) takeIn([[key, newValue]]);
});
// A page that the browser has put aside hears nothing until it is back.
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("resume", catchUp);
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
addEventListener("beforeunload", (event) => {
  if (trouble && [...waiting.values()].some(({ isOnlyHere }) => isOnlyHere)) event.preventDefault();
});
