// <character-list> holds a <character-card> for each saved character.
import { linkTo } from "../calculator/links.js";
import { arrange, button, find, fromTemplate, make, onClick, PageElement, say } from "../dom.js";
import { asCharacter, listedName } from "../saved/cast.js";
import { keptWith, showName, today } from "../saved/kept.js";
import * as store from "../saved/store.js";
import { Shortlist } from "../shortlist.js";
import { freeName, newId, same } from "../state/plain.js";
import { toast } from "../toast.js";
import { ask, describe } from "./ask.js";
import { Corrections } from "./corrections.js";
import { draftLeftIn, draftsOf } from "./draft.js";
import { CharacterEntry } from "./entry.js";
import { likeThem, mergeCharacters } from "./merging.js";

export class CharacterList extends PageElement {
  connectedCallback() {
    const list = find(this, "[data-list]");
    const draw = () => {
      const unsaved = new Set(store.all("draft").map(({ character }) => character));
      const shown = shortlist.of(store.all("character"), listedName, ({ id }) => unsaved.has(id));
      arrange(
        list,
        shown,
        ({ id }) => id,
        () => fromTemplate(this),
      );
    };
    const shortlist = new Shortlist(list, "Find a character", draw);
    this.follow(store.changes, draw);
  }
}

export class CharacterCard extends PageElement {
  /** @type {Saved<"character"> | undefined} */
  #drawn;
  /** @type {Corrections | undefined} */
  #corrections;

  get #character() {
    return store.get("character", this.dataset.key ?? "");
  }

  get #entry() {
    return document.querySelector(`character-entry[game="${this.dataset.game}"]`);
  }

  connectedCallback() {
    onClick(this, "[data-do]", ({ dataset }) => this.#do(dataset.do));
    find(this, "[data-stats]").addEventListener("toggle", () => this.#describe());
    find(this, ".cm-rename").onsubmit = (event) => {
      event.preventDefault();
      this.#rename();
    };
    find(this, ".cm-merge").onsubmit = (event) => {
      event.preventDefault();
      this.#merge();
    };
    this.follow(store.changes, () => this.#draw());
    const left = draftLeftIn(this.dataset.key ?? "");
    if (left) this.#correct(left);
  }

  #draw() {
    const [before, character] = [this.#drawn, this.#character];
    if (!character) return;
    this.#drawn = character;
    this.dataset.game = character.sheet.game;
    const isCorrected = Object.keys(character.corrections).length > 0;
    say(find(this, "summary b"), listedName(character));
    find(this, "[data-do=merge]").hidden = !likeThem(character).length;
    find(this, "[data-do=resume]").hidden = Boolean(character.entered) || !draftsOf(character.id).length;
    say(
      find(this, "summary small"),
      `${this.#entry?.getAttribute("data-title") ?? ""}${isCorrected ? ", corrected" : ""}`,
    );
    if (before && !same(before, character)) {
      this.#describe();
      // A newer file may have other figures to correct.
      if (this.#corrections && !same(before.sheet, character.sheet)) this.#correct();
    }
    this.#corrections?.draft.keep();
    this.#corrections?.draw();
    const keyOf = (/** @type {Saved<"kept">} */ kept) =>
      JSON.stringify([kept, character.changed, store.all("ruling")]);
    arrange(find(this, ".cm-kept"), keptWith(character.id), keyOf, keptItem);
  }

  #describe() {
    const character = this.#character;
    if (character && find(this, "[data-stats]").hasAttribute("open"))
      describe(asCharacter(character), find(this, "[data-sheet]"), character.id);
  }

  /** @param {string | undefined} what */
  #do(what) {
    const character = this.#character;
    if (!character) return;
    const { id, name, entered } = character;
    if (what === "edit" && entered && this.#entry instanceof CharacterEntry) this.#entry.open(id);
    else if (what === "edit") this.#correct();
    else if (what === "resume") this.#correct(draftsOf(id).at(-1));
    else if (what === "close") this.#showTools("merge");
    else if (what === "merge") {
      const menu = find(this, ".cm-merge select", HTMLSelectElement);
      menu.replaceChildren(...likeThem(character).map((each) => new Option(listedName(each), each.id)));
      this.#showOnly(".cm-merge");
      menu.focus();
    } else if (what === "copy") saveCopy(character);
    else if (what === "delete")
      store.remove([character, ...draftsOf(id), ...keptWith(id)], `Deleted ${name}.`);
    else if (what === "rename") {
      this.#showOnly(".cm-rename");
      Object.assign(find(this, ".cm-rename input", HTMLInputElement), { value: name }).select();
    }
  }

  /** @param {string} part */
  #showOnly(part) {
    for (const each of [".cm-rename", ".cm-merge", "[data-tools]", "[data-editor]"])
      find(this, each).hidden = each !== part;
  }

  /** @param {string} focused */
  #showTools(focused) {
    this.#showOnly("[data-tools]");
    find(this, `[data-do=${focused}]`).focus();
  }

  #merge() {
    const other = store.get("character", find(this, ".cm-merge select", HTMLSelectElement).value);
    this.#showTools("merge");
    if (other && this.#character)
      toast(`Merged with ${listedName(other)}.`, {
        label: "Undo",
        run: mergeCharacters(other, this.#character),
      });
  }

  #rename() {
    const name = find(this, ".cm-rename input", HTMLInputElement).value.trim().replace(/\s+/g, " ");
    const character = this.#character;
    if (character && name && name !== character.name) store.save([{ ...character, name }]);
    this.#showTools("rename");
  }

  /** @param {Saved<"draft">} [earlier] */
  async #correct(earlier) {
    const character = this.#character;
    const editor = find(this, "[data-editor]");
    if (!character) return;
    editor.hidden = false;
    editor.textContent = "Loading…";
    const { controls } = await ask({ ask: "list_correctables", character: asCharacter(character) }, editor);
    if (!controls || !this.isConnected) return;
    // More may have been typed while Python answered.
    const latest = this.#corrections?.draft.record ?? earlier;
    const form = /** @type {HTMLFormElement} */ (fromTemplate(this));
    editor.replaceChildren(form);
    this.#showOnly("[data-editor]");
    this.#corrections = new Corrections(form, character, controls, latest, () => {
      this.#corrections = undefined;
      editor.replaceChildren();
      this.#showTools("edit");
    });
  }
}

/** @param {Saved<"kept">} kept */
function keptItem(kept) {
  const place = { choices: kept.choices, fight: "" };
  const link = showName(make("a", { href: linkTo(kept.calculator, kept.choices.typed, place) }), kept);
  today(kept).then(
    ({ inputs }) => link.setAttribute("href", linkTo(kept.calculator, inputs, place)),
    () => {},
  );
  const remove = button("Remove", () => store.remove([kept], "Deleted the Combination."));
  remove.ariaLabel = `Remove ${kept.name}`;
  remove.dataset.once = "";
  return make("li", {}, link, remove);
}

/**
 * Saves a copy as a separate character, so that the original's next file does not update it.
 * @param {Saved<"character">} original
 */
function saveCopy(original) {
  const [id, name] = [newId(), freeName(original.name, store.all("character"))];
  const { file_id, ...sheet } = original.sheet;
  const kept = keptWith(original.id).map((each) => ({
    ...each,
    id: newId(),
    choices: { ...each.choices, who: { ...each.choices.who, fighter: id } },
  }));
  store.save([{ ...original, id, name, sheet: { ...sheet, name } }, ...kept]);
  toast(`Saved ${name}.`);
}
