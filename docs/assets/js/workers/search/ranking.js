// Ranks entries by how much of the query each explains, and by how nearly the query is one of its names.
import { Lexicon, raise } from "./lexicon.js";
import { Phrases } from "./phrases.js";
import { isFiller, isVague, termsIn, wordsIn } from "./words.js";

/** @import { Senses } from "./lexicon.js" */
/** @typedef {{ senses: Senses, weight: number }} Word */
/** @typedef {{ terms: string[], filler: string[] }} Name */

/** What a matching word is worth, by where in the entry it stands. */
const PLACES = { title: 1, alias: 0.9, parent: 0.6, neighbor: 0.45, summary: 0.65, figure: 0.55, text: 0.35 };
const KINDS = { rule: 1, part: 0.97, topic: 0.95, page: 0.8, calculator: 0.85 };
const NAMED = { title: 0.7, alias: 0.55 };
/** A word that no name has, or a vague one, says little about which entry is wanted. */
const MOST_WEIGHT = { prose: 2.5, vague: 1.8 };
/** The bonus for a name whose words were typed side by side and in order. */
const IN_ORDER = 1.15;
/** The bonus for a title typed letter for letter, which tells Disarm from Disarming. */
const VERBATIM = 1.15;
/** The weight of a filler word in a name. At 0, "use an enemy as a weapon" would be a name for "weapon". */
const FILLER_WEIGHT = 0.4;
/** Fixed weights: low for a number, which is usually a player's score, and high for a page reference. */
const TYPED_WEIGHTS = /** @type {[RegExp, number][]} */ ([
  [/^\d+d?$/, 1.2],
  [/^[a-z]+\d{2,}$/, 15],
]);

export class Ranking {
  #entries;
  /** For each entry, its title and then each alias. @type {Name[][]} */
  #names;
  /** For each term, the entries that have it and what it is worth in each. @type {Map<string, Map<number, number>>} */
  #places = new Map();
  /** Each term's weight. The rarer it is among names, the more it weighs. @type {Map<string, number>} */
  #weights = new Map();
  #lexicon;
  #phrases;

  /** @param {SearchIndex} index */
  constructor({ entries, synonyms }) {
    this.#entries = entries;
    this.#names = entries.map(({ title, aliases, pages }) =>
      [title, ...aliases, ...pages].map((name) => ({
        terms: [...new Set(termsIn(name))],
        filler: wordsIn(name).filter(isFiller),
      })),
    );
    /** The names of everything on each page. @type {Map<string, string[]>} */
    const onPage = new Map();
    const pageOf = (/** @type {SearchEntry} */ { address, kind }) =>
      kind === "part" ? address.split("#")[0] : address;
    for (const entry of entries)
      onPage.set(pageOf(entry), [...(onPage.get(pageOf(entry)) ?? []), entry.title, ...entry.aliases]);
    for (const [id, entry] of entries.entries()) this.#add(entry, id, onPage.get(pageOf(entry)) ?? []);
    const inNames = (/** @type {Map<number, number>} */ found) =>
      [...found.values()].filter((worth) => worth >= PLACES.alias).length;
    for (const [term, found] of this.#places) {
      const weight = Math.log(1 + entries.length / (inNames(found) || found.size));
      const most = isVague(term) ? MOST_WEIGHT.vague : inNames(found) ? weight : MOST_WEIGHT.prose;
      this.#weights.set(term, Math.min(weight, most));
    }
    const terms = [...this.#places].map(
      ([term, found]) => /** @type {[string, boolean]} */ ([term, inNames(found) > 0]),
    );
    this.#lexicon = new Lexicon(terms, synonyms, [...onPage.values()].flat());
    this.#phrases = new Phrases(entries);
  }

  /**
   * @param {SearchEntry} entry
   * @param {number} id
   * @param {string[]} neighbors
   */
  #add({ title, aliases, pages, kind, parent, summary, figures, tables, text }, id, neighbors) {
    /** @type {[number, string[]][]} */
    const texts = [
      [PLACES.title, [title]],
      [PLACES.alias, [...aliases, ...pages]],
      [PLACES.parent, [parent]],
      [PLACES.neighbor, neighbors],
      // A topic's summary is only a citation.
      [PLACES.summary, kind === "topic" ? [] : [summary]],
      [PLACES.figure, [...figures.flat(), ...Object.entries(tables).flat(3)]],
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
    const read = this.#lexicon.read(typed).map((senses) => ({ senses, weight: this.#weightOf(senses) }));
    const words = read.filter(({ weight }) => weight);
    const whole = sum(words.map(({ weight }) => weight));
    const worths = words.map(({ senses }) => this.#worthOf(senses));
    const isWellSpelt = typed.every((word) => this.#lexicon.knows(word));
    const guesses = this.#phrases.guesses(typed, isWellSpelt);
    const scored = [...new Set([...worths, guesses].flatMap((each) => [...each.keys()]))].map((id) => {
      const explained = sum(words.map(({ weight }, place) => weight * (worths[place].get(id) ?? 0)));
      const named = this.#names[id].map(
        (name, place) => this.#likeness(name, words, typed) * (place ? NAMED.alias : NAMED.title),
      );
      const entry = this.#entries[id];
      const factor = KINDS[entry.kind] * (entry.title.toLowerCase() === typed.join(" ") ? VERBATIM : 1);
      const byWords = whole && (explained + Math.max(...named)) / whole;
      return { entry, score: Math.max(byWords, guesses.get(id) ?? 0) * factor };
    });
    return { terms: new Set(words.flatMap(({ senses }) => [...senses.keys()])), scored };
  }

  /**
   * What a word is worth in each entry that has it.
   * @param {Senses} senses
   */
  #worthOf(senses) {
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const [term, credit] of senses)
      for (const [id, worth] of this.#places.get(term) ?? []) raise(best, id, credit * worth);
    return best;
  }

  /**
   * A typed word's weight: that of its likeliest sense, or of the commonest among equals.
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
   * @param {Name} name
   * @param {Word[]} words
   * @param {string[]} typed
   */
  #likeness({ terms, filler }, words, typed) {
    const credits = words.map(({ senses }) => Math.max(0, ...terms.map((term) => senses.get(term) ?? 0)));
    const accounted = sum(words.map(({ weight }, place) => weight * credits[place]));
    if (!accounted) return 0;
    const weights = terms.map((term) => this.#weights.get(term) ?? 0);
    const surest = terms.map((term) => Math.max(...words.map(({ senses }) => senses.get(term) ?? 0)));
    const given = sum(weights.map((weight, place) => weight * Math.sqrt(surest[place])));
    const padding = FILLER_WEIGHT * filler.filter((word) => typed.includes(word)).length;
    const share = (given + padding) / (sum(weights) + FILLER_WEIGHT * filler.length);
    const isInOrder = words.some((_, start) => terms.every((term, n) => words[start + n]?.senses.has(term)));
    return (accounted + padding) * share ** 1.5 * (isInOrder ? IN_ORDER : 1);
  }
}

/** @param {number[]} amounts */
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
