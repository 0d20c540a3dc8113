// What can be done with a calculator's state: copy it, share it, pin it, or save it with its fighter.
import { findAll } from "../dom.js";
import { keep } from "../saved/kept.js";
import { addPin, isPinned } from "../saved/pins.js";
import * as store from "../saved/store.js";
import { copy } from "../toast.js";
import { linkTo, plainLink } from "./links.js";

/** @typedef {(...message: Parameters<typeof import("../toast.js").toast>) => void} Tell */
/** @typedef {import("./session.js").Session} Session */

export class Tools {
  #element;
  #session;
  #tell;

  /**
   * @param {HTMLElement} element
   * @param {Session} session
   * @param {Tell} tell
   */
  constructor(element, session, tell) {
    this.#element = element;
    this.#session = session;
    this.#tell = tell;
  }

  /**
   * Acts at once if it can, or else waits for an answer. Safari allows the clipboard only during the tap.
   * @param {(view: View) => boolean} canActOn
   * @param {(view: View) => void} act
   */
  #when(canActOn, act) {
    const { view } = this.#session;
    if (canActOn(view)) act(view);
    else this.#session.whenAnswered(act);
  }

  /** @param {Element} tapped */
  copy(tapped) {
    const place = findAll(this.#element, ".cm-copyable").findIndex((each) => each.contains(tapped));
    this.#when(isAnswered, () => {
      const text = findAll(this.#element, ".cm-copyable > span")[place]?.textContent;
      if (text) copy(text, "Copied.", this.#tell);
      else this.#tell("Mend the inputs before copying.");
    });
  }

  share() {
    const { id } = this.#session.shape;
    this.#when(isSpelledOut, ({ inputs, state, tooLarge }) => {
      const names = tooLarge.map((seat) => this.#session.nameOf(state.choices.who[seat])).join(" and ");
      const caveat =
        names && ` The sheet of ${names} is too large for a link, so it holds only their figures.`;
      copy(
        state.fight || state.choices.began ? linkTo(id, inputs, state) : plainLink(id, inputs),
        `Link copied.${caveat}`,
        this.#tell,
      );
    });
  }

  pin() {
    const { shape } = this.#session;
    this.#when(isSpelledOut, (view) => {
      const place = shape.tracker ? this.#session.openFight() : { choices: view.lasting, fight: "" };
      if (isPinned(shape.id, place)) this.#tell("This is pinned already.");
      else {
        addPin(shape, place);
        this.#tell("Pinned. The pin at the top of the page opens it.");
      }
    });
  }

  keep() {
    this.#session.whenAnswered((view) => {
      const { choices } = view.state;
      const name = view.reply?.keepAs;
      const character = store.get("character", choices.who.fighter);
      if (!name) this.#tell("Mend the inputs before saving.");
      else if (!character)
        this.#tell("Choose one of your own characters first. Add or copy one under Characters.");
      else {
        keep(this.#session.shape.id, name, view.lasting);
        this.#tell(`Saved with ${character.name}.`);
      }
    });
  }
}

/** @param {View} view */
const isAnswered = ({ isStale }) => !isStale;

/**
 * Whether a link can be made now. Typed inputs need no Python, but a sheet's figures and a fight's numbers
 * do.
 * @param {View} view
 */
const isSpelledOut = ({ isStale, state, request, form }) =>
  !isStale || !(request.numbers || form.rolls || form.roll || Object.values(state.choices.who).some(Boolean));
