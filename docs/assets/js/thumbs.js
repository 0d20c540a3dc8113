// What a thumb needs on every page: a second tap that does no harm, and a minus key.
import { make } from "./dom.js";
import { withOtherSign } from "./form/stepping.js";

const MS_OF_DOUBLE_TAP = 350;
/** @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/** @type {Element | undefined} */
let justTapped;

// The shield matters as much as the button: after a Delete, the next one has moved under the thumb.
document.addEventListener(
  "click",
  (event) => {
    const once = event.target instanceof Element && event.target.closest("[data-once]");
    if (!once) return;
    if (once === justTapped) {
      event.preventDefault();
      return event.stopPropagation();
    }
    justTapped = once;
    // An animation and not a style, which a redraw would wipe.
    const rest = once.animate({ pointerEvents: "none" }, { fill: "forwards" });
    const shield = make("div", { className: "cm-shield", onmousedown: keepFocus });
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    if (event.detail) document.body.append(shield);
    setTimeout(() => {
      shield.remove();
      rest.cancel();
      if (justTapped === once) justTapped = undefined;
    }, MS_OF_DOUBLE_TAP);
  },
  { capture: true },
);

const signKey = make(
  "button",
  { type: "button", className: "cm-sign", tabIndex: -1, onmousedown: keepFocus },
  "+/−",
);
signKey.ariaLabel = "Change the sign";

/**
 * Shows a sign button for a box whose `data-least` is below 0, since a numeric keypad has no minus.
 * @param {EventTarget | null} box
 */
function offerSign(box) {
  if (!(box instanceof HTMLInputElement && Number(box.dataset.least) < 0)) return;
  signKey.onclick = () => {
    const wasSelected = box.selectionStart !== box.selectionEnd;
    box.value = withOtherSign(box.value);
    // The sign may come first: over a selected 2, +/− and then 4 is −4, and not −24.
    if (wasSelected) box.setSelectionRange(box.value.startsWith("-") ? 1 : 0, box.value.length);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  (box.closest("label") ?? box).after(signKey);
  box.addEventListener("blur", () => signKey.remove(), { once: true });
}

document.addEventListener("focusin", ({ target: box }) => {
  if (box instanceof HTMLInputElement && box.dataset.step) box.select();
  offerSign(box);
});
// On a bad signal, a box is tapped before this script arrives.
offerSign(document.activeElement);
