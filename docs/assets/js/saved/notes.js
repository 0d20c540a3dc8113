// Conveniences that are kept as JSON beside the records. No backup holds them, and losing one loses no work.
import { ROOT } from "../site.js";

/** @param {string} name */
const keyOf = (name) => `cornerman-${name}:${ROOT.pathname}`;

/**
 * @param {string} name
 * @returns {unknown} Null if it is missing or cannot be read.
 */
export function readNote(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeNote(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Full or blocked storage is reported when it matters, by whatever the user tries to save.
  }
}
