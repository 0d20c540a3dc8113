"""The fighter who has points to spend, and what they become once they have."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from cornerman.kit import Rules

from ..attacks.routines import fits_a_series
from ..attacks.turn import Turn
from ..fighters.fighter import Attack, Fighter, Learned, Parry, UnarmedSkill
from ..fighters.figures import KICKING_SKILLS, Difficulty, unarmed_bonus, weapon_master_bonus
from ..fighters.moves import Move
from ..fighters.parry import base_parry
from ..fighters.skill_cost import points_in
from ..fighters.techniques import HardTechnique, kicking, kicking_levels, targeted_levels, with_attack
from ..locations import Location
from .purchases import NO_LEVELS, Levels, levels_of
from .weighing import does_known_harm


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
    """The attacks that are compared: the punch and any kick, or the uses of a weapon."""
    invested: int | None = None
    """The points in the skill so far."""
    has_techniques: bool = False
    """The strikes that are built on the skill are compared too. That needs a whole character."""

    @property
    def skill(self) -> int:
        return self.attacks[0].level

    @property
    def shoots(self) -> bool:
        return bool(self.attacks[0].ranged)

    def points_in_skill(self, rules: Rules) -> int | None:
        """The points in the skill so far. None if they were not given and cannot be worked out from DX."""
        if self.invested is None and self.fighter.dx is not None and self.style in _DIFFICULTIES:
            return points_in(rules, _DIFFICULTIES[self.style], self.skill - self.fighter.dx)
        return self.invested

    def kicking(self, rules: Rules, attack: Attack) -> int | None:
        """The student's levels of Kicking, or None if this attack is not a kick."""
        return (
            kicking_levels(rules, self.skill, attack.level)
            if attack.move is Move.KICK and not attack.rule
            else None
        )

    def techniques(self, now: Turn) -> list[Attack]:
        """The skill's strikes that an Attack maneuver can make as they are."""
        skill = self.has_techniques and self.style.unarmed_skill
        known = filter(None, map(now.attack, now.moves if skill else ()))
        return [
            each
            for each in known
            if each.unarmed_skill is skill
            and does_known_harm(each)
            and each.rule
            and fits_a_series(each.rule)
        ]

    def ladder(self, rules: Rules, attack: Attack) -> list[Levels]:
        """What can be added to the attack as a technique of its own, from nothing."""
        if (held := self.kicking(rules, attack)) is not None:
            return levels_of(kicking(rules), held)
        if (
            not (rule := attack.rule)
            or (default := rule.figures.default.get(attack.unarmed_skill or "")) is None
        ):
            return [NO_LEVELS]
        technique = HardTechnique(rules, rule.figures.cap - default)
        levels = levels_of(technique, technique.nearest(attack.level - self.skill - default))
        each = rules.technique_cost.points_per_level
        return [Levels(n, n * each) for n, _ in levels] if rule.words.is_average else levels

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

        if self.shoots:
            shots = (attack(each) if each.skill == skill else each for each in fighter.ranged_attacks)
            return replace(fighter, ranged_attacks=tuple(shots))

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
            learned=tuple(
                replace(each, level=each.level + raised * (each.skill == skill.casefold()))
                for each in fighter.learned
            ),
            training=replace(
                training,
                melee_skill=max(training.melee_skill or 0, level),
                unarmed={**training.unarmed, **bare},
            ),
        )

    def trained(
        self, rules: Rules, raised: int, was: Attack, added: int, at: Location, aiming: int
    ) -> Fighter:
        """The fighter with levels added to the skill and, for one attack, to it and its Targeted Attack."""
        fighter = self.with_skill(rules, raised)
        if self.shoots:
            return fighter
        if attack := next((each for each in fighter.attacks if each.name == was.name), None):
            targeted = targeted_levels(rules, fighter, attack)
            targeted |= {at: targeted.get(at, 0) + aiming} if aiming else {}
            return with_attack(rules, fighter, replace(attack, level=attack.level + added), targeted)
        assert was.rule
        learned = Learned(was.rule.page.title, was.level + raised + added, self.attacks[0].skill.casefold())
        return replace(fighter, learned=(*fighter.learned, learned)) if added else fighter

    def _damage_bonus(self, rules: Rules, skill: int) -> int:
        if (dx := self.fighter.dx) is None:
            return 0
        if self.style is Style.WEAPON_MASTER:
            return weapon_master_bonus(rules, skill - dx)
        return unarmed_bonus(rules, self.style.unarmed_skill, skill - dx)
