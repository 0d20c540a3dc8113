// What has been typed about a character and not yet saved. It holds only the changes, and belongs to one form in
// one tab, so that no other tab's Cancel can take it away.
import * as store from "../saved/store.js";
import { ROOT } from "../site.js";
import { cellOf, formOf, rowsIn, UNTOUCHED } from "../state/choices.js";
import { edit } from "../state/edit.js";
import { newId, only } from "../state/plain.js";

/**
 * @typedef {object} DraftForm
 * @property {string} slot Names the form among the page's others.
 * @property {string} game
 * @property {FormShape} shape
 * @property {(character: Saved<"character">) => Values} saved What it holds before any change.
 */

/** @param {string} slot */
const pointerOf = (slot) => `cornerman-draft:${ROOT.pathname}:${slot}`;

/**
 * The draft that this tab left in a form.
 * @param {string} slot
 */
export function draftLeftIn(slot) {
  try {
    return store.get("draft", sessionStorage.getItem(pointerOf(slot)) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {string} character */
export const draftsOf = (character) => store.all("draft").filter((each) => each.character === character);

export class Draft {
  id = newId();
  /** The character's id, or "" for a new character. */
  owner;
  #form;
  /** @type {Choices | undefined} */
  #changes;

  /**
   * @param {DraftForm} form
   * @param {string} owner
   * @param {Saved<"draft">} [earlier] One to go on with, which it replaces.
   */
  constructor(form, owner, earlier) {
    this.#form = form;
    this.owner = store.get("character", owner) ? owner : "";
    this.#changes = earlier?.choices;
    this.save(earlier ? [earlier] : []);
  }

  get character() {
    return store.get("character", this.owner);
  }

  get record() {
    return store.get("draft", this.id);
  }

  get #unchanged() {
    return this.character ? this.#form.saved(this.character) : {};
  }

  /** @returns {Choices} */
  get choices() {
    const { typed, rows } = this.#changes ?? UNTOUCHED;
    return { ...UNTOUCHED, typed, rows: { ...rowsIn(this.#unchanged), ...rows } };
  }

  get form() {
    return formOf(this.#form.shape, this.choices, this.#unchanged);
  }

  /** @param {Edit} action */
  dispatch(action) {
    const shown = only(this.form, (name) => cellOf(name).list);
    this.#changes = edit(
      this.#form.shape,
      this.choices,
      action.do === "removeRow" ? { ...action, shown } : action,
    );
    this.save();
  }

  /** @param {Saved<"draft">[]} replaced */
  save(replaced = []) {
    const [{ slot, game }, choices] = [this.#form, this.#changes];
    if (!choices) return;
    store.save([{ kind: "draft", id: this.id, character: this.owner, game, choices }], replaced);
    try {
      sessionStorage.setItem(pointerOf(slot), this.id);
    } catch {
      // After a reload it is offered, and not opened.
    }
  }

  /** Saves the draft, even if another tab has since taken it over and replaced it. */
  keep() {
    if (!this.record && (!this.owner || this.character)) this.save();
  }

  /** @returns {Saved<"draft">[]} What is to be deleted. */
  end() {
    this.#changes = undefined;
    return this.record ? [this.record] : [];
  }

  discard() {
    const ended = this.end();
    if (ended.length) store.remove(ended, "Discarded what was typed.");
  }
}
