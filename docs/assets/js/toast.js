import { button, findAll, make } from "./dom.js";

const SECONDS_SHOWN = 6;
const MOST_OFFERS = 3;
const region = make("div", {});
/** Holds notices that stay for as long as their cause does. */
export const noticeBoard = make("div", {});
document.body.append(make("div", { className: "cm-toasts md-typeset", role: "status" }, region, noticeBoard));

/**
 * A message at the foot of the screen that never takes the focus. One with an action stays until it is
 * dismissed or, unless it `outlastsPage`, until the page is left.
 * @param {string} message
 * @param {{ label: string, run: () => void, outlastsPage?: boolean }} [action]
 */
export function toast(message, action) {
  const element = make("p", {}, make("span", {}, message));
  const dismiss = () => element.remove();
  if (action) {
    const act = () => {
      dismiss();
      action.run();
    };
    element.append(button(action.label, act), Object.assign(button("✕", dismiss), { ariaLabel: "Dismiss" }));
    for (const each of findAll(element, "button")) each.dataset.once = "";
    element.toggleAttribute("data-outlasts", Boolean(action.outlastsPage));
  } else {
    setTimeout(dismiss, SECONDS_SHOWN * 1000);
  }
  region.querySelector("p:not(:has(button))")?.remove();
  if (action) findAll(region, "p").at(-MOST_OFFERS)?.remove();
  region.append(element);
  return dismiss;
}

export function endPageToasts() {
  for (const each of findAll(region, "p:not([data-outlasts])")) each.remove();
}

/**
 * @param {string} text
 * @param {string} message Shown once it is copied.
 * @param {(message: string) => void} show
 */
export async function copy(text, message, show = toast) {
  try {
    await navigator.clipboard.writeText(text);
    show(message);
  } catch {
    // Plain HTTP has no clipboard.
    prompt("Copy this:", text);
  }
}
