// Saved parties and encounters: saving one, listing them, and the move that brings one into a fight.
import { plainLink } from "../calculator/links.js";
import { arrange, button, find, make } from "../dom.js";
import * as store from "../saved/store.js";
import { UNTOUCHED } from "../state/choices.js";
import { freeName, newId } from "../state/plain.js";
import { toast } from "../toast.js";
import { brought, sideButtons } from "./recruits.js";

/** @param {string} calculator */
export const partiesOf = (calculator) => store.all("party").filter((each) => each.calculator === calculator);

/** @param {Saved<"party">} party */
export const linkToStart = ({ calculator, id }) => plainLink(calculator, { party: id });

/**
 * It replaces one of the same name, so that a party can be saved again after each fight.
 * @param {string} calculator
 * @param {Party} party
 * @param {string} typed Its name. With none, it is named after its fighters.
 */
export function saveParty(calculator, party, typed) {
  const name = typed.trim() || freeName(party.title, partiesOf(calculator));
  const before = partiesOf(calculator).find((each) => each.name.toLowerCase() === name.toLowerCase());
  const undo = store.save([
    { kind: "party", id: before?.id ?? newId(), calculator, name, ...asSaved(party) },
  ]);
  toast(`${before ? "Replaced" : "Saved"} ${name}.`, { label: "Undo", run: undo });
}

/** @param {Party} party */
export const asSaved = ({ steps, characters, who, isOneSide }) => ({
  choices: { ...UNTOUCHED, typed: { steps }, who: characters },
  who,
  isOneSide,
});

/**
 * A party's fighters, ready to join. Any who is still a saved character gets today's sheet.
 * @param {import("../saved/cast.js").Cast} cast
 * @param {{ choices: Choices }} party
 * @param {string} [side] With none, each keeps their own.
 * @returns {Promise<Move>}
 */
export async function enlisting(cast, { choices }, side) {
  const saved = Object.entries(choices.who).filter(([, id]) => store.get("character", id));
  const characters = await Promise.all(saved.map(async ([who, id]) => [who, await brought(cast, id)]));
  return { do: "enlist", steps: choices.typed.steps ?? "", side, characters: Object.fromEntries(characters) };
}

/**
 * Lists the saved parties twice: to add to this fight, and to start, see the odds of, or delete.
 * @param {HTMLElement} page
 * @param {string} calculator
 * @param {(party: Saved<"party">, side?: string) => void} add
 */
export function showParties(page, calculator, add) {
  const parties = partiesOf(calculator);
  const other = find(page, "[data-other-side]", HTMLSelectElement).value;
  /** @param {Saved<"party">} party */
  const keyOf = ({ id, changed }) => [id, changed, other].join();
  /** @param {Saved<"party">} party */
  const title = ({ name, who }) => [make("b", {}, name), make("small", {}, who)];
  arrange(find(page, "[data-parties=add]"), parties, keyOf, (party) => {
    const whole = button("Add", () => add(party));
    whole.ariaLabel = `Add ${party.name}`;
    const adds = party.isOneSide ? sideButtons(page, party.name, (side) => add(party, side)) : [whole];
    for (const each of adds) each.dataset.once = "";
    return make("li", {}, make("span", {}, ...title(party)), ...adds);
  });
  const list = find(page, "[data-parties=start]");
  arrange(list, parties, keyOf, (party) => {
    const start = make(
      "a",
      { href: linkToStart(party) },
      ...title({ ...party, name: `Start ${party.name}` }),
    );
    const remove = button("Delete", () => store.remove([party], `Deleted ${party.name}.`));
    Object.assign(remove, { ariaLabel: `Delete ${party.name}` }).dataset.once = "";
    const href = plainLink(list.dataset.odds ?? "", { party: party.id });
    const odds = make("a", { className: "cm-button", href, ariaLabel: `Odds of ${party.name}` }, "Odds");
    return make("li", {}, start, odds, remove);
  });
}
