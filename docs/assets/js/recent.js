// The pages that were used last, each with the inputs that it was left with.
import { linkToFight } from "./calculator/links.js";
import { find, make, PageElement } from "./dom.js";
import { isOpen, nameOf } from "./saved/fights.js";
import { readNote, writeNote } from "./saved/notes.js";
import * as store from "./saved/store.js";
import { ROOT } from "./site.js";

/** @typedef {{ title: string, game: string, page: string, search: string }} Visit */

const MOST_SHOWN = 4;

/** @returns {Visit[]} Latest first. */
function visits() {
  const found = readNote("recent");
  return Array.isArray(found) ? found.filter((each) => each?.title && /^[\w-][\w/-]*$/.test(each.page)) : [];
}

/** Records this page as recently used. Call it whenever the address changes. */
export function noteVisit() {
  const about = document.querySelector("page-visit");
  if (!(about instanceof PageVisit) || about.pathname !== location.pathname) return;
  const { title = "", of: game = "" } = about.dataset;
  const visit = { title, game, page: about.pathname.slice(ROOT.pathname.length), search: location.search };
  const earlier = visits().filter((each) => each.title !== title || each.game !== game);
  writeNote("recent", [visit, ...earlier].slice(0, MOST_SHOWN));
}

/** <page-visit>: marks a page as one to come back to. */
export class PageVisit extends HTMLElement {
  pathname = location.pathname;

  connectedCallback() {
    noteVisit();
  }
}

/** <recently-used>: fights that are under way, and then the latest pages. */
export class RecentlyUsed extends PageElement {
  connectedCallback() {
    this.follow(store.changes, () => this.#draw());
  }

  #draw() {
    const fights = store
      .all("fight")
      .filter(isOpen)
      .sort((a, b) => b.changed - a.changed)
      .slice(0, MOST_SHOWN / 2);
    const isListed = (/** @type {Visit} */ { search }) => fights.some(({ id }) => search.includes(id));
    const links = [
      ...fights.map((fight) => ({
        title: `Resume ${nameOf(fight)}`,
        game: fight.calculator.split("/")[0],
        href: linkToFight(fight),
      })),
      ...visits()
        .filter((visit) => !isListed(visit))
        .map(({ page, search, ...visit }) => ({
          ...visit,
          href: Object.assign(new URL(page, ROOT), { search }).href,
        })),
    ];
    const items = links.slice(0, MOST_SHOWN).map(({ title, game, href }) => {
      const item = make("li", {}, make("a", { href }, title));
      item.dataset.game = game;
      return item;
    });
    find(this, "ul").replaceChildren(...items);
    this.hidden = !items.length;
  }
}
