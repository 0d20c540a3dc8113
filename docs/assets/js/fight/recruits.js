// The characters and stock fighters who can be added to a fight.
import { arrange, button, find, make } from "../dom.js";
import { keptWith, today } from "../saved/kept.js";
import { Shortlist } from "../shortlist.js";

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
  const { saved, stock } = cast.choices;
  /** @param {Named} character */
  const row = ({ id, name }) => {
    /** @param {string} side */
    const add = (side) => send(brought(cast, id).then((each) => ({ do: "recruit", side, ...each })));
    return make("li", {}, make("span", {}, name), ...sideButtons(panel, name, add));
  };
  const list = find(panel, "[data-recruits]");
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
 * A button for the first side, and one for the side that is chosen.
 * @param {HTMLElement} panel
 * @param {string} name
 * @param {(side: string) => void} add
 */
export function sideButtons(panel, name, add) {
  const other = find(panel, "[data-other-side]", HTMLSelectElement);
  return [other.dataset.firstSide ?? "", other.value].map((side) => {
    const adds = button(`+ ${side}`, () => add(side));
    adds.dataset.side = side;
    return Object.assign(adds, { ariaLabel: `Add ${name} to ${side}` });
  });
}

/**
 * A character, with the Combinations that were saved for them.
 * @param {import("../saved/cast.js").Cast} cast
 * @param {string} id
 */
export async function brought(cast, id) {
  const worked = await Promise.allSettled(keptWith(id).map(today));
  const kept = worked.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  return { id, character: cast.character(id), kept };
}
