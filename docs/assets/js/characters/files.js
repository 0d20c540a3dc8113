// <character-files>: opens character files. One that is plainly of a saved character updates them.
import { button, find, findAll, make, onFiles, passFocusOn } from "../dom.js";
import { asCharacter, listedName } from "../saved/cast.js";
import * as store from "../saved/store.js";
import { changesTold, isFileOf, withSheet } from "../state/identity.js";
import { newId, only, same } from "../state/plain.js";
import { toast } from "../toast.js";
import { ask, describe } from "./ask.js";
import { likeThem, mergeCharacters } from "./merging.js";

const MOST_MERGES_OFFERED = 3;

export class CharacterFiles extends HTMLElement {
  connectedCallback() {
    const chooser = find(this, "input", HTMLInputElement);
    onFiles(chooser, async (files) => {
      find(this, "[data-file-message]").replaceChildren();
      /** @type {string[]} */
      const opened = [];
      for (const file of files) await this.#open(file, opened);
    });
  }

  /**
   * @param {File} file
   * @param {string[]} opened The characters of the files that were chosen with this one.
   */
  async #open(file, opened) {
    const line = make("span", {}, "Reading…");
    find(this, "[data-file-message]").append(make("p", {}, make("b", {}, `${file.name}: `), line));
    const mostBytes = Number(this.dataset.mostBytes);
    if (file.size > mostBytes) {
      line.textContent = `This file is over the limit of ${Math.round(mostBytes / 1e6)} MB. Remove its portrait, and save it again.`;
      return;
    }
    const { sheet } = await ask(
      { ask: "read_character", game: this.getAttribute("game"), name: file.name.replace(/\.\w+$/, "") },
      line,
      file,
    );
    if (!sheet) return;
    const others = store.all("character").filter(({ id }) => !opened.includes(id));
    const twin = store.all("character").find((each) => !each.entered && same(each.sheet, sheet));
    const kin = others.filter((each) => isFileOf(each, sheet));
    if (twin) line.textContent = `${listedName(twin)} is here already, and unchanged.`;
    const id = twin?.id ?? (kin.length === 1 ? update(kin[0], sheet, line) : add(sheet, line));
    opened.push(id);
    // What could not be read must not stay folded away in the character's card.
    const character = store.get("character", id);
    if (!character) return;
    const block = make("div", {});
    await describe(asCharacter(character), block, id);
    line.parentElement?.after(...findAll(block, ".cm-warning"));
  }
}

/**
 * @param {Sheet} sheet
 * @param {HTMLElement} line
 */
function add(sheet, line) {
  const id = newId();
  store.save([{ kind: "character", id, name: sheet.name, sheet, corrections: {} }]);
  const added = /** @type {Saved<"character">} */ (store.get("character", id));
  const alike = likeThem(added).slice(-MOST_MERGES_OFFERED);
  line.textContent = `Saved ${listedName(added)}.`;
  if (!alike.length) return id;
  const offers = alike.map((each) =>
    button(`Merge with ${listedName(each)}`, () => {
      const [known, newer] = [store.get("character", each.id), store.get("character", id)];
      if (known && newer) tellOfUpdate(known, sheet, line, mergeCharacters(known, newer));
    }),
  );
  line.append(" If this is a newer sheet of someone who is here already, merge them. ");
  line.append(make("span", { className: "cm-buttons" }, ...offers));
  return id;
}

/**
 * Replaces a saved character's sheet, and keeps their corrections.
 * @param {Saved<"character">} known
 * @param {Sheet} sheet
 * @param {HTMLElement} line
 */
function update(known, sheet, line) {
  tellOfUpdate(known, sheet, line, store.save([withSheet(known, { sheet })]), () => add(sheet, line));
  return known.id;
}

/**
 * @param {Saved<"character">} known As they were before it.
 * @param {Sheet} sheet
 * @param {HTMLElement} line
 * @param {() => boolean} undo
 * @param {() => void} [addAnew] Left out if to undo it leaves both.
 */
async function tellOfUpdate(known, sheet, line, undo, addAnew) {
  const offer = make("div", {});
  /** @param {() => void} then */
  const undoing = (then) => () => {
    if (!undo()) return;
    offer.remove();
    then();
  };
  const buttons = [
    button(
      "Undo",
      undoing(() => line.replaceChildren(`${known.name} is as before.`)),
    ),
  ];
  if (addAnew) buttons.push(button("Keep both", undoing(addAnew)));
  const changed = changesTold(known.sheet, sheet);
  passFocusOn(line);
  line.replaceChildren(
    `Updated ${known.name}. ${changed && `${changed}. `}`,
    make("span", { className: "cm-buttons" }, ...buttons),
  );
  line.parentElement?.after(offer);
  const masked = await maskedFigures(known, sheet);
  if (masked.length) offer.append(offerFigures(known.id, masked));
}

/**
 * The figures that a newer file has changed, and that an earlier correction would hide.
 * @param {Saved<"character">} known As they were before it.
 * @param {Sheet} sheet
 */
async function maskedFigures(known, sheet) {
  if (!Object.keys(known.corrections).length) return [];
  const figuresOf = async (/** @type {Sheet} */ each) => {
    const character = asCharacter({ ...known, sheet: each });
    return (await ask({ ask: "list_correctables", character }, make("p", {}))).controls ?? [];
  };
  const before = new Map((await figuresOf(known.sheet)).map(({ name, value }) => [name, value]));
  return (await figuresOf(sheet)).flatMap((figure) => {
    const yours = known.corrections[figure.name];
    return yours && ![yours, before.get(figure.name), ""].includes(figure.value) ? { ...figure, yours } : [];
  });
}

/**
 * @param {string} id
 * @param {(Correctable & { yours: string })[]} masked
 */
function offerFigures(id, masked) {
  const take = () => {
    const character = store.get("character", id);
    if (!character) return;
    const corrections = only(character.corrections, (name) => !masked.some((each) => each.name === name));
    const undo = store.save([{ ...character, corrections }]);
    passFocusOn(offer);
    offer.remove();
    toast("The file's figures are used.", { label: "Undo", run: undo });
  };
  const listed = masked.map(
    ({ label, yours, value }) => `${label} ${yours}, where the file now has ${value}`,
  );
  const offer = make(
    "p",
    { className: "cm-warning" },
    `Your corrections still stand: ${listed.join("; ")}. `,
    button("Use the file's", take),
  );
  return offer;
}
