"""Types of damage as sheets and players write them, and the two inputs that may hold one."""

from collections.abc import Mapping
from dataclasses import dataclass

from cornerman.kit import Choice, DiceText, Refusal
from cornerman.kit.typed import tidy

from ..model.damage import DamageType
from ..model.fighters.notation import DAMAGE_TYPES
from .working import spoken


@dataclass(frozen=True)
class TypeChoice(Choice):
    def parse(self, name: str, raw: object) -> str:
        return super().parse(name, DAMAGE_TYPES.get(tidy(raw), raw))


@dataclass(frozen=True)
class DamageText(DiceText):
    """An input for damage dice, which has a menu of damage types beside it."""

    type_input: str = "type"

    def check_against(self, name: str, raw: object, values: Mapping[str, object]) -> None:
        written, chosen = DAMAGE_TYPES.get(tidy(raw).rpartition(" ")[2]), values[self.type_input]
        if written and written != chosen:
            differ = f"says {spoken(written)}, but the damage type is {spoken(DamageType(str(chosen)))}"
            raise Refusal(name, f"{self.label} {differ}. Change one of them.")
