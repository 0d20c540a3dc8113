// The one function that changes a calculator's state. It adds to `edit` what an edit means for the dice.
import { edit } from "./edit.js";
import { only, same } from "./plain.js";

/**
 * @param {Shape} shape
 * @param {Choices} choices
 */
export const rollsOf = (shape, { typed }) => typed[shape.dice]?.trim() ?? "";

/**
 * @param {Shape} shape
 * @param {State} state
 */
export const wayBack = (shape, { choices, before }) =>
  before?.rolls === rollsOf(shape, choices) ? before : undefined;

/**
 * @param {Shape} shape
 * @param {Choices} choices
 */
const isStopped = (shape, { typed }) => !/^(false)?$/.test(typed[shape.endedBy] ?? "");

/**
 * @param {Shape} shape
 * @param {State} state
 */
export const canUndo = (shape, state) =>
  Boolean(rollsOf(shape, state.choices) || isStopped(shape, state.choices) || wayBack(shape, state));

/**
 * @param {Shape} shape
 * @param {State} state
 * @param {Action} action
 * @returns {State}
 */
export function change(shape, state, action) {
  const { choices } = state;
  switch (action.do) {
    case "play": {
      const played = withTyped(shape, choices, action.values);
      if (rollsOf(shape, played) || !rollsOf(shape, choices)) return { ...state, choices: played };
      return replacing(shape, state, withoutDice(shape, played), "restarted");
    }
    case "begin":
      return { ...state, choices: { ...choices, began: action.began } };
    case "again": {
      const again = withTyped(shape, withoutDice(shape, choices), { [shape.dice]: action.rolls });
      return replacing(shape, state, again, "again");
    }
    case "run": {
      const ran = withTyped(shape, choices, { [shape.dice]: action.rolls });
      return { ...state, choices: ran, before: { state, rolls: action.rolls, why: "ran" } };
    }
    case "restart": {
      if (!rollsOf(shape, choices) && !isStopped(shape, choices)) return state;
      // A new fight follows the rulings of the day, whichever ones a link brought for the last.
      const typed = only(choices.typed, (name) => !(name in shape.rulings));
      return replacing(shape, state, withoutDice(shape, { ...choices, typed }), "restarted");
    }
    case "undo":
      return undo(shape, state);
    default:
      return afterEdit(shape, state, action);
  }
}

/**
 * @param {Shape} shape
 * @param {State} state
 * @param {Edit} action
 * @returns {State}
 */
function afterEdit(shape, state, action) {
  const choices = edit(shape, state.choices, action);
  const name = action.do === "type" ? action.name : "";
  if (name && [shape.dice, shape.endedBy].includes(name))
    return amending(shape, state, withTyped(shape, choices, {}), "edited");
  if (!rollsOf(shape, choices) || same(choices, { ...state.choices, left: undefined }))
    return { ...state, choices };
  // Half of a typed number may well end a fight, so a correction once begun goes on.
  const isUnderWay = shape.tracker && (!state.isOver || wayBack(shape, state)?.why === "corrected");
  if (name && isUnderWay) return amending(shape, state, choices, "corrected");
  if (shape.keepsRolls.includes(name)) return { ...state, choices };
  return replacing(shape, state, withoutDice(shape, choices), "asked");
}

/**
 * @param {Shape} shape
 * @param {State} state
 * @returns {State}
 */
function undo(shape, state) {
  const { choices } = state;
  const before = wayBack(shape, state);
  if (before && (before.why === "edited" || !isStopped(shape, choices)))
    return before.why === "ran" ? { ...before.state, fight: state.fight } : before.state;
  const rolls = rollsOf(shape, choices).match(/[^\s,;[\]]+/g) ?? [];
  const values = isStopped(shape, choices)
    ? { [shape.endedBy]: "false" }
    : { [shape.dice]: rolls.slice(0, -1).join(",") };
  return { ...state, choices: withTyped(shape, choices, values) };
}

/**
 * Replaces the dice. A saved fight that the old dice belonged to is kept as it was.
 * @param {Shape} shape
 * @param {State} state
 * @param {Choices} choices
 * @param {WayBack["why"]} why
 * @returns {State}
 */
const replacing = (shape, state, choices, why) => ({
  choices,
  fight: "",
  before: { state, rolls: rollsOf(shape, choices), why },
});

/**
 * Changes the choices and keeps the dice. One Undo takes back a whole run of keystrokes.
 * @param {Shape} shape
 * @param {State} state
 * @param {Choices} choices
 * @param {WayBack["why"]} why
 * @returns {State}
 */
function amending(shape, state, choices, why) {
  const run = wayBack(shape, state);
  const before = { state: run?.why === why ? run.state : state, rolls: rollsOf(shape, choices), why };
  return { ...state, choices, before };
}

/**
 * Sets typed values. If no roll is left, the rulings and numbers are no longer frozen.
 * @param {Shape} shape
 * @param {Choices} choices
 * @param {Values} values
 * @returns {Choices}
 */
function withTyped(shape, choices, values) {
  const next = { ...choices, typed: { ...choices.typed, ...values } };
  const { began, numbers, ...thawed } = next;
  return rollsOf(shape, next) ? next : thawed;
}

/**
 * @param {Shape} shape
 * @param {Choices} choices
 */
const withoutDice = (shape, choices) =>
  withTyped(shape, choices, { [shape.dice]: "", ...(shape.endedBy && { [shape.endedBy]: "false" }) });
