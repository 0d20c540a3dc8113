// What the user saves. Each record has a key of its own, so that two tabs never write over each other's.
import { ROOT } from "../site.js";
import { newId } from "../state/plain.js";
import { keyOf, VERSION } from "../state/records.js";
import { upgrade } from "../state/upgrade.js";
import { toast } from "../toast.js";

/** @typedef {Record<string, string | null>} Texts By key. Null is no text at all. */

/** Project sites share an origin, and so a storage. */
const PREFIX = `cornerman:${ROOT.pathname}:`;
const NOT_SAVED = "Not saved: this browser's storage is full or blocked.";

/** Fires "change" after a write by this tab or another. */
export const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

/** Every readable record, parsed once. @type {Map<string, Saved>} */
const records = new Map();
/** The keys of the rest. @type {Set<string>} */
const damaged = new Set();
/** @type {Map<Kind, Saved[]>} */
const byKind = new Map();

/** @param {string} key */
function textAt(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function keys() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {{ found: Saved[], isOld?: boolean }}
 */
function parse(key, text) {
  try {
    const data = JSON.parse(text ?? "");
    return { found: keyOf(data) === key ? upgrade(data) : [], isOld: data.version < VERSION };
  } catch {
    return { found: [] };
  }
}

/** @param {string} key */
function load(key) {
  const text = textAt(key);
  const { found, isOld } = parse(key, text);
  if (text !== null && !found.length) damaged.add(key);
  else damaged.delete(key);
  // If there is no room to store it anew, it is read as before, and the old text stays.
  if (isOld && found.length) tryWriting({ [key]: null, ...textsOf(found) });
  for (const record of [records.get(key) ?? [], found].flat()) byKind.delete(record.kind);
  records.delete(key);
  for (const record of found) records.set(keyOf(record), record);
}

function loadAll() {
  records.clear();
  damaged.clear();
  byKind.clear();
  keys().forEach(load);
  announce();
}

loadAll();
addEventListener("storage", ({ key }) => {
  if (key === null) return loadAll();
  if (!key.startsWith(PREFIX)) return;
  load(key.slice(PREFIX.length));
  announce();
});
// A page that the browser has put aside hears nothing until it is back.
addEventListener("pageshow", ({ persisted }) => persisted && loadAll());
document.addEventListener("resume", loadAll);

/**
 * @template {Kind} K
 * @param {K} kind
 * @returns {Saved<K>[]} Oldest first. It is the same array until one of them is written.
 */
export function all(kind) {
  if (!byKind.has(kind)) {
    const found = [...records.values()].filter((each) => each.kind === kind);
    byKind.set(
      kind,
      found.sort((a, b) => (a.id < b.id ? -1 : 1)),
    );
  }
  return /** @type {Saved<K>[]} */ (byKind.get(kind));
}

export const everything = () => [...records.values()];

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} id
 */
export const get = (kind, id) => /** @type {Saved<K> | undefined} */ (records.get(keyOf({ kind, id })));

/** @returns {Values} Whatever is damaged, or was saved by a later version. */
export const unreadable = () => Object.fromEntries([...damaged].map((key) => [key, textAt(key) ?? ""]));

/** @param {Saved[]} saved */
export function textsOf(saved) {
  return Object.fromEntries(saved.map((record) => [keyOf(record), JSON.stringify(record)]));
}

/**
 * All of the texts or none.
 * @param {Texts} texts
 * @returns {Texts | undefined} What was there before, unless storage is full or blocked.
 */
function tryWriting(texts) {
  const before = Object.fromEntries(Object.keys(texts).map((key) => [key, textAt(key)]));
  /** @param {Texts} wanted */
  const apply = (wanted) => {
    // What shrinks goes first, to make room for what grows. So the way back from a failure always fits.
    const growth = (/** @type {string} */ key) => (wanted[key]?.length ?? 0) - (textAt(key)?.length ?? 0);
    for (const key of Object.keys(wanted).sort((a, b) => growth(a) - growth(b))) {
      const text = wanted[key];
      if (text === textAt(key)) continue;
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    }
  };
  try {
    apply(texts);
    return before;
  } catch {
    apply(before);
    return undefined;
  }
}

/**
 * Moves aside any unreadable text that is in the way.
 * @param {Texts} texts
 * @returns {(() => boolean) | undefined} Nothing if it did not fit. Or else a way to undo whatever has not been
 *   edited since, which says whether that was all of it.
 */
export function write(texts) {
  const isUnreadable = (/** @type {string} */ key) =>
    textAt(key) !== null && !parse(key, textAt(key)).found.length;
  const blocking = Object.keys(texts).filter((key) => texts[key] && isUnreadable(key));
  const plan = { ...Object.fromEntries(blocking.map((key) => [`${key}:${newId()}`, textAt(key)])), ...texts };
  const before = tryWriting(plan);
  if (!before) return undefined;
  Object.keys(plan).forEach(load);
  queueMicrotask(announce);
  return () => {
    const untouched = Object.entries(before).filter(([key]) => textAt(key) === plan[key]);
    const isWritten = Boolean(write(Object.fromEntries(untouched)));
    const isWhole = untouched.length === Object.keys(before).length;
    if (!isWritten) toast(NOT_SAVED);
    else if (!isWhole) toast("What has been edited since was left as it is.");
    return isWritten && isWhole;
  };
}

/** @param {Unsaved} record */
const stamped = (record) => /** @type {Saved} */ ({ ...record, version: VERSION, changed: Date.now() });

/**
 * Saves and deletes in one step, or says that it could not.
 * @param {Unsaved[]} saved
 * @param {{ kind: Kind, id: string }[]} [deleted]
 */
export function save(saved, deleted = []) {
  const undo = write({
    ...Object.fromEntries(deleted.map((each) => [keyOf(each), null])),
    ...textsOf(saved.map(stamped)),
  });
  if (!undo) toast(NOT_SAVED);
  return undo;
}

let hasWarned = false;

/**
 * For what saves itself at every tap, and so warns only once.
 * @param {Unsaved} record
 */
export function autosave(record) {
  if (write(textsOf([stamped(record)]))) return true;
  if (!hasWarned) toast(NOT_SAVED);
  hasWarned = true;
  return false;
}

/**
 * The same, for what the page cannot work without. If it cannot be stored, it lasts as long as the page.
 * @param {Unsaved} record
 */
export function hold(record) {
  if (autosave(record)) return;
  records.set(keyOf(record), stamped(record));
  byKind.delete(record.kind);
  queueMicrotask(announce);
}

/**
 * @param {{ kind: Kind, id: string }[]} deleted
 * @param {string} message
 */
export function remove(deleted, message) {
  const undo = save([], deleted);
  if (undo) toast(message, { label: "Undo", run: undo });
}
