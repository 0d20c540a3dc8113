"""The moves that the page sends, as taps on a fight."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cornerman.kit import Rules
from cornerman.kit.inputs import inputs_of, parse_all
from cornerman.kit.stage import StageRequest

from ..characters import fighter_of
from ..model.fight import Fight, Misstep, suggestion
from ..model.fight.events import Act, Adjust, Choice, Defend, Join, Learn, Overrule
from ..model.fight.missteps import AMOUNTS, MODIFIERS, Fault
from ..model.fight.suggestions import nearest_legal
from ..model.illegal import IllegalChoice
from ..model.rolls import Outcome
from .drills import routines_of
from .edits import edits, injury_from, routine_from
from .recruits import from_numbers
from .steps import event_in, parsed
from .taps import Tap, within


def draft_of(rules: Rules, fight: Fight, view: Mapping[str, Any]) -> Choice | None:
    """What the user has chosen so far, or else the obvious choice."""
    chosen = event_in(parsed(view["choice"])) if view.get("choice") else suggestion(rules, fight)
    if isinstance(chosen, Act | Defend) and "modifier" in view:
        modifier = within(view["modifier"].strip() or "0", MODIFIERS, "modifier", "The modifier")
        return nearest_legal(rules, fight, replace(chosen, modifier=modifier))
    return chosen if isinstance(chosen, Choice) else None


def tap_for(rules: Rules, fight: Fight, cue: StageRequest) -> Tap:
    tap, move, fields = Tap(rules, fight), cue.move, cue.move.get("fields", {})
    match move["do"]:
        case "next" | "one_die" | "set" as kind:
            tap.choose(draft_of(rules, fight, cue.view))
            _go_on(tap, kind, move)
        case "modify" if tap.wanted:
            by = within(fields.get("by", ""), MODIFIERS, "by", "The modifier")
            tap.take(Adjust(tap.wanted.purpose, by))
        case "recruit":
            _recruit(rules, tap, cue)
        case "type_in":
            typed = {name: text for name, text in fields.items() if name != "side"} | {
                "armed": "armed" in fields
            }
            fighter = from_numbers(rules, **parse_all(inputs_of(from_numbers, rules), typed))
            tap.take(Join(fields["side"], fighter))
        case "edit":
            for event in edits(rules, fight.scene, move["who"], fields):
                tap.take(event)
        case "hit":
            tap.take(injury_from(move["who"], fields))
        case "teach":
            tap.take(Learn(move["who"], routine_from(fields)))
        case _:
            tap.take(event_in({name: value for name, value in move.items() if name != "fields"}))
    return tap


def _go_on(tap: Tap, kind: str, move: Mapping[str, Any]) -> None:
    total, wanted = move.get("total", ""), tap.wanted
    if kind == "set" and wanted and wanted.is_an_amount:
        tap.take(
            Overrule(wanted.purpose, amount=within(move["fields"]["amount"], AMOUNTS, "amount", "The damage"))
        )
    elif kind == "set" and wanted:
        tap.take(Overrule(wanted.purpose, Outcome(move["outcome"])))
    # Enter on an empty box never rolls for a table that is using its own dice.
    elif total.strip() or (wanted and (move.get("isEntered") or not (wanted.dice or tap.events))):
        tap.enter(total)
    else:
        tap.roll(once=kind == "one_die")
    if not tap.events:
        raise Misstep(Fault.NOT_WANTED)


def _recruit(rules: Rules, tap: Tap, cue: StageRequest) -> None:
    assert cue.sheet_of
    sheet = cue.sheet_of(cue.move["character"])
    tap.take(Join(cue.move["side"], fighter_of(rules, sheet)))
    newcomer, left_out = tap.fight.scene.fighters[-1], []
    for routine in routines_of(rules, sheet, newcomer.profile, cue.move.get("kept", ())):
        try:
            tap.take(Learn(newcomer.id, routine))
        except (Misstep, IllegalChoice):
            left_out.append(routine.name)
    if left_out:
        tap.notice = (
            f"Not brought into the fight: {'; '.join(left_out)}. Tap {sheet.name} to add a Combination."
        )
