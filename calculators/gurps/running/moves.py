"""The moves that the page sends, as taps on a fight."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cornerman.kit import Refusal, Rules
from cornerman.kit.fights.steps import NO_ROLL_NEEDED, within
from cornerman.kit.inputs import inputs_of, parse_all
from cornerman.kit.journal import parsed
from cornerman.kit.journal.entries import Json
from cornerman.kit.stage import StageRequest

from ..model.attacks.turn import Turn
from ..model.blows import DamageRoll
from ..model.dice_rolls import ToRoll
from ..model.errors import AMOUNTS, MODIFIERS, Fault
from ..model.fight import Fight, Misstep, suggestion
from ..model.fight.legal_acts import act_menus, fitted
from ..model.fight.policy import nearest_legal
from ..model.maneuvers import Maneuver
from ..model.rolls import Outcome
from ..model.scene.orders import Aims
from ..model.scene.questions import ToAct, ToLookUp
from ..model.scene.steps import Act, Adjust, Choice, Defend, FightStep, Give, Join, Learn, Overrule
from ..saving.steps import saved_step, step_from
from ..views.fight.moment import is_the_sites
from ..views.fight.names import Names
from ..views.fight.phrases import is_read_from_the_book
from .edits import aiming_orders, condition_from, edits, injury_from, orders_from, routine_from
from .parties import enlist_saved, set_number
from .recruits import from_numbers
from .taps import FightTap, typed_answer


def draft_of(rules: Rules, fight: Fight, view: Mapping[str, Any]) -> Choice | None:
    """The user's unfinished choice, or else the default one."""
    if not (view.get("choice") or "modifier" in view):
        return suggestion(rules, fight)
    chosen = step_from(parsed(view["choice"])) if view.get("choice") else suggestion(rules, fight)
    if isinstance(chosen, Act | Defend) and "modifier" in view:
        modifier = within(view["modifier"].strip() or "0", MODIFIERS, "modifier", "The modifier")
        chosen = replace(chosen, modifier=modifier)
    return nearest_legal(rules, fight, chosen) if isinstance(chosen, Choice) else None


def make_move(rules: Rules, tap: FightTap, cue: StageRequest) -> None:
    move, fields = cue.move, cue.move.get("fields", {})
    match move["do"]:
        case "next" | "one_die" | "set":
            draft = draft_of(rules, tap.position, cue.view)
            _go_on(tap, _with_attack(rules, tap.position, draft, move) if "attack" in move else draft, move)
        case "modify" if tap.wanted:
            by = within(fields.get("by", ""), MODIFIERS, "by", "The modifier")
            tap.do(Adjust(tap.wanted.purpose, by))
        case "recruit":
            assert cue.sheet_of
            tap.recruit(
                move["side"], cue.sheet_of(move["character"]), move.get("kept", ()), move.get("id", "")
            )
        case "enlist":
            enlist_saved(tap, move, cue.sheet_of)
        case "type_in":
            typed = {name: text for name, text in fields.items() if name != "side"} | {
                "armed": "armed" in fields
            }
            fighter = from_numbers(rules, **parse_all(inputs_of(from_numbers, rules), typed))
            tap.do(Join(fields["side"], fighter))
        case "edit":
            for each in edits(rules, tap.position.scene, move["who"], fields):
                tap.do(each)
        case "order":
            for each in orders_from(tap.position.scene, move["who"], fields):
                tap.do(each)
        case "aim":
            for each in aiming_orders(tap.position.scene, move["fighters"], Aims(move["aims"])):
                tap.do(each)
        case "set_number":
            set_number(tap, move["who"], move["number"])
        case "name_condition":
            tap.do(condition_from(tap.position.scene, move["who"], fields))
        case "try":
            _try(tap, _step_in({**move} | {"modifier": _modifier_in(fields)}))
        case "hit":
            tap.do(injury_from(move["who"], fields))
        case "equip":
            if fields["weapon"] or fields["armor"]:
                tap.do(Give(move["who"], fields["weapon"], fields["armor"]))
        case "teach":
            tap.do(Learn(move["who"], routine_from(fields)))
        case _:
            tap.do(_step_in(move))


def _step_in(move: Mapping[str, Any]) -> FightStep:
    return step_from({name: value for name, value in move.items() if name != "fields"})


def _modifier_in(fields: Mapping[str, str]) -> int:
    return within(fields.get("by", "").strip() or "0", MODIFIERS, "by", "The modifier")


def _try(tap: FightTap, step: FightStep) -> None:
    """Makes a roll from a stat block, without rolling any die that the fight was already waiting for."""
    tap.do(step)
    while tap.wanted and tap.position.is_interrupted:
        tap.roll(once=True)
    names = Names(tap.position.scene).all
    tap.notice = " ".join(each.summary(names) for each in tap.entries)


def _with_attack(rules: Rules, fight: Fight, draft: Choice | None, move: Mapping[str, Any]) -> Act:
    """What was being chosen, but with the attack that was tapped in the stat block."""
    if not (isinstance(fight.question, ToAct) and isinstance(draft, Act)):
        raise Misstep(Fault.NOT_WANTED)
    now, modifier = Turn(rules, fight.scene, fight.question), _modifier_in(move.get("fields", {}))
    wanted = replace(draft, move=move["attack"], way="", modifier=modifier or draft.modifier)
    if not now.asked.opening and wanted.maneuver is Maneuver.FEINT:
        wanted = replace(wanted, maneuver=Maneuver.ATTACK)
    act = act_menus(now).settled(fitted(now, wanted))
    if act.move != wanted.move:
        raise Refusal("attack", f"{wanted.move} cannot be used now.")
    return act


def _go_on(tap: FightTap, choice: Choice | None, move: Mapping[str, Any]) -> None:
    kind, total = move["do"], move.get("total", "")
    is_for_the_site = kind == "next" and not (total.strip() or tap.has_waiting_steps)
    if is_for_the_site and is_the_sites(tap.position, choice):
        tap.choose(choice)
        tap.play_for_the_site()
        return
    tap.choose(choice)
    wanted, is_rolled = tap.wanted, False
    if kind == "next" and is_read_from_the_book(choice):
        # A number typed now would be meant for the book's roll, and not for the one that follows.
        if total.strip():
            raise Refusal("total", NO_ROLL_NEEDED)
    elif kind == "set" and isinstance(wanted, DamageRoll | ToLookUp):
        tap.do(
            Overrule(wanted.purpose, amount=within(move["fields"]["amount"], AMOUNTS, "amount", "The damage"))
        )
    elif kind == "set" and wanted:
        tap.do(Overrule(wanted.purpose, Outcome(move["outcome"])))
    # Enter on an empty box never rolls for a table that is using its own dice.
    elif total.strip() or (wanted and (move.get("isEntered") or not (isinstance(wanted, ToRoll) or choice))):
        tap.enter(total)
    else:
        tap.roll(once=kind == "one_die")
        is_rolled = not move.get("isEntered")
    if not tap.entries:
        raise Misstep(Fault.NOT_WANTED)
    if kind != "one_die":
        tap.play_for_the_site(rolls_for_players=is_rolled)


def changed(rules: Rules, before: Fight, step: Json, fields: Mapping[str, str]) -> Json:
    """An earlier roll or choice, rebuilt from its form. Each menu's value there is a complete choice."""
    was = step_from(step)
    if not isinstance(was, Choice):
        return saved_step(typed_answer(before.question, fields.get("total", "")))
    picked = {name: getattr(step_from(parsed(text)), name) for name, text in fields.items()}
    return saved_step(nearest_legal(rules, before, replace(was, **picked)))
