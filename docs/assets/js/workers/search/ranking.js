// Ranks entries by how much of the query each explains, and by how nearly the query is one of its names.
import { Lexicon, raise } from "./lexicon.js";
import { termsIn } from "./words.js";

/** @import { Senses } from "./lexicon.js" */
/** @typedef {{ senses: Senses, weight: number }} Word */

/** What a word is worth, by the best place in an entry that has it. */
const PLACES = { title: 1, alias: 0.9, parent: 0.6, summary: 0.5, figure: 0.45, text: 0.3 };
const KINDS = { rule: 1, part: 0.97, topic: 0.95, page: 0.85, calculator: 0.88 };
const NAMED = { title: 0.8, alias: 0.7 };
/** A word that no name has says little about which entry is wanted. */
const MOST_WEIGHT_OF_PROSE = 2.5;
/** A typed number is mostly someone's own score, but a book's page settles the matter. */
const TYPED_WEIGHTS = /** @type {[RegExp, number][]} */ ([
  [/^\d+d?$/, 1.2],
  [/^[a-z]+\d{2,}$/, 15],
]);

export class Ranking {
  #entries;
  /** For each entry, the terms of its title and then of each alias. */
  #names;
  /** For each term, the entries that have it and what it is worth in each. @type {Map<string, Map<number, number>>} */
  #places = new Map();
  /** The rarer a term is among names, the more it says. @type {Map<string, number>} */
  #weights = new Map();
  #lexicon;

  /** @param {SearchIndex} index */
  constructor({ entries, synonyms }) {
    this.#entries = entries;
    this.#names = entries.map(({ title, aliases, pages }) =>
      [title, ...aliases, ...pages].map((name) => [...new Set(termsIn(name))]),
    );
    for (const [id, entry] of entries.entries()) this.#add(entry, id);
    const inNames = (/** @type {Map<number, number>} */ found) =>
      [...found.values()].filter((worth) => worth >= PLACES.alias).length;
    for (const [term, found] of this.#places) {
      const weight = Math.log(1 + entries.length / (inNames(found) || found.size));
      this.#weights.set(term, inNames(found) ? weight : Math.min(weight, MOST_WEIGHT_OF_PROSE));
    }
    const terms = [...this.#places].map(
      ([term, found]) => /** @type {[string, boolean]} */ ([term, inNames(found) > 0]),
    );
    this.#lexicon = new Lexicon(terms, synonyms);
  }

  /**
   * @param {SearchEntry} entry
   * @param {number} id
   */
  #add({ title, aliases, pages, parent, summary, figures, text }, id) {
    /** @type {[number, string[]][]} */
    const texts = [
      [PLACES.title, [title]],
      [PLACES.alias, [...aliases, ...pages]],
      [PLACES.parent, [parent]],
      [PLACES.summary, [summary]],
      [PLACES.figure, figures.flat()],
      [PLACES.text, [text]],
    ];
    for (const [worth, each] of texts) {
      for (const term of termsIn(each.join(" "))) {
        const found = this.#places.get(term) ?? new Map();
        this.#places.set(term, found);
        raise(found, id, worth);
      }
    }
  }

  /**
   * @param {string[]} typed
   * @returns {{ terms: Set<string>, scored: { entry: SearchEntry, score: number }[] }} In no order.
   */
  match(typed) {
    const words = this.#lexicon.read(typed).map((senses) => ({ senses, weight: this.#weightOf(senses) }));
    const whole = sum(words.map(({ weight }) => weight));
    /** @type {Map<number, number>} */
    const explained = new Map();
    for (const { senses, weight } of words) {
      const best = new Map();
      for (const [term, credit] of senses)
        for (const [id, worth] of this.#places.get(term) ?? []) raise(best, id, credit * worth);
      for (const [id, worth] of best) explained.set(id, (explained.get(id) ?? 0) + worth * weight);
    }
    const scored = [...explained].map(([id, amount]) => {
      const named = this.#names[id].map(
        (name, place) => this.#likeness(name, words) * (place ? NAMED.alias : NAMED.title),
      );
      const entry = this.#entries[id];
      return { entry, score: ((amount + Math.max(...named)) / whole) * KINDS[entry.kind] };
    });
    return { terms: new Set(words.flatMap(({ senses }) => [...senses.keys()])), scored };
  }

  /**
   * That of its surest sense; among those, the commonest.
   * @param {Senses} senses
   */
  #weightOf(senses) {
    const weighed = [...senses].flatMap(([term, credit]) => {
      const weight = this.#weights.get(term);
      const fixed = TYPED_WEIGHTS.find(([pattern]) => pattern.test(term));
      return weight ? [{ credit, weight: fixed?.[1] ?? weight }] : [];
    });
    weighed.sort((a, b) => b.credit - a.credit || a.weight - b.weight);
    return weighed.length ? weighed[0].weight * weighed[0].credit : 0;
  }

  /**
   * The weight of the words that a name accounts for, cut sharply for any of the name that was not typed.
   * @param {string[]} name
   * @param {Word[]} words
   */
  #likeness(name, words) {
    const credits = words.map(({ senses }) => Math.max(0, ...name.map((term) => senses.get(term) ?? 0)));
    const accounted = sum(words.map(({ weight }, place) => weight * credits[place]));
    if (!accounted) return 0;
    const weightOf = (/** @type {string} */ term) => this.#weights.get(term) ?? 0;
    const typed = name.filter((term) => words.some(({ senses }) => senses.has(term)));
    return accounted * (sum(typed.map(weightOf)) / sum(name.map(weightOf))) ** 2;
  }
}

/** @param {number[]} amounts */
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
