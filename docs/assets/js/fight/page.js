// The page of a fight. Python draws it, and each control carries its move, so this knows no rule.
import { patch } from "../calculator/answer.js";
import { followPython, showStatus } from "../calculator/status.js";
import { find, findAll, onClick, say } from "../dom.js";
import { arrivals } from "../material.js";
import { Cast } from "../saved/cast.js";
import { nameOf } from "../saved/fights.js";
import { saveSwitch } from "../saved/rulings.js";
import * as store from "../saved/store.js";
import { queryOf } from "../state/address.js";
import { copy, toast } from "../toast.js";
import { showFights } from "./lists.js";
import { asSaved, enlisting, saveParty, showParties } from "./parties.js";
import { showRecruits } from "./recruits.js";
import { FightSession } from "./session.js";

/** @param {string} thing */
const missing = (thing) =>
  `That ${thing} is not saved on this device. Import a backup that holds it, or start a new one here.`;

export class FightPage {
  #host;
  /** @type {StageShape} */
  #shape;
  #session;
  #cast;
  #dice;
  #next;
  #label;
  #editor;
  #muster;
  /** @type {Reply | undefined} */
  #shown;

  /** @param {import("../dom.js").PageElement} host */
  constructor(host) {
    this.#host = host;
    this.#shape = JSON.parse(host.dataset.shape ?? "");
    this.#cast = new Cast(this.#shape.id.split("/")[0], this.#shape.stock);
    this.#dice = find(host, "[data-entered]", HTMLInputElement);
    this.#next = find(host, ".cm-next");
    this.#label = this.#next.textContent ?? "";
    this.#editor = find(host, "dialog", HTMLDialogElement);
    this.#muster = find(host, ".cm-muster");
    const page = { runtime: host.dataset.runtime, isOnScreen: () => host.isConnected };
    const session = new FightSession(this.#shape, page, () => this.#draw());
    this.#session = session;

    onClick(host, "[data-move]:not([type=submit], [aria-disabled])", (control) => this.#send(control));
    onClick(host, ".cm-next", () => this.#goOn(false));
    onClick(host, "[data-view]", ({ dataset }) => this.#look(JSON.parse(dataset.view ?? "")));
    onClick(host, "[data-musters]", () => this.#showMuster(Boolean(this.#muster.hidden)));
    onClick(host, "[data-closes]", () => this.#editor.close());
    host.addEventListener("submit", (event) => this.#submit(event));
    host.addEventListener("input", ({ target }) => this.#edit(target));
    this.#editor.onclose = () => session.look({ editing: 0, changing: 0, advising: false });
    // A tap beside the dice leaves the keypad as it is.
    for (const key of findAll(host, ".cm-dock button")) key.onmousedown = (event) => event.preventDefault();

    host.listen(arrivals, "link", () => this.#arrive());
    host.listen(arrivals, "history", () => this.#arrive());
    followPython(host, session);
    host.follow(store.changes, () => this.#follow());
    this.#arrive();
  }

  /** @param {ReturnType<typeof asSaved>} [goingOn] Fighters from the last fight, who start this one. */
  #arrive(goingOn) {
    const id = new URLSearchParams(location.search).get("party");
    const party = id ? store.get("party", id) : goingOn;
    this.#session.arrive(party && (() => this.#enlist(party)));
    this.#editor.close();
    const { inputs, isMissing } = this.#session.record;
    this.#showMuster(!inputs.form.steps && party?.isOneSide !== false);
    this.#complain(this.#muster, isMissing ? missing("fight") : id && !party ? missing("party") : "");
    this.#follow();
  }

  /**
   * @param {{ choices: Choices, isOneSide: boolean }} party
   * @param {string} [side]
   */
  #enlist(party, side) {
    this.#make(enlisting(this.#cast, party, side), this.#muster).then((reply) => {
      if (reply) this.#showMuster(party.isOneSide || !reply.staged);
    });
  }

  /** @param {Party} party */
  #startWith(party) {
    if (!this.#host.isConnected) return;
    history.pushState(null, "", "?new=1");
    this.#arrive(asSaved(party));
    scrollTo(0, 0);
  }

  /** The number goes back to 1, since the next to be added is seldom wanted as many times. */
  #takeCopies() {
    const menu = find(this.#muster, "[data-copies]", HTMLSelectElement);
    const copies = menu.value;
    menu.selectedIndex = 0;
    return copies;
  }

  #follow() {
    showRecruits(this.#muster, this.#cast, (move) => {
      const copies = this.#takeCopies();
      this.#make(
        move.then((each) => ({ ...each, copies })),
        this.#muster,
      );
    });
    showParties(this.#host, this.#shape.record, (party, side) => this.#enlist(party, side));
    showFights(this.#host, this.#shape.record, this.#session.record.saved?.id);
    this.#session.refresh();
  }

  /** @param {boolean} isShown */
  #showMuster(isShown) {
    this.#muster.hidden = !isShown;
    const opener = find(this.#host, "[data-musters]");
    opener.ariaExpanded = `${isShown}`;
    say(opener, isShown ? "Done adding" : (this.#muster.ariaLabel ?? ""));
  }

  /** @param {FightView} view */
  #look(view) {
    this.#session.look(view);
    if (!view.editing && !view.changing && !view.advising) return;
    find(this.#editor, "[data-part]").replaceChildren();
    this.#complain(this.#editor, "");
    this.#editor.showModal();
  }

  /** @param {EventTarget | null} control */
  #edit(control) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return;
    if (this.#editor.contains(control)) control.form?.toggleAttribute("data-edited", true);
    if (control === this.#dice) this.#labelNext();
    else if (control.closest("[data-in-the-link]")) this.#relink(control);
    else if ("choice" in control.dataset) this.#choose(control);
    else if ("narrows" in control.dataset) narrow(control);
    else if (control.name === "modifier") this.#session.look({ modifier: control.value });
    else if ("otherSide" in control.dataset) this.#follow();
    else if ("fightName" in control.dataset) this.#session.record.rename(control.value);
    else if (control instanceof HTMLInputElement && control.dataset.ruling) saveSwitch(control);
  }

  /** @param {{ name: string, value: string }} control An input that lives in the address. */
  #relink({ name, value }) {
    const query = new URLSearchParams(location.search);
    if (name === this.#shape.inputs[0]) for (const other of ["fight", "steps", "party"]) query.delete(other);
    query.set(name, value);
    history.replaceState(history.state, "", `?${query}`);
    this.#session.arrive();
    this.#session.queue.retry();
  }

  /** @param {HTMLInputElement | HTMLSelectElement} control */
  #choose(control) {
    // Python may still be starting, and a menu must not seem to have ignored the choice.
    if (control instanceof HTMLSelectElement)
      control.previousElementSibling?.replaceChildren(control.selectedOptions[0].text.split(" · ")[0]);
    else control.closest("details")?.removeAttribute("open");
    this.#session.look({ choice: control.value, browsing: false });
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    if (event.target === this.#dice.form) this.#goOn(true);
    else if (event.submitter?.dataset.move) this.#send(event.submitter);
  }

  /** @param {boolean} isEntered */
  async #goOn(isEntered) {
    const total = this.#dice.value;
    // Typed rolls may run ahead of Python, but the site never rolls for a step that has not been seen.
    if (this.#session.queue.hasJobs && !total) return;
    this.#dice.value = "";
    this.#showMuster(false);
    const reply = await this.#make({ do: "next", total, isEntered }, this.#dice);
    if (reply && !reply.faults) this.#showTurn();
    else if (reply && !this.#dice.value) Object.assign(this.#dice, { value: total }).select();
    else if (!reply && total) find(this.#host, ".cm-dock > [data-fault]").append(` Not entered: ${total}.`);
    this.#labelNext();
  }

  /** @param {HTMLElement | SVGElement} control */
  async #send(control) {
    const move = moveOf(control);
    if (this.#editor.contains(control)) {
      // Any button closes the dialog, so each form there that was edited is applied too.
      const buttons = findAll(this.#editor, "form > [type=submit][data-move]");
      const due = buttons.filter((each) => each === control || each.matches("[data-edited] > *"));
      move.in_order = [...new Set([...due, control])].map(moveOf);
    }
    const isTypedIn = move.do === "type_in";
    const reply = await this.#make(isTypedIn ? { ...move, copies: this.#takeCopies() } : move, control);
    if (!reply?.staged) return;
    const { copy: log, party } = reply.staged;
    if (log) copy(log, "Copied the log.");
    if (party && move.goes_on) this.#startWith(party);
    else if (party) saveParty(this.#shape.record, party, `${move.fields.name}`);
    if (this.#editor.open) this.#editor.close();
    if (move.do === "next") this.#showTurn();
  }

  /**
   * @param {Move | Promise<Move>} move
   * @param {Element} source
   */
  async #make(move, source) {
    const home = source.closest("dialog, form.cm-numbers, .cm-muster") ?? find(this.#host, ".cm-dock");
    const reply = await this.#session.make(move);
    if (!reply) return undefined;
    this.#complain(home, reply.faults ? (reply.answer ?? "") : "");
    if (reply.staged?.notice) toast(reply.staged.notice);
    return reply;
  }

  /**
   * @param {Element} home
   * @param {string} html
   */
  #complain(home, html) {
    for (const line of findAll(this.#host, "[data-fault]")) line.replaceChildren();
    find(home, ":scope > [data-fault]").innerHTML = html;
  }

  /** Scrolls to the top of the turn, where the result of a tap is shown. */
  #showTurn() {
    const output = find(this.#host, "output");
    if (output.getBoundingClientRect().top < 0 && document.activeElement !== this.#dice) scrollTo(0, 0);
  }

  #draw() {
    const session = this.#session;
    const { reply, record, isStale, isShown } = session;
    if (reply && reply !== this.#shown) this.#drawReply(reply);
    this.#shown = reply;
    // After a move in another tab, to apply the figures in it would undo that move.
    if (reply && !isShown) this.#editor.close();
    const isUnreadable = reply?.faults?.some((name) => ["steps", ...this.#shape.inputs].includes(name));
    for (const part of findAll(this.#host, "[data-of-the-fight]"))
      part.inert = !isShown || Boolean(isUnreadable);

    const { saved, inputs, rulings } = record;
    const hasSteps = inputs.form.steps.includes("\n");
    for (const [name, isPossible] of Object.entries({ undo: hasSteps, redo: Boolean(inputs.form.undone) }))
      find(this.#host, `[data-${name}]`).ariaDisabled = isPossible ? null : "true";
    for (const box of findAll(this.#host, "[data-ruling]", HTMLInputElement))
      Object.assign(box, { disabled: Boolean(saved), checked: rulings[box.name] === "true" });
    const name = find(this.#host, "[data-fight-name]", HTMLInputElement);
    name.disabled = !saved;
    if (name !== document.activeElement) name.value = saved ? nameOf(saved) : "";
    for (const link of findAll(this.#host, "[data-same-fight]", HTMLAnchorElement))
      link.search = queryOf(record.pointer);
    // A screen reader waits for the last figure.
    find(this.#host, "output").ariaBusy = `${Boolean(reply?.staged?.goes_on)}`;
    this.#labelNext();
    showStatus(this.#host, session.queue, { reply, isStale, isFilled: true });
  }

  /** Labels the main button. It also submits a typed roll, since an iPhone's keypad has no Enter key. */
  #labelNext() {
    say(this.#next, this.#dice.value.trim() ? `Enter ${this.#dice.value.slice(0, 4)}` : this.#label);
  }

  /** @param {Reply} reply */
  #drawReply({ staged, answer = "" }) {
    const dock = find(this.#host, ".cm-dock");
    if (!staged) return this.#complain(dock, answer);
    if (!this.#shown?.staged) find(dock, "[data-fault]").replaceChildren();
    if (staged.inputs && document.activeElement?.matches("[data-part] input")) this.#next.focus();
    for (const [name, html] of Object.entries(staged.parts)) {
      // Drawing it again would clear what is being typed in it.
      const part = find(this.#host, `[data-part=${name}]`);
      if (name !== "editor" || !html || !part.firstChild) patch(part, html);
    }
    if (staged.inputs) {
      for (const turn of findAll(this.#host, "form[data-part=turn]", HTMLFormElement)) turn.reset();
      // A menu's odds were for the turn that is now over.
      this.#host.querySelector("details:has(> [data-view])")?.removeAttribute("open");
    }
    for (const box of findAll(this.#host, "[data-narrows]", HTMLInputElement)) narrow(box);
    this.#label = staged.next;
    this.#next.toggleAttribute("data-next", Boolean(staged.next));
    dock.toggleAttribute("data-idle", !staged.next);
  }
}

/**
 * A control's move, with what is typed in its form.
 * @param {HTMLElement | SVGElement} control
 */
function moveOf(control) {
  const form = control.closest("form");
  const fields = form ? Object.fromEntries(new FormData(form)) : {};
  return { ...JSON.parse(control.dataset.move ?? ""), fields };
}

/**
 * Hides the tiles that do not match the search box above them.
 * @param {HTMLInputElement | HTMLSelectElement} box
 */
function narrow(box) {
  const wanted = box.value.trim().toLowerCase();
  for (const tile of findAll(box.nextElementSibling ?? box, "label"))
    tile.hidden = !tile.textContent?.toLowerCase().includes(wanted);
}
