// <pinned-calculators>: each saved panel, as a live calculator.
import { freeName } from "../calculator/memory.js";
import { find, findAll, fromTemplate, make, onClick, PageElement } from "../dom.js";
import { ROOT } from "../site.js";
import * as store from "./store.js";

export class PinnedCalculators extends PageElement {
  /** @type {Map<string, HTMLElement>} */
  #panels = new Map();

  connectedCallback() {
    onClick(this, "[data-add]", () => this.#add());
    this.listen(store.changes, "change", () => this.#refresh());
    this.#refresh();
  }

  #add() {
    const { value: calculator, text } = find(this, "[data-adds]", HTMLSelectElement).selectedOptions[0];
    store.put({
      kind: "panel",
      id: store.newId(),
      calculator,
      name: freeName(text),
      inputs: {},
      pinned: true,
    });
  }

  #refresh() {
    const saved = store.all("panel");
    find(this, "[data-empty]").hidden = saved.length > 0;
    for (const [id, panel] of this.#panels) {
      if (saved.some((each) => each.id === id)) continue;
      panel.remove();
      this.#panels.delete(id);
    }
    for (const [place, record] of saved.entries()) {
      const panel = this.#panels.get(record.id) ?? this.#insert(record, place);
      const name = find(panel, "input", HTMLInputElement);
      if (name.value !== record.name) name.value = record.name;
    }
  }

  /**
   * @param {Saved<"panel">} record
   * @param {number} place
   */
  #insert({ id, calculator }, place) {
    const panel = fromTemplate(this);
    const name = find(panel, "input", HTMLInputElement);
    const current = () => /** @type {Saved<"panel">} */ (store.get("panel", id));
    name.oninput = () => store.put({ ...current(), name: name.value, pinned: true });
    find(panel, "[data-remove]").onclick = () => store.remove([current()], `Removed ${name.value}.`);
    const list = find(this, ".cm-panels");
    list.insertBefore(panel, list.children[place] ?? null);
    this.#panels.set(id, panel);
    calculatorFor(id, calculator).then((element) => find(panel, "[data-body]").append(element));
    return panel;
  }
}

/**
 * Borrows the calculator from its own page.
 * @param {string} panel
 * @param {string} calculator
 */
async function calculatorFor(panel, calculator) {
  const address = new URL(`calculators/${calculator}/`, ROOT);
  try {
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    const element = find(page, "rule-calculator");
    for (const link of findAll(element, "a"))
      link.setAttribute("href", new URL(link.getAttribute("href") ?? "", address).href);
    element.dataset.panel = panel;
    // Folded, so that several calculators fit on a screen.
    const details = find(element, "[data-part=details]");
    const fold = make(
      "details",
      { className: "cm-fold cm-details" },
      make("summary", {}, "Working and tables"),
    );
    details.replaceWith(fold);
    fold.append(details);
    return element.parentElement ?? element;
  } catch {
    return make(
      "p",
      { className: "cm-warning" },
      `${calculator} could not be loaded. Its inputs are still saved.`,
    );
  }
}
