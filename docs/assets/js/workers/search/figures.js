// Chooses the few numbers that a result shows.
import { termsIn } from "./words.js";

/** @typedef {[label: string, figure: string]} Figure */

const MOST_FIGURES = 4;
const NUMBER_OR_RANGE = /^(\d+)(?:\D(\d+))?$/;

/**
 * The figures to show, in the entry's order. If some must be cut, those that match the query are kept.
 * @param {SearchEntry} entry
 * @param {string[]} typed
 * @param {Set<string>} terms All that the typed words may stand for.
 */
export function figuresFor(entry, typed, terms) {
  const rows = Object.entries(entry.tables).flatMap(([title, table]) => rowsFor(title, table, typed));
  const figures = [...rows, ...entry.figures];
  const hits = (/** @type {Figure} */ figure) =>
    new Set(termsIn(figure.join(" ")).filter((term) => terms.has(term))).size;
  const kept = [...figures].sort((a, b) => hits(b) - hits(a)).slice(0, MOST_FIGURES);
  return figures.filter((figure) => kept.includes(figure));
}

/**
 * The rows that the query names. Failing those, all of them on one line, unless that would be all digits.
 * @param {string} title
 * @param {Figure[]} table
 * @param {string[]} typed
 * @returns {Figure[]}
 */
function rowsFor(title, table, typed) {
  const named = table.filter(([label]) => isNamed(label, typed));
  // A catalog has no title, and is too long to show whole.
  if (!title) return named;
  if (named.length) return named.map(([label, figure]) => [`${title}, ${label}`, figure]);
  if (table.some(([label]) => NUMBER_OR_RANGE.test(label))) return [];
  return [[title, table.map((row) => row.join(" ")).join("; ")]];
}

/**
 * @param {string} label
 * @param {string[]} typed
 */
function isNamed(label, typed) {
  const [, least, most = least] = label.match(NUMBER_OR_RANGE) ?? [];
  if (!least) return termsIn(label).every((term) => termsIn(typed.join(" ")).includes(term));
  return typed
    .map((word) => Number(word.replace(/^\D+/, "")))
    .some((number) => +least <= number && number <= +most);
}
