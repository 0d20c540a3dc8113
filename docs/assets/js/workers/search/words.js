// Reduces text to the terms that search compares. Queries and pages get the same treatment.

const FILLER = new Set(
  `a about after against also am an and any anyone are as at be been being but by can cannot cant could
  did do does doesnt doing dont enemy foe for from get gets getting got guy had happen happens has have
  he her him his how i if im in into is it its ive just may me mean means much my need needs now of on
  opponent or our p page pg please rule rules should so some someone something still than that the their
  them then there they this to try trying u use using versus vs want was we what whats when where which
  while who why will with work works would you your`.split(/\s+/),
);
/** Words that say little about the topic, though they tell "get up" from "get out". */
const VAGUE =
  `again all another away back before between character come down each every first give go goes good
  keep last least left long look make many more most never next no not off once one only other out over
  put same see take through time too took under up way well whose without x yet`.split(/\s+/);
/** British spellings, then endings. A stem need not be a word. */
const FOLDS = /** @type {[RegExp, string][]} */ ([
  [/^(de|of)fenc/, "$1fens"],
  [/^manoeu?v(?:re?|er)/, "maneuver"],
  [/(?<=\w{3})our/, "or"],
  [/(?<=\w{3})is(?=e|ing|ation)/, "iz"],
  [/(?<=\w{2})ie[sd]$/, "y"],
  [/(?<=\w{2}[^s])s$/, ""],
  [/(?<=\w{3})(?:ing|ed)$/, ""],
  [/(?<=\w{3})e$/, ""],
  [/(?<=\w{2})([a-z])\1$/, "$1"],
]);
/** A cache for `fold`, since indexing meets each word many times. @type {Map<string, string>} */
const folded = new Map();

/** @param {string} text */
export function wordsIn(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]s\b|['’\p{M}]|(?<=\b\w)&(?=\w\b)/gu, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** @param {string} word */
export const isFiller = (word) => FILLER.has(word);

/** @param {string} word */
export function fold(word) {
  const term =
    folded.get(word) ?? FOLDS.reduce((stem, [pattern, ending]) => stem.replace(pattern, ending), word);
  folded.set(word, term);
  return term;
}

const VAGUE_TERMS = new Set(VAGUE.map(fold));

/** @param {string} term */
export const isVague = (term) => VAGUE_TERMS.has(term);

/** @param {string} text */
export const termsIn = (text) =>
  wordsIn(text)
    .filter((word) => !isFiller(word))
    .map(fold);
