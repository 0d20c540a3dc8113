"""The two tests of training: who is spared Fear, and who has the full range of options."""

from cornerman.kit import Rule, Rules, Ruling

from .fighter import Fighter


def art_level_needed(rules: Rules, dx: int) -> int:
    return dx - rules.untrained_fighters.art_default


def has_full_options(rules: Rules, dx: int, melee_skill: int | None, art_skill: int | None) -> bool:
    if melee_skill is not None and melee_skill >= dx:
        return True
    return art_skill is not None and art_skill >= art_level_needed(rules, dx)


def may_use(rules: Rules, option: Rule, *, full_options: bool) -> bool:
    return not option.off and (full_options or rules.untrained_fighters.relation(option).verdict != "barred")


def must_check_for_fear(rules: Rules, fighter: Fighter) -> bool:
    if _is_steady(fighter):
        return False
    if (art := fighter.training.art_skill) is None:
        return True
    return not rules.readings.any_art_skill_avoids_fear and art < art_level_needed(rules, fighter.dx or 0)


def fear_rulings(rules: Rules, fighter: Fighter) -> list[Ruling]:
    rests_on_art = fighter.training.art_skill is not None and not _is_steady(fighter)
    return [rules.untrained_fighters.ruling.art_and_fear] if rests_on_art else []


def _is_steady(fighter: Fighter) -> bool:
    """Whether the fighter is spared Fear, whatever their Art or Sport skill."""
    skills, traits = fighter.training, fighter.traits
    is_trained = skills.melee_skill is not None or skills.ranged_skill is not None
    return is_trained or traits.combat_reflexes or bool(traits.unfazeable)
