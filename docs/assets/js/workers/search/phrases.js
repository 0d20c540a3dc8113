// Compares a whole query with whole names, letter by letter. That forgives what reading word by word cannot:
// a misplaced space, a slip in a short word, or a last word that is barely begun.
import SearchableMap from "minisearch/SearchableMap";
import { raise, swaps } from "./lexicon.js";
import { wordsIn } from "./words.js";

/** On the scale of Ranking, where a title typed rightly scores about 1.8. */
const SCORES = { slipInTitle: 1.7, titleBegun: 1.6, slipInAlias: 1.35 };
const SHORTEST = 5;

/** @param {string} name */
const lettersOf = (name) => wordsIn(name).join("");

export class Phrases {
  /** The entries that go by each name. @type {SearchableMap<{ id: number, isTitle: boolean }[]>} */
  #names = new SearchableMap();

  /** @param {SearchEntry[]} entries */
  constructor(entries) {
    for (const [id, { title, aliases }] of entries.entries())
      for (const [place, name] of [title, ...aliases].entries())
        this.#names.fetch(lettersOf(name), () => []).push({ id, isTitle: place === 0 });
  }

  /**
   * @param {string[]} typed
   * @param {boolean} isWellSpelt Every word is one of the site's, so only a title of several is a better guess.
   * @returns {Map<number, number>} The least score of each entry whose name this nearly is.
   */
  guesses(typed, isWellSpelt) {
    const letters = typed.join("");
    const scores = new Map();
    // One digit makes another page, or another roll.
    if (letters.length < SHORTEST || /\d/.test(letters)) return scores;
    if (isWellSpelt && typed.length === 1) return scores;
    const near = this.#names.has(letters)
      ? [letters]
      : [...this.#names.fuzzyGet(letters, 1).keys(), ...swaps(letters)];
    for (const { id, isTitle } of near.flatMap((name) => this.#names.get(name) ?? []))
      if (isTitle || !isWellSpelt) raise(scores, id, isTitle ? SCORES.slipInTitle : SCORES.slipInAlias);
    if (!this.#names.has(letters))
      for (const { id, isTitle } of [...this.#names.atPrefix(letters).values()].flat())
        if (isTitle) raise(scores, id, SCORES.titleBegun);
    return scores;
  }
}
