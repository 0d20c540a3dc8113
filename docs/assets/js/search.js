// The search dialog. It stands outside the page's content, so that it outlasts instant navigation.
import { find, findAll, make, onClick, say } from "./dom.js";
import { pastTheCache, STALLED_MS } from "./network.js";
import { savedReadings } from "./saved/rulings.js";
import { ROOT } from "./site.js";

const WORKER = new URL("assets/js/search-worker.js", ROOT);
/** On a calculator's own page, Python starts and warms up first. */
const SECONDS_BEFORE_PRELOAD = "earlyPython" in globalThis ? 6 : 2;
const OPENING_KEYS = ["/", "s", "f"];
const STEPS = /** @type {Record<string, number>} */ ({ ArrowDown: 1, ArrowUp: -1 });

const dialog = find(document, ".cm-search", HTMLDialogElement);
const form = find(dialog, "form", HTMLFormElement);
const box = find(form, "[name=query]", HTMLInputElement);
const status = find(dialog, "[role=status]");
const list = find(dialog, "ol");
const games = Object.fromEntries(
  findAll(form, "[name=only]", HTMLInputElement).map((each) => [each.value, each.labels?.[0].textContent]),
);

/** @type {Worker | undefined} */
let worker;
let hasFailed = false;
let isAsking = false;
/** Enter was pressed before the results arrived, so the first one opens when they do. */
let followsFirst = false;

/** @returns {SearchRequest} */
const wanted = () => ({
  query: box.value.trim(),
  only: find(form, "[name=only]:checked", HTMLInputElement).value,
  near: location.pathname
    .slice(ROOT.pathname.length)
    .split("/")
    .find((part) => part && Object.hasOwn(games, part)),
  readings: Object.fromEntries(Object.keys(games).map((game) => [game, savedReadings(game)])),
});

/**
 * @param {SearchRequest} request
 * @returns {Promise<SearchEntry[] | null>}
 */
function ask(request) {
  worker ??= new Worker(hasFailed ? pastTheCache(WORKER) : WORKER, { type: "module" });
  const asked = worker;
  asked.postMessage(request);
  return new Promise((resolve) => {
    const giveUp = () => {
      clearTimeout(timer);
      asked.terminate();
      [worker, hasFailed] = [undefined, true];
      resolve(null);
    };
    const timer = setTimeout(giveUp, STALLED_MS);
    asked.onerror = giveUp;
    asked.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

/** One request at a time, until the results are for what the form now holds. */
async function update() {
  if (isAsking) return;
  isAsking = true;
  if (box.value.trim() && !list.childElementCount) say(status, "Searching…");
  for (let asked = ""; asked !== JSON.stringify(wanted()); ) {
    const request = wanted();
    asked = JSON.stringify(request);
    show(request, await ask(request));
  }
  isAsking = false;
  if (followsFirst && dialog.open) list.querySelector("a")?.click();
  followsFirst = false;
}

/**
 * @param {SearchRequest} request
 * @param {SearchEntry[] | null} found
 */
function show(request, found) {
  list.replaceChildren(...(found ?? []).map(result));
  find(dialog, ".cm-found").scrollTop = 0;
  say(status, outcome(request, found));
}

/**
 * @param {SearchRequest} request
 * @param {SearchEntry[] | null} found
 */
function outcome({ query, only }, found) {
  if (!query) return "Type a name, some slang or a page, such as MA124.";
  if (!found) return "Search could not load. Check your signal, and type again.";
  if (!found.length) return `Nothing here matches “${query}”. Try another word, or browse.`;
  if (only && found.some(({ game }) => game && game !== only)) return `Nothing in ${games[only]}, but:`;
  return found.length === 1 ? "1 result" : `${found.length} results`;
}

/** Keeps a modifier on the same line as its label. @param {string} figure */
const unbroken = (figure) => figure.replace(/ (?=[−+×]\d)/g, "\u00a0");

/** @param {SearchEntry} entry */
function result({ address, title, kind, game, parent, summary, figures, off }) {
  const where = [game && games[game], parent, off && "Off at this table"].filter(Boolean).join(" · ");
  const lines = figures.map(([label, figure]) =>
    make("span", {}, `${label}: `, make("b", {}, unbroken(figure))),
  );
  const note = kind === "topic" ? [make("b", {}, "Not covered here."), " See ", summary] : [summary];
  const link = make(
    "a",
    { href: new URL(address, ROOT).href },
    make("strong", {}, title),
    make("small", {}, where),
    ...(lines.length ? lines : [make("span", {}, ...note)]),
  );
  link.dataset.game = game;
  return make("li", {}, link);
}

function open() {
  if (!dialog.open) dialog.showModal();
  box.focus();
  box.select();
  update();
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  followsFirst = true;
  update();
});
dialog.addEventListener("keydown", (event) => {
  // The box would otherwise take the first Escape to clear itself.
  if (event.key === "Escape") dialog.close();
  const stops = [box, ...findAll(dialog, "a")];
  const place = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  if (!STEPS[event.key] || place < 0) return;
  event.preventDefault();
  stops[place + STEPS[event.key]]?.focus();
});
// On the window, since a link to the page in view goes no further than the document.
addEventListener(
  "click",
  ({ target }) => {
    const isWayOut =
      target instanceof Element && target.matches(".cm-search, .cm-search :is(a, a *, [data-closes])");
    if (isWayOut) dialog.close();
  },
  { capture: true },
);
addEventListener("popstate", () => dialog.close(), { capture: true });

onClick(document, "[data-opens-search]", open);
document.addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isTyping = target instanceof Element && target.closest("input, select, textarea, dialog");
  if (!OPENING_KEYS.includes(key) || isTyping || ctrlKey || metaKey || altKey) return;
  event.preventDefault();
  open();
});

// Material makes links absolute only where it replaces them, and these stay.
for (const link of findAll(dialog, "a", HTMLAnchorElement)) link.setAttribute("href", link.href);
box.value = new URLSearchParams(location.search).get("q") ?? "";
if (box.value) open();
else setTimeout(update, SECONDS_BEFORE_PRELOAD * 1000);
