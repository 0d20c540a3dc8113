// The links that a calculator writes. Those that stay on this device carry choices, and not just numbers.
import { findAll } from "../dom.js";
import { labelOf } from "../form/controls.js";
import { device } from "../saved/device.js";
import { inputsOf } from "../saved/fights.js";
import { ROOT } from "../site.js";
import { queryOf, sealed } from "../state/address.js";
import { carried } from "../state/carry.js";
import { isSupplied, linked } from "../state/choices.js";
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
 * Adds the current inputs to links that lead to this calculator's other pages and to related calculators.
 * @param {HTMLElement} calculator
 * @param {import("./session.js").Session} session
 * @param {import("../form/view.js").FormView} formView
 * @param {View} view
 */
export function pointLinks(calculator, session, formView, view) {
  const { shape } = session;
  const { state, form, inputs, packed } = view;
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
      const { choices, left } = carried(shape, view, JSON.parse(link.dataset.shares));
      const seats = link.dataset.seats?.split(" ") ?? [];
      const unseated = shape.seats.filter((seat) => who[seat] && !seats.includes(seat));
      const labels = [
        ...unseated.map((seat) => session.nameOf(who[seat])),
        ...formView.controls.filter(({ name }) => left.includes(name)).map(labelOf),
      ];
      const given = { ...only(inputs, (name) => seats.includes(name)), ...choices.typed };
      point(link, given, { choices: { ...choices, left: labels }, fight: "" });
    } else if ("handoff" in link.dataset) {
      // Python wrote it, so it is as old as the answer.
      link.inert = view.isStale;
      link.dataset.handoff ||= link.search;
      const given = Object.fromEntries(new URLSearchParams(link.dataset.handoff));
      const choices = linked(given);
      // A character who goes unchanged is still the saved one. A seat that this calculator lacks follows the cast.
      for (const seat of Object.keys(choices.who)) {
        const own = Object.keys(packed).find((each) => packed[each] === given[seat]);
        if (own) choices.who[seat] = who[own];
        else if (!(seat in given || seat in who)) delete choices.who[seat];
      }
      point(link, given, { choices, fight: "" });
    } else if (prefix !== undefined && link.pathname !== location.pathname && !link.closest(".cm-resume")) {
      const differing = state.choices.linked ? [] : (shape.startsOtherwise[address] ?? []);
      const example = only(
        form,
        (name) => differing.includes(name) && !isSupplied(shape, state.choices, name),
      );
      const choices = { ...state.choices, typed: { ...example, ...state.choices.typed } };
      point(link, inputs, { ...state, choices }, prefix);
    }
  }
}
