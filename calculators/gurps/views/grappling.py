"""A held foe's defenses, and All-Out Grapple and Strike."""

from collections.abc import Iterator, Mapping

from cornerman.kit import Fact, Note, Result, Rules, number, signed, unofficial

from ..model.attacks.attack_roll import attempt_at, damage_bonuses, pulls_into_the_blow
from ..model.attacks.held_foes import Grappling, rests_on_the_head_ruling
from ..model.attacks.turn import Turn
from ..model.damage import Damage
from ..model.fight.hold_scenes import after_grapple, defense_modifiers
from ..model.fighters.moves import Move
from ..model.maneuvers import Stance
from ..model.modifiers import Total
from ..model.scene.reasons import InPlay
from ..model.scene.steps import Act, Kind
from . import blows
from .rolls import critical_miss, roll_fact, unrollable, what_happens
from .working import Labels, as_sum, damage_sum, name_of

LABELS: Labels = {
    Grappling.OWN_THRUST: "Your thrust",
    Grappling.BLOW: "Damage modifier",
    Grappling.LONG_WEAPON: "Long weapon",
    Grappling.STRONG: "As All-Out Attack (Strong)",
}
WORKING: Labels = {**blows.LABELS, **LABELS, Stance.MANEUVER: "Maneuver", InPlay.GM: "Other modifiers"}


def held_text(held: Mapping[Kind, Total]) -> str:
    kinds = (Kind.PARRY, Kind.BLOCK, Kind.DODGE)
    return "".join(f"{name_of(kind)} {signed(held[kind].value)}, " for kind in kinds) + "no retreat."


def held_fact(held: Mapping[Kind, Total]) -> Fact:
    return Fact("Foe's Parry / Dodge", f"{signed(held[Kind.PARRY].value)} / {signed(held[Kind.DODGE].value)}")


def answer(now: Turn, grab: Act, blow: Act, usual: Damage | None) -> Result:
    """The answer. `usual` is the blow's own damage with its working, or None if only the book has it."""
    rules, attack = now.rules, now.me.profile.strikes[blow.move]
    holding, missed = (after_grapple(now, grab, holds=holds) for holds in (True, False))
    made = attempt_at(holding, blow)
    grapple = as_sum("Grapple", attempt_at(now, grab).aim.skill, WORKING)
    strike = as_sum("Strike", made.aim.skill, WORKING)
    held, strong = defense_modifiers(holding, made.threat), pulls_into_the_blow(holding, blow, blow.target)
    if_held, if_free = (
        Total.of(*damage_bonuses(each, blow, attack, blow.target)) for each in (holding, missed)
    )
    damage, thrusts = usual and usual.plus(*if_held.parts), attack.move is not Move.SWING
    by_ruling = thrusts and grab.target and blow.target and rests_on_the_head_ruling(grab.target, blow.target)
    outcomes = [
        ["Against the grapple", "The foe defends normally."],
        ["Grapple holds", f"The strike does {_dealt(usual, if_held)}. Against it: {held_text(held)}"],
        ["Grapple fails", f"The strike does {_dealt(usual, if_free)}, against normal defenses."],
        *critical_miss(rules, grapple.total, "On the grapple: the usual effects; see the book."),
        *critical_miss(rules, strike.total, "On the strike: the usual effects; see the book."),
        ["Afterward", "Keep the hold or let go. You have no defenses."],
    ]
    return Result(
        values={
            "grapple_roll": grapple.total,
            "strike_roll": strike.total,
            "strong_bonus": strong,
            "damage": damage and str(damage.dice),
        },
        headline=f"Grapple {number(grapple.total)}, strike {number(strike.total)}",
        facts=[
            roll_fact(rules, grapple),
            roll_fact(rules, strike),
            Fact("Damage", _dealt(usual, if_held, unknown="Book's")),
            held_fact(held),
        ],
        warnings=[*unrollable(rules, [grapple, strike]), *([] if strong else _no_bonus(rules, thrusts))],
        lead=[what_happens(outcomes)],
        working=[
            grapple,
            strike,
            *([damage_sum("Damage", damage, WORKING)] if damage else []),
            *([unofficial(rules.all_out_grapple_and_strike.ruling.head)] if by_ruling else []),
        ],
    )


def _dealt(usual: Damage | None, bonuses: Total, unknown: str = "the book's damage") -> str:
    if usual:
        return number(usual.plus(*bonuses.parts).dice)
    return f"{unknown} {signed(bonuses.value)}" if bonuses.value else unknown


def _no_bonus(rules: Rules, thrusts: bool) -> Iterator[Note]:
    why = "the strike is not at the held location" if thrusts else "only a thrusting attack earns it"
    yield Note(f"No damage bonus: {why}.", rules.all_out_grapple_and_strike)
