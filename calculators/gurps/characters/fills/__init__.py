"""What a character supplies to each calculator.

A fill names every input that it answers for, so that one pick clears the last. It gives None for a figure
that the sheet lacks, and the calculator then asks for it.
"""

from typing import TYPE_CHECKING

from cornerman.kit.lazy import on_demand

if TYPE_CHECKING:
    from .combinations import combination, combination_foe, combination_odds
    from .defenses import defender, riposte, riposte_foe
    from .holds import grapple_and_strike, kiss_the_wall, twofer
    from .rolls import best_attack, critical_hits, targeted_attack, untrained
    from .spending import sparring_partner, student
else:
    __getattr__ = on_demand(
        __name__,
        {
            "combinations": ("combination", "combination_foe", "combination_odds"),
            "defenses": ("defender", "riposte", "riposte_foe"),
            "holds": ("grapple_and_strike", "kiss_the_wall", "twofer"),
            "rolls": ("best_attack", "critical_hits", "targeted_attack", "untrained"),
            "spending": ("sparring_partner", "student"),
        },
    )

__all__ = [
    "best_attack",
    "combination",
    "combination_foe",
    "combination_odds",
    "critical_hits",
    "defender",
    "grapple_and_strike",
    "kiss_the_wall",
    "riposte",
    "riposte_foe",
    "sparring_partner",
    "student",
    "targeted_attack",
    "twofer",
    "untrained",
]
