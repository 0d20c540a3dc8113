"""The fighter who has points to spend, and what they become once they have."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from cornerman.kit import Rules

from ..fighters.fighter import Attack, Fighter, Parry, UnarmedSkill
from ..fighters.figures import KICKING_SKILLS, Difficulty, unarmed_bonus, weapon_master_bonus
from ..fighters.moves import Move
from ..fighters.parry import base_parry
from ..fighters.skill_cost import points_in
from ..fighters.techniques import kicking_levels, targeted_levels, with_attack
from ..locations import Location


class Style(StrEnum):
    KARATE = auto()
    BRAWLING = auto()
    BOXING = auto()
    WEAPON = auto()
    WEAPON_MASTER = auto()

    @property
    def unarmed_skill(self) -> UnarmedSkill | None:
        return None if self in (Style.WEAPON, Style.WEAPON_MASTER) else UnarmedSkill(self)

    @property
    def kicks(self) -> bool:
        return self.unarmed_skill in KICKING_SKILLS


_DIFFICULTIES = {
    Style.BRAWLING: Difficulty.EASY,
    Style.BOXING: Difficulty.AVERAGE,
    Style.KARATE: Difficulty.HARD,
}


@dataclass(frozen=True)
class Student:
    fighter: Fighter
    """The fighter. If their DX is not known, more skill never adds damage."""
    style: Style
    attacks: tuple[Attack, ...]
    """The attacks that are compared: the punch or the weapon, and then any kick."""
    invested: int | None = None
    """The points in the skill so far."""

    @property
    def skill(self) -> int:
        return self.attacks[0].level

    def points_in_skill(self, rules: Rules) -> int | None:
        """The points in the skill so far. None if they were not given and cannot be worked out from DX."""
        if self.invested is None and self.fighter.dx is not None and self.style in _DIFFICULTIES:
            return points_in(rules, _DIFFICULTIES[self.style], self.skill - self.fighter.dx)
        return self.invested

    def kicking(self, rules: Rules, attack: Attack) -> int | None:
        """The student's levels of Kicking, or None if this attack is not a kick."""
        return kicking_levels(rules, self.skill, attack.level) if attack.move is Move.KICK else None

    def damage_gain(self, rules: Rules, raised: int) -> int:
        """The extra damage per die from raising the skill."""
        return self._damage_bonus(rules, self.skill + raised) - self._damage_bonus(rules, self.skill)

    def with_skill(self, rules: Rules, raised: int) -> Fighter:
        """The fighter with the skill raised, along with each attack, technique and Parry that is based on
        it."""
        fighter, skill, gain = self.fighter, self.attacks[0].skill, self.damage_gain(rules, raised)
        own = [each for each in fighter.attacks if each.skill == skill]

        def attack(was: Attack) -> Attack:
            return replace(was, level=was.level + raised, dice=was.dice and was.dice + gain * was.dice.count)

        def parry(was: Parry) -> Parry:
            more = base_parry(rules, was.level + raised).value - base_parry(rules, was.level).value
            return replace(was, level=was.level + raised, score=was.score + more)

        level, training, weapons = self.skill + raised, fighter.training, {each.weapon for each in own}
        bare = {self.style.unarmed_skill: level} if self.style.unarmed_skill else {}
        return replace(
            fighter,
            attacks=tuple(attack(each) if each in own else each for each in fighter.attacks),
            parries=tuple(parry(each) if each.name in weapons else each for each in fighter.parries),
            techniques=tuple(
                replace(each, level=each.level + raised * (each.skill == skill))
                for each in fighter.techniques
            ),
            training=replace(
                training,
                melee_skill=max(training.melee_skill or 0, level),
                unarmed={**training.unarmed, **bare},
            ),
        )

    def trained(self, rules: Rules, raised: int, name: str, kicks: int, at: Location, aiming: int) -> Fighter:
        """The fighter with levels added to the skill and, for the named attack, to Kicking and Targeted
        Attack."""
        fighter = self.with_skill(rules, raised)
        attack = next(each for each in fighter.attacks if each.name == name)
        targeted = targeted_levels(rules, fighter, attack)
        targeted |= {at: targeted.get(at, 0) + aiming} if aiming else {}
        return with_attack(rules, fighter, replace(attack, level=attack.level + kicks), targeted)

    def _damage_bonus(self, rules: Rules, skill: int) -> int:
        if (dx := self.fighter.dx) is None:
            return 0
        if self.style is Style.WEAPON_MASTER:
            return weapon_master_bonus(rules, skill - dx)
        return unarmed_bonus(rules, self.style.unarmed_skill, skill - dx)
