// Says which of the site's terms a typed word may stand for: itself, a synonym, or what it is a slip for.
import SearchableMap from "minisearch/SearchableMap";
import { fold, isFiller, wordsIn } from "./words.js";

/** Each term that a word may stand for, with how sure that is, up to 1. @typedef {Map<string, number>} Senses */

const CREDIT = {
  toFirst: 0.85,
  synonym: 0.7,
  abbreviated: 0.95,
  slip: 0.9,
  twoSlips: 0.7,
  begun: 0.85,
  doubt: 0.45,
};
const MOST_WORDS = 12;
const SHORTEST = { slip: 4, twoSlips: 6, abbreviated: 2, begun: 3, half: 3, root: 5 };

export class Lexicon {
  /** Whether each term is part of some name, and not just of prose. @type {SearchableMap<boolean>} */
  #terms = new SearchableMap();
  /** The words of names as they are spelt, since a slip in its ending keeps a word from folding. */
  #spelt = new SearchableMap();
  /** @type {Map<string, Senses>} */
  #synonyms = new Map();

  /**
   * @param {Iterable<[term: string, isInAName: boolean]>} terms
   * @param {string[][]} synonyms Each group starts with the site's own word. A phrase among them
   *   is typed, and never looked for.
   * @param {string[]} names
   */
  constructor(terms, synonyms, names) {
    for (const [term, isInAName] of terms) this.#terms.set(term, isInAName);
    for (const word of new Set(wordsIn([...names, ...synonyms.flat()].join(" "))))
      if (this.#terms.has(fold(word))) this.#spelt.set(word, true);
    for (const group of synonyms.map((each) => each.map((phrase) => fold(wordsIn(phrase).join(""))))) {
      for (const term of group) {
        this.#terms.set(term, true);
        const others = this.#synonyms.get(term) ?? new Map();
        this.#synonyms.set(term, others);
        for (const other of group) raise(others, other, other === group[0] ? CREDIT.toFirst : CREDIT.synonym);
      }
    }
  }

  /** @param {string} word */
  knows(word) {
    return this.#terms.has(fold(word)) || isFiller(word);
  }

  /**
   * @param {string[]} typed
   * @returns {Senses[]} For each word that matters and that the site has some sense of.
   */
  read(typed) {
    const words = typed.slice(0, MOST_WORDS * 2).flatMap((word) => this.#apart(word));
    const keepsFiller = words.every(isFiller);
    const readings = words.map((word, place) => {
      if (isFiller(word) && !keepsFiller) return new Map();
      const senses = this.#spellings(word, place === words.length - 1);
      // "Knock down" is also "knockdown".
      for (const pair of [words[place - 1] + word, word + words[place + 1]].map(fold))
        if (this.#terms.get(pair)) senses.set(pair, 1);
      return this.#withSynonyms(senses);
    });
    return readings.filter((senses) => senses.size).slice(0, MOST_WORDS);
  }

  /**
   * Splits words that were run together, unless the whole is nearly a known term.
   * @param {string} word
   * @returns {string[]}
   */
  #apart(word) {
    if (this.knows(word) || this.#slips(word).length || this.#completions(word).length) return [word];
    if (/\d/.test(word)) return word.match(/\d+|\D+/g) ?? [];
    for (let cut = word.length - SHORTEST.half; cut >= SHORTEST.half; cut--) {
      const rest = this.knows(word.slice(0, cut)) ? this.#apart(word.slice(cut)) : [];
      if (rest.length && rest.every((part) => this.knows(part))) return [word.slice(0, cut), ...rest];
    }
    return [word];
  }

  /**
   * @param {string} word
   * @param {boolean} isLast It may be half typed.
   * @returns {Senses}
   */
  #spellings(word, isLast) {
    const term = fold(word);
    /** @type {Senses} */
    const senses = new Map();
    const offer = (/** @type {string[]} */ terms, /** @type {number} */ credit) => {
      for (const each of terms) raise(senses, each, this.#terms.get(each) ? credit : credit * CREDIT.doubt);
    };
    const isName = this.#terms.get(term);
    const doubt = isName === undefined ? 1 : CREDIT.doubt;
    if (isName !== undefined) senses.set(term, 1);
    if (/\d/.test(word)) return senses;
    if (isName === undefined) offer(this.#unabbreviated(word), CREDIT.abbreviated);
    if (!isName) offer(this.#slips(word), CREDIT.slip * doubt);
    if (isLast || !isName)
      offer(this.#completions(word, isLast && !isName ? 1 : SHORTEST.begun), CREDIT.begun * doubt);
    if (!senses.size && word.length >= SHORTEST.twoSlips) offer(near(this.#terms, term, 2), CREDIT.twoSlips);
    if (!senses.size) offer(this.#relatives(word), CREDIT.twoSlips);
    if (!senses.size && word.length >= SHORTEST.root)
      offer([...this.#terms.fuzzyGet(term, 1).keys()], CREDIT.doubt);
    return senses;
  }

  /**
   * The terms that are one letter or one swap away and, for a long word, those with its letters reordered.
   * @param {string} word
   */
  #slips(word) {
    if (word.length < SHORTEST.slip || /\d/.test(word)) return [];
    const swapped = swaps(word).filter((each) => this.#terms.has(fold(each)));
    const alike = word.length > SHORTEST.twoSlips ? near(this.#spelt, word, 2) : [];
    const reordered = alike.filter((each) => sorted(each) === sorted(word));
    const spelt = [...swapped, ...reordered, ...near(this.#spelt, word, 1)];
    return [...spelt.map(fold), ...near(this.#terms, fold(word), 1)];
  }

  /**
   * The terms that it spells without their vowels, as "tbl" does "table".
   * @param {string} word
   */
  #unabbreviated(word) {
    if (word.length < SHORTEST.abbreviated || word !== consonantsOf(word)) return [];
    return [...this.#spelt.atPrefix(word[0]).keys()].filter((each) => consonantsOf(each) === word).map(fold);
  }

  /** @param {string} word */
  #completions(word, shortest = SHORTEST.begun) {
    if (word.length < shortest) return [];
    return [...this.#terms.atPrefix(word).keys(), ...[...this.#spelt.atPrefix(word).keys()].map(fold)];
  }

  /**
   * The terms that share the most of its start, as "compatible" does with "compatibility".
   * @param {string} word
   */
  #relatives(word) {
    for (let end = word.length - 1; end >= Math.max(SHORTEST.root, word.length / 2); end--) {
      const found = this.#completions(word.slice(0, end));
      if (found.length) return found;
    }
    return [];
  }

  /** @param {Senses} senses */
  #withSynonyms(senses) {
    for (const [term, credit] of [...senses])
      for (const [other, share] of this.#synonyms.get(term) ?? []) raise(senses, other, credit * share);
    return senses;
  }
}

/** @param {string} word */
const sorted = (word) => [...word].sort().join("");

/** @param {string} word */
const consonantsOf = (word) => word[0] + word.slice(1).replace(/[aeiou]|c(?=k)|(.)(?=\1)/g, "");

/**
 * The known terms within a few edits. A short word must keep its first letter, which is seldom mistyped.
 * @param {SearchableMap<boolean>} known
 * @param {string} word
 * @param {number} edits
 */
function near(known, word, edits) {
  const found = [...known.fuzzyGet(word, edits).keys()];
  return found.filter((each) => each[0] === word[0] || word.length > SHORTEST.twoSlips * edits);
}

/**
 * The word with each pair of neighbors swapped in turn.
 * @param {string} word
 */
export const swaps = (word) =>
  [...word.slice(1)].map(
    (letter, place) => word.slice(0, place) + letter + word[place] + word.slice(place + 2),
  );

/**
 * @template Key
 * @param {Map<Key, number>} scores
 * @param {Key} key
 * @param {number} score
 */
export function raise(scores, key, score) {
  if (score > (scores.get(key) ?? 0)) scores.set(key, score);
}
