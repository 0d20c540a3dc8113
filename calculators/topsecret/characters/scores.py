"""The scores on an agent's sheet that a technique may use."""

from collections.abc import Collection

from cornerman.kit import Sheet, Skill

from ..model.scene.state import Agent, Style, StyleName, Weapon
from .agent import STYLES

ANY_STYLE = tuple(STYLES.values())
TRAINED_STYLES = tuple(style for style in ANY_STYLE if style != STYLES["basic_melee"])
MARTIAL_ARTS = (STYLES["oriental_martial_arts"],)


def styles_of(agent: Sheet, allowed: Collection[str] = ANY_STYLE) -> list[Skill]:
    """The agent's fighting styles, best first."""
    styles = [skill for skill in agent.skills if skill.rank is not None and skill.name in allowed]
    return sorted(styles, key=lambda skill: -skill.level)


def weapons_of(agent: Sheet, *, ranged: bool = True) -> list[Skill]:
    """The agent's weapon skills, best first."""
    weapons = [skill for skill in agent.skills if skill.rank is None and (ranged or skill.use != "ranged")]
    return sorted(weapons, key=lambda skill: -skill.level)


def style_named(title: str) -> StyleName:
    """The style with this title. A typed skill has no title, and counts as Oriental Martial Arts."""
    return next((each for each in StyleName if STYLES[each] == title), StyleName.ORIENTAL_MARTIAL_ARTS)


def agent_of(sheet: Sheet) -> Agent:
    styles = (Style(style_named(each.name), each.level, each.rank) for each in styles_of(sheet))
    weapons = (Weapon(each.name, each.level, each.use == "ranged") for each in weapons_of(sheet))
    return Agent(
        sheet.name, tuple(styles), tuple(weapons), sheet.attributes.get("con"), sheet.attributes.get("wil")
    )


def level_of(skill: Skill | None) -> int | None:
    return skill.level if skill else None
