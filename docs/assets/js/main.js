import { BackupReminder, SavedThings, UnreadableThings } from "./backup/elements.js";
import { RuleCalculator } from "./calculator/element.js";
import { CharacterCard, CharacterList } from "./characters/card.js";
import { CharacterEntry } from "./characters/entry.js";
import { CharacterFiles } from "./characters/files.js";
import { StockCharacter } from "./characters/stock.js";
import { onClick } from "./dom.js";
import { isInstalled, OfflineStatus, saveForOffline } from "./offline.js";
import { python, savesData } from "./python.js";
import { PageVisit, RecentlyUsed } from "./recent.js";
import { PinnedCalculators } from "./saved/pinned.js";
import { ByRuling, RulingSwitch } from "./saved/rulings.js";
import * as store from "./saved/store.js";
import { toast } from "./toast.js";
import "./backup/trouble.js";
import "./search.js";
import "./material.js";
import "./thumbs.js";

// For tests, and for the console.
export { python, store };

// theme/start.html takes this one as the sign that the script has run.
customElements.define("offline-status", OfflineStatus);

const READ_THE_STORE = {
  "rule-calculator": RuleCalculator,
  "ruling-switch": RulingSwitch,
  "pinned-calculators": PinnedCalculators,
  "character-entry": CharacterEntry,
  "character-files": CharacterFiles,
  "character-card": CharacterCard,
  "character-list": CharacterList,
  "stock-character": StockCharacter,
  "by-ruling": ByRuling,
  "backup-reminder": BackupReminder,
  "saved-things": SavedThings,
  "unreadable-things": UnreadableThings,
  "page-visit": PageVisit,
  "recently-used": RecentlyUsed,
};
store.ready.then(() => {
  for (const [name, element] of Object.entries(READ_THE_STORE)) customElements.define(name, element);
});

// A phone cannot hover, so an abbreviation explains itself on a tap, or on Enter.
onClick(document, "abbr[title]", (abbr) => toast(`${abbr.textContent}: ${abbr.getAttribute("title")}`));
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLElement && target.matches("abbr")) target.click();
});
onClick(document, "[data-prints]", () => print());

/** Once Python has started, it imports the other calculators for about this long. */
const MS_TO_WARM_UP = 2000;

if (!savesData || isInstalled()) {
  // The offline copy waits for Python, so that the two never compete for a weak signal or a slow processor.
  python.addEventListener(
    "change",
    () => python.state === "loading" || setTimeout(saveForOffline, MS_TO_WARM_UP),
  );
  const warmUp = () => (python.state === "idle" ? python.start() : python.dispatchEvent(new Event("change")));
  const whenIdle = window.requestIdleCallback ?? ((run) => setTimeout(run, 200));
  addEventListener("load", () => whenIdle(warmUp, { timeout: 1000 }));
}
