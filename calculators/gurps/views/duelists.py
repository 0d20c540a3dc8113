"""A `Fighter`, as the inputs of a duel."""

from cornerman.kit import Rules

from ..model.attacks import gain_at, most_targeted
from ..model.damage import DamageType
from ..model.defenses import Defender, Defense, Kind, defenses
from ..model.fighter import Attack, Fighter
from ..model.locations import Location
from .by_place import by_place_text
from .combat_fields import THREATS, Means, means_of
from .duel_form import FOE, YOU, Corner
from .victims import trait_inputs


def corner_inputs(
    rules: Rules,
    corner: Corner,
    fighter: Fighter,
    attack: Attack | None,
    defense: Defense | None,
    against: DamageType | None,
) -> dict[str, object]:
    """`against` is the other's type of damage. None stands for what is not known."""
    dr = fighter.dr(rules, Location.TORSO, against)
    covered = {at: known for at in fighter.armor if (known := fighter.dr(rules, at, against)) is not None}
    inputs = {
        "skill": attack and attack.level,
        "damage": attack and attack.dice,
        "type": attack and attack.damage_type,
        "means": attack and means_of(attack),
        "targeted": by_place_text(_targeted(rules, fighter, attack) if attack else []),
        "defense": defense and max(defense.score.value, 1),
        "dodges": bool(defense and defense.kind is Kind.DODGE),
        "hp": fighter.hp,
        "ht": fighter.ht,
        "dr": dr,
        "other_dr": by_place_text([(at, other) for at, other in covered.items() if other != (dr or 0)]),
        **trait_inputs(fighter.traits),
    }
    return {corner.prefix + name: value for name, value in inputs.items()}


def guards(rules: Rules, fighter: Fighter, attack: Attack | None, met: Means | None) -> list[Defense]:
    """The defenses left to one who makes `attack` each turn, best first. Dodge loses a tie, to reeling."""
    attacked_with = frozenset([attack.weapon] if attack else [])
    standing = Defender(
        dodge=fighter.dodge, parries=fighter.parries, block=fighter.block, attacked_with=attacked_with
    )
    usable = (each for each in defenses(rules, standing, THREATS[met or Means.SWING]) if not each.barred)
    return sorted(usable, key=lambda each: (-each.score.value, each.kind is Kind.DODGE))


def inputs_for(
    rules: Rules, fighter: Fighter, attack: Attack, foe: Fighter, foe_attack: Attack
) -> dict[str, object]:
    """For a link to the duel, in which each takes their best defense."""

    def side(corner: Corner, one: Fighter, own: Attack, met: Attack) -> dict[str, object]:
        best = next(iter(guards(rules, one, own, means_of(met))), None)
        return corner_inputs(rules, corner, one, own, best, met.damage_type)

    return side(YOU, fighter, attack, foe_attack) | side(FOE, foe, foe_attack, attack)


def _targeted(rules: Rules, fighter: Fighter, attack: Attack) -> list[tuple[Location, int]]:
    if rules.targeted_attack.off:
        return []
    levels = ((at, min(gain_at(rules, fighter, attack, at), most_targeted(rules, at))) for at in Location)
    return [(at, bought) for at, bought in levels if bought]
