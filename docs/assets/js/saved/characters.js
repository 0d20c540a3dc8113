// The Characters page: <character-entry> adds them, and <character-list> shows them.
import { InputForm } from "../calculator/form.js";
import { linkTo } from "../calculator/tools.js";
import { button, find, fromTemplate, make, PageElement } from "../dom.js";
import { messageOf, python } from "../python.js";
import * as store from "./store.js";

export class CharacterEntry extends HTMLElement {
  #game = this.getAttribute("game") ?? "";
  /** @type {InputForm} */
  #form = new InputForm(find(this, "form", HTMLFormElement), () => this.#form.markFaults([]));
  /** Of the character in the form: a new one, unless Edit put it there. */
  #id = store.newId();

  connectedCallback() {
    this.#form.element.addEventListener("submit", () => this.#save());
    find(this, "[data-cancel]").onclick = () => this.#begin();
    const chooser = this.querySelector("input[type=file]");
    if (chooser instanceof HTMLInputElement) chooser.onchange = () => this.#open(chooser);
  }

  /** @param {Saved<"character">} character */
  edit({ id, sheet, entered = {} }) {
    this.#begin(id, sheet.name);
    this.#form.load(entered);
    find(this, "[data-by-hand]").toggleAttribute("open", true);
    this.#form.controls[0].focus();
  }

  /** Empties the form, for a new character or for the named one. */
  #begin(id = store.newId(), name = "") {
    this.#id = id;
    this.#form.clear();
    find(this, "[data-save]").textContent = name ? `Save changes to ${name}` : "Save character";
    find(this, "[data-cancel]").hidden = !name;
  }

  /** @param {HTMLInputElement} chooser */
  async #open(chooser) {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    const messages = find(this, "[data-file-message]");
    messages.replaceChildren();
    for (const file of files) {
      const line = make("span", {}, "Reading…");
      messages.append(make("p", {}, make("b", {}, `${file.name}: `), line));
      const mostBytes = Number(chooser.dataset.mostBytes);
      if (file.size > mostBytes) {
        line.textContent = `This file is over the limit of ${Math.round(mostBytes / 1e6)} MB. Remove its portrait in GCS, and save it again.`;
        continue;
      }
      const { sheet } = await ask({ ask: "read_character", game: this.#game }, line, file);
      // The same sheet opened twice is one character.
      const twin = store.all("character").find((each) => store.same(each.sheet, sheet));
      if (sheet)
        line.textContent = outcome(
          sheet,
          store.put({ kind: "character", id: twin?.id ?? store.newId(), sheet }),
        );
    }
  }

  async #save() {
    const line = find(this, "[data-form-message]");
    const [id, entered] = [this.#id, this.#form.values];
    line.textContent = "Saving…";
    const { sheet, faults = [] } = await ask(
      { ask: "enter_character", game: this.#game, form: entered },
      line,
    );
    this.#form.markFaults(faults);
    if (!sheet) return;
    const saved = store.put({ kind: "character", id, sheet, entered });
    line.textContent = outcome(sheet, saved);
    if (!saved || id !== this.#id) return;
    // If more was typed while Python loaded, it stays, as an edit of what was just saved.
    const typed = this.#form.values;
    if (store.same(entered, typed)) this.#begin();
    else this.edit({ kind: "character", id, sheet, entered: typed });
  }
}

export class CharacterList extends PageElement {
  #shown = "";

  connectedCallback() {
    this.listen(store.changes, "change", () => this.#refresh());
    this.#refresh();
  }

  #refresh() {
    const [characters, kept] = [store.all("character"), store.all("kept")];
    const state = JSON.stringify([characters, kept]);
    if (state === this.#shown) return;
    this.#shown = state;
    const cards = characters.map((each) =>
      this.#card(
        each,
        kept.filter(({ character }) => character === each.id),
      ),
    );
    find(this, "[data-list]").replaceChildren(...cards);
  }

  /**
   * @param {Saved<"character">} character
   * @param {Saved<"kept">[]} kept
   */
  #card(character, kept) {
    const { sheet } = character;
    const card = fromTemplate(this);
    const entry = document.querySelector(`character-entry[game="${sheet.game}"]`);
    card.dataset.game = sheet.game;
    find(card, "summary").append(
      make("b", {}, sheet.name),
      make("small", {}, entry?.getAttribute("data-title") ?? ""),
    );
    find(card, "details").addEventListener("toggle", () => describe(sheet, find(card, "[data-sheet]")), {
      once: true,
    });
    for (const each of kept) {
      const remove = button("Delete", () => store.remove([each], `Deleted ${each.name}.`));
      remove.ariaLabel = `Delete ${each.name}`;
      find(card, ".cm-kept").append(
        make("li", {}, make("a", { href: linkTo(each.calculator, each.inputs) }, each.name), remove),
      );
    }
    const edit = find(card, "[data-edit]");
    edit.hidden = !character.entered;
    edit.onclick = () => entry instanceof CharacterEntry && entry.edit(character);
    find(card, "[data-delete]").onclick = () => store.remove([character, ...kept], `Deleted ${sheet.name}.`);
    return card;
  }
}

/**
 * @param {Sheet} sheet
 * @param {boolean} saved
 */
function outcome(sheet, saved) {
  return saved
    ? `Saved ${sheet.name}.`
    : `${sheet.name} was not saved: this browser's storage is full or blocked.`;
}

/**
 * @param {Sheet} sheet
 * @param {HTMLElement} target
 */
async function describe(sheet, target) {
  target.textContent = "Loading…";
  const { answer, lead, details } = await ask({ ask: "describe_character", sheet }, target);
  if (answer) target.innerHTML = [answer, lead, details].join("");
}

/**
 * Asks Python, and writes any refusal or failure into `line`.
 * @param {Parameters<typeof python.ask>[0]} request
 * @param {HTMLElement} line
 * @param {File} [file]
 * @returns {Promise<Reply>}
 */
async function ask(request, line, file) {
  try {
    const reply = await python.ask(request, await file?.arrayBuffer());
    if (reply.faults) line.innerHTML = reply.answer ?? "";
    return reply;
  } catch (error) {
    line.textContent = messageOf(error);
    return {};
  }
}
