// The two lists on a fight's page that come from storage: who can be added, and the other fights.
import { linkToFight } from "../calculator/links.js";
import { arrange, button, find, make } from "../dom.js";
import { FightList } from "../saved/fight-list.js";
import { isOpen, nameOf } from "../saved/fights.js";
import { keptWith, today } from "../saved/kept.js";
import * as store from "../saved/store.js";
import { Shortlist } from "../shortlist.js";

const MOST_FIGHTS_OFFERED = 2;
/** Each list of fights, kept so that it remembers its search. @type {WeakMap<Element, FightList>} */
const fightLists = new WeakMap();
/** @type {WeakMap<Element, Shortlist>} */
const shortlists = new WeakMap();

/**
 * A row for each character, with a button for the first side and one for the side that is chosen.
 * @param {HTMLElement} panel
 * @param {import("../saved/cast.js").Cast} cast
 * @param {(move: Promise<Move>) => void} send
 */
export function showRecruits(panel, cast, send) {
  const other = find(panel, "[data-other-side]", HTMLSelectElement).value;
  const sides = [panel.dataset.firstSide ?? "", other];
  const { saved, stock } = cast.choices;
  /** @param {Named} character */
  const row = ({ id, name }) => {
    const adds = sides.map((side) => {
      const add = button(`+ ${side}`, () => send(recruit(cast, id, side)));
      add.dataset.side = side;
      return Object.assign(add, { ariaLabel: `Add ${name} to ${side}` });
    });
    return make("li", {}, make("span", {}, name), ...adds);
  };
  const list = find(panel, "ul");
  const shortlist =
    shortlists.get(list) ?? new Shortlist(list, "Find a fighter", () => showRecruits(panel, cast, send));
  shortlists.set(list, shortlist);
  const names = new Set(saved.map(({ name }) => name));
  const told = stock.map(({ id, name }) => ({ id, name: names.has(name) ? `${name} (stock)` : name }));
  arrange(
    list,
    shortlist.of([...saved, ...told], ({ name }) => name),
    ({ id, name }) => [id, name, other].join(),
    row,
  );
}

/**
 * @param {import("../saved/cast.js").Cast} cast
 * @param {string} id
 * @param {string} side
 */
async function recruit(cast, id, side) {
  const worked = await Promise.allSettled(keptWith(id).map(today));
  const kept = worked.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  return { do: "recruit", side, character: cast.character(id), kept };
}

/**
 * @param {HTMLElement} page
 * @param {string} calculator
 * @param {string | undefined} current
 */
export function showFights(page, calculator, current) {
  const others = store.all("fight").filter((each) => each.calculator === calculator && each.id !== current);
  const element = find(page, "[data-fights]");
  const list = fightLists.get(element) ?? new FightList(element);
  fightLists.set(element, list);
  list.show(others);
  const open = current || location.search ? [] : others.filter(isOpen).sort((a, b) => b.changed - a.changed);
  const offers = find(page, ".cm-resume");
  offers.hidden = !open.length;
  arrange(
    offers,
    open.slice(0, MOST_FIGHTS_OFFERED),
    (fight) => fight.id + nameOf(fight),
    (fight) => make("a", { className: "cm-button", href: linkToFight(fight) }, `Resume ${nameOf(fight)}`),
  );
}
