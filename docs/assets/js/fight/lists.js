// The two lists on a fight's page that come from storage: who can be added, and the other fights.
import { linkToFight } from "../calculator/links.js";
import { arrange, button, find, make } from "../dom.js";
import { isOpen, nameOf } from "../saved/fights.js";
import { keptWith, today } from "../saved/kept.js";
import * as store from "../saved/store.js";

const MOST_FIGHTS_OFFERED = 2;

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
  arrange(find(panel, "ul"), [...saved, ...stock], ({ id, name }) => [id, name, other].join(), row);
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
  others.sort((a, b) => b.changed - a.changed);
  /** @param {Saved<"fight">} fight */
  const keyOf = (fight) => [fight.id, nameOf(fight), fight.isOver].join();
  arrange(find(page, "[data-fights]"), others, keyOf, (fight) => {
    const link = make("a", { href: linkToFight(fight) }, nameOf(fight) + (fight.isOver ? " (over)" : ""));
    const remove = button("Delete", () => store.remove([fight], `Deleted ${nameOf(fight)}.`));
    remove.dataset.once = "";
    return make("li", {}, link, Object.assign(remove, { ariaLabel: `Delete ${nameOf(fight)}` }));
  });
  const offered = current || location.search ? [] : others.filter(isOpen).slice(0, MOST_FIGHTS_OFFERED);
  const offers = find(page, ".cm-resume");
  offers.hidden = !offered.length;
  arrange(offers, offered, keyOf, (fight) =>
    make("a", { className: "cm-button", href: linkToFight(fight) }, `Resume ${nameOf(fight)}`),
  );
}
