"""Driving a grappled foe into something: what Kiss the Wall and Twofers share."""

from dataclasses import dataclass

from cornerman.kit import Choice, Dice, Note, Refusal, Rules, Term, number

from .fields import level_field
from .wording import critical_miss

SKILLS = {"dx": "DX", "brawling": "Brawling", "sumo": "Sumo Wrestling", "wrestling": "Wrestling"}
SKILL_FIELD = Choice("Roll against", SKILLS)
SKILL_LEVEL_FIELD = level_field("Skill level", hint="Needed unless you roll DX.", hide_if={"skill": ["dx"]})
CANNOT_BE_RAMMED = ("foot",)


@dataclass(frozen=True)
class Rammer:
    skill: str
    level: int
    dx: int

    @classmethod
    def of(cls, skill: str, skill_level: int | None, dx: int) -> "Rammer":
        level = dx if skill == "dx" else skill_level
        if level is None:
            raise Refusal("skill_level", f"Give your level in {SKILLS[skill]}, or roll against DX.")
        return cls(skill, level, dx)

    @property
    def base(self) -> Term:
        return Term(SKILLS[self.skill], self.level)

    def damage_bonus(self, rules: Rules, dice: Dice) -> Term:
        label = f"{SKILLS[self.skill]} at DX{number(f'{self.level - self.dx:+}')}"
        if self.skill == "brawling":
            earned = self.level - self.dx >= rules.brawling.bonus_over_dx
            return Term(label, rules.brawling.damage_per_die * dice.count if earned else 0, rules.brawling)
        times = 1 if rules.readings.flat_wrestling_bonus else dice.count
        return Term(label, self._wrestling_bonus(rules) * times, rules.wrestling)

    def rulings(self, rules: Rules, dice: Dice) -> list[Note]:
        if dice.count > 1 and self._wrestling_bonus(rules) and not rules.readings.flat_wrestling_bonus:
            text = f"By our unofficial ruling, the {SKILLS[self.skill]} bonus counts for each die."
            return [Note(text, rules.kiss_the_wall)]
        return []

    def _wrestling_bonus(self, rules: Rules) -> int:
        if self.skill not in ("sumo", "wrestling"):
            return 0
        if self.level - self.dx >= rules.wrestling.greater_over_dx:
            return rules.wrestling.greater_st
        return rules.wrestling.lesser_st if self.level - self.dx >= rules.wrestling.lesser_over_dx else 0


def check_ram_target(rules: Rules, target: str) -> None:
    if target in CANNOT_BE_RAMMED:
        raise Refusal(
            "target", "You cannot ram a foe feet first. Pick another location.", rules.kiss_the_wall
        )


def slip(rules: Rules, skill: int, damage: Dice) -> list[list[str]]:
    cost = f"You slip, lose the grapple, and take {number(damage)} crushing to your own face."
    return critical_miss(rules, skill, cost)
