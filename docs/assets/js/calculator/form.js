// A generated form, as names and strings. It knows nothing of what they mean.
import { find, findAll, onClick } from "../dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const LOOKS_OFF = /^\s*(|false|no|n|off|0)\s*$/i;

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement & { type: "checkbox" }}
 */
const isSwitch = (control) => control.type === "checkbox";

/** @param {Control} control */
const read = (control) => (isSwitch(control) && !control.checked ? "false" : control.value);

/**
 * A value that the control has no place for is carried as it is, so that Python can say what is wrong with it.
 * @param {Control} control
 * @param {string} text
 */
function write(control, text) {
  if (isSwitch(control)) {
    control.checked = !LOOKS_OFF.test(text);
    control.value = control.checked ? text : "true";
    return;
  }
  if (control instanceof HTMLSelectElement) {
    control.querySelector(".cm-stray")?.remove();
    if (![...control.options].some((option) => option.value === text)) {
      control.add(Object.assign(new Option(text, text), { className: "cm-stray" }));
    }
  }
  control.value = text;
}

/** @param {Control} control */
const unfold = (control) => control.closest("details")?.setAttribute("open", "");

export class InputForm {
  /** Whether the user, or a link, has changed the example. */
  wasEdited = false;
  #onChange;
  /** Rows from a link that the form has no room for. They are sent until the first edit. @type {Values} */
  #overflow = {};

  /**
   * @param {HTMLFormElement} element
   * @param {() => void} onChange Called for the user's own edits.
   */
  constructor(element, onChange) {
    this.element = element;
    this.#onChange = onChange;
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && isSwitch(target)) target.value = "true";
      if (this.controls.some((control) => control === target)) this.#edited();
    });
    element.addEventListener("keydown", (event) => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (direction && event.target instanceof HTMLInputElement && event.target.dataset.step) {
        event.preventDefault();
        this.#step(event.target, direction);
      }
    });
    onClick(element, "button[data-step]", (stepper) => {
      this.#step(
        find(stepper.parentElement ?? element, "input", HTMLInputElement),
        Number(stepper.dataset.step),
      );
    });
    onClick(element, "[data-row]", (rowButton) => this.#addOrRemoveRow(rowButton));
    this.#arrange();
  }

  /** @returns {Control[]} */
  get controls() {
    return findAll(this.element, "[name]", HTMLInputElement);
  }

  /** @returns {Values} */
  get values() {
    const inUse = this.controls.filter((control) => !control.matches(":disabled"));
    return {
      ...Object.fromEntries(inUse.map((control) => [control.name, read(control)])),
      ...this.#overflow,
    };
  }

  /** @param {string} name */
  accepts(name) {
    const lists = findAll(this.element, "[data-rows]").map((list) => `${list.dataset.rows}.`);
    return (
      this.controls.some((control) => control.name === name) || lists.some((list) => name.startsWith(list))
    );
  }

  /**
   * Sets the named controls, and leaves the others.
   * @param {Values} values
   */
  set(values) {
    for (const control of this.controls) {
      const text = values[control.name];
      if (text === undefined) continue;
      write(control, text);
      // A setting that changes the answer must not stay folded away.
      if (read(control) !== control.dataset.default && !control.closest("[data-in-tray]")) unfold(control);
    }
    this.#arrange();
  }

  /**
   * Takes on a link's inputs. One that it omits returns to its default or, having none, keeps the example's value.
   * @param {Values} values
   */
  load(values) {
    this.wasEdited = true;
    const given = Object.keys(values);
    const untouched = [];
    for (const list of findAll(this.element, "[data-rows]")) {
      const places = given
        .filter((name) => name.startsWith(`${list.dataset.rows}.`))
        .map((name) => name.split(".")[1]);
      if (places.length) this.#useRows(list, Math.max(...places.map((place) => Number(place) || 0)));
      else untouched.push(list);
    }
    for (const control of this.controls) {
      const fallback = control.dataset.default;
      if (fallback !== undefined && !untouched.some((list) => list.contains(control)))
        write(control, fallback);
    }
    this.set(values);
    const rows = new Set(
      findAll(this.element, "fieldset [name]", HTMLInputElement).map(({ name }) => name.split(".")[1]),
    );
    this.#overflow = Object.fromEntries(
      Object.entries(values).filter(([name]) => /^\w+\.\d+\./.test(name) && !rows.has(name.split(".")[1])),
    );
  }

  /** Back to the form as the page came, with the fewest rows. */
  clear() {
    this.element.reset();
    for (const list of findAll(this.element, "[data-rows]")) this.#useRows(list, 0);
    this.#arrange();
  }

  /**
   * Gives menus and switches Python's spelling of their values. What is typed in a box is left as typed.
   * @param {Values} inputs
   */
  respell(inputs) {
    for (const control of this.controls) {
      const text = inputs[control.name];
      if (control.type !== "text" && text !== undefined && text !== read(control)) write(control, text);
    }
    this.#arrange();
  }

  /** @param {string[]} names */
  markFaults(names) {
    for (const control of this.controls) {
      const atFault = names.includes(control.name);
      control.ariaInvalid = atFault ? "true" : null;
      if (atFault) unfold(control);
    }
    this.#arrange();
  }

  #edited() {
    this.wasEdited = true;
    this.#overflow = {};
    this.#arrange();
    this.#onChange();
  }

  /**
   * @param {HTMLInputElement} input
   * @param {number} direction
   */
  #step(input, direction) {
    const { least, most, step, start } = input.dataset;
    const typed = Number.parseFloat(input.value.replace(/[−–]/, "-").replace(",", "."));
    const now = input.name.endsWith("penalty") ? Math.abs(typed) : typed;
    const next = Number.isNaN(now) ? Number(start ?? 0) : now + direction * Number(step);
    const backToNone = input.dataset.default === "" && direction < 0 && now <= Number(least);
    input.value = backToNone
      ? ""
      : String(Math.min(Math.max(Number(next.toFixed(4)), Number(least)), Number(most)));
    this.#edited();
  }

  /** @param {HTMLElement} rowButton */
  #addOrRemoveRow(rowButton) {
    const list = /** @type {HTMLElement} */ (rowButton.closest("[data-rows]"));
    const rows = findAll(list, "fieldset:enabled");
    const removed = rowButton.closest("fieldset");
    if (removed) {
      // The removed row's values move to the end, where Add brings them back.
      const moving = rows.slice(rows.indexOf(removed)).map((row) => findAll(row, "[name]", HTMLInputElement));
      const texts = moving.map((controls) => controls.map(read));
      for (const [place, controls] of moving.entries()) {
        for (const [column, control] of controls.entries())
          write(control, texts[(place + 1) % texts.length][column]);
      }
    }
    this.#useRows(list, rows.length + (removed ? -1 : 1));
    this.#edited();
    find(list, removed ? "[data-row=add]" : `fieldset:nth-of-type(${rows.length + 1}) [data-row]`).focus();
    this.element.dispatchEvent(new Event("rows"));
  }

  /**
   * @param {HTMLElement} list
   * @param {number} count
   */
  #useRows(list, count) {
    for (const [place, row] of findAll(list, "fieldset", HTMLFieldSetElement).entries()) {
      row.disabled = row.hidden = place >= Math.max(count, Number(list.dataset.least));
    }
  }

  /** Shows only the controls that apply, and any that is at fault. */
  #arrange() {
    const { values } = this;
    for (const field of findAll(this.element, "[data-hide-if], [data-off]")) {
      const control = find(field, "[name]", HTMLInputElement);
      const row = control.name.replace(/[^.]*$/, "");
      /** @type {[string, string[]][]} */
      const conditions = Object.entries(JSON.parse(field.dataset.hideIf ?? "{}"));
      const idle =
        "off" in field.dataset || conditions.some(([name, texts]) => texts.includes(values[row + name]));
      field.hidden = idle && !control.ariaInvalid;
    }
    for (const list of findAll(this.element, "[data-rows]")) {
      const fewest = findAll(list, "fieldset:enabled").length <= Number(list.dataset.least);
      for (const remove of findAll(list, "[data-row=remove]")) remove.hidden = fewest;
      find(list, "[data-row=add]").hidden = !list.querySelector("fieldset:disabled");
    }
  }
}
