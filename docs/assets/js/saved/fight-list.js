// A list of saved fights, latest first, that tells one from another.
import { linkToFight } from "../calculator/links.js";
import { arrange, button, make } from "../dom.js";
import { python } from "../python.js";
import { Shortlist } from "../shortlist.js";
import { listedNames } from "../state/identity.js";
import { timeOf } from "../state/plain.js";
import { inputsOf, nameOf, pinOf } from "./fights.js";
import { numbersOf } from "./numbers.js";
import * as store from "./store.js";

/** Made when first needed, since that takes 30 ms. @type {Intl.DateTimeFormat | undefined} */
let dates;

export class FightList {
  #list;
  #shortlist;
  /** @type {Saved<"fight">[]} */
  #fights = [];

  /** @param {HTMLElement} list In a fold. Nothing is drawn until that is opened. */
  constructor(list) {
    this.#list = list;
    this.#shortlist = new Shortlist(list, "Find a fight", () => this.#draw());
    list.classList.add("cm-fights");
    list.closest("details")?.addEventListener("toggle", () => this.#draw());
  }

  /** @param {Saved<"fight">[]} fights Oldest first. */
  show(fights) {
    this.#fights = fights;
    this.#draw();
  }

  #draw() {
    if (this.#list.closest("details")?.open === false) return;
    const textOf = (/** @type {Saved<"fight">} */ fight) => [nameOf(fight), ...factsOf(fight)].join(" ");
    const shown = this.#shortlist.of(this.#fights, textOf).reverse();
    const rows = arrange(this.#list, shown, ({ id }) => id, rowOf);
    for (const [place, row] of rows.entries()) {
      const [fight, link] = [shown[place], /** @type {HTMLAnchorElement} */ (row.firstChild)];
      const text = textOf(fight) + fight.changed;
      if (row.dataset.text === text) continue;
      row.dataset.text = text;
      link.href = linkToFight(fight);
      link.replaceChildren(make("b", {}, nameOf(fight)), ...describe(fight));
      for (const each of row.querySelectorAll(":scope > button"))
        each.ariaLabel = `${each.textContent} ${nameOf(fight)}, ${factsOf(fight)[0]}`;
    }
  }
}

/**
 * A fight's date, progress and fighters, in words.
 * @param {Saved<"fight">} fight
 */
export function describe(fight) {
  if (!fight.summary && "steps" in fight.choices.typed) summarize(fight);
  return factsOf(fight).map((line) => make("small", {}, line));
}

/** @param {Saved<"fight">} fight */
function factsOf({ id, changed, summary, choices, isOver }) {
  const time = timeOf(id) ?? changed;
  const rolls = choices.typed.rolls?.split(/[\s,]+/).filter(Boolean).length;
  const round = summary && (summary.round ? `Round ${summary.round}` : "Not begun");
  const progress = round ?? (rolls && `${rolls} ${rolls === 1 ? "roll" : "rolls"}`);
  const names = listedNames(store.all("character"));
  const seated = Object.values(choices.who).flatMap((each) => names.get(each) ?? []);
  dates ??= new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
  const when = [time && dates.format(time), progress, isOver && "over"].filter(Boolean).join(" · ");
  return [when, summary?.who ?? seated.join(" v. ")].filter(Boolean);
}

/** @param {Saved<"fight">} fight */
function rowOf({ id }) {
  const [link, box] = [make("a", {}), make("input", { ariaLabel: "New name", maxLength: 80 })];
  const form = make(
    "form",
    { className: "cm-rename", hidden: true },
    box,
    make("button", { className: "cm-button cm-primary" }, "Done"),
  );
  /** @param {(fight: Saved<"fight">) => void} act */
  const withFight = (act) => () => {
    const fight = store.get("fight", id);
    if (fight) act(fight);
  };
  const rename = button(
    "Rename",
    withFight((fight) => {
      form.hidden = false;
      Object.assign(box, { value: nameOf(fight) }).focus();
      box.select();
    }),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    store.whenLoaded(
      [{ kind: "fight", id }],
      withFight((fight) => renameFight(fight, box.value)),
    );
    form.hidden = true;
    rename.focus();
  };
  const remove = button(
    "Delete",
    withFight((fight) => store.remove([fight, pinOf(fight) ?? []].flat(), `Deleted ${nameOf(fight)}.`)),
  );
  remove.dataset.once = "";
  return make("li", {}, link, rename, remove, form);
}

/**
 * Renames a fight. With a blank name, it is named after its fighters again.
 * @param {Saved<"fight">} fight
 * @param {string} typed
 */
export function renameFight(fight, typed) {
  const [name, pin] = [typed.trim() || nameOf(fight), pinOf(fight)];
  store.save([{ ...fight, name, isNamed: Boolean(typed.trim()) }, ...(pin ? [{ ...pin, name }] : [])]);
}

/** @type {Set<string>} */
const asked = new Set();
let summarizing = Promise.resolve();

/**
 * Asks Python to summarize a fight from an earlier release, one at a time, so that no tap waits long.
 * @param {Saved<"fight">} fight
 */
function summarize({ kind, id }) {
  if (asked.has(id)) return;
  asked.add(id);
  const ask = async () => {
    await store.load([{ kind, id }]);
    const fight = store.get(kind, id);
    if (!fight) return;
    const { calculator, choices } = fight;
    const numbers = numbersOf(choices.began) ?? "";
    const { staged } = await python.ask({ ask: "stage", calculator, form: inputsOf(fight), numbers });
    if (!staged) return;
    asked.delete(id);
    if (store.get(kind, id) === fight)
      store.write(store.byKey([{ ...fight, summary: { round: staged.round, who: staged.who } }]));
  };
  summarizing = summarizing.then(ask).catch(() => void asked.delete(id));
}
