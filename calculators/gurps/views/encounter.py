"""The odds of a whole fight, in words and charts."""

from collections.abc import Iterator

from cornerman.kit import Block, Estimates, Fact, Note, Result, Rules, Steps, counted, percent

from ..model.fight.encounter import MOST_ROUNDS, Curve, Trials
from ..model.fight.policy import obvious_act
from ..model.fight.scenes import turn_of
from ..model.scene.state import Scene
from .fight.names import Names
from .orders import unusual_orders

_TACTICS = (
    "Unless standing orders say otherwise, each fighter makes a plain Attack at the torso, with whatever "
    "does most to that foe. They draw a weapon that is far better, and aim elsewhere if the torso is barely "
    "hurt. They attack whoever attacks them, make their best defense, retreat when they can, and never flee."
)
_LEFT_OUT = (
    "Only those who pick targets make a Deceptive or Telegraphic Attack. Nobody starts to feint or grapple, "
    "or to use a technique or extra effort, so clever players will do better. There is no map: everyone is "
    "in reach, and nobody is flanked."
)


def odds_result(rules: Rules, trials: Trials, curve: Curve | None = None) -> Result:
    names, wins = Names(trials.scene), trials.wins
    leader, draws = max(wins, key=lambda side: wins[side].times), trials.draws
    fates = {"Dropped": trials.dropped, "Killed": trials.killed}
    if any(trials.fled(each.id).times for each in trials.fighters):
        fates["Fled"] = trials.fled
    fighters = {f"{names[each.id]} ({each.side})": each for each in trials.fighters}
    is_a_draw = draws.times > wins[leader].times
    return Result(
        values=_values(trials, names) | _curve_values(curve),
        headline=f"A draw, {percent(draws.chance)}"
        if is_a_draw
        else f"{leader} wins {percent(wins[leader].chance)}",
        facts=[
            Fact("Margin", f"±{percent((draws if is_a_draw else wins[leader]).margin)}"),
            Fact("Rounds", f"{trials.mean_rounds:.0f}"),
            Fact("Fights played", f"{trials.runs:,}"),
        ],
        warnings=list(_unknown_damage(trials.scene, names)),
        lead=[
            Estimates(
                "Who wins",
                {side: [each] for side, each in wins.items()} | ({"Nobody": [draws]} if draws.times else {}),
                sides={side: side for side in wins},
            ),
            Estimates(
                "How each fighter ends",
                {label: [fate(each.id) for fate in fates.values()] for label, each in fighters.items()},
                sides={label: each.side for label, each in fighters.items()},
                columns=list(fates),
                caption="Dropped is unconscious, dying or dead. The thin line is the margin of error (95%).",
            ),
            *(curve_blocks(curve) if curve else []),
        ],
        working=list(_tactics(rules, trials.scene, names)),
    )


def curve_blocks(curve: Curve) -> list[Block]:
    name, side, wins = curve.fighter.profile.fighter.name, curve.fighter.side, curve.wins
    if count := curve.even_at:
        found = wins[count - 1]
        chance = f"{side} then wins {percent(found.chance)}, ±{percent(found.margin)}"
        summary = f"{count} × {name} comes nearest to an even fight. {chance}."
    else:
        summary = f"With up to {len(wins)} × {name}, {side} wins less than half of the time."
    line = {f"{side} wins": [0, *(each.chance for each in wins)]}
    points = ", ".join(f"{percent(each.chance)} with {at}" for at, each in enumerate(wins, 1))
    chart = Steps(
        "",
        f"Number of {name}",
        line,
        summary=f"{side} wins {points}.",
        marked=count,
        are_chances=True,
        is_sloped=True,
        side=side,
    )
    return [Note(summary), chart]


def _values(trials: Trials, names: Names) -> dict[str, object]:
    return {
        "runs": trials.runs,
        "p_win": {side: each.chance for side, each in trials.wins.items()},
        "p_draw": trials.draws.chance,
        "margin": trials.margin,
        "mean_rounds": trials.mean_rounds,
        "fighters": [
            {
                "name": names[each.id],
                "side": each.side,
                "p_down": trials.dropped(each.id).chance,
                "p_dead": trials.killed(each.id).chance,
                "p_fled": trials.fled(each.id).chance,
            }
            for each in trials.fighters
        ],
    }


def _curve_values(curve: Curve | None) -> dict[str, object]:
    return {"curve": curve and [each.chance for each in curve.wins], "even_at": curve and curve.even_at}


def _tactics(rules: Rules, scene: Scene, names: Names) -> Iterator[Note]:
    yield Note(_TACTICS)
    for me in (each for each in scene.fighters if each.is_in):
        told = list(unusual_orders(me.orders, names[me.orders.foe] if me.orders.foe else ""))
        if me.profile.fighter.ranged_attacks and (yards := obvious_act(turn_of(rules, scene, me.id)).yards):
            told.append(f"shoots from {counted(yards, 'yard')}")
        if told:
            yield Note(f"{names[me.id]} {', '.join(told)}.")
    yield Note(_LEFT_OUT)
    yield Note(f"Every roll is made as in Run a fight. One that lasts over {MOST_ROUNDS} rounds is a draw.")


def _unknown_damage(scene: Scene, names: Names) -> Iterator[Note]:
    for me in (each for each in scene.fighters if each.is_in):
        attacks = (*me.profile.fighter.attacks, *me.profile.fighter.ranged_attacks)
        if unknown := [each.name for each in attacks if each.is_a_strike and not each.dice]:
            listed = ", ".join(unknown)
            yield Note(f"{names[me.id]} has no damage dice for {listed}, so that counts as harmless here.")
