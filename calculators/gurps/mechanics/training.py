"""Who counts as trained."""

from cornerman.kit import Rules


def has_full_options(rules: Rules, dx: int, melee_skill: int | None, art_skill: int | None) -> bool:
    if melee_skill is not None and melee_skill >= dx:
        return True
    return art_skill is not None and art_skill + rules.untrained_fighters.art_default >= dx
