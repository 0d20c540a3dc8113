// The line under an answer that says why it is not live yet.
import { find } from "../dom.js";

/**
 * @param {HTMLElement} calculator
 * @param {"static" | "loading" | "live" | "failed"} state
 * @param {{ message?: string, progress?: number, remedy?: string }} [shown]
 */
export function showStatus(calculator, state, { message = "", progress, remedy = "" } = {}) {
  calculator.dataset.state = state;
  const status = find(calculator, "div.cm-status");
  status.hidden = !message;
  const text = find(status, "span");
  if (text.textContent !== message) text.textContent = message;
  Object.assign(find(status, "progress"), { hidden: progress === undefined, value: progress ?? 0 });
  Object.assign(find(status, "button"), { hidden: !remedy, textContent: remedy });
}
