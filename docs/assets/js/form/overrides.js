// Marks each input that was typed over a sheet's figure, and offers the way back.
import { arrange, button, find, make } from "../dom.js";
import { labelOf, worded } from "./controls.js";

/** @typedef {{ name: string, typed: string, theirs: string, source: string }} Override */

/**
 * @param {import("./view.js").FormView} form
 * @param {Override[]} overrides
 * @param {(override: Override) => void} clear
 */
export function showOverrides(form, overrides, clear) {
  const items = form.controls.flatMap((control) => {
    const override = overrides.find(({ name }) => name === control.name);
    const isShown = override && !control.closest(".cm-field[hidden]");
    control.toggleAttribute("data-overridden", Boolean(isShown));
    if (!isShown) return [];
    const [typed, theirs] = [override.typed, override.theirs].map((text) => worded(control, text));
    return typed === theirs
      ? []
      : { override, text: `${labelOf(control)}: ${typed}. ${override.source} has ${theirs}.` };
  });
  const list = find(form.element, ".cm-overrides");
  list.hidden = !items.length;
  arrange(
    list,
    items,
    ({ text }) => text,
    ({ override, text }) => {
      const reset = Object.assign(
        button("Reset", () => clear(override)),
        { ariaLabel: `Reset. ${text}` },
      );
      return make("p", {}, make("span", {}, text), reset);
    },
  );
}
