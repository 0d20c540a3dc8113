// Chooses a saved character for one role of a calculator. Python says which inputs they supply.
import { find, findAll, make } from "../dom.js";
import * as store from "../saved/store.js";
import { ROOT } from "../site.js";
import { toast } from "../toast.js";

/**
 * @typedef {object} Host
 * @property {string} calculator
 * @property {string} panel
 * @property {import("./form.js").InputForm} form
 * @property {(values: Values) => void} load
 * @property {(job: () => Promise<void>) => void} change Queues a change to the form.
 * @property {(request: { ask: string } & Record<string, unknown>) => Promise<Reply>} ask
 */

/**
 * @param {string} label
 * @param {HTMLSelectElement} select
 */
const field = (label, select) =>
  make("div", { className: "cm-field" }, make("label", {}, make("span", {}, label), select));

export class Picker {
  #element;
  #host;
  #who = make("select", { onchange: () => this.#chooseCharacter() });
  #kept = make("select", { onchange: () => this.#loadKept() });
  /** @type {Map<string, HTMLElement>} */
  #menus = new Map();
  /** @type {Values} */
  #picks = {};
  /** @type {Menu[]} */
  #offered = [];
  /** What the last fill supplied. The next sets only what differs, so that edits in between survive. @type {Values} */
  #supplied = {};

  /**
   * @param {HTMLElement} element
   * @param {Host} host
   */
  constructor(element, host) {
    this.#element = element;
    this.#host = host;
    element.append(field(element.dataset.role ?? "", this.#who), field("Saved", this.#kept));
    host.form.element.addEventListener("rows", () => this.#fill());
    this.refresh();
  }

  get character() {
    return store.get("character", this.#who.value);
  }

  refresh() {
    const chosen = this.#who.value;
    const characters = store
      .all("character")
      .filter(({ sheet }) => this.#host.calculator.startsWith(`${sheet.game}/`));
    const options = characters.map(({ id, sheet }) => new Option(sheet.name, id, false, id === chosen));
    this.#who.replaceChildren(new Option("Choose…", ""), ...options);
    const kept = store
      .all("kept")
      .filter(
        ({ character, calculator }) => character === this.#who.value && calculator === this.#host.calculator,
      );
    this.#kept.replaceChildren(
      new Option("Choose…", ""),
      ...kept.map(({ id, name }) => new Option(name, id)),
    );
    this.#kept.closest("div")?.toggleAttribute("hidden", !kept.length);
    this.#element.hidden = !characters.length;
  }

  get #key() {
    return [
      "cornerman",
      ROOT.pathname,
      this.#host.calculator,
      this.#host.panel,
      this.#element.dataset.role,
    ].join(":");
  }

  /** Only for this tab, and only so that a reload or Back finds the same inputs with the same character. */
  remember() {
    const state = [this.#host.form.values, this.#who.value, this.#picks, this.#supplied, this.#offered];
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(state));
    } catch {
      // With storage blocked there are no characters to remember.
    }
  }

  resume() {
    if (this.#element.hidden) return;
    const [values, who, picks, supplied, menus] = JSON.parse(sessionStorage.getItem(this.#key) ?? "[]");
    if (!store.same(values, this.#host.form.values) || !store.get("character", who)) return;
    [this.#who.value, this.#picks, this.#supplied] = [who, picks, supplied];
    this.refresh();
    this.#showMenus(menus);
  }

  #chooseCharacter() {
    this.#picks = {};
    this.#supplied = {};
    for (const menu of this.#menus.values()) menu.remove();
    this.#menus.clear();
    this.refresh();
    this.#fill();
    const { form, change, load } = this.#host;
    const built = form.values;
    // A list takes long enough to build that a fill must not be the end of it.
    if (this.character && form.wasEdited && form.element.querySelector("[data-rows]")) {
      const run = () => change(async () => load(built));
      toast(`Filled in from ${this.character.sheet.name}.`, { label: "Keep my attacks", run });
    }
  }

  #loadKept() {
    const kept = store.get("kept", this.#kept.value);
    if (!kept) return;
    this.#host.change(async () => this.#host.load(kept.inputs));
    // The menus no longer say what the form holds.
    this.#showMenus(this.#offered.map((menu) => ({ ...menu, chosen: "" })));
  }

  #fill() {
    const { character } = this;
    if (!character) return;
    const { calculator, form, change, ask } = this.#host;
    const before = form.values;
    change(async () => {
      const unused = findAll(form.element, "fieldset:disabled legend").map((legend) => legend.textContent);
      const { role } = this.#element.dataset;
      const request = { ask: "fill", calculator, role, sheet: character.sheet, picks: this.#picks, unused };
      const { inputs = {}, menus = [] } = await ask(request);
      const now = form.values;
      // What was typed while Python loaded wins over the sheet.
      const fresh = Object.entries(inputs).filter(
        ([name, text]) => text !== this.#supplied[name] && now[name] === before[name],
      );
      form.set(Object.fromEntries(fresh));
      this.#supplied = inputs;
      this.#showMenus(menus);
    });
  }

  /** @param {Menu[]} menus */
  #showMenus(menus) {
    this.#offered = menus;
    for (const [label, menu] of this.#menus) menu.hidden = !menus.some((each) => each.label === label);
    for (const { label, options, chosen } of menus) {
      const select = find(this.#menus.get(label) ?? this.#addMenu(label), "select", HTMLSelectElement);
      select.replaceChildren(...options.map((option) => new Option(option)));
      select.value = chosen;
    }
  }

  /**
   * A menu that is named after a row of the form goes in that row.
   * @param {string} label
   */
  #addMenu(label) {
    const select = make("select", {});
    select.onchange = () => {
      this.#picks[label] = select.value;
      // A row's own menu sets the whole row, whatever was typed there.
      const row = select.closest("fieldset");
      for (const { name } of row ? findAll(row, "[name]", HTMLInputElement) : []) delete this.#supplied[name];
      this.#fill();
    };
    const legend = findAll(this.#host.form.element, "legend").find((each) => each.textContent === label);
    const menu = field(legend ? "From the sheet" : label, select);
    menu.classList.toggle("cm-wide", Boolean(legend));
    if (legend?.parentElement) find(legend.parentElement, ".cm-fields").prepend(menu);
    else this.#element.append(menu);
    this.#menus.set(label, menu);
    return menu;
  }
}
