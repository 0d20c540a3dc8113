// Chooses who takes one seat of a calculator.
import { find, make } from "../dom.js";
import { keptWith, showName } from "../saved/kept.js";
import * as store from "../saved/store.js";
import { cellOf, seatedBy, textOf } from "../state/choices.js";

/** @param {Named[]} each A stock fighter's value is the name that a link gives them. */
const optionsOf = (each) => each.map(({ id, name }) => new Option(name, textOf(id) ?? id));

const MOST_LISTED_AT_FIRST = 50;
const MS_BEFORE_THE_REST = 500;

export class Picker {
  #element;
  #session;
  #seat;
  #who;
  #tell;
  #keptMenu = make("select", { onchange: () => this.#open(this.#keptMenu.value) });
  #kept = make(
    "div",
    { className: "cm-field" },
    make("label", {}, make("span", {}, "Saved"), this.#keptMenu),
  );
  /** @type {unknown} */
  #listed;
  #keptListed = "";
  /** Whether the list is cut short for now. Hundreds of options would delay the page's first answer. */
  #isBrief = store.all("character").length > MOST_LISTED_AT_FIRST;

  /**
   * @param {HTMLElement} element
   * @param {import("./session.js").Session} session
   * @param {import("./tools.js").Tell} tell
   */
  constructor(element, session, tell) {
    this.#element = element;
    this.#session = session;
    this.#tell = tell;
    this.#seat = element.dataset.seat ?? "";
    this.#who = find(element, "[data-who]", HTMLSelectElement);
    this.#who.onchange = () => {
      const { value } = this.#who;
      this.#choose(store.get("character", value) ? value : seatedBy(value));
    };
    const listAll = () => {
      if (!this.#isBrief || !element.isConnected) return;
      this.#isBrief = false;
      this.#listCharacters(session.view.state.choices.who[this.#seat]);
    };
    this.#who.onpointerdown = this.#who.onfocus = listAll;
    if (this.#isBrief && !element.closest("[data-pin]")) setTimeout(listAll, MS_BEFORE_THE_REST);
    find(element, "[data-nobody]").onclick = () => {
      this.#choose("");
      this.#who.focus();
    };
    find(element, ".cm-clearable").after(this.#kept);
  }

  /** @param {View} view */
  draw({ state }) {
    const id = state.choices.who[this.#seat];
    if (this.#listed !== store.all("character") || this.#who.value !== (textOf(id) ?? id))
      this.#listCharacters(id);
    find(this.#element, "[data-nobody]").hidden = !this.#who.toggleAttribute("data-seated", Boolean(id));
    this.#listKept(id);
  }

  /** @param {string} id */
  #listCharacters(id) {
    this.#listed = store.all("character");
    const { cast } = this.#session;
    const { saved: all, stock } = cast.choices;
    const saved = all.filter((each) => !this.#isBrief || each.id === id);
    const isUnlisted = id && ![...saved, ...stock].some((each) => each.id === id);
    this.#who.replaceChildren(
      new Option("Choose…", ""),
      ...optionsOf(isUnlisted ? [...saved, { id, name: this.#session.nameOf(id) }] : saved),
      ...(stock.length ? [make("optgroup", { label: "Stock fighters" }, ...optionsOf(stock))] : []),
    );
    this.#who.value = textOf(id) ?? id;
  }

  /** @param {string} id */
  #listKept(id) {
    const kept = keptWith(id).filter(({ calculator }) => calculator === this.#session.shape.id);
    this.#kept.hidden = !kept.length || this.#seat !== "fighter";
    const listed = JSON.stringify([kept, store.get("character", id)?.changed, store.all("ruling")]);
    if (listed === this.#keptListed) return;
    this.#keptListed = listed;
    const options = kept.map((each) => showName(new Option("", each.id), each));
    this.#keptMenu.replaceChildren(new Option("Open…", ""), ...options);
  }

  /** @param {string} id */
  #choose(id) {
    const session = this.#session;
    const { choices } = session.view.state;
    session.dispatch({ do: "choose", seat: this.#seat, id });
    session.cast.remember(this.#seat, id);
    // A list takes long enough to build that a choice of fighter must not be the end of it.
    const { typed } = session.view.state.choices;
    const isLost = (/** @type {string} */ name) =>
      cellOf(name).list && !(name in typed || name in session.shape.menus);
    if (!id || !Object.keys(choices.typed).some(isLost)) return;
    const run = () =>
      session.dispatch({ do: "open", choices: { ...choices, who: { ...choices.who, [this.#seat]: id } } });
    this.#tell(`Filled in from ${session.nameOf(id)}.`, { label: "Keep my attacks", run });
  }

  /** @param {string} id */
  #open(id) {
    const kept = store.get("kept", id);
    this.#keptMenu.value = "";
    if (!kept) return;
    const { choices } = this.#session.view.state;
    this.#session.dispatch({ do: "open", choices: kept.choices });
    this.#tell("Opened.", { label: "Undo", run: () => this.#session.dispatch({ do: "open", choices }) });
  }
}
