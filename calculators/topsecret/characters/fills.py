"""The pieces of a calculator's `fills`. Each gives None for an input that the sheet cannot supply."""

from collections.abc import Collection

from cornerman.kit import Pick, Rules, Sheet, Skill

from .agent import STYLES

ANY_STYLE = tuple(STYLES.values())
TRAINED_STYLES = tuple(style for style in ANY_STYLE if style != STYLES["basic_melee"])
MARTIAL_ARTS = (STYLES["oriental_martial_arts"],)


def styles_of(sheet: Sheet, allowed: Collection[str]) -> list[Skill]:
    """Best first."""
    styles = [skill for skill in sheet.skills if skill.rank is not None and skill.name in allowed]
    return sorted(styles, key=lambda skill: -skill.level)


def weapons_of(sheet: Sheet, *, ranged: bool = True) -> list[Skill]:
    """Best first."""
    weapons = [skill for skill in sheet.skills if skill.rank is None and (ranged or skill.use != "ranged")]
    return sorted(weapons, key=lambda skill: -skill.level)


def style(sheet: Sheet, pick: Pick, allowed: Collection[str], name: str = "skill") -> dict[str, object]:
    chosen = pick("Style", styles_of(sheet, allowed))
    return {name: chosen and chosen.level}


def style_and_level(rules: Rules, sheet: Sheet, pick: Pick) -> dict[str, object]:
    chosen = pick("Style", styles_of(sheet, ANY_STYLE))
    return {"skill": chosen and chosen.level, "level": chosen and chosen.rank}


def weapon(sheet: Sheet, pick: Pick, *, ranged: bool = True) -> dict[str, object]:
    chosen = pick("Weapon", weapons_of(sheet, ranged=ranged))
    return {"weapon_skill": chosen and chosen.level}


def attribute(sheet: Sheet, key: str, name: str) -> dict[str, object]:
    return {name: sheet.attributes.get(key)}
