"""A duel's inputs. Both fighters have the same ones, and the foe's names begin with `foe_`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cornerman.kit import Choice, DiceText, Field, Menu, Number, Rules, Seat, Switch

from . import victims
from .body import NEEDS_OTHER_DAMAGE
from .by_place import ArmorList, LevelList
from .combat_fields import means_field
from .damage_types import DamageText
from .fields import deceptive_field, level_field, target_field, telegraphic_field

MOST_HP = 100
"""The limit on HP. The work grows with one fighter's HP times the other's."""
FieldOf = Callable[[Rules], Field]


@dataclass(frozen=True)
class Side:
    prefix: str
    whose: str
    """The word that starts each label."""

    def seat(self, label: str) -> Seat:
        return Seat(
            label, gives=self._own("hp ht dr other_dr high_pain_threshold low_pain_threshold fitness male")
        )

    def attack(self) -> Menu:
        gives = self._own("skill damage type means targeted")
        return Menu("Attack with", seat="foe" if self.prefix else "fighter", gives=gives)

    def defends_with(self) -> Menu:
        gives = self._own("defense dodges")
        return Menu("Defends with", seat="foe" if self.prefix else "fighter", gives=gives, adapts=True)

    def stands(self, label: str) -> Switch:
        return Switch(label, hint="For a chosen character.", more=True, means=self._means("", "foe_stands"))

    def skill(self) -> Number:
        return level_field(f"{self.whose} skill", means=self._means("attack_skill", ""))

    def damage(self) -> DiceText:
        return DamageText(f"{self.whose} damage", f"{self.prefix}type", means=self._means("damage", ""))

    def type(self) -> Choice:
        return replace(
            victims.type_field(means=self._means("damage_type", "")), label=f"{self.whose} damage type"
        )

    def defense(self) -> Number:
        return level_field(f"{self.whose} defense", means=self._means("", "foe_defense"))

    def dodges(self) -> Switch:
        return Switch(f"{self.whose} defense is Dodge")

    def hp(self) -> Number:
        return replace(victims.hp_field(f"{self.whose} HP", means=self._means("", "foe_hp")), most=MOST_HP)

    def ht(self) -> Number:
        return level_field(f"{self.whose} HT", means=self._means("", "foe_ht"))

    def dr(self) -> Number:
        return victims.dr_field(f"{self.whose} DR", means=self._means("", "foe_dr"))

    def target(self) -> FieldOf:
        barred_if = {
            place: {self.prefix + name: values for name, values in when.items()}
            for place, when in NEEDS_OTHER_DAMAGE.items()
        }
        return target_field(f"{self.whose} target", barred_if=barred_if, means=self._means("target", ""))

    def telegraphic(self) -> FieldOf:
        return lambda rules: replace(
            telegraphic_field(more=True, means=self._means("telegraphic", ""))(rules),
            label=f"{self.whose} attack is Telegraphic",
        )

    def deceptive(self) -> FieldOf:
        return lambda rules: replace(
            deceptive_field(more=True, means=self._means("deceptive", ""))(rules),
            label=f"{self.whose} Deceptive levels",
            hint="",
        )

    def other_dr(self) -> ArmorList:
        label, hint = f"{self.whose} DR elsewhere", "Such as: face 0, arm 2."
        return ArmorList(label, hint=hint, more=True, means=self._means("", "foe_other_dr"))

    def targeted(self) -> FieldOf:
        label, hint = f"{self.whose} Targeted Attacks", "Levels bought, such as: vitals 2."
        return lambda rules: LevelList(label, hint=hint, more=True, option=rules.targeted_attack)

    def means(self) -> Choice:
        return means_field(f"{self.whose} kind of attack", means=self._means("attack_means", ""))

    def high_pain(self) -> Switch:
        return victims.trait_field(
            f"{self.whose} High Pain Threshold", means=self._means("", "foe_high_pain")
        )

    def low_pain(self) -> Switch:
        return victims.trait_field(f"{self.whose} Low Pain Threshold", means=self._means("", "foe_low_pain"))

    def fitness(self) -> Choice:
        return victims.fitness_field(f"{self.whose} fitness", means=self._means("", "foe_fitness"))

    def male(self, label: str) -> Switch:
        return victims.male_field(label, means=self._means("", "foe_male"))

    def _own(self, names: str) -> list[str]:
        return [self.prefix + name for name in names.split()]

    def _means(self, ours: str, foes: str) -> str:
        return foes if self.prefix else ours


YOU = Side("", "Your")
FOE = Side("foe_", "Foe's")
