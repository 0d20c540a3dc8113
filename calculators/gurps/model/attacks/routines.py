"""The Combinations that a fighter brings to a fight."""

from cornerman.kit import Rules, remembered

from ..anatomy import can_aim
from ..bodies import HUMAN
from ..errors import AMOUNTS, Fault, Misstep, require
from ..fighters.fighter import Attack, UnarmedSkill
from ..fighters.moves import Move
from ..fighters.profile import Profile
from ..fighters.repertoire import techniques_of
from ..locations import Location
from ..play import MoveRule, Shape
from ..scene.steps import DUAL_WEAPON, RAPID_STRIKE, WHIRLWIND, Routine, RoutinePart
from .combinations import FEWEST_ATTACKS, MOST_ATTACKS, Combination, Part, design

_IN_A_SERIES = (Shape.STRIKE, Shape.GRAPPLE, Shape.HOLD, Shape.ATTACK_THEN_CONTEST, Shape.SHOVE)


def routine_moves(rules: Rules, profile: Profile) -> list[str]:
    plain = [each.name for each in profile.plain_attacks]
    throws = [Move.THROW] if profile.unarmed(UnarmedSkill.JUDO) and Move.GRAPPLE in plain else []
    return [*plain, *throws, *series_techniques(rules, profile)]


def series_techniques(rules: Rules, profile: Profile) -> dict[str, Attack]:
    """The techniques that can be part of a series: those rolled to hit, with no maneuver of their own."""
    known = techniques_of(rules, profile.fighter).items()
    return {name: each for name, each in known if each.rule and fits_a_series(each.rule)}


def fits_a_series(rule: MoveRule) -> bool:
    return not rule.maneuvers and rule.shape in _IN_A_SERIES


def _attack(rules: Rules, profile: Profile, move: str) -> Attack:
    if move in (Move.GRAPPLE, Move.THROW):
        return profile.grapple
    return profile.strikes.get(move) or series_techniques(rules, profile).get(move, profile.grapple)


@remembered
def combination_of(rules: Rules, profile: Profile, routine: Routine) -> Combination:
    """A Routine as a Combination, for its penalty and setups. Each attack's level is worked out when made."""
    attacks = [_attack(rules, profile, part.move) for part in routine.parts]

    def as_part(part: RoutinePart) -> Part:
        if part.move == Move.THROW:
            return Part(part.move, profile.grapple.level, Move.THROW)
        attack = _attack(rules, profile, part.move)
        is_free = attack.rule and attack.rule.words.pays_for_the_target
        target = part.target if part.target in HUMAN.places and not is_free else Location.TORSO
        return Part(part.move, attack.level, attack.move or Move.TECHNIQUE, target)

    parts, master = list(map(as_part, routine.parts)), all(attack.master for attack in attacks)
    return design(rules, parts, points=routine.points, master=master, each_hand=routine.each_hand)


def check_routine(rules: Rules, profile: Profile, routine: Routine) -> None:
    if routine.name in ("", RAPID_STRIKE, DUAL_WEAPON, WHIRLWIND):
        raise Misstep(Fault.NOT_ALLOWED, "name")
    require("attacks", len(routine.parts), range(FEWEST_ATTACKS, MOST_ATTACKS + 1))
    require("points", routine.points, AMOUNTS)
    for part in routine.parts:
        require("move", part.move, routine_moves(rules, profile))
        strike = profile.strikes.get(part.move)
        if strike and strike.damage_type:
            open_to_it = [
                at for at in Location if can_aim(strike.damage_type, at, tight_beam=strike.tight_beam)
            ]
            require("target", part.target, open_to_it)
    if not combination_of(rules, profile, routine).usable:
        raise Misstep(Fault.NEEDS_POINTS)
