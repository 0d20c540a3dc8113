"""Kiss the Wall and the two Twofers."""

from dataclasses import replace

from cornerman.kit import Fact, Note, Result, Sum, number, signed, unofficial

from ..model.attacks.attack_roll import Attempt, attempt_at, ram_damage, twofer_ram
from ..model.attacks.ramming import BadRam, Ramming, check_ram, ram_rulings
from ..model.attacks.turn import Turn
from ..model.errors import Forbidden
from ..model.fight.hold_scenes import defense_modifiers, holding
from ..model.fighters.fighter import UnarmedSkill
from ..model.maneuvers import Stance
from ..model.modifiers import Why
from ..model.scene.steps import Act, Kind
from . import grappling
from .refusals import Messages, refusing
from .rolls import critical_miss, roll_fact, roll_headline, roll_list, unrollable, what_happens
from .working import Labels, as_sum, damage_sum

SKILLS: dict[str, str] = {
    "dx": "DX",
    UnarmedSkill.BRAWLING: "Brawling",
    UnarmedSkill.SUMO: "Sumo Wrestling",
    UnarmedSkill.WRESTLING: "Wrestling",
}
LABELS: Labels = {
    Ramming.BOTH_HANDS: "Dual-Weapon Attack",
    Ramming.HARD_SURFACE: "Hard surface",
    Ramming.TWO_FOES: "Two foes at once",
    Ramming.TWO_SKULLS: "Two skulls",
}
MESSAGES: Messages = {
    BadRam.FEET_FIRST: "You cannot ram a foe feet first. Pick another location.",
    BadRam.LYING_DOWN: "Against a foe who is lying down, the target must be the face or the skull.",
}


def one_held_foe(now: Turn, act: Act) -> Result:
    """The answer for driving one held foe into a wall, or into the second foe."""
    rules, now = now.rules, holding(now, act.foe, hands=2)
    with refusing(dict.fromkeys(BadRam, "target"), MESSAGES):
        check_ram(now, act)
    made = attempt_at(now, act)
    roll, dice, held = _roll(now, made), ram_damage(now, act).dice, defense_modifiers(now, made.threat)
    damage, dodge, parry = number(dice), held[Kind.DODGE], held[Kind.PARRY]
    posture = sum(part.amount for part in dodge.parts if part.reason is Stance.POSTURE)
    defenses = (
        f"Dodge {signed(dodge.value)}, or Parry {signed(parry.value)} with a free hand. No Block or retreat."
    )
    defenses += f" That includes {signed(posture)} for lying down." if posture else ""
    breakage = (
        "Defends normally. The body weighs as much as its ST, and may break a parrying weapon if that is "
        f"{rules.parrying_heavy_weapons.weight_multiple} times the weapon's weight or more."
    )
    into_a_foe = [
        ["The held foe", defenses],
        ["The second foe", breakage],
        ["Either defends", "No one is hurt."],
        ["Neither defends", f"Each takes {damage} crushing."],
    ]
    into_a_wall = [["The foe defends", defenses], ["It lands", f"The foe takes {damage} crushing."]]
    slip = critical_miss(
        rules, roll.total, f"You slip, lose the grapple, and take {damage} crushing to your own face."
    )
    two = bool(act.second_foe)
    return Result(
        values={**({"grapple_rolls": None} if two else {}), "roll": roll.total, "damage": str(dice)},
        headline=roll_headline(made.aim.roll),
        facts=[
            roll_fact(rules, roll),
            Fact("Each takes" if two else "Crushing", damage),
            grappling.held_fact(held),
        ],
        warnings=unrollable(rules, [roll]),
        lead=[what_happens([*(into_a_foe if two else into_a_wall), *slip])],
        working=[
            roll,
            *([Note("Only the worse of the two locations counts.", rules.twofers)] if two else []),
            *_damage(now, act),
        ],
    )


def two_held_foes(now: Turn, act: Act) -> Result:
    rules, grapples = now.rules, list[Sum]()
    for place, target in enumerate((act.target, act.second_target), 1):
        with refusing(
            {Forbidden.GRAPPLE_TARGET: "target" if place == 1 else "second_target"}, whose=f"Foe {place}"
        ):
            skill = attempt_at(now, replace(act, target=target)).aim.skill
        grapples.append(as_sum(f"Grapple {place}", skill, {**_labels(now), Why.SKILL: "Grapple skill"}))
    now = holding(now, act.foe, act.second_foe, hands=1)
    made, levels = twofer_ram(now, act), [grapple.total for grapple in grapples]
    roll, dice, held = _roll(now, made), ram_damage(now, act).dice, defense_modifiers(now, made.threat)
    outcomes = [
        ["Against the grapples", "Each foe defends normally."],
        ["Only one holds", "You keep that hold, and cannot ram."],
        ["Both hold", f"Roll the ram. Being held, each has {grappling.held_text(held)}"],
        ["Neither defends", f"Each takes {number(dice)} crushing where held."],
        *critical_miss(rules, roll.total, "On the ram: the usual effects; see the book."),
        ["Afterward", "This is an All-Out Attack, so you have no defenses."],
    ]
    return Result(
        values={"grapple_rolls": levels, "roll": roll.total, "damage": str(dice)},
        headline=f"Grapple {roll_list(levels)}; ram {number(roll.total)}",
        facts=[*(roll_fact(rules, each) for each in (*grapples, roll)), Fact("Each takes", number(dice))],
        warnings=unrollable(rules, [*grapples, roll]),
        lead=[what_happens(outcomes)],
        working=[*grapples, roll, *_damage(now, act)],
    )


def _labels(now: Turn) -> Labels:
    ram, dx = now.me.profile.ram, now.me.profile.dx
    bonus = f"{SKILLS[ram.skill]} at DX{number(f'{ram.level - dx:+}')}"
    return {**grappling.WORKING, **LABELS, Why.SKILL: SKILLS[ram.skill], Ramming.SKILL_BONUS: bonus}


def _roll(now: Turn, made: Attempt) -> Sum:
    return as_sum("Ram", made.aim.skill, _labels(now))


def _damage(now: Turn, act: Act) -> list[Sum | Note]:
    """The working for a ram's damage, and the rulings that it rests on."""
    damage = ram_damage(now, act)
    title, rulings = (
        "Damage to each" if act.second_foe else "Damage",
        ram_rulings(now, act, damage.dice.count),
    )
    return [damage_sum(title, damage, _labels(now)), *map(unofficial, rulings)]
