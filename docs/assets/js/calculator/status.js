// The line under an answer that says why it is not live yet.
import { find, say } from "../dom.js";
import { python } from "../python.js";

/**
 * @param {{ failure: string, isOutdated: boolean }} session
 * @param {{ reply?: unknown }} view
 * @returns {{ state: "static" | "loading" | "live" | "failed", message?: string, progress?: number, remedy?: string }}
 */
function statusOf({ failure, isOutdated }, { reply }) {
  if (failure) return { state: "failed", message: failure, remedy: isOutdated ? "Reload" : "Retry" };
  if (python.state === "idle") return { state: "static" };
  if (python.state === "ready") return { state: reply ? "live" : "loading" };
  const message = python.progress < 1 ? "Loading the calculator…" : "Starting the calculator…";
  return { state: "loading", message, progress: python.progress };
}

/**
 * @param {HTMLElement} calculator
 * @param {{ failure: string, isOutdated: boolean }} session
 * @param {{ reply?: unknown, isStale: boolean, isFilled: boolean }} view
 */
export function showStatus(calculator, session, view) {
  const { state, message = "", progress, remedy = "" } = statusOf(session, view);
  if (calculator.dataset.state !== state) calculator.dataset.state = state;
  calculator.toggleAttribute("data-stale", view.isStale);
  calculator.toggleAttribute("data-unfilled", !view.isFilled);
  const status = find(calculator, "div.cm-status");
  status.hidden = !message;
  if (!message) return;
  say(find(status, "span"), message);
  Object.assign(find(status, "progress"), { hidden: progress === undefined, value: progress ?? 0 });
  Object.assign(find(status, "button"), { hidden: !remedy, textContent: remedy });
}
