// The links that a calculator writes. Those that stay on this device carry choices, and not just numbers.
import { findAll } from "../dom.js";
import { device } from "../saved/device.js";
import { inputsOf } from "../saved/fights.js";
import { ROOT } from "../site.js";
import { queryOf, sealed } from "../state/address.js";
import { carried, picksAsText } from "../state/carry.js";
import { linked } from "../state/choices.js";
import { only } from "../state/plain.js";

/**
 * @param {string} calculator
 * @param {Values} inputs
 */
export const plainLink = (calculator, inputs) =>
  new URL(`calculators/${calculator}/?${queryOf(inputs)}`, ROOT).href;

/**
 * @param {string} calculator
 * @param {Values} inputs
 * @param {Place} place
 */
export const linkTo = (calculator, inputs, place) =>
  plainLink(calculator, sealed(inputs, place, { device: device() }));

/** @param {Saved<"fight">} fight */
export const linkToFight = (fight) =>
  "steps" in fight.choices.typed
    ? plainLink(fight.calculator, { fight: fight.id })
    : linkTo(fight.calculator, inputsOf(fight), { choices: fight.choices, fight: fight.id });

/**
 * Has the inputs follow the player: to the calculator's other pages, and to the calculators that it leads to.
 * @param {HTMLElement} calculator
 * @param {Shape} shape
 * @param {View} view
 */
export function pointLinks(calculator, shape, view) {
  const { state, form, inputs, supplied, menus } = view;
  const { who } = state.choices;
  /**
   * @param {HTMLAnchorElement} link
   * @param {Values} values
   * @param {Place} place
   */
  const point = (link, values, place, prefix = "") => {
    link.search = queryOf(sealed(values, place, { device: device() }), prefix);
  };
  const isThePages = calculator.isConnected && !calculator.dataset.pin;
  const follows = isThePages ? findAll(document, "a[data-follows]", HTMLAnchorElement) : [];
  for (const link of [...follows, ...findAll(calculator, "a", HTMLAnchorElement)]) {
    const address = link.pathname.slice(ROOT.pathname.length);
    const prefix = shape.homes[address];
    if (link.dataset.shares) {
      const next = carried(view, JSON.parse(link.dataset.shares));
      point(link, next.inputs, { choices: next.choices, fight: "" });
    } else if ("handoff" in link.dataset) {
      // Python wrote it, so it is as old as the answer.
      link.inert = view.isStale;
      // Its inputs are the fighter's already, as this calculator has changed them.
      link.dataset.handoff ||= link.search;
      const given = Object.fromEntries(new URLSearchParams(link.dataset.handoff));
      const foe = "foe" in who && { foe: who.foe };
      const like = { foe: picksAsText(state.choices, "foe", menus.foe) };
      point(link, given, { choices: { ...linked(given), who: { fighter: "", ...foe }, like }, fight: "" });
    } else if (prefix !== undefined && link.pathname !== location.pathname && !link.closest(".cm-resume")) {
      const differing = state.choices.linked ? [] : (shape.startsOtherwise[address] ?? []);
      const example = only(form, (name) => differing.includes(name) && !(name in supplied));
      const choices = { ...state.choices, typed: { ...example, ...state.choices.typed } };
      point(link, inputs, { ...state, choices }, prefix);
    }
  }
}
