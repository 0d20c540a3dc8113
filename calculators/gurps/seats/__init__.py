"""Builds a scene from a calculator's seats. Each holds a character or nobody, and any typed overrides."""

from .defenses import choose_defense, warn_of_gaps
from .seated import TYPED_ATTACK, Seated, grappled, scene_of, threat_of

SIZE_RULING = "size_of_the_target_alone"
BODY_RULINGS = (SIZE_RULING, "many_limbs_as_two", "bare_skin_stays_dr_1", "split_dr_as_ballistic")
"""The switches that a blow may read, depending on who is seated."""

__all__ = [
    "BODY_RULINGS",
    "SIZE_RULING",
    "TYPED_ATTACK",
    "Seated",
    "choose_defense",
    "grappled",
    "scene_of",
    "threat_of",
    "warn_of_gaps",
]
