from dataclasses import dataclass
from typing import Annotated

from cornerman.kit import Choice, Fact, Note, Result, Rules, Sum, Term, calculator, number

from .characters import fills
from .mechanics.damage import Damage, thrust
from .mechanics.fields import level_field, modifier_field
from .mechanics.grappled import held_defenses, held_fact, rammed_defenses
from .mechanics.locations import grapple_at, strike_at, target_field
from .mechanics.ramming import SKILL_FIELD, SKILL_LEVEL_FIELD, Rammer, check_ram_target, slip
from .mechanics.rolls import success_roll
from .mechanics.wording import critical_miss, roll_fact, roll_headline, roll_list, unrollable, what_happens

METHODS = {"grapple_both": "Grapple both", "ram": "Ram with one"}


@dataclass(frozen=True)
class Collision:
    """What the two methods have in common."""

    rammer: Rammer
    thrust: Damage
    targets: dict[str, str]
    """Each foe's location, under the name of its input."""
    modifier: Term

    @property
    def two_skulls(self) -> bool:
        return set(self.targets.values()) == {"skull"}


@calculator(
    "Twofer",
    pages=["twofers"],
    example={
        "method": "grapple_both",
        "st": 15,
        "dx": 13,
        "skill": "wrestling",
        "skill_level": 18,
        "target": "skull",
        "second_target": "skull",
    },
    rulings=["flat_wrestling_bonus"],
    fills={"Fighter": fills.twofer},
)
def calculate(
    rules: Rules,
    *,
    method: Annotated[str, Choice("Method", METHODS)],
    st: Annotated[int, level_field("Your ST")],
    dx: Annotated[int, level_field("Your DX")],
    skill: Annotated[str, SKILL_FIELD],
    skill_level: Annotated[int | None, SKILL_LEVEL_FIELD] = None,
    target: Annotated[str, target_field("Where on foe 1", hint="A grapple takes less than this penalty.")],
    second_target: Annotated[str, target_field("Where on foe 2")],
    grapple_skill: Annotated[
        int | None,
        level_field(
            "Grapple skill", hint="Blank: the same as the ram.", more=True, hide_if={"method": ["ram"]}
        ),
    ] = None,
    modifier: Annotated[int, modifier_field(hint="To every roll.", more=True)] = 0,
) -> Result:
    """What do I roll to knock two foes together, and what does each take?"""
    collision = Collision(
        Rammer.of(skill, skill_level, dx),
        thrust(rules, st),
        {"target": target, "second_target": second_target},
        Term("Other modifiers", modifier),
    )
    return _ram(rules, collision) if method == "ram" else _grapple_both(rules, collision, grapple_skill)


def _grapple_both(rules: Rules, collision: Collision, grapple_skill: int | None) -> Result:
    grip = Term("Grapple skill", grapple_skill) if grapple_skill else collision.rammer.base
    both_hands = Term("Dual-Weapon Attack", rules.dual_weapon_attack.penalty, rules.dual_weapon_attack)
    grapples = [
        Sum(f"Grapple {place}", [grip, both_hands, grapple_at(rules, target, name), collision.modifier])
        for place, (name, target) in enumerate(collision.targets.items(), 1)
    ]
    ram = Sum("Ram", [collision.rammer.base, collision.modifier])
    damage = collision.thrust.plus(
        Term("Two foes at once", rules.twofers.grapple_both_damage, rules.twofers),
        Term("Two skulls", rules.twofers.two_skulls_damage if collision.two_skulls else 0, rules.twofers),
    )
    levels = [grapple.total for grapple in grapples]
    rows = [
        ["Against the grapples", "Each foe defends normally."],
        ["Only one holds", "You keep that hold, and cannot ram."],
        ["Both hold", f"Roll the ram. Being held, each has {held_defenses(rules)}"],
        ["Neither defends", f"Each takes {number(damage.dice)} crushing where held."],
        *critical_miss(rules, ram.total, "On the ram: the usual effects; see the book."),
        ["Afterward", "This is an All-Out Attack, so you have no defenses."],
    ]
    return Result(
        values={"grapple_rolls": levels, "roll": ram.total, "damage": str(damage.dice)},
        headline=f"Grapple {roll_list(levels)}; ram {number(ram.total)}",
        facts=[
            *(roll_fact(rules, roll) for roll in (*grapples, ram)),
            Fact("Each takes", number(damage.dice)),
        ],
        warnings=unrollable(rules, [*grapples, ram]),
        lead=[what_happens(rows)],
        working=[
            *grapples,
            ram,
            damage.working("Damage to each"),
            Note("By our unofficial ruling, the grapples take no off-hand penalty.", rules.twofers),
            Note(
                "By our unofficial ruling, the ram has no penalty, and one defense saves both.", rules.twofers
            ),
        ],
    )


def _ram(rules: Rules, collision: Collision) -> Result:
    check_ram_target(rules, collision.targets["target"])
    worse = min(
        (strike_at(rules, target) for target in collision.targets.values()), key=lambda term: term.amount
    )
    ram = Sum("Ram", [collision.rammer.base, worse, collision.modifier])
    hard = rules.kiss_the_wall.hard_surface_damage if collision.two_skulls else 0
    damage = collision.thrust.plus(
        Term("Two skulls", hard, rules.twofers), collision.rammer.damage_bonus(rules, collision.thrust.dice)
    )
    breakage = (
        "Defends normally. The body weighs as much as its ST, and may break a parrying weapon if that is "
        f"{rules.parrying_heavy_weapons.weight_multiple} times the weapon's weight or more."
    )
    rows = [
        ["The held foe", rammed_defenses(rules)],
        ["The second foe", breakage],
        ["Either defends", "No one is hurt."],
        ["Neither defends", f"Each takes {number(damage.dice)} crushing."],
        *slip(rules, ram.total, damage.dice),
    ]
    return Result(
        values={"grapple_rolls": None, "roll": ram.total, "damage": str(damage.dice)},
        headline=roll_headline(success_roll(rules, ram.total)),
        facts=[roll_fact(rules, ram), Fact("Each takes", number(damage.dice)), held_fact(rules)],
        warnings=unrollable(rules, [ram]),
        lead=[what_happens(rows)],
        working=[
            ram,
            Note("Only the worse of the two locations counts.", rules.twofers),
            damage.working("Damage to each"),
            *collision.rammer.rulings(rules, collision.thrust.dice),
        ],
    )
