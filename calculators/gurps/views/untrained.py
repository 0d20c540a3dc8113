"""An untrained fighter's nerve and options, turn by turn."""

from functools import partial
from typing import Any

from cornerman.kit import (
    Cell,
    Fact,
    Note,
    Replay,
    Result,
    Rolled,
    Rule,
    Rules,
    Table,
    number,
    percent,
    signed,
    unofficial,
)

from ..model.fight.fear import CoinToss, Fright, FrightRoll
from ..model.fighters.profile import Profile
from ..model.fighters.training import art_level_needed, fear_rulings, may_use
from ..model.scene.events import News, Noted
from ..model.scene.state import Conduct
from .working import Labels, as_sum

LABELS: Labels = {
    Fright.WILL: "Will",
    Fright.FEARLESSNESS: "Fearlessness",
    Fright.OWN_SCORE: "Sheet's Fright Check",
    Fright.IN_COMBAT: "Heat of battle",
    Fright.LEADERSHIP: "Leadership",
    Fright.CAP: "Capped at {}",
}
_MANEUVERS = {Conduct.ATTACKS: "All-Out Attack (Determined)", Conduct.DEFENDS: "All-Out Defense"}


def answer(rules: Rules, profile: Profile, check: FrightRoll | None, story: Replay[Any, Any, None]) -> Result:
    """The answer. `check` is None for a fighter who is spared Fear."""
    rolls = [event for event in story.events if isinstance(event, Rolled)]
    roll, conduct = check and check.roll, _conduct(check, rolls)
    advice, rulings = _advice(rules, conduct), fear_rulings(rules, profile.fighter)
    if roll and not roll.can_roll:
        rulings.append(rules.fright_check.ruling.too_low)
    if not profile.full_options:
        rulings.append(rules.untrained_fighters.ruling.riposte_and_combinations)
    return Result(
        values={
            "must_check": check is not None,
            "fright_target": roll and roll.skill,
            "p_pass": roll and roll.p_success,
            "full_options": profile.full_options,
            "status": conduct.value,
        },
        headline=_headline(check, conduct, len(rolls) - 1),
        facts=[
            Fact(f"Passes at {number(roll.skill)}", percent(roll.p_success))
            if roll
            else Fact("Coin Toss", "No"),
            Fact("Options", "All" if profile.full_options else "Limited"),
        ],
        warnings=[Note(advice, rules.untrained_fighters)] if advice else [],
        lead=story.log(partial(_entry, {id(each): turn for turn, each in enumerate(rolls)})),
        working=[
            *([as_sum("Fright Check", check.target, LABELS)] if check else []),
            *_reasons(rules, profile),
            *map(unofficial, rulings),
        ],
        blocks=[_options(rules, profile.full_options)],
        next_roll=story.next_roll(partial(_prompt, len(rolls))),
    )


def _conduct(check: FrightRoll | None, rolls: list[Rolled[FrightRoll | CoinToss]]) -> Conduct:
    if not check:
        return Conduct.UNAFRAID
    if not rolls:
        return Conduct.READY if check.can_roll else Conduct.FRIGHTENED
    last = rolls[-1].purpose.outcome(rolls[-1].total)
    return last if isinstance(last, Conduct) else Conduct.STEADY if last.succeeded else Conduct.FRIGHTENED


def _prompt(turn: int, asked: FrightRoll | CoinToss) -> str:
    if isinstance(asked, FrightRoll):
        return f"Fright Check: {asked.roll.success_up_to} or less passes"
    return f"Coin Toss, turn {turn}: {asked.attacks_up_to} or less attacks"


def _entry(turns: dict[int, int], event: object) -> str:
    match event:
        case Noted(News.CANNOT_ROLL):
            return "The Fright Check is too low to roll, and fails."
        case Rolled(FrightRoll() as check, _, total):
            return f"Fright Check: {total} {'passes' if check.outcome(total).succeeded else 'fails'}."
        case Rolled(CoinToss() as toss, _, total):
            return f"Turn {turns[id(event)]}: {total}, {_MANEUVERS[toss.outcome(total)]}."
    return ""


def _headline(check: FrightRoll | None, conduct: Conduct, turn: int) -> str:
    if not check:
        return "No Fright Check"
    return {
        Conduct.READY: f"Fright Check: {check.roll.success_up_to} or less",
        Conduct.FRIGHTENED: "Fails the Fright Check",
        Conduct.STEADY: "Passes the Fright Check",
        Conduct.ATTACKS: f"Turn {turn}: All-Out Attack",
        Conduct.DEFENDS: f"Turn {turn}: All-Out Defense",
    }[conduct]


def _advice(rules: Rules, conduct: Conduct) -> str:
    match conduct:
        case Conduct.FRIGHTENED:
            return "Roll on the book's Fright Check Table or, if the GM prefers, drop any weapon and run."
        case Conduct.STEADY:
            return "Withdraw with Move maneuvers, or fight and roll each turn."
        case Conduct.ATTACKS:
            bonus = signed(rules.all_out_attack.determined_to_hit)
            return f"Attack the closest threat at {bonus}, with no defenses."
        case Conduct.DEFENDS:
            bonus = signed(rules.all_out_defense.increased_defense)
            return (
                f"Back away from the closest foe with Dodge {bonus}. "
                "A ready weapon or shield lets Parry or Block take the bonus instead."
            )
    return ""


def _reasons(rules: Rules, profile: Profile) -> list[Note]:
    if profile.fighter.traits.unfazeable:
        fear = "An Unfazeable fighter makes no Fright Check."
    else:
        spared = "This fighter has neither." if profile.fearful else "This fighter is spared."
        fear = f"Combat training or Combat Reflexes avoids Fear. {spared}"
    dx = profile.dx
    needed = f"a melee skill at {dx}, or an Art or Sport skill at {art_level_needed(rules, dx)}"
    qualifies = "This fighter qualifies." if profile.full_options else "This fighter falls short."
    return [
        Note(fear, rules.untrained_fighters),
        Note(f"Full options take {needed}. {qualifies}", rules.untrained_fighters),
    ]


def _options(rules: Rules, full_options: bool) -> Table:
    options: list[Rule] = [
        rules.all_out_attack,
        rules.all_out_defense,
        rules.telegraphic_attack,
        rules.committed_attack,
        rules.defensive_attack,
        rules.feint,
        rules.deceptive_attack,
        rules.defensive_grip,
        rules.rapid_strike,
        rules.riposte,
        rules.combinations,
    ]
    allowed, barred = Cell("Allowed", "good"), Cell("Barred", "bad")
    rows: list[list[str | Cell]] = [
        [option.title, allowed if may_use(rules, option, full_options=full_options) else barred]
        for option in options
        if not option.off
    ]
    return Table("What this fighter may use", ["Maneuver or option", "Status"], rows)
