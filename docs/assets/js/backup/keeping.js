// Guards saved things against a browser that clears its storage: asks it not to, and knows when a backup is due.
import * as store from "../saved/store.js";
import { ROOT } from "../site.js";

const KEY = `cornerman-backup:${ROOT.pathname}`;
const DAY = 86_400_000;
const DAYS_QUIET = { afterExport: 14, afterNotNow: 30 };

/** What would take real work to make again. */
export const valuables = () => [
  ...store.all("character"),
  ...store.all("kept"),
  ...store.all("pin"),
  ...store.all("fight"),
];

let hasAsked = false;
store.changes.addEventListener("change", () => {
  if (hasAsked || !valuables().length) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
});

/** @returns {{ exported?: number, quietUntil?: number }} */
function notes() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** @param {ReturnType<typeof notes>} changed */
function note(changed) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...notes(), ...changed }));
  } catch {
    // Storage that is full or blocked costs only one more reminder.
  }
  store.changes.dispatchEvent(new Event("change"));
}

export const lastExport = () => notes().exported;
export const noteExport = () =>
  note({ exported: Date.now(), quietUntil: Date.now() + DAYS_QUIET.afterExport * DAY });
export const postponeReminder = () => note({ quietUntil: Date.now() + DAYS_QUIET.afterNotNow * DAY });

export function isBackupDue() {
  const { exported = -1, quietUntil = 0 } = notes();
  return Date.now() > quietUntil && valuables().some(({ changed }) => changed > exported);
}
