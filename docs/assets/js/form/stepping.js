// What the buttons around a number do to its text.

/**
 * @param {string} text
 * @param {1 | -1} direction
 * @param {{ least: number, most: number, step: number, start?: number, blank?: number, isOptional: boolean }} range
 *   `blank` is what an empty box stands for, and `start` is where + begins if it stands for nothing.
 */
export function stepped(text, direction, { least, most, step, start, blank, isOptional }) {
  const typed = Number.parseFloat(text.replace(/[−–]/, "-").replace(",", "."));
  const within = (/** @type {number} */ value) =>
    String(Math.min(Math.max(Number(value.toFixed(4)), least), most));
  if (Number.isNaN(typed)) {
    if (direction < 0 && least >= 0 && blank === undefined) return isOptional ? "" : text;
    return within(blank === undefined && start !== undefined ? start : (blank ?? 0) + direction * step);
  }
  // A penalty is a size, however it was typed.
  const now = least < 0 ? typed : Math.abs(typed);
  const next = now + direction * step;
  return isOptional && (next < least || next === blank) ? "" : within(next);
}

/**
 * Flips a number's sign, since a phone's keypad has no minus. An empty box gets a lone minus.
 * @param {string} text
 */
export function withOtherSign(text) {
  const [, sign, digits] = /^\s*([-−–]?)\+?0*(.*)$/.exec(text) ?? [];
  return sign ? digits || "0" : `-${digits}`;
}
