// The form that corrects a character who came from a file. Python lists what can be corrected.
import { find, make } from "../dom.js";
import { showOverrides } from "../form/overrides.js";
import { FormView } from "../form/view.js";
import { asCharacter } from "../saved/cast.js";
import * as store from "../saved/store.js";
import { only, same } from "../state/plain.js";
import { toast } from "../toast.js";
import { ask } from "./ask.js";
import { Draft } from "./draft.js";

const LONG_HINT = 50;

/** @param {Correctable} correctable */
function field({ name, label, hint, isSwitch, isCount, options }) {
  const words = make("span", {}, label, hint && make("small", {}, hint));
  const control = options
    ? make("select", { name }, ...Object.entries(options).map(([value, text]) => new Option(text, value)))
    : make(
        "input",
        isSwitch ? { name, type: "checkbox" } : { name, inputMode: isCount ? "numeric" : "text" },
      );
  const labeled = isSwitch
    ? make("label", { className: "cm-switch" }, control, words)
    : make("label", {}, words, control);
  return make("div", { className: hint.length > LONG_HINT ? "cm-field cm-wide" : "cm-field" }, labeled);
}

/** @param {Correctable[]} correctables */
const groups = (correctables) =>
  [...new Set(correctables.map(({ group }) => group))].map((title, place) => {
    const fields = correctables.filter(({ group }) => group === title).map(field);
    const body = make("div", { className: "cm-fields" }, ...fields);
    return make("details", { className: "cm-fold", open: place === 0 }, make("summary", {}, title), body);
  });

export class Corrections {
  draft;
  #form;
  #message;
  #onClose;
  /** Each figure as the file and the other saved corrections give it. */
  #uncorrected;

  /**
   * @param {HTMLFormElement} element
   * @param {Saved<"character">} character
   * @param {Correctable[]} correctables
   * @param {Saved<"draft"> | undefined} earlier
   * @param {() => void} onClose
   */
  constructor(element, { id, sheet }, correctables, earlier, onClose) {
    this.#uncorrected = Object.fromEntries(correctables.map(({ name, value }) => [name, value]));
    const shape = { start: this.#uncorrected, defaults: this.#uncorrected, lists: {}, clearedBy: {} };
    find(element, "[data-groups]").append(...groups(correctables));
    this.draft = new Draft(
      { slot: id, game: sheet.game, shape, saved: ({ corrections }) => corrections },
      id,
      earlier,
    );
    this.#form = new FormView(element, shape, (edit) => this.#edit(edit));
    this.#message = find(element, ".cm-message");
    this.#onClose = onClose;
    element.addEventListener("submit", () => this.#save());
    find(element, "[data-cancel]").onclick = () => {
      this.draft.discard();
      onClose();
    };
    this.draw();
  }

  get #changed() {
    return only(this.draft.form, (name, text) => text.trim() && text !== this.#uncorrected[name]);
  }

  /** @param {Reply} [reply] */
  draw(reply) {
    this.#form.draw(this.draft.form, this.draft.choices, reply);
    const overrides = Object.entries(this.#changed).map(([name, typed]) => ({
      name,
      typed,
      theirs: this.#uncorrected[name],
      source: "Otherwise the sheet",
    }));
    showOverrides(this.#form, overrides, ({ name, theirs }) =>
      this.#edit({ do: "type", name, text: theirs }),
    );
  }

  /** @param {Edit} edit */
  #edit(edit) {
    this.draft.dispatch(edit);
    this.#message.replaceChildren();
    this.draw({});
  }

  async #save() {
    const draft = this.draft;
    const [before, changed] = [draft.character, this.#changed];
    if (!before) return;
    // One of a figure that this file lacks may apply again to the next.
    const corrections = { ...only(before.corrections, (name) => !(name in this.#uncorrected)), ...changed };
    const reply = await ask(
      { ask: "check_character", character: asCharacter({ ...before, corrections }) },
      this.#message,
    );
    if (reply.faults) return this.draw(reply);
    const { character } = draft;
    const isAll = same(changed, this.#changed);
    if (!character) return;
    store.save([{ ...character, corrections }], isAll ? draft.end() : []);
    toast(`Saved ${character.name}.`);
    if (isAll) this.#onClose();
  }
}
