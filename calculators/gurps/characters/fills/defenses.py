"""Fills for the calculators that ask how someone defends."""

from collections.abc import Iterator

from cornerman.kit import Pick, Rules, Sheet, Skill, signed

from ...model.fighter import Parry, UnarmedSkill
from .. import questions
from ..defenses import block_of, dodge_of, parries_of, spare_parries
from .picking import Inputs, pick_from, warn_if_unskilled


def riposte(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    parry = _pick_parry(rules, sheet, pick)
    return {
        "skill": parry and parry.level,
        "enhanced_parry": parry.enhanced_parry if parry else 0,
        "weapon_modifier": parry.weapon_modifier if parry else 0,
        "combat_reflexes": questions.has_combat_reflexes(sheet),
        "db": sheet.attributes.get("shield_db"),
    }


def riposte_foe(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    parry = _pick_parry(rules, sheet, pick)
    return {
        "foe_defense": parry and parry.score,
        "foe_other_hand_score": parry.score if parry and parry.unarmed else None,
        "foe_dodge_score": dodge_of(rules, sheet),
        "foe_block_score": block_of(rules, sheet),
    }


def defender(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    """Their best defense, until the user picks another."""
    warn_of_gaps(rules, sheet, pick)
    # A bare-handed Parry loses a tie, since it may do worse against a weapon.
    ready = sorted(_defenses(rules, sheet), key=lambda each: (-each[0].level, _fears_weapons(each[1])))
    spare = [(_entry(parry), parry) for parry in spare_parries(rules, sheet)]
    chosen = pick_from(pick, "Defends with", [*ready, *spare], lambda each: each[0])
    if chosen is None:
        return {"defense": None}
    entry, parry = chosen
    _warn_of_bare_hands(rules, pick, parry)
    return {"defense": entry.level}


def _defenses(rules: Rules, sheet: Sheet) -> Iterator[tuple[Skill, Parry | None]]:
    yield from ((_entry(parry), parry) for parry in parries_of(rules, sheet))
    for name, score in (("Dodge", dodge_of(rules, sheet)), ("Block", block_of(rules, sheet))):
        if score is not None:
            yield Skill(name, score), None


def _entry(parry: Parry) -> Skill:
    return Skill(f"Parry ({parry.name})", parry.score)


def _pick_parry(rules: Rules, sheet: Sheet, pick: Pick) -> Parry | None:
    warn_of_gaps(rules, sheet, pick)
    parries = [*parries_of(rules, sheet), *spare_parries(rules, sheet)]
    parry = pick_from(pick, "Parry with", parries, lambda parry: Skill(parry.name, parry.level))
    _warn_of_bare_hands(rules, pick, parry)
    return parry


def _fears_weapons(parry: Parry | None) -> bool:
    return parry is not None and parry.fears_weapons


def _warn_of_bare_hands(rules: Rules, pick: Pick, parry: Parry | None) -> None:
    if parry and parry.fears_weapons:
        penalties = f"{signed(rules.parry.bare_hands_against_weapon)} against a swung weapon"
        if parry.unarmed_skill is UnarmedSkill.BOXING:
            penalties += f", or {signed(rules.parry.boxing_against_kick)} against a kick"
        pick.warn(f"This Parry is bare-handed. Not counted: {penalties}.")


def warn_of_gaps(rules: Rules, sheet: Sheet, pick: Pick) -> None:
    warn_if_unskilled(pick, sheet)
    lacks_dodge = dodge_of(rules, sheet) is None
    if not sheet.whole:
        lacking = "Dodge, weapons or shield" if lacks_dodge else "weapons"
        pick.warn(f"This character was saved with no {lacking}, so each Parry is from skill alone.")
    elif lacks_dodge:
        pick.warn("The sheet gives no Dodge, which may be the better defense.")
