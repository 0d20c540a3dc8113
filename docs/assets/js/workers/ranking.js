// Turns what a player types into the rules that they mean. MiniSearch does the matching and the typos.
import MiniSearch from "minisearch";

const MOST_RESULTS = 10;
/** Past the first three, a result is noise below this share of the best score. */
const WEAKEST_SHOWN = 0.04;
const MOST_WORDS = 12;
const FIELD_WEIGHTS = {
  title: 6,
  aliases: 4,
  pages: 8,
  joined: 4,
  context: 1,
  summary: 1.2,
  figures: 1,
  text: 0.5,
};
const KIND_WEIGHTS = { rule: 1, part: 0.9, page: 0.6, calculator: 0.45 };
const FILLER = new Set(
  "a an and are at be can do does for from get he her him his how i if in into is it me much my of on or p pg page rule some someone the their them they to vs what when while with you your".split(
    " ",
  ),
);
/** British spellings, then endings. Both sides get the same treatment, so a stem need not be a word. */
const FOLDS = /** @type {[RegExp, string][]} */ ([
  [/fenc(?=e|iv)(?<=(?:de|of)fenc)/, "fens"],
  [/^manoeu?v(?:re?|er)/, "maneuver"],
  [/(?<=\w{3})our/, "or"],
  [/(?<=\w{3})is(?=e|ing|ation)/, "iz"],
  [/(?<=\w{2})ie[sd]$/, "y"],
  [/(?<=\w{2}[^s])s$/, ""],
  [/(?<=\w{3})(?:ing|ed)$/, ""],
  [/(?<=\w{3})e$/, ""],
  [/(?<=\w{2})([a-z])\1$/, "$1"],
]);

/** @param {string} text */
function wordsIn(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]s\b|['’\p{M}]/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** @param {string} word */
const fold = (word) =>
  FOLDS.reduce((stem, [pattern, replacement]) => stem.replace(pattern, replacement), word);

/** @param {string} text */
const termsIn = (text) =>
  wordsIn(text)
    .filter((word) => !FILLER.has(word))
    .map(fold);

/** A phrase as one word, so that "chokehold" and "choke hold" meet. @param {string} phrase */
const joined = (phrase) => fold(wordsIn(phrase).join(""));

/**
 * @param {SearchEntry[]} entries
 * @returns {(query: string) => SearchEntry[]}
 */
export function searcher(entries) {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (text) => text.split(" "),
    processTerm: (term) => term,
  });
  index.addAll(entries.map(asDocument));
  const names = entries.map(({ title, aliases, pages }) => [title, ...aliases, ...pages].map(termsIn));
  const books = new Set(
    entries.flatMap(({ pages }) => pages.map((page) => page.replace(/\d+/, "").toLowerCase())),
  );
  const pageReference = new RegExp(`\\b(${[...books].join("|")})[ .]*(?:p[ .]*)?(\\d+)`, "gi");

  return (typed) => {
    const query = typed
      .slice(0, 200)
      .replace(/\b(?:page|pg|pp)(?=[ .]*\d)/gi, "p")
      .replace(pageReference, "$1$2");
    const terms = termsIn(query).slice(0, MOST_WORDS);
    const found = index.search([...new Set([...terms, joined(query)])].join(" "), {
      boost: FIELD_WEIGHTS,
      prefix: (term) => term.length > 2 && !/\d/.test(term),
      // Two swapped letters count as two edits.
      fuzzy: (term) => (/\d/.test(term) || term.length < 4 ? 0 : term.length < 5 ? 1 : 2),
      weights: { fuzzy: 0.3, prefix: 0.5 },
    });
    const scored = found.map(({ id, score, terms: matched }) => ({
      entry: entries[id],
      score: score * KIND_WEIGHTS[entries[id].kind] * nameBonus(names[id], terms, matched),
    }));
    scored.sort((a, b) => b.score - a.score);
    return scored
      .filter(({ score }, place) => place < 3 || score > scored[0].score * WEAKEST_SHOWN)
      .slice(0, MOST_RESULTS)
      .map(({ entry }) => entry);
  };
}

/**
 * @param {SearchEntry} entry
 * @param {number} id
 */
function asDocument({ title, aliases, pages, game, parent, summary, figures, text }, id) {
  /** @param {string[]} texts */
  const terms = (...texts) => [...new Set(texts.flatMap(termsIn))].join(" ");
  return {
    id,
    title: terms(title),
    aliases: terms(...aliases),
    pages: terms(...pages),
    joined: [title, ...aliases]
      .filter((name) => wordsIn(name).length > 1)
      .map(joined)
      .join(" "),
    context: terms(game, parent),
    summary: terms(summary),
    figures: terms(...figures.flat()),
    text: terms(text),
  };
}

/**
 * Rewards an entry one of whose names was typed whole, the more so if that name is most of the query.
 * @param {string[][]} names The title first.
 * @param {string[]} typed
 * @param {string[]} matched The entry's own terms that the query reached, typos and all.
 */
function nameBonus(names, typed, matched) {
  const credit = (/** @type {string} */ term) =>
    typed.includes(term) ? 1 : matched.includes(term) ? 0.6 : 0;
  const shares = names.map((name, place) => {
    const whole = name.length > 0 && name.every(credit);
    const share = name.reduce((sum, term) => sum + credit(term), 0) / Math.max(typed.length, name.length);
    return whole ? share * (place ? 1 : 1.25) : 0;
  });
  return 1 + 3 * Math.max(...shares) ** 2;
}
