// The dice controls. Python says what is to be rolled, and does the rolling.
import { arrange, button, find, make, onClick, say } from "../dom.js";
import { python } from "../python.js";
import { canUndo, rollsOf, wayBack } from "../state/change.js";
import { same } from "../state/plain.js";

/** @typedef {{ move: "roll" | "enter" | "run", entered: string }} Move */

/** @type {Record<WayBack["why"], string>} */
const NOTICES = {
  again: "Rolled again. Undo brings back the last dice.",
  restarted: "Rolls cleared. Undo brings them back.",
  asked: "That is a new question, so the rolls are cleared. Undo brings them back.",
  corrected: "The rolls so far are judged again with the new figure. Undo takes it back.",
  edited: "",
  ran: "",
};
const OUTDATED = "A sheet or a ruling has changed since the first roll. Start over to use it.";
const REJUDGED =
  "The site's numbers differ from those that this link was made under. Its rolls are judged by today's, and may come out otherwise.";

export class Tray {
  #element;
  #session;
  #box;
  /** Moves that wait on Python, oldest first. @type {Move[]} */
  #waiting = [];
  /** The rolls after which the user agreed to go on. @type {string | undefined} */
  #confirmed;
  /** The form when a move was refused. The message lasts as long as that does. @type {Values | undefined} */
  #refusedAt;

  /**
   * @param {HTMLElement} element
   * @param {import("./session.js").Session} session
   */
  constructor(element, session) {
    this.#element = element;
    this.#session = session;
    this.#box = find(element, "[data-entered]", HTMLInputElement);
    onClick(element, "[data-move]:not([aria-disabled])", ({ dataset: { move, run = "" } }) => {
      if (move === "undo" || move === "restart") this.#takeBack(move);
      else if (move === "enter") this.#enter();
      // A second tap while Python loads is impatience, and not a second roll.
      else if (!this.#waiting.length) this.#queue({ move: run ? "run" : "roll", entered: run });
    });
    onClick(element, "[data-confirm]", () => {
      this.#confirmed = rollsOf(session.shape, session.view.state.choices);
      this.draw(session.view);
      find(element, "[data-move=roll]").focus();
    });
    this.#box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#enter();
    });
    this.#box.addEventListener("input", () => this.#showFault());
    // The keypad stays open for the next roll.
    find(element, "[data-move=enter]").onmousedown = (event) => event.preventDefault();
  }

  /** @param {View} view */
  draw(view) {
    const { shape } = this.#session;
    const { state, reply, form, rulings, packed, isFilled } = view;
    const { began, typed } = state.choices;
    // With no reply yet, the page's own prompt stands.
    const tray = reply && (reply.tray ?? { prompt: "", die: "", confirm: "", actions: [] });
    if (tray) this.#showPrompt(tray, this.#mustConfirm(view));
    // Marked, not removed: the focus stays put, and a tap too many lands on nothing else.
    const canRoll = !tray || tray.die || view.isPending;
    const enabled = {
      roll: canRoll,
      enter: canRoll,
      undo: canUndo(shape, state),
      restart: rollsOf(shape, state.choices),
    };
    for (const [move, isEnabled] of Object.entries(enabled))
      find(this.#element, `[data-move=${move}]`).ariaDisabled = isEnabled ? null : "true";

    if (this.#refusedAt && !same(this.#refusedAt, form)) this.#showFault();
    const isOutdated =
      began &&
      isFilled &&
      Object.entries({ ...rulings, ...packed }).some(
        ([name, text]) => !(name in typed) && (began.inputs[name] ?? text) !== text,
      );
    const entered = this.#waiting.flatMap(({ move, entered }) => (move === "enter" ? entered : []));
    const why = wayBack(shape, state)?.why;
    say(
      find(this.#element, "[data-notice]"),
      python.state !== "ready" && entered.length
        ? `Waiting for the calculator: ${entered.join(", ")}.`
        : (why && NOTICES[why]) || (this.#session.isRejudged ? REJUDGED : isOutdated ? OUTDATED : ""),
    );
  }

  /**
   * @param {TrayState} tray
   * @param {boolean} isAsking
   */
  #showPrompt({ prompt, die, confirm, actions, runs = [] }, isAsking) {
    const element = this.#element;
    const focused = element.contains(document.activeElement) && document.activeElement;
    say(find(element, ".cm-prompt"), prompt);
    say(find(element, "[data-die]"), die);
    say(find(element, "[data-question]"), confirm);
    find(element, ".cm-throw").hidden = isAsking;
    find(element, ".cm-confirm").hidden = !isAsking;
    arrange(find(element, "[data-actions]"), actions, JSON.stringify, ({ label, sets }) =>
      button(label, () => this.#session.dispatch({ do: "play", values: sets })),
    );
    arrange(find(element, "[data-runs]"), isAsking ? [] : runs, String, (label) => {
      const run = make("button", { type: "button", className: "cm-button" }, label);
      Object.assign(run.dataset, { move: "run", run: label, once: "" });
      return run;
    });
    if (focused && (!focused.isConnected || focused.closest("[hidden]")))
      find(element, isAsking ? "[data-question]" : "[data-move=undo]").focus({ preventScroll: true });
  }

  /** @param {View} view */
  #mustConfirm({ reply, state }) {
    return Boolean(reply?.tray?.confirm) && this.#confirmed !== rollsOf(this.#session.shape, state.choices);
  }

  /** Submits the typed roll, and empties the box at once so that the next cannot run into it. */
  #enter() {
    const entered = this.#box.value;
    if (!entered.trim() && this.#waiting.length) return;
    this.#box.value = "";
    this.#queue({ move: "enter", entered });
  }

  /** @param {"undo" | "restart"} move */
  #takeBack(move) {
    const dispatch = () => this.#session.dispatch({ do: move });
    if (this.#waiting.length) this.#session.whenAnswered(dispatch);
    else dispatch();
  }

  /** @param {Move} move */
  #queue(move) {
    this.#waiting.push(move);
    this.#session.whenAnswered(
      (view) => this.#play(view),
      () => this.#refuse(""),
    );
    this.draw(this.#session.view);
  }

  /**
   * @param {View} view
   * @returns {Promise<void>}
   */
  async #play(view) {
    const session = this.#session;
    const [move] = this.#waiting;
    const tray = view.reply?.tray;
    if (!move) return;
    if (!tray?.die || this.#mustConfirm(view)) return this.#refuse("");
    const { dice } = session.shape;
    const isAgain = tray.die === "again";
    const question = isAgain ? session.withoutDice : view.request;
    const { rolls = "", faults, answer = "" } = await python.ask({ ask: "play", ...question, ...move });
    if (!same(session.view.request, view.request)) return session.whenAnswered((next) => this.#play(next));
    if (faults) return this.#refuse(answer);
    this.#waiting.shift();
    if (isAgain || move.move === "run") session.dispatch({ do: isAgain ? "again" : "run", rolls });
    else session.dispatch({ do: "play", values: { [dice]: rolls } });
  }

  /**
   * Shows a refusal, and drops the rolls typed after the refused one, since each would go to the wrong die.
   * @param {string} html
   */
  #refuse(html) {
    const entered = this.#waiting.splice(0).flatMap(({ move, entered }) => (move === "enter" ? entered : []));
    if (html && entered.length && !this.#box.value) this.#box.value = entered.shift() ?? "";
    this.#showFault(html, entered.some((text) => text.trim()) ? ` Not entered: ${entered.join(", ")}.` : "");
  }

  #showFault(html = "", text = "") {
    const line = find(this.#element, ".cm-tray-fault");
    line.innerHTML = html;
    if (text) line.append(text);
    this.#box.ariaInvalid = html ? "true" : null;
    this.#refusedAt = html || text ? this.#session.view.form : undefined;
  }
}
