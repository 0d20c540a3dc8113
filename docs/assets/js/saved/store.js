// What the user saves. Each record has a key of its own, so that two tabs never write over each other's.
import { ROOT } from "../site.js";
import { toast } from "../toast.js";
import { isReadable, VERSION } from "./format.js";

/** Project sites share an origin, and so a storage. */
const PREFIX = `cornerman:${ROOT.pathname}:`;

/** Fires "change" after a write by this tab or another. */
export const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));
addEventListener("storage", announce);

/** @param {{ kind: string, id: string }} record */
export const keyOf = ({ kind, id }) => `${kind}:${id}`;

/** Sorts by age. */
export const newId = () =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/**
 * @param {unknown} first
 * @param {unknown} second
 */
export const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** @returns {Values} The text under each of this site's keys; none if storage is blocked. */
function texts() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.sort().map((key) => [key.slice(PREFIX.length), localStorage[key]]));
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {string | undefined} text
 * @returns {Saved | undefined}
 */
function parse(key, text) {
  try {
    const record = JSON.parse(text ?? "");
    return isReadable(record) && keyOf(record) === key ? record : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @template {Kind} K
 * @param {K} [kind]
 * @returns {Saved<K>[]}
 */
export function all(kind) {
  const wanted = Object.entries(texts()).filter(([key]) => !kind || key.startsWith(`${kind}:`));
  return wanted.flatMap(([key, text]) => /** @type {Saved<K> | undefined} */ (parse(key, text)) ?? []);
}

/**
 * @template {Kind} K
 * @param {K} kind
 * @param {string} id
 */
export function get(kind, id) {
  const key = keyOf({ kind, id });
  return /** @type {Saved<K> | undefined} */ (parse(key, texts()[key]));
}

/** @returns {Values} Whatever is damaged, or was saved by a later version. */
export function unreadable() {
  return Object.fromEntries(Object.entries(texts()).filter(([key, text]) => !parse(key, text)));
}

let hasWarned = false;

/**
 * Writes all of the texts or none, and moves aside any unreadable one that is in the way. Null deletes.
 * @param {Record<string, string | null>} wanted
 * @returns {(() => void) | undefined} Undoes the write; nothing if storage is full or blocked.
 */
export function write(wanted) {
  const before = texts();
  const blocking = Object.keys(wanted).filter(
    (key) => wanted[key] && key in before && !parse(key, before[key]),
  );
  const plan = {
    ...Object.fromEntries(blocking.map((key) => [`${key}:${newId()}`, before[key]])),
    ...wanted,
  };
  /** @param {Record<string, string | null | undefined>} source */
  const apply = (source, keys = Object.keys(plan)) => {
    for (const key of keys) {
      const text = source[key];
      if (typeof text === "string") localStorage.setItem(PREFIX + key, text);
      else localStorage.removeItem(PREFIX + key);
    }
  };
  try {
    apply(plan);
  } catch {
    const after = texts();
    apply(
      before,
      Object.keys(plan)
        .filter((key) => after[key] !== before[key])
        .reverse(),
    );
    if (!hasWarned) toast("Not saved: this browser's storage is full or blocked.");
    hasWarned = true;
    return undefined;
  }
  queueMicrotask(announce);
  return () => write(Object.fromEntries(Object.keys(plan).map((key) => [key, before[key] ?? null])));
}

// A fight saves itself on every roll, so warn once; but a tap on something else deserves its own warning.
addEventListener(
  "click",
  ({ target }) => {
    if (!(target instanceof Element && target.closest("rule-calculator form"))) hasWarned = false;
  },
  { capture: true },
);

/** @param {Saved} record */
export const textOf = (record) => JSON.stringify({ ...record, version: VERSION });

/**
 * @template {Kind} K
 * @param {Saved<K>} record
 */
export const put = (record) => Boolean(write({ [keyOf(record)]: textOf(record) }));

/**
 * @param {Saved[]} records
 * @param {string} [message] Given, it is shown with an offer to undo.
 */
export function remove(records, message) {
  const undo = write(Object.fromEntries(records.map((record) => [keyOf(record), null])));
  if (undo && message) toast(message, { label: "Undo", run: undo });
}
