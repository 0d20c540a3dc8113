// Chooses who takes one seat of a calculator, and which of their skills it uses. Python says what they supply.
import { arrange, find, findAll, make, say } from "../dom.js";
import { keptWith, showName } from "../saved/kept.js";
import * as store from "../saved/store.js";
import { cellOf, rowsIn } from "../state/choices.js";
import { only, same } from "../state/plain.js";

/**
 * @param {string} label
 * @param {(value: string) => void} onChoose
 */
function menu(label, onChoose) {
  const select = make("select", { onchange: () => onChoose(select.value) });
  return make("div", { className: "cm-field" }, make("label", {}, make("span", {}, label), select));
}

/** @param {Named[]} each */
const optionsOf = (each) => each.map(({ id, name }) => new Option(name, id));

export class Picker {
  #element;
  #session;
  #seat;
  #who;
  #tell;
  #kept = menu("Saved", (id) => this.#open(id));
  #menus = make("div", { className: "cm-menus" });
  #warning = make("p", { className: "cm-warning", hidden: true });
  /** @type {unknown} */
  #listed;
  #keptListed = "";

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
    this.#who.onchange = () => this.#choose(this.#who.value);
    find(element, "[data-nobody]").onclick = () => {
      this.#choose("");
      this.#who.focus();
    };
    element.append(this.#kept, this.#menus);
    element.parentElement?.append(this.#warning);
  }

  /** @param {View} view */
  draw(view) {
    const { state } = view;
    const id = state.choices.who[this.#seat];
    if (this.#listed !== store.all("character") || this.#who.value !== id) this.#listCharacters(id);
    find(this.#element, "[data-nobody]").hidden = !this.#who.toggleAttribute("data-seated", Boolean(id));
    this.#listKept(id);
    this.#showMenus(view);
    const warnings = view.warnings[this.#seat] ?? [];
    this.#warning.hidden = !warnings.length;
    say(this.#warning, warnings.length ? `${this.#element.dataset.role}: ${warnings.join(" ")}` : "");
  }

  /** @param {string} id */
  #listCharacters(id) {
    this.#listed = store.all("character");
    const { cast } = this.#session;
    const { saved, stock } = cast.choices;
    const isGone = id && ![...saved, ...stock].some((each) => each.id === id);
    this.#who.replaceChildren(
      new Option("Choose…", ""),
      ...optionsOf(isGone ? [...saved, { id, name: cast.character(id).name }] : saved),
      ...(stock.length ? [make("optgroup", { label: "Stock fighters" }, ...optionsOf(stock))] : []),
    );
    this.#who.value = id;
  }

  /** @param {string} id */
  #listKept(id) {
    const kept = keptWith(id).filter(({ calculator }) => calculator === this.#session.shape.id);
    this.#kept.hidden = !kept.length || this.#seat !== "fighter";
    const listed = JSON.stringify([kept, store.get("character", id)?.changed, store.all("ruling")]);
    if (listed === this.#keptListed) return;
    this.#keptListed = listed;
    const options = kept.map((each) => showName(new Option("", each.id), each));
    find(this.#kept, "select").replaceChildren(new Option("Open…", ""), ...options);
  }

  /**
   * A menu that is named after a row of the form goes in that row.
   * @param {View} view
   */
  #showMenus({ menus: offered, state, isFilled }) {
    // Until Python has taken in a pick, its menus are those from before it.
    const picks = (!isFilled && state.choices.picks[this.#seat]) || {};
    const menus = (offered[this.#seat] ?? []).map((each) => ({
      ...each,
      chosen: picks[each.label] ?? each.chosen,
    }));
    const calculator = this.#element.closest("rule-calculator") ?? this.#element;
    const rows = findAll(calculator, "[data-menu-of]").filter(() => this.#seat === "fighter");
    const isInRow = (/** @type {Menu} */ { label }) => rows.some(({ dataset }) => dataset.menuOf === label);
    this.#fill(
      this.#menus,
      menus.filter((each) => !isInRow(each)),
    );
    for (const row of rows)
      this.#fill(
        row,
        menus.filter(({ label }) => label === row.dataset.menuOf),
      );
  }

  /**
   * @param {HTMLElement} parent
   * @param {Menu[]} menus
   */
  #fill(parent, menus) {
    const create = (/** @type {Menu} */ { label }) =>
      menu(parent === this.#menus ? label : "From the sheet", (name) => this.#pick(label, name));
    for (const [place, field] of arrange(parent, menus, ({ label }) => label, create).entries()) {
      const { options, chosen } = menus[place];
      const select = find(field, "select", HTMLSelectElement);
      const shown = Object.fromEntries([...select.options].map(({ value, text }) => [value, text]));
      if (!same(shown, options))
        select.replaceChildren(...Object.entries(options).map(([name, text]) => new Option(text, name)));
      select.value = chosen;
    }
  }

  /** @param {string} id */
  #choose(id) {
    const session = this.#session;
    const { choices } = session.view.state;
    session.dispatch({ do: "choose", seat: this.#seat, id });
    session.cast.remember(this.#seat, id);
    if (!id) return;
    this.#yieldTo(
      choices,
      () => true,
      (values) => {
        // A list takes long enough to build that a choice of fighter must not be the end of it.
        if (!Object.keys(values).some((name) => cellOf(name).list)) return;
        const run = () =>
          session.dispatch({
            do: "open",
            choices: { ...choices, who: { ...choices.who, [this.#seat]: id } },
          });
        this.#tell(`Filled in from ${session.cast.character(id).name}.`, { label: "Keep my attacks", run });
      },
    );
  }

  /**
   * @param {string} label
   * @param {string} name
   */
  #pick(label, name) {
    const { state, form, suppliedBy } = this.#session.view;
    const isInRow = (/** @type {string} */ input) => {
      const { list, place } = cellOf(input);
      return list && `${this.#session.shape.lists[list].label} ${place}` === label;
    };
    this.#session.dispatch({ do: "pick", seat: this.#seat, label, name });
    this.#yieldTo(state.choices, (input, text) => isInRow(input) || text !== suppliedBy[this.#seat]?.[input]);
    if (!Object.keys(form).some(isInRow)) this.#session.whenAnswered((view) => this.#fitRows(view));
  }

  /**
   * A pick may fill a whole list, as a Combination on the sheet does.
   * @param {View} view
   */
  #fitRows({ state: { choices }, form, suppliedBy }) {
    const [shown, filled] = [form, suppliedBy[this.#seat] ?? {}].map(rowsIn);
    if (Object.entries(filled).some(([list, count]) => count !== shown[list]))
      this.#session.dispatch({ do: "open", choices: { ...choices, rows: { ...choices.rows, ...filled } } });
  }

  /**
   * What was typed before a choice gives way to what that choice supplies. What is typed after it stands.
   * @param {Choices} before
   * @param {(name: string, supplied: string) => unknown} isAffected
   * @param {(dropped: Values) => void} [then]
   */
  #yieldTo(before, isAffected, then) {
    if (!Object.keys(before.typed).length) return;
    this.#session.whenAnswered(({ suppliedBy }) => {
      const supplied = only(suppliedBy[this.#seat] ?? {}, isAffected);
      const values = only(before.typed, (name) => name in supplied);
      this.#session.dispatch({ do: "untype", values });
      then?.(values);
    });
  }

  /** @param {string} id */
  #open(id) {
    const kept = store.get("kept", id);
    find(this.#kept, "select", HTMLSelectElement).value = "";
    if (!kept) return;
    const { choices } = this.#session.view.state;
    this.#session.dispatch({ do: "open", choices: kept.choices });
    this.#tell("Opened.", { label: "Undo", run: () => this.#session.dispatch({ do: "open", choices }) });
  }
}
