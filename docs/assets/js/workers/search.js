// Answers Material's search box in place of its own worker. Material starts this as a classic worker,
// so its bundle may hold no export and no import.meta.
import { searcher } from "./ranking.js";

const MESSAGE = { setup: 0, ready: 1, query: 2, result: 3 };
const SECONDS_BEFORE_PRELOAD = 2;

/** @type {Promise<(query: string) => SearchEntry[]> | undefined} */
let loading;

function load() {
  loading ??= fetch(new URL("../../search/entries.json", location.href))
    .then((response) => response.json())
    .then(searcher);
  // The next query tries again.
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/** @param {string} text */
const asHtml = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Material hides the text of a result whose address has an anchor, but always shows its tags.
 * @param {SearchEntry} entry
 * @param {number} rank
 */
function asResult({ address, title, game, parent, summary, figures, off }, rank) {
  const heading = [game, parent, off && "Off at this table"].filter(Boolean).join(" · ");
  const lines = figures.map(([label, figure]) => `${asHtml(label)}: <b>${asHtml(figure)}</b>`);
  const tags = [asHtml(heading || "Your table"), ...(lines.length ? lines : [asHtml(summary)])];
  return [{ location: address, title: asHtml(title), text: "", tags, score: 100 - rank, terms: {} }];
}

/** Replies go out in the order asked, even while the index loads. */
let replied = Promise.resolve();

addEventListener("message", ({ data: { type, data: query } }) => {
  if (type === MESSAGE.setup) {
    postMessage({ type: MESSAGE.ready });
    setTimeout(load, SECONDS_BEFORE_PRELOAD * 1000);
  } else if (type === MESSAGE.query) {
    replied = replied
      .then(async () => (query.trim() ? (await load())(query).map(asResult) : []))
      .catch(() => [
        [
          {
            location: "",
            title: "Search could not load",
            text: "",
            tags: ["Check your signal."],
            score: 0,
            terms: {},
          },
        ],
      ])
      .then((items) => postMessage({ type: MESSAGE.result, data: { items } }));
  }
});
