"""A fighter's choice of what to do, with the odds of each option."""

from collections.abc import Iterator
from dataclasses import replace

from cornerman.kit import Fact, Note, Sum, number, percent, signed, unofficial

from ...model.fight.acts import act_menus
from ...model.fight.events import RAPID_STRIKE, Act, Special, Style
from ...model.fight.forecasts import Forecast, Forecaster
from ...model.fight.onsets import counter_for, damage, pulls_into_the_blow
from ...model.fight.repertoire import Repertoire
from ...model.maneuvers import ALL_OUT_ATTACKS, COMMITTED_ATTACKS, Maneuver
from ..combat_fields import MANEUVERS
from ..working import name_of, spoken
from .names import FACINGS, Names, move_name, series_name, style_name, worked, worked_damage
from .offers import Menu, Moment, Option
from .reminders import crippling_reminder

_TITLES = {
    "maneuver": "Maneuver",
    "favors": "Better defense",
    "limp": "Defends",
    "posture": "Posture",
    "series": "Attacks",
    "move": "With",
    "foe": "Foe",
    "second_foe": "Second foe",
    "facing": "From",
    "damaging": "To injure",
    "target": "Target",
    "shield_side": "On the shield side",
    "second_target": "Second target",
    "hands": "Hands",
    "hard_surface": "Hard surface",
    "style": "Option",
}
_MANEUVERS = MANEUVERS | {Maneuver.MOVE: "Move, or other"}
_WITHOUT_ODDS = ("favors", "limp", "hands", "hard_surface")


def acting(now: Repertoire, names: Names, act: Act) -> Moment:
    menus, forecaster = act_menus(now), Forecaster(now)
    forecast = forecaster(act)

    def options(name: str, acts: list[Act]) -> Iterator[Option]:
        for other in acts:
            chosen = getattr(other, name) == getattr(act, name)
            foreseen = forecast if other == act else forecaster(other)
            if chosen or not foreseen or foreseen.can_roll or name != "target":
                chance = foreseen.chance if foreseen else None
                odds = "" if chance is None or name in _WITHOUT_ODDS else percent(chance)
                yield Option(_label(now, names, name, other), other, chosen, odds)

    return Moment(
        _headline(now, names, act),
        choice=act,
        facts=list(_facts(now, forecaster, act, forecast)) if forecast else [],
        notes=list(_notes(now, act)),
        menus=[
            Menu(name, _TITLES[name], list(options(name, acts)), "folded" if name == "facing" else "closed")
            for name, acts in menus.alternatives(act)
        ],
        working=[*_working(now, act, forecast), *map(unofficial, forecaster.rulings(act, forecast))]
        if forecast
        else [],
        next="End the turn" if act.move == Special.NOTHING else "" if act.move else MANEUVERS[act.maneuver],
    )


def _headline(now: Repertoire, names: Names, act: Act) -> str:
    who = names[now.me.id]
    if not act.foe:
        return f"{who}'s turn"
    if not act.move:
        return f"{who} evaluates {names[act.foe]}"
    again = " again" if now.turn.opening else ""
    verb = "feints at" if now.is_feint(act) else "struggles with" if now.is_contest(act) else "attacks"
    return f"{who} {verb} {names[act.foe]}{again if verb == 'attacks' else ''}"


def _label(now: Repertoire, names: Names, name: str, act: Act) -> str:
    value = getattr(act, name)
    match name:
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
        case "facing":
            return FACINGS[value]
        case "target" | "second_target":
            return name_of(value) if value else "Random"
        case "hands":
            return "Both" if value > 1 else "One"
        case "style":
            if counter_for(now, replace(act, style=Style())):
                return "Riposte" if value == Style() else f"{style_name(value)}, no Riposte"
            return style_name(value)
    return "Yes" if value else "No"


def _facts(now: Repertoire, forecaster: Forecaster, act: Act, forecast: Forecast) -> Iterator[Fact]:
    if contest := forecast.contest:
        yield Fact("Rolls against", number(contest.ours.value))
        yield Fact(
            "Foe",
            "Loses" if contest.outright else number(contest.theirs.value) if contest.theirs else "See book",
        )
        if forecast.chance is not None:
            yield Fact("Wins", percent(forecast.chance))
        return
    assert forecast.onset
    yield Fact("Skill", number(forecast.onset.aim.skill.value))
    best = forecast.defenses[0] if forecast.defenses else None
    yield Fact(
        f"Foe's {name_of(best.kind)}" if best and best.kind else "Defense",
        number(best.score.value) if best else "None",
    )
    yield Fact("Both hold" if act.move == Special.GRAPPLE_BOTH else "Lands", percent(forecast.chance or 0))
    if harm := forecaster.harm(act, forecast):
        yield Fact("Avg injury", f"{harm.mean_injury:.1f}")


def _notes(now: Repertoire, act: Act) -> Iterator[str]:
    opens = now.turn.opening is None
    if act.series == RAPID_STRIKE and not (now.me.routines or now.turn.series):
        yield "For a Combination instead, tap this fighter in the roster and add one."
    yield from crippling_reminder(now.me)
    if now.me.stunned:
        yield "Stunned: they can only Do Nothing, and then roll to recover."
    if opens and act.maneuver in ALL_OUT_ATTACKS:
        yield "No defense until their next turn."
    if opens and act.maneuver is Maneuver.ALL_OUT_DOUBLE and act.move == Special.GRAPPLE:
        yield "Then strike the part that is held, for extra damage."
    if opens and act.maneuver in COMMITTED_ATTACKS:
        yield f"Defenses at {signed(now.rules.committed_attack.own_defense)}, and no retreat."
    if pulls_into_the_blow(now, act, act.target):
        yield "Grapple and Strike: this blow does extra damage."


def _working(now: Repertoire, act: Act, forecast: Forecast) -> Iterator[Sum | Note]:
    if contest := forecast.contest:
        yield worked("Rolls against", contest.ours)
        if contest.theirs:
            yield worked("Foe rolls against", contest.theirs)
    if made := forecast.onset:
        yield worked("To hit", made.aim.skill)
        for defense in forecast.defenses:
            yield worked(
                f"Foe's best: {defense.parry.name if defense.parry else spoken(defense.kind)}", defense.score
            )
    if dealt := damage(now, act):
        strike = now.me.profile.strikes.get(act.move)
        yield worked_damage(f"Damage, {spoken(strike.damage_type) if strike else 'crushing'}", dealt)
    if made:
        only = "The odds are for this attack alone, and count a critical hit as normal damage."
        yield Note(only, now.rules.critical_results)
