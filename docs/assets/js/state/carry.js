// What follows a player from one calculator to a related one.
import { linked, settled } from "./choices.js";
import { only } from "./plain.js";

/**
 * A sheet's figure must not arrive as a typed one: the DR of a face is not that of a torso, nor a kick's level
 * a Parry's. So the characters and their picks go, and the next calculator reads their sheets for itself.
 * @param {Pick<View, "state" | "form" | "suppliedBy" | "menus" | "isFilled">} view
 * @param {Record<string, Share>} shares Each input that the two calculators share.
 * @returns {{ inputs: Values, choices: Choices }}
 */
export function carried({ state: { choices }, form, suppliedBy, menus, isFilled }, shares) {
  const following = only(shares, (name) =>
    Object.entries(shares[name].when).every(([other, texts]) => texts.includes(form[other])),
  );
  /** @param {(name: string) => unknown} wanted */
  const shared = (wanted) =>
    Object.fromEntries(
      Object.entries(only(following, wanted)).map(([ours, { to }]) => [to, form[ours] ?? ""]),
    );
  const seats = isFilled ? Object.keys(suppliedBy) : [];
  const isTyped = (/** @type {string} */ name) =>
    name in choices.typed && !seats.some((seat) => suppliedBy[seat][name] === choices.typed[name]);
  const brought = Object.fromEntries(
    seats.map((seat) => [seat, shared((name) => name in suppliedBy[seat] && !isTyped(name))]),
  );
  const like = Object.fromEntries(seats.map((seat) => [seat, picksAsText(choices, seat, menus[seat])]));
  // Whatever each calculator calls it, the fighter's first menu says what they fight with.
  const [first] = Object.values(like.fighter ?? {});
  if (first && Object.keys(following).some((name) => name in suppliedBy.fighter)) like.fighter[""] = first;

  // Until the sheets are read, what was not typed is only the example.
  const own = shared(
    (name) => isTyped(name) || (isFilled && !seats.some((seat) => name in suppliedBy[seat])),
  );
  return { inputs: shared(() => true), choices: { ...linked(own), who: choices.who, like, brought } };
}

/**
 * @param {Choices} choices
 * @param {string} seat
 * @param {Menu[]} [menus]
 * @returns {Values}
 */
export const picksAsText = (choices, seat, menus = []) =>
  Object.fromEntries(settled(choices, seat, menus).map(({ label, described }) => [label, described]));
