// The other fights on this device, and the ones that a bare page offers to resume or start.
import { linkToFight } from "../calculator/links.js";
import { arrange, find, make } from "../dom.js";
import { FightList } from "../saved/fight-list.js";
import { isOpen, nameOf } from "../saved/fights.js";
import * as store from "../saved/store.js";
import { linkToStart, partiesOf } from "./parties.js";

const MOST_FIGHTS_OFFERED = 2;
const MOST_PARTIES_OFFERED = 4;
/** Each list of fights, kept so that it remembers its search. @type {WeakMap<Element, FightList>} */
const fightLists = new WeakMap();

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
  /** @type {<T extends Saved>(records: T[], most: number) => T[]} */
  const latest = (records, most) =>
    current || location.search ? [] : records.sort((a, b) => b.changed - a.changed).slice(0, most);
  const links = [
    ...latest(others.filter(isOpen), MOST_FIGHTS_OFFERED).map((each) => [
      linkToFight(each),
      `Resume ${nameOf(each)}`,
    ]),
    ...latest(partiesOf(calculator), MOST_PARTIES_OFFERED).map((each) => [
      linkToStart(each),
      `Start ${each.name}`,
    ]),
  ];
  const offers = find(page, ".cm-resume");
  offers.hidden = !links.length;
  arrange(offers, links, String, ([href, text]) => make("a", { className: "cm-button", href }, text));
}
