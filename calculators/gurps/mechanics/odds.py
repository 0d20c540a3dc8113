"""The chance that an attack gets past a defense."""

from functools import cache

from cornerman.kit import Rules

from .rolls import success_roll


class Odds:
    """Remembers each roll, since one comparison asks for the same few hundreds of times."""

    def __init__(self, rules: Rules) -> None:
        self._attack = cache(lambda skill, telegraphic: success_roll(rules, skill, telegraphic=telegraphic))
        self.defends = cache(lambda defense: success_roll(rules, defense, is_defense=True).p_success)

    def lands(self, skill: int, defense: int, *, telegraphic: bool = False) -> float:
        """A critical hit, or a hit that the defense fails to stop. Both scores are final."""
        attack = self._attack(skill, telegraphic)
        ordinary_hit = attack.p_success - attack.p_critical_success
        return attack.p_critical_success + ordinary_hit * (1 - self.defends(defense))
