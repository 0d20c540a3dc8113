"""What the name of a weapon skill says of the weapons that it is for. Names are in lower case."""

from collections.abc import Mapping

from .figures import Difficulty

FENCING = {"main-gauche", "rapier", "saber", "smallsword"}
ONE_HANDED_SWORDS = {"broadsword", "rapier", "saber", "shortsword", "smallsword"}
FLAILS = {"flail", "two-handed flail", "kusari"}
TWO_HANDED = {"polearm", "staff", "two-handed axe/mace", "two-handed flail", "two-handed sword", "bow"}
_AVERAGE = {"axe/mace", "polearm", "spear", "staff", "two-handed axe/mace", "two-handed sword"}
DIFFICULTIES = {
    **dict.fromkeys(("knife", "shield"), Difficulty.EASY),
    **dict.fromkeys(sorted(FENCING | ONE_HANDED_SWORDS | _AVERAGE), Difficulty.AVERAGE),
    **dict.fromkeys(sorted(FLAILS), Difficulty.HARD),
}
"""The difficulty of each weapon skill that defaults to DX."""
_DRAWN_AS = {
    **dict.fromkeys(ONE_HANDED_SWORDS, "sword"),
    "main-gauche": "knife",
    "thrown weapon (knife)": "knife",
    "guns (pistol)": "pistol",
    **dict.fromkeys(("guns (rifle)", "guns (shotgun)", "guns (submachine gun)"), "long arm"),
}


def fast_draw_level(levels: Mapping[str, int], skill: str, weapon: str) -> int | None:
    """The Fast-Draw level for a weapon. Its specialty may name the kind of weapon, the skill or the
    weapon."""
    specialties = (_DRAWN_AS.get(skill), skill, weapon.lower())
    return max(
        (levels[key] for each in specialties if (key := f"fast-draw ({each})") in levels), default=None
    )
