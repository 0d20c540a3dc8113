// What follows a player from one calculator to a related one.
import { linked } from "./choices.js";
import { only } from "./plain.js";

/**
 * The choices to carry to a related calculator. It gets the characters, and reads their sheets itself.
 * @param {Shape} shape
 * @param {{ state: State, form: Values, lasting: Choices }} view
 * @param {Record<string, Share>} shares Each input that the two calculators share.
 * @returns {{ choices: Choices, left: string[] }} `left` are the user's own inputs that cannot follow.
 */
export function carried(shape, { state, form, lasting }, shares) {
  const follows = (/** @type {string} */ name) =>
    name in shares &&
    Object.entries(shares[name].when).every(([other, texts]) => texts.includes(form[other]));
  const typed = Object.entries(only(lasting.typed, follows)).map(([name, text]) => [shares[name].to, text]);
  const isChoice = (/** @type {string} */ name, /** @type {string} */ text) =>
    name in state.choices.typed && (text !== shape.defaults[name] || lasting.who[shape.givers[name]]);
  const left = Object.keys(only(lasting.typed, isChoice)).filter(
    (name) => !follows(name) && name !== shape.dice,
  );
  return { choices: { ...linked(Object.fromEntries(typed)), who: lasting.who }, left };
}
