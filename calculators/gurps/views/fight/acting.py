"""A fighter's choice of what to do, with the odds of each option."""

from collections.abc import Iterator
from dataclasses import replace

from cornerman.kit import Fact, Note, Sum, number, percent, signed, unofficial

from ...model.attacks.attack_roll import counter_for, damage, pulls_into_the_blow
from ...model.attacks.shooting import end_of_the_table
from ...model.attacks.turn import Turn
from ...model.attacks.ways import committed_defense, in_the_way
from ...model.fight.forecast import Forecast, forecast
from ...model.fight.legal_acts import act_menus, can_whirl, fitted
from ...model.fight.ready import in_that_hand, with_the_item_named
from ...model.fighters.moves import Move
from ...model.maneuvers import ALL_OUT_ATTACKS, COMMITTED_ATTACKS, Maneuver
from ...model.play import Shape
from ...model.scene.steps import NO_MORE, RAPID_STRIKE, WHIRLWIND, Act, Style
from ..combat_fields import MANEUVERS
from ..working import name_of, spoken
from .conditions import item_name
from .names import (
    FACINGS,
    Names,
    effort_name,
    move_name,
    series_name,
    style_name,
    way_name,
    worked,
    worked_damage,
)
from .offers import Menu, Moment, Option
from .reminders import crippling_reminder
from .repertoire import moves_offered, what_it_does

_TITLES = {
    "maneuver": "Maneuver",
    "favors": "Better defense",
    "limp": "Defends",
    "flees": "Flees the fight",
    "posture": "Posture",
    "series": "How many attacks",
    "move": "Attack with",
    "foe": "Foe",
    "way": "Special use",
    "contested": "Foe's response",
    "yards": "Yards",
    "range_penalty": "Range penalty",
    "shots": "Shots",
    "braced": "Braced",
    "effort": "Extra effort",
    "second_foe": "Second foe",
    "facing": "Attacks from",
    "damaging": "Throw to injure",
    "target": "Target",
    "shield_side": "On the shield side",
    "second_target": "Second target",
    "hands": "Hands",
    "hard_surface": "Hard surface",
    "weakness": "Weakness",
    "chinks": "Chink in armor",
    "item": "Readies",
    "off_hand": "Hand",
    "style": "Attack option",
}
_MANEUVERS = MANEUVERS | {Maneuver.MOVE: "Move, or other"}
_WITHOUT_ODDS = ("favors", "limp", "hands", "hard_surface", "weakness", "chinks", "braced", "second_foe")
_FOLDED = ("facing", "chinks", "effort")


def acting(now: Turn, names: Names, act: Act) -> Moment:
    menus, odds = act_menus(now), forecast(now, act)

    def options(name: str, acts: list[Act]) -> Iterator[Option]:
        for other in acts:
            chosen = getattr(other, name) == getattr(act, name)
            foreseen = odds if other == act else None if name in _WITHOUT_ODDS else forecast(now, other)
            if chosen or not foreseen or foreseen.can_roll or name != "target":
                shown = "" if name in _WITHOUT_ODDS else _chance(foreseen)
                if shown and name != "move" and act.move and other.move != act.move:
                    shown = f"{move_name(other.move)} {shown}"
                does = what_it_does(now, other.move) if name == "move" else ""
                yield Option(_label(now, names, name, other), other, chosen, shown, does=does)

    def weighed(option: Option) -> Option:
        assert isinstance(option.choice, Act)
        return replace(option, odds=_chance(forecast(now, menus.settled(option.choice, "series"))))

    def menu(name: str) -> Iterator[Menu]:
        if name == "move" and act.move:
            leading, rest = moves_offered(now, act)
            drafts = [menus.settled(each, "series") for each in leading]
        else:
            drafts, rest = _drafts(now, act, name), []
        if len(drafts) > 1 or rest:
            yield Menu(
                name, _TITLES[name], list(options(name, drafts)), "folded" if name in _FOLDED else "closed"
            )
        if rest:
            listed = [
                Option(move_name(each.move), each, False, does=what_it_does(now, each.move)) for each in rest
            ]
            yield Menu("moves", "More moves", listed, "searched", lambda: list(map(weighed, listed)))

    return Moment(
        _headline(now, names, act),
        choice=act,
        forecast=odds,
        has_advice=bool(now.moves),
        facts=list(facts_of(odds)) if odds else [],
        notes=list(_notes(now, act)),
        menus=[each for name in _TITLES for each in menu(name)],
        working=[*working_of(odds), *map(unofficial, odds.rulings)] if odds else [],
        next="End the turn" if act.move == NO_MORE else "" if act.move else MANEUVERS[act.maneuver],
    )


def _drafts(now: Turn, act: Act, name: str) -> list[Act]:
    """The legal act that each option of one menu leads to."""
    menus = act_menus(now)
    drafts = menus.varied(act, name)
    if name == "series" and can_whirl(now) and len(drafts) > 1 and WHIRLWIND not in menus.options(name, act):
        whirl = fitted(now, replace(act, series=WHIRLWIND))
        drafts += [whirl] * (WHIRLWIND in menus.options(name, whirl))
    if name == "foe" and now.is_at_range(act):
        drafts = [each if each == act else replace(each, yards=None) for each in drafts]
    if name == "yards" and now.is_at_range(act):
        drafts.sort(key=lambda each: each.yards or 0)
    return [menus.settled(each, name) for each in drafts] if len(drafts) > 1 else drafts


def _chance(odds: Forecast | None) -> str:
    return "" if not odds or odds.chance is None else f"{_outcome(odds).lower()} {percent(odds.chance)}"


def _outcome(odds: Forecast) -> str:
    """The label for a forecast's chance, such as "Wins"."""
    if odds.now.shape(odds.act.move) is Shape.GRAPPLE_BOTH:
        return "Both hold"
    return "Wins" if odds.contest else "Works" if odds.then and not odds.ways else "Lands"


def _headline(now: Turn, names: Names, act: Act) -> str:
    who = names[now.me.id]
    if act.maneuver is Maneuver.READY:
        return f"{who} readies: {item_name(with_the_item_named(now.me, act).item)}"
    if not act.foe:
        return f"{who}'s turn"
    if not act.move:
        return f"{who} {'aims at' if act.maneuver is Maneuver.AIM else 'evaluates'} {names[act.foe]}"
    if now.is_an_escape(act.move):
        return f"{who} tries to break free of {names[act.foe]}"
    again = " again" if now.asked.opening else ""
    verb = "feints at" if now.is_feint(act) else "struggles with" if now.is_contest(act) else "attacks"
    return f"{who} {verb} {names[act.foe]}{again if verb == 'attacks' else ''}"


def _label(now: Turn, names: Names, name: str, act: Act) -> str:
    value = getattr(act, name)
    match name:
        case "maneuver" if value is Maneuver.ATTACK and now.scene.is_pinned(now.me.id):
            return "Break free"
        case "maneuver":
            return _MANEUVERS[value]
        case "favors":
            return name_of(value) if value else "Two defenses"
        case "limp":
            return "No (no HT roll)" if value else "Yes"
        case "posture":
            return name_of(value) if value else "Stays kneeling"
        case "series":
            return series_name(value)
        case "move":
            return move_name(value)
        case "foe" | "second_foe":
            return names[value]
        case "way":
            return way_name(value)
        case "contested":
            return "Resists" if value else "Defends"
        case "yards" if now.is_at_range(act):
            return str(value or "Close combat")
        case "yards" | "shots":
            return str(value or "None")
        case "range_penalty":
            return signed(-value)
        case "effort":
            return f"{effort_name(act)}, {now.rules.extra_effort.fp} FP" if value else "None"
        case "facing":
            return FACINGS[value]
        case "target" | "second_target":
            return name_of(value) if value else "Random"
        case "hands":
            return "Both" if value > 1 else "One"
        case "weakness":
            return str(value) or "An ordinary blow"
        case "item":
            return item_name(value)
        case "off_hand":
            return "The off hand" if value else "The main hand"
        case "style":
            if counter_for(now, replace(act, style=Style())):
                return "Riposte" if value == Style() else f"{style_name(value)}, no Riposte"
            return style_name(value)
    return "Yes" if value else "No"


def facts_of(odds: Forecast) -> Iterator[Fact]:
    if contest := odds.contest:
        yield Fact("Rolls against", number(contest.ours.value))
        yield Fact(
            "Foe's score",
            "Loses" if contest.outright else number(contest.theirs.value) if contest.theirs else "See book",
        )
        if odds.chance is not None:
            yield Fact("Wins", percent(odds.chance))
        return
    assert odds.attempt
    yield Fact("Skill", number(odds.attempt.aim.skill.value))
    best = odds.defenses[0] if odds.defenses else None
    yield Fact(
        f"Foe's {name_of(best.kind)}" if best else "Defense",
        number(best.score.value) if best else "None",
    )
    if (then := odds.then) and then.theirs:
        yield Fact("Contest", f"{number(then.ours.value)} v. {number(then.theirs.value)}")
    yield Fact(_outcome(odds), percent(odds.chance or 0))
    if not then and (harm := odds.prospects):
        yield Fact("Avg injury", f"{harm.mean_injury:.1f}")


def _notes(now: Turn, act: Act) -> Iterator[str]:
    opens = now.asked.opening is None
    if act.series == RAPID_STRIKE and not (now.me.routines or now.asked.series):
        yield "For a Combination instead, tap this fighter in the roster and add one."
    yield from crippling_reminder(now.scene, now.me)
    if now.me.body.is_berserk:
        yield "Berserk: they must make an All-Out Attack. Tap them in the roster to end it."
    if now.is_at_range(act) and act.yards and now.scene.yards_between(now.me.id, act.foe) is None:
        yield f"How far is it? Set Yards, which stands at {act.yards}. It is then kept for these two."
    if act.range_penalty:
        end, penalty = end_of_the_table(now.rules), signed(-act.range_penalty)
        yield f"Our table ends at {end} yards. Set Range penalty from the book (B550); it is now {penalty}."
    if act.maneuver is Maneuver.WAIT:
        yield "Say what they are waiting for. Each time a foe acts, you are asked whether that is it."
    if now.asked.interrupts:
        yield "For a stop thrust, choose a thrust and set Yards to how far the foe came."
    if (
        now.is_held
        and opens
        and not (now.can_move or now.scene.is_pinned(now.me.id))
        and act.maneuver is Maneuver.MOVE
    ):
        yield "Held: they cannot move away from here."
    if opens and now.scene.is_pinned(now.me.id) and not now.me.stunned:
        yield _while_pinned(now)
    if now.me.stunned:
        yield "Stunned: they can only Do Nothing, and then roll to recover."
    if opens and act.maneuver in ALL_OUT_ATTACKS:
        yield "No defense until their next turn."
    if opens and act.maneuver is Maneuver.ALL_OUT_DOUBLE and act.move == Move.GRAPPLE:
        yield "Then strike the part that is held, for extra damage."
    if opens and act.maneuver in COMMITTED_ATTACKS:
        yield f"Defenses at {signed(committed_defense(now, act))}, and no retreat."
    for grip in (*in_the_way(now, act), *in_that_hand(now.me, act)):
        yield f"This needs the hand, so they drop their {grip.item or 'weapon'}."
    if pulls_into_the_blow(now, act, act.target):
        yield "Grapple and Strike: this blow does extra damage."


def _while_pinned(now: Turn) -> str:
    if not now.plays_moves:
        return "Pinned: they cannot attack or defend. They may only try to break free."
    if now.moves:
        wait = now.rules.grappling.seconds_between_pin_escapes
        return (
            f"Pinned: they can only try to break free, or Do Nothing. One try is allowed in {wait} seconds."
        )
    next_try = min(hold.next_try for hold in now.scene.holds_on(now.me.id) if hold.pins)
    return f"Pinned: they cannot attack or defend. They may next try to break free in round {next_try}."


def working_of(odds: Forecast) -> Iterator[Sum | Note]:
    now, act = odds.now, odds.act
    if made := odds.attempt:
        yield worked("To hit", made.aim.skill)
        for defense in odds.defenses:
            yield worked(
                f"Foe's best: {defense.parry.name if defense.parry else spoken(defense.kind)}", defense.score
            )
    if contest := odds.contest or odds.then:
        yield worked("Rolls against", contest.ours)
        if contest.theirs:
            yield worked("Foe rolls against", contest.theirs)
    if dealt := damage(now, act):
        strike = now.strike(act.move)
        yield worked_damage(f"Damage, {spoken(strike.damage_type) if strike else 'crushing'}", dealt)
    if made:
        only = "The odds are for this attack alone, and count a critical hit as normal damage."
        yield Note(only, now.rules.critical_results)
