// One control of a form, as text.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

export const LOOKS_OFF = /^\s*(|false|no|n|off|0)\s*$/i;

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" }}
 */
const isSwitch = (control) => control.type === "checkbox";

/** @param {Control} control */
export const read = (control) => (isSwitch(control) ? String(control.checked) : control.value);

/**
 * Sets a control's value. A menu gains an entry for a value that it lacks, so it never shows a wrong one.
 * @param {Control} control
 * @param {string} text
 */
export function write(control, text) {
  if (isSwitch(control)) control.checked = !LOOKS_OFF.test(text);
  else if (control instanceof HTMLSelectElement) {
    const stray = control.querySelector(".cm-stray");
    if (stray && stray.textContent !== text) stray.remove();
    if (![...control.options].some((option) => option.value === text))
      control.add(Object.assign(new Option(text, text), { className: "cm-stray" }));
  }
  if (!isSwitch(control) && control.value !== text) control.value = text;
}

/**
 * A control's label without the hint, after its row's label if it is in a row.
 * @param {Control} control
 */
export function labelOf(control) {
  const label = control.closest("label")?.querySelector("span")?.firstChild?.textContent?.trim() ?? "";
  const row = control.closest("[data-rows] fieldset")?.querySelector("legend")?.textContent;
  return row ? `${row}, ${label}` : label;
}

/**
 * A value in the words that the control would show it in.
 * @param {Control} control
 * @param {string} text
 */
export function worded(control, text) {
  if (isSwitch(control)) return LOOKS_OFF.test(text) ? "no" : "yes";
  const options = control instanceof HTMLSelectElement ? [...control.options] : [];
  return options.find(({ value }) => value === text)?.text || text.trim() || "none";
}
