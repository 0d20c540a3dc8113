// Puts Python's HTML on the page.
import morphdom from "morphdom";
import { find } from "../dom.js";

/**
 * Changes only what differs, which is quicker to lay out and keeps the focus, scroll positions and open folds.
 * @param {HTMLElement} container
 * @param {string} html
 */
export function patch(container, html) {
  morphdom(container, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(shown, next) {
      if (shown instanceof HTMLDetailsElement) next.toggleAttribute("open", shown.open);
      const isBeingTyped =
        shown === document.activeElement && shown.matches("input[inputmode], [type=search]");
      return !isBeingTyped && !shown.isEqualNode(next);
    },
    onBeforeNodeDiscarded: (node) => !(node instanceof Element && node.matches(".cm-sign")),
  });
}

/**
 * @param {HTMLElement} calculator
 * @param {Reply} reply
 */
export function showAnswer(calculator, { answer = "", lead = "", details = "" }) {
  const output = find(calculator, "output");
  // Writing the same answer again would have a screen reader repeat it.
  if (output.innerHTML !== answer) output.innerHTML = answer;
  // Growing only, so that the inputs below do not hop up and down under the thumb.
  output.style.setProperty("--tallest", `${Math.min(output.offsetHeight, innerHeight / 5)}px`);
  patch(find(calculator, "[data-part=lead]"), lead);
  patch(find(calculator, "[data-part=details]"), details);
}
