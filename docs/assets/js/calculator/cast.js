// Shows who is in a calculator's seats, and where the form departs from their sheets.
import { find, findAll, say } from "../dom.js";
import { labelOf } from "../form/controls.js";
import { showOverrides } from "../form/overrides.js";

/**
 * @param {HTMLElement} calculator
 * @param {import("./session.js").Session} session
 * @param {import("../form/view.js").FormView} form
 * @param {View} view
 */
export function showCast(calculator, session, form, view) {
  const { cast, shape } = session;
  const { who, typed } = view.state.choices;
  const [fighter, foe] = [who.fighter, who.foe].map((id) => id && cast.character(id).name);
  const line = find(calculator, ".cm-who");
  line.hidden = !fighter && !foe;
  say(line, fighter && foe ? `${fighter} against ${foe}` : fighter || `Against ${foe}`);
  const { saved, stock } = cast.choices;
  for (const seats of findAll(calculator, ".cm-cast"))
    seats.hidden = line.hidden && !saved.length && !stock.length;
  if (!view.isFilled) return;

  const supplies = Object.entries(view.suppliedBy).flatMap(([seat, values]) =>
    Object.entries(values).map(([name, theirs]) => ({
      name,
      theirs,
      source: cast.character(who[seat]).name,
    })),
  );
  const isOther = (/** @type {string} */ name, /** @type {string} */ theirs) =>
    typed[name] !== theirs && form.spelling(name, typed[name]) !== theirs;
  const overrides = supplies.flatMap((each) =>
    each.theirs && each.name in typed && isOther(each.name, each.theirs)
      ? { ...each, typed: typed[each.name] }
      : [],
  );
  showOverrides(form, overrides, ({ name, typed, theirs }) =>
    // Once dice are rolled, an input that is merely cleared would go back to what it was at the first roll.
    session.dispatch(
      session.view.state.choices.began
        ? { do: "type", name, text: theirs }
        : { do: "untype", values: { [name]: typed } },
    ),
  );

  const lacking = supplies.flatMap(({ name, theirs, source }) => {
    const control = form.control(name);
    const isMissed = !theirs && view.form[name] === "" && shape.defaults[name] !== "";
    return isMissed && control && !control.closest(".cm-field[hidden]")
      ? { source, label: labelOf(control) }
      : [];
  });
  const sentences = [...new Set(lacking.map(({ source }) => source))].map((source) => {
    const labels = lacking.filter((each) => each.source === source).map(({ label }) => label);
    return `Not known for ${source}: ${labels.join("; ")}.`;
  });
  const gaps = find(calculator, "[data-lacking]");
  gaps.hidden = !sentences.length;
  say(gaps, `${sentences.join(" ")} Type it in, or add it under Characters.`);
}
