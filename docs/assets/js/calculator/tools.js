// What can be done with a calculator's inputs: share them, pin them, keep them, or resume them.
import { find, make } from "../dom.js";
import * as store from "../saved/store.js";
import { ROOT } from "../site.js";
import { copy, toast } from "../toast.js";
import { freeName, panelsOf, queryOf } from "./memory.js";

const MOST_FIGHTS_OFFERED = 3;

/**
 * @param {string} calculator
 * @param {Values} inputs
 */
export const linkTo = (calculator, inputs) =>
  new URL(`calculators/${calculator}/?${queryOf(inputs)}`, ROOT).href;

/**
 * @param {string} calculator
 * @param {Values} inputs
 */
export const share = (calculator, inputs) => copy(linkTo(calculator, inputs), "Link copied.");

/**
 * @param {string} calculator
 * @param {string} name
 * @param {Values} inputs
 */
export function pin(calculator, name, inputs) {
  const twin = panelsOf(calculator).find((each) => store.same(each.inputs, inputs));
  if (
    store.put({
      kind: "panel",
      id: store.newId(),
      calculator,
      name: freeName(name),
      inputs,
      ...twin,
      pinned: true,
    })
  ) {
    toast("Pinned. The pin at the top of the page opens it.");
  }
}

/**
 * @param {string} calculator
 * @param {string} name
 * @param {Values} inputs
 * @param {Saved<"character"> | undefined} character
 */
export function keep(calculator, name, inputs, character) {
  if (!name) return toast("Mend the inputs before saving.");
  if (!character) return toast("Choose a character above the form first. Add one under Characters.");
  const twin = store
    .all("kept")
    .find((kept) => kept.character === character.id && store.same(kept.inputs, inputs));
  if (
    store.put({
      kind: "kept",
      id: twin?.id ?? store.newId(),
      character: character.id,
      calculator,
      name,
      inputs,
    })
  ) {
    toast(`Saved with ${character.sheet.name}.`);
  }
}

/**
 * Links to the saved fights that have gone on from these rolls: on a fresh page, to all of them.
 * @param {HTMLElement} element
 * @param {string} calculator
 * @param {string} diceInput
 * @param {string} rolls
 */
export function offerFights(element, calculator, diceInput, rolls) {
  const goesOn = (/** @type {string} */ saved = "") => saved && (!rolls || saved.startsWith(`${rolls},`));
  const links = panelsOf(calculator)
    .filter(({ inputs }) => goesOn(inputs[diceInput]))
    .slice(-MOST_FIGHTS_OFFERED)
    .map(({ name, inputs }) => {
      const label = `Resume ${name}, at roll ${inputs[diceInput].split(",").length + 1}`;
      return make("a", { className: "cm-button", href: linkTo(calculator, inputs) }, label);
    });
  Object.assign(find(element, ".cm-resume"), { hidden: !links.length }).replaceChildren(...links);
}
