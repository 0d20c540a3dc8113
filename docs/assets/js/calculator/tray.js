// The dice controls. Python says what is to be rolled, and does the rolling.
import { button, find, onClick } from "../dom.js";

export class Tray {
  #element;
  #entered;
  #onSet;
  #needsConfirming = false;

  /**
   * @param {HTMLElement} element
   * @param {(move: string, entered: string) => void} onMove
   * @param {(values: Values) => void} onSet
   */
  constructor(element, onMove, onSet) {
    this.#element = element;
    this.#onSet = onSet;
    this.#entered = find(element, "[data-entered]", HTMLInputElement);
    onClick(element, "[data-move]:not([aria-disabled])", ({ dataset }) =>
      onMove(dataset.move ?? "", this.#entered.value),
    );
    onClick(element, "[data-confirm]", () => {
      this.#ask(false);
      find(element, "[data-move=roll]").focus();
    });
    this.#entered.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      onMove("enter", this.#entered.value);
    });
  }

  /** @param {string} move */
  allows(move) {
    return !(this.#needsConfirming && ["roll", "enter"].includes(move));
  }

  /**
   * @param {TrayState} state
   * @param {boolean} hasRolls
   */
  show({ prompt, die, confirm, actions }, hasRolls) {
    find(this.#element, ".cm-prompt").textContent = prompt;
    find(this.#element, "[data-die]").textContent = die;
    find(this.#element, "[data-question]").textContent = confirm;
    // Marked, not removed: the focus stays put, and a tap too many lands on nothing else.
    const enabled = { roll: die, enter: die, undo: hasRolls, restart: hasRolls };
    for (const [move, isEnabled] of Object.entries(enabled)) {
      find(this.#element, `[data-move=${move}]`).ariaDisabled = isEnabled ? null : "true";
    }
    const slot = find(this.#element, "[data-actions]");
    const hadFocus = slot.contains(document.activeElement);
    slot.replaceChildren(...actions.map(({ label, sets }) => button(label, () => this.#onSet(sets))));
    if (hadFocus) (slot.querySelector("button") ?? find(this.#element, "[data-move=undo]")).focus();
    this.#ask(Boolean(confirm));
  }

  /**
   * @param {string} fault HTML, or nothing if the move was accepted.
   * @param {string} entered
   */
  moved(fault, entered) {
    find(this.#element, ".cm-tray-fault").innerHTML = fault;
    this.#entered.ariaInvalid = fault ? "true" : null;
    if (!fault && this.#entered.value === entered) this.#entered.value = "";
  }

  /** @param {boolean} asking */
  #ask(asking) {
    const dice = find(this.#element, ".cm-throw");
    const hadFocus = dice.contains(document.activeElement);
    this.#needsConfirming = dice.hidden = asking;
    find(this.#element, ".cm-confirm").hidden = !asking;
    if (asking && hadFocus) find(this.#element, "[data-question]").focus();
  }
}
