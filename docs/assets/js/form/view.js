// A generated form. It draws the values that it is given and reports each edit, and so holds no state.
import { find, findAll, onClick } from "../dom.js";
import { rowCount } from "../state/choices.js";
import { read, write } from "./controls.js";
import { stepped } from "./stepping.js";

/** @typedef {import("./controls.js").Control} Control */

/**
 * Whether one of a field's or an option's conditions holds. They name inputs of its own row, and "#" is the row.
 * @param {HTMLElement} part
 * @param {string} input
 * @param {Values} values
 */
function isRuledOut(part, input, values) {
  const row = input.replace(/[^.]*$/, "");
  /** @type {[string, string[]][]} */
  const conditions = Object.entries(JSON.parse(part.dataset.hideIf ?? "{}"));
  const textOf = (/** @type {string} */ name) => (name === "#" ? row.split(".")[1] : values[row + name]);
  return conditions.some(([name, texts]) => texts.includes(textOf(name)?.trim().toLowerCase()));
}

export class FormView {
  element;
  /** @type {Control[]} */
  controls;
  #shape;
  #report;
  /** Python's spelling of what was given, such as "shield" for "SHIELD" or "1.5" for "1 1/2". */
  #spellings = /** @type {Map<string, string>} */ (new Map());
  /** The folds that were opened automatically. Each opens only once, so that the user can close it again. */
  #unfolded = /** @type {Set<string>} */ (new Set());
  /**
   * Each field that was moved among the sheets' figures, with a marker of where it came from.
   * @type {Map<Element, Comment>}
   */
  #folded = new Map();

  /**
   * @param {HTMLFormElement} element
   * @param {FormShape} shape
   * @param {(edit: Edit) => void} report
   */
  constructor(element, shape, report) {
    this.element = element;
    this.controls = findAll(element, "[name]:not([data-who])", HTMLInputElement);
    this.#shape = shape;
    this.#report = report;
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => {
      const control = this.controls.find((each) => each === target);
      if (!control) return;
      report({ do: "type", name: control.name, text: read(control) });
      this.#leaveBarredOptions(control);
    });
    element.addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (!/^Arrow(Up|Down)$/.test(key) || !(target instanceof HTMLInputElement && target.dataset.step))
        return;
      event.preventDefault();
      this.#step(target, key === "ArrowUp" ? 1 : -1);
    });
    onClick(element, "button[data-step]", ({ parentElement, dataset }) =>
      this.#step(find(parentElement ?? element, "input", HTMLInputElement), dataset.step === "1" ? 1 : -1),
    );
    onClick(element, "[data-sets]", ({ dataset: { sets = "", value = "" } }) =>
      report({ do: "type", name: sets, text: value }),
    );
    onClick(element, "[data-row]", (rowButton) => this.#addOrRemoveRow(rowButton));
    // On a bad signal, a form is in use before its scripts arrive. Its owner is ready for this only once built.
    for (const control of this.controls.filter(({ dataset }) => "typedEarly" in dataset)) {
      const text = read(control);
      queueMicrotask(() => {
        write(control, text);
        report({ do: "type", name: control.name, text });
      });
    }
  }

  /** @param {string} name */
  control(name) {
    return this.controls.find((control) => control.name === name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  spelling(name, text) {
    return this.#spellings.get(`${name}=${text}`) ?? text;
  }

  /** @param {string[]} names The inputs to fold away under "Numbers from the sheet", in the form's order. */
  foldFigures(names) {
    const fields = this.controls.flatMap(
      (each) => (names.includes(each.name) && each.closest(".cm-field")) || [],
    );
    if (fields.length === this.#folded.size && fields.every((field) => this.#folded.has(field))) return;
    for (const [field, place] of this.#folded) place.replaceWith(field);
    this.#folded.clear();
    for (const field of fields) {
      const place = new Comment();
      const owner = field.closest("fieldset:has(> [data-figures])") ?? this.element;
      this.#folded.set(field, place);
      field.replaceWith(place);
      find(owner, ":scope > [data-figures] > div").append(field);
    }
    for (const fold of findAll(this.element, "[data-figures]"))
      fold.hidden = !fold.querySelector(".cm-field");
  }

  /**
   * @param {Values} values
   * @param {Choices} choices
   * @param {Reply} [reply] Python's, if it is for these values.
   */
  draw(values, choices, reply) {
    /** @type {Values} */
    const shown = {};
    for (const control of this.controls) {
      const { name, type } = control;
      const text = values[name];
      if (text === undefined) continue;
      if (reply?.inputs?.[name]) this.#spellings.set(`${name}=${text}`, reply.inputs[name]);
      shown[name] = type === "text" ? text : this.spelling(name, text);
      if (text || !("menu" in control.dataset)) write(control, shown[name]);
      if (reply) this.#judge(control, reply);
      // What the user set must not change the answer from behind a fold.
      const isSet = name in choices.typed && shown[name] !== this.#shape.defaults[name];
      if (isSet && !this.#unfolded.has(name) && !control.closest("[data-in-tray], [data-figures]"))
        this.#unfold(control);
    }
    for (const part of findAll(this.element, "[data-sets]"))
      part.ariaCurrent = shown[part.dataset.sets ?? ""] === part.dataset.value ? "true" : null;
    this.#showWhatApplies(shown);
    for (const list of findAll(this.element, "[data-rows]")) this.#showRows(list, choices);
  }

  /**
   * @param {Control} control
   * @param {Reply} reply
   */
  #judge(control, { faults = [], blanks }) {
    const isAtFault = faults.includes(control.name);
    control.ariaInvalid = isAtFault ? "true" : null;
    if (isAtFault) this.#unfold(control);
    if (blanks && control.hasAttribute("placeholder"))
      control.setAttribute("placeholder", String(blanks[control.name] ?? "none"));
  }

  /** @param {Control} control */
  #unfold(control) {
    this.#unfolded.add(control.name);
    control.closest("details")?.toggleAttribute("open", true);
  }

  /**
   * Hides the fields and options that do not apply. A field with an error and a chosen option always show.
   * @param {Values} values
   */
  #showWhatApplies(values) {
    for (const part of findAll(this.element, "[data-hide-if], [data-off]")) {
      const control = part.closest("select") ?? find(part, "[name]", HTMLInputElement);
      // Dice that were rolled before the house turned an option off still count it.
      const isOff = "off" in part.dataset && values[control.name] === this.#shape.defaults[control.name];
      const isIdle = isOff || isRuledOut(part, control.name, values);
      // Safari lists a hidden option all the same, but lets nobody choose a disabled one.
      if (part instanceof HTMLOptionElement) part.hidden = part.disabled = isIdle && !part.selected;
      else part.hidden = isIdle && !control.ariaInvalid;
    }
  }

  /** @param {Control} edited */
  #leaveBarredOptions(edited) {
    const values = { [edited.name]: read(edited) };
    for (const { name, options, selectedOptions } of findAll(
      this.element,
      "[data-gives-way]",
      HTMLSelectElement,
    )) {
      const open = [...options].filter((option) => !isRuledOut(option, name, values));
      if (!open.includes(selectedOptions[0])) this.#report({ do: "type", name, text: open[0].value });
    }
  }

  /**
   * @param {HTMLElement} list
   * @param {Choices} choices
   */
  #showRows(list, choices) {
    const name = list.dataset.rows ?? "";
    const count = rowCount(this.#shape, choices, name);
    const { least, most } = this.#shape.lists[name];
    for (const [place, row] of findAll(list, "fieldset", HTMLFieldSetElement).entries()) {
      row.disabled = row.hidden = place >= count;
      find(row, "[data-row=remove]").hidden = count <= least;
    }
    find(list, "[data-row=add]").hidden = count >= most;
  }

  /**
   * @param {HTMLInputElement} input
   * @param {1 | -1} direction
   */
  #step({ name, value, placeholder, dataset }, direction) {
    const optional = (/** @type {string | undefined} */ text) =>
      /\d/.test(text ?? "") ? Number(text) : undefined;
    const text = stepped(this.spelling(name, value), direction, {
      least: Number(dataset.least),
      most: Number(dataset.most),
      step: Number(dataset.step),
      start: optional(dataset.start),
      blank: optional(placeholder),
      isOptional: this.#shape.defaults[name] === "",
    });
    if (text !== value) this.#report({ do: "type", name, text });
  }

  /** @param {Element} rowButton */
  #addOrRemoveRow(rowButton) {
    const element = /** @type {HTMLElement} */ (rowButton.closest("[data-rows]"));
    const list = element.dataset.rows ?? "";
    const place = findAll(element, "fieldset").findIndex((row) => row.contains(rowButton)) + 1;
    this.#report(place ? { do: "removeRow", list, place } : { do: "addRow", list });
    const next = place
      ? find(element, "[data-row=add]")
      : findAll(element, "fieldset:enabled [data-row]").at(-1);
    next?.focus();
  }
}
