// Makes one character of two that were kept apart for being in doubt.
import * as store from "../saved/store.js";
import { mayBeOne, withCharacters, withSheet } from "../state/identity.js";
import { same } from "../state/plain.js";

/** @param {Saved<"character">} character */
export const likeThem = (character) => store.all("character").filter((other) => mayBeOne(character, other));

/**
 * Merges two characters. `staying` takes the other's sheet, corrections, Combinations, pins and seats.
 * @param {Saved<"character">} staying
 * @param {Saved<"character">} going
 * @returns {() => boolean} The way to undo it.
 */
export function mergeCharacters(staying, going) {
  const ids = new Map([[going.id, staying.id]]);
  const repointed = store.everything().flatMap((each) => {
    const now = withCharacters(each, ids);
    return same(now, each) ? [] : now;
  });
  const corrections = { ...staying.corrections, ...going.corrections };
  return store.save([{ ...withSheet(staying, going), corrections }, ...repointed], [going]);
}
