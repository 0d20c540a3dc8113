// The line under an answer that says why it is not live yet, and its Retry.
import { find, onClick, say } from "../dom.js";
import { python } from "../python.js";

/** @typedef {import("./queue.js").WorkQueue} WorkQueue */

/**
 * Keeps a calculator going as Python loads, fails and comes back.
 * @param {import("../dom.js").PageElement} calculator
 * @param {{ queue: WorkQueue, refresh(): void }} session
 */
export function followPython(calculator, session) {
  const { queue } = session;
  onClick(calculator, "[data-do=retry]", () => (queue.isOutdated ? location.reload() : queue.retry()));
  calculator.listen(window, "online", () => python.state === "failed" && queue.retry());
  calculator.listen(python, "change", () => {
    // Another calculator's Retry serves this one too.
    if (queue.failure && python.state !== "failed") queue.retry();
    session.refresh();
  });
}

/**
 * @param {WorkQueue} queue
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
 * @param {WorkQueue} queue
 * @param {{ reply?: unknown, isStale: boolean, isFilled: boolean }} view
 */
export function showStatus(calculator, queue, view) {
  const { state, message = "", progress, remedy = "" } = statusOf(queue, view);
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
