// <rule-calculator>: carries its form to Python, and Python's HTML back.
import morphdom from "morphdom";
import { find, findAll, onClick, PageElement } from "../dom.js";
import { messageOf, python } from "../python.js";
import { RulingBoxes } from "../saved/rulings.js";
import * as store from "../saved/store.js";
import { copy, toast } from "../toast.js";
import { InputForm } from "./form.js";
import { AddressMemory, PanelMemory } from "./memory.js";
import { Picker } from "./picker.js";
import { showStatus } from "./status.js";
import { keep, offerFights, pin, share } from "./tools.js";
import { Tray } from "./tray.js";

/**
 * Changes only what differs, which is quicker to lay out and keeps the focus, scroll positions and open folds.
 * @param {HTMLElement} container
 * @param {string} html
 */
function patch(container, html) {
  morphdom(container, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(shown, next) {
      if (shown instanceof HTMLDetailsElement) next.toggleAttribute("open", shown.open);
      return !shown.isEqualNode(next);
    },
  });
}

export class RuleCalculator extends PageElement {
  #id = this.getAttribute("name") ?? "";
  #title = this.dataset.title ?? "";
  #form = new InputForm(find(this, "form", HTMLFormElement), () => this.#changed());
  #rulings = new RulingBoxes(this);
  /** @type {import("./memory.js").Memory} */
  #memory = this.dataset.panel
    ? new PanelMemory(this.dataset.panel, (values) => this.#portable(values))
    : new AddressMemory(this.dataset.prefix ?? "", (name) => this.#form.accepts(name), {
        calculator: this.#id,
        name: this.#title,
      });
  #tray = this.dataset.dice
    ? new Tray(
        find(this, ".cm-tray"),
        (move, entered) => this.#queue(() => this.#play(move, entered)),
        (values) => this.#set(values),
      )
    : undefined;
  #pickers = findAll(this, ".cm-picker").map(
    (element) =>
      new Picker(element, {
        calculator: this.#id,
        panel: this.dataset.panel ?? "",
        form: this.#form,
        load: (values) => this.#load(values),
        change: (job) => this.#queue(job),
        ask: (request) => python.ask(request),
      }),
  );
  /** Changes that need Python, such as a roll. Each starts from the form as the last one left it. */
  #jobs = /** @type {(() => Promise<void>)[]} */ ([]);
  #working = false;
  /** The inputs that the answer on screen is for. */
  #answered = this.#form.values;
  /** The inputs as the memory last held them. */
  #recalled = /** @type {Values} */ ({});
  #keepAs = "";

  connectedCallback() {
    this.#recall();
    for (const picker of this.#pickers) picker.resume();
    const { dice = "", panel } = this.dataset;
    if ("tracker" in this.dataset && !panel) offerFights(this, this.#id, dice, this.#form.values[dice]);
    onClick(this, "[data-do]", (target) => this.#do(target));
    this.listen(python, "change", () => this.#followPython());
    this.listen(store.changes, "change", () => this.#followStore());
    this.listen(window, "online", () => python.state === "failed" && this.#work());
    if (this.#isStale && python.state === "idle") python.start();
    this.#followPython();
  }

  get #isStale() {
    return !store.same(this.#answered, this.#form.values);
  }

  get #hasRolls() {
    return Boolean(this.#form.values[this.dataset.dice ?? ""]?.trim());
  }

  #recall() {
    this.#recalled = this.#memory.recall();
    this.#load(this.#recalled);
  }

  /**
   * These values beat the saved rulings, which beat the page's own.
   * @param {Values} values
   */
  #load(values) {
    if (Object.keys(values).length) this.#form.load(values);
    this.#rulings.applySaved((name) => !(name in values));
  }

  /**
   * Saved inputs follow the rulings of the day, unless they replay a fight that began under others.
   * @param {Values} values
   */
  #portable(values) {
    return this.#hasRolls ? values : this.#rulings.omitFrom(values);
  }

  #followStore() {
    for (const picker of this.#pickers) picker.refresh();
    // A fight goes on under the rulings that it began with: under others, its rolls would mean something else.
    const midFight = "tracker" in this.dataset && this.#hasRolls;
    if (!midFight && this.#rulings.followChanges()) this.#changed();
    else if (this.dataset.panel && !store.same(this.#memory.recall(), this.#recalled)) {
      this.#recall();
      this.#work();
    }
  }

  #followPython() {
    this.toggleAttribute("data-stale", this.#isStale);
    if (python.state === "failed") showStatus(this, "failed", { message: python.failure, remedy: "Retry" });
    else if (python.state === "idle") showStatus(this, "static");
    else if (this.dataset.state !== "live") {
      const message = python.progress < 1 ? "Loading the calculator…" : "Starting the calculator…";
      showStatus(this, "loading", python.state === "loading" ? { message, progress: python.progress } : {});
      this.#work();
    }
  }

  /** @param {Values} values */
  #set(values) {
    this.#form.set(values);
    this.#changed();
  }

  #changed() {
    find(this, ".cm-resume").hidden = true;
    this.#recalled = this.#portable(this.#form.values);
    this.#memory.remember(this.#form.values);
    for (const picker of this.#pickers) picker.remember();
    this.#work();
  }

  /** @param {() => Promise<void>} job */
  #queue(job) {
    this.#jobs.push(job);
    this.#work();
  }

  /** Runs until the answer on screen is for the form as it stands, however fast that changes. */
  async #work() {
    this.toggleAttribute("data-stale", this.#isStale);
    if (this.#working) return;
    this.#working = true;
    try {
      do {
        if (this.#jobs.length) {
          // It stays in the queue until done, so that Retry runs it if Python failed to load.
          await this.#jobs[0]();
          this.#jobs.shift();
          this.#changed();
        }
        await this.#answer();
      } while (this.#jobs.length || this.#isStale);
    } catch (error) {
      if (python.state === "ready") this.#jobs = [];
      showStatus(this, "failed", {
        message: messageOf(error),
        remedy: this.#isOutdated ? "Reload" : "Retry",
      });
    }
    this.#working = false;
    this.toggleAttribute("data-stale", this.#isStale);
  }

  get #isOutdated() {
    return python.state === "ready" && python.version !== this.dataset.runtime;
  }

  /** @returns {Promise<void>} */
  async #answer() {
    const form = this.#form.values;
    const reply = await python.ask({ ask: "answer", calculator: this.#id, form });
    if (this.#isOutdated) throw new Error("The site has been updated. Your inputs will be kept.");
    if (!store.same(form, this.#form.values)) return this.#answer();
    this.#form.respell(reply.inputs ?? {});
    this.#form.markFaults(reply.faults ?? []);
    this.#answered = this.#form.values;
    this.#keepAs = reply.keepAs ?? "";
    this.#show(reply);
    if ("tracker" in this.dataset && !reply.faults) {
      this.#memory.track?.(this.#answered, this.#hasRolls && Boolean(reply.tray?.die));
    }
  }

  /** @param {Reply} reply */
  #show({ answer = "", lead = "", details = "", tray }) {
    const output = find(this, "output");
    // Writing the same answer again would have a screen reader repeat it.
    if (output.innerHTML !== answer) output.innerHTML = answer;
    // Growing only, so that the inputs below do not hop up and down under the thumb.
    output.style.setProperty("--tallest", `${Math.min(output.offsetHeight, innerHeight / 5)}px`);
    patch(find(this, "[data-part=lead]"), lead);
    patch(find(this, "[data-part=details]"), details);
    if (tray) this.#tray?.show(tray, this.#hasRolls);
    showStatus(this, "live");
  }

  /**
   * @param {string} move
   * @param {string} entered
   */
  async #play(move, entered) {
    if (this.dataset.state !== "live" || this.#isStale) await this.#answer();
    if (!this.#tray?.allows(move)) return;
    const before = this.#form.values;
    const {
      inputs = {},
      faults,
      answer = "",
    } = await python.ask({ ask: "play", calculator: this.#id, form: before, move, entered });
    this.#tray.moved(faults ? answer : "", move === "enter" ? entered : "");
    this.#form.set(inputs);
    if (move === "restart") {
      const dismiss = toast("Rolls cleared.", { label: "Undo", run: () => this.#set(before) });
      this.listen(this.#form.element, "click", dismiss);
    }
  }

  /** @param {HTMLElement} target */
  #do(target) {
    const { values } = this.#form;
    switch (target.dataset.do) {
      case "retry":
        return this.#isOutdated ? location.reload() : this.#work();
      case "copy":
        return copy(target.previousElementSibling?.textContent ?? "", "Copied.");
      case "share":
        return share(this.#id, values);
      case "pin":
        return pin(this.#id, this.#title, this.#portable(values));
      case "keep":
        return this.#queue(async () => {
          await this.#answer();
          keep(this.#id, this.#keepAs, this.#portable(this.#form.values), this.#pickers[0]?.character);
        });
    }
  }
}
