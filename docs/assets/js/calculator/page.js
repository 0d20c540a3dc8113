// A calculator with a form: turns taps into its session's actions, and draws the session's view.
import { arrange, find, findAll, make, onClick, say } from "../dom.js";
import { FormView } from "../form/view.js";
import { arrivals } from "../material.js";
import { python } from "../python.js";
import { isOpen, nameOf } from "../saved/fights.js";
import { readings, releaseReadings, saveSwitch } from "../saved/rulings.js";
import * as store from "../saved/store.js";
import { rollsOf } from "../state/change.js";
import { cellOf, rowsIn } from "../state/choices.js";
import { only, same } from "../state/plain.js";
import { toast } from "../toast.js";
import { showAnswer } from "./answer.js";
import { showCast, showSheets } from "./cast.js";
import { linkToFight, pointLinks } from "./links.js";
import { Picker } from "./pickers.js";
import { Session } from "./session.js";
import { followPython, showStatus } from "./status.js";
import { Tools } from "./tools.js";
import { Tray } from "./tray.js";

const MOST_FIGHTS_OFFERED = 3;

export class FormPage {
  #host;
  #session;
  #form;
  #tools;
  #pickers;
  #trays;
  /** @type {import("./tools.js").Tell} */
  #tell = (message, action) => {
    this.#told = { dismiss: toast(message, action), about: this.#session.view.state.choices };
  };
  /**
   * The last message, which is cleared when the choices that it was about change.
   * @type {{ dismiss(): void, about: Choices } | undefined}
   */
  #told;
  /**
   * The values that were last drawn, to skip needless redraws: every pin hears of every other's changes.
   * @type {unknown[]}
   */
  #drawn = [];
  /** @type {Reply | undefined} */
  #shownReply;

  /** @param {import("../dom.js").PageElement} host */
  constructor(host) {
    const { shape = "", pin, runtime } = host.dataset;
    const page = { pin, runtime, isShown: () => host.isConnected };
    const session = new Session(JSON.parse(shape), page, (view) => this.#draw(view));
    this.#host = host;
    this.#session = session;
    this.#form = new FormView(find(host, "form", HTMLFormElement), session.shape, (edit) => this.#edit(edit));
    this.#tools = new Tools(host, session, this.#tell);
    this.#pickers = findAll(host, ".cm-picker").map((each) => new Picker(each, session, this.#tell));
    this.#trays = findAll(host, ".cm-tray").map((each) => new Tray(each, session));

    onClick(host, "[data-do]", (target) => this.#do(target));
    host.listen(arrivals, "link", () => this.#arrive(false));
    host.listen(arrivals, "history", () => this.#arrive(true));
    followPython(host, session);
    host.listen(readings, "change", () => session.refresh());
    host.listen(readings, "switch", (event) => this.#followSwitch(/** @type {CustomEvent} */ (event).detail));
    host.onLeaving(() => releaseReadings(session));
    host.follow(store.changes, () => session.refresh());
    this.#offerFights();
  }

  /** @param {boolean} isBack */
  #arrive(isBack) {
    this.#session.arrive(isBack);
    this.#offerFights();
  }

  /** @param {string} id The ruling that the user has switched on this page, over whatever a link brought. */
  #followSwitch(id) {
    const { shape, view } = this.#session;
    const { choices } = view.state;
    const values = only(choices.typed, (name) => id === `${shape.id.split("/")[0]}/${name}`);
    if (Object.keys(values).length && !rollsOf(shape, choices))
      this.#session.dispatch({ do: "untype", values });
  }

  /** Offers to resume unfinished fights. It runs only on arrival, so that the form does not move in use. */
  #offerFights() {
    const { shape, view } = this.#session;
    const isFresh = !this.#host.dataset.pin && !rollsOf(shape, view.state.choices);
    const fights = store
      .all("fight")
      .filter((each) => isFresh && each.calculator === shape.id && isOpen(each));
    const offers = find(this.#host, ".cm-resume");
    offers.hidden = !fights.length;
    arrange(
      offers,
      fights.slice(-MOST_FIGHTS_OFFERED),
      ({ id }) => id,
      (fight) => make("a", { className: "cm-button", href: linkToFight(fight) }, `Resume ${nameOf(fight)}`),
    );
  }

  /** @param {Edit} edit */
  #edit(edit) {
    const session = this.#session;
    const { view } = session;
    const control = edit.do === "type" && this.#form.control(edit.name);
    if (control instanceof HTMLInputElement && control.dataset.ruling) {
      saveSwitch(control);
    } else if (edit.do === "type") {
      session.dispatch({ ...edit, supplied: view.figures[edit.name] });
      if (session.shape.menus[edit.name]?.gives.some((name) => cellOf(name).list) && !cellOf(edit.name).list)
        session.whenAnswered((answered) => this.#fitRows(answered, session.shape.menus[edit.name].seat));
    } else if (edit.do === "removeRow") {
      session.dispatch({
        ...edit,
        shown: only(view.lasting.typed, (name) => cellOf(name).list === edit.list),
      });
    } else session.dispatch(edit);
  }

  /**
   * Sets the number of rows when a menu fills a whole list, as a Combination on the sheet does.
   * @param {View} view
   * @param {string} seat
   */
  #fitRows({ state: { choices }, request, figures }, seat) {
    const { givers } = this.#session.shape;
    const filled = seat === "fighter" ? rowsIn(only(figures, (name) => givers[name] === seat)) : {};
    if (Object.entries(filled).some(([list, count]) => count !== rowsIn(request.form)[list]))
      this.#session.dispatch({ do: "open", choices: { ...choices, rows: { ...choices.rows, ...filled } } });
  }

  /** @param {HTMLElement | SVGElement} target */
  #do(target) {
    const what = target.dataset.do;
    if (what === "copy") this.#tools.copy(target);
    else if (what === "share" || what === "pin" || what === "keep") this.#tools[what]();
  }

  /** @param {View} view */
  #draw(view) {
    const session = this.#session;
    const { state, reply, isPending } = view;
    const sources = [
      ...[state, view.form, view.rulings, reply],
      ...[view.isStale, view.isFilled, isPending, session.queue.failure, python.state, python.progress],
      ...[store.all("character"), store.all("kept")],
    ];
    if (same(sources, this.#drawn)) return;
    this.#drawn = sources;

    if (!same(this.#told?.about, state.choices)) this.#told?.dismiss();
    if (reply && !isPending && reply !== this.#shownReply) showAnswer(this.#host, reply);
    if (!isPending) this.#shownReply = reply;
    const left = find(this.#host, "[data-left]");
    const count = state.choices.left?.length ?? 0;
    left.hidden = !count;
    say(
      left,
      `Left behind: ${state.choices.left?.join("; ")}. This answer does not count ${count > 1 ? "them" : "it"}.`,
    );
    showSheets(session.shape, this.#form, view);
    this.#form.draw(view.form, state.choices, isPending ? undefined : reply);
    const hasRolls = Boolean(rollsOf(session.shape, state.choices));
    for (const box of findAll(this.#host, "[data-ruling]", HTMLInputElement)) box.disabled = hasRolls;
    for (const note of findAll(this.#host, "[data-fixed]")) note.hidden = !hasRolls;
    for (const part of [...this.#pickers, ...this.#trays]) part.draw(view);
    showCast(this.#host, session, this.#form, view);
    pointLinks(this.#host, session, this.#form, view);
    showStatus(this.#host, session.queue, view);
  }
}
