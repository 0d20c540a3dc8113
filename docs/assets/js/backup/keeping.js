// Guards saved things against a browser that clears its storage: asks it not to, and knows when a backup is due.
import { readNote, writeNote } from "../saved/notes.js";
import * as store from "../saved/store.js";

const DAY = 86_400_000;
const DAYS_QUIET = { afterExport: 14, afterNotNow: 30 };

/** The saved records that would take real work to make again. */
export const valuables = () => [
  ...store.all("character"),
  ...store.all("kept"),
  ...store.all("pin"),
  ...store.all("fight"),
  ...store.all("party"),
];

function askToKeep() {
  if (!valuables().length) return;
  store.changes.removeEventListener("change", askToKeep);
  navigator.storage?.persist?.().catch(() => {});
}
// Not on mere arrival, since Firefox puts the question to the user.
store.ready.then(() => store.changes.addEventListener("change", askToKeep));

/** @returns {{ exported?: number, quietUntil?: number }} */
const notes = () => readNote("backup") ?? {};

/** @param {ReturnType<typeof notes>} changed */
function note(changed) {
  writeNote("backup", { version: 1, ...notes(), ...changed });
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
