"""What a saved character supplies to each calculator.

A fill names every input that it answers for, even to empty it, so that one pick clears the last.
It leaves out a required input that the sheet cannot supply.
"""

from collections.abc import Sequence

from cornerman.kit import Pick, Rules, Sheet, Skill

from ..model.combinations import MOST_ATTACKS, combination_penalty
from ..model.damage import thrust, top_st
from ..model.locations import Location
from ..model.parry import base_parry, reflexes
from ..model.techniques import targeted_attack as aiming
from ..model.training import has_full_options
from ..views.ramming import SKILLS as RAMMING_SKILLS
from . import questions
from .lines import Line, lines_of
from .names import UNARMED, family, plain

Inputs = dict[str, object]


def critical_hits(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    attacks = [attack.entry for attack in lines_of(rules, sheet)]
    others = sorted(sheet.skills, key=lambda skill: (skill.use == "other", skill.name))
    attributes = questions.attributes_as_skills(sheet, *questions.ATTRIBUTE_NAMES)
    return _known(skill=_level(pick("Roll against", [*attacks, *others, *attributes])))


def best_attack(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    attack = _pick_attack(pick, "Attack with", lines_of(rules, sheet))
    return _known(skill=attack and attack.entry.level) | {
        "master": _is_master(sheet, [attack] if attack else []),
        "untrained": not rules.untrained_fighters.off and _is_untrained(rules, sheet),
    }


def combination(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    rows = _pick_rows(rules, sheet, pick)
    return {"master": _is_master(sheet, rows), "points": 0} | {
        f"attacks.{place}.{column}": value
        for place, attack in enumerate(rows, 1)
        for column, value in _row(attack).items()
    }


def combination_odds(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    """The picked attacks as a Combination at default, with no levels bought."""
    rows = _pick_rows(rules, sheet, pick)
    master = _is_master(sheet, rows)
    if not rows:
        return {"master": master}
    penalty = combination_penalty(rules, len(rows), master).value
    levels = {f"attacks.{place}.level": attack.entry.level + penalty for place, attack in enumerate(rows, 1)}
    return {**levels, "remaining_penalty": -penalty, "master": master}


def targeted_attack(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    attacks = [attack for attack in lines_of(rules, sheet) if attack.target]
    attack = _pick_attack(pick, "Attack with", attacks)
    if attack is None:
        return {"grapple": False, "points": 0}
    grapple = attack.move == "grapple"
    if not (attack.target and attack.is_aimed):
        return {"skill": attack.entry.level, "grapple": grapple, "points": 0}
    skill = _unaimed_level(rules, attack, attacks)
    location, technique = aiming(rules, Location(attack.target), grapple)
    bought = min(max(attack.entry.level - skill - location.amount, 0), technique.steps[-1])
    return {"skill": skill, "grapple": grapple, "points": technique.cost(bought), "target": attack.target}


def riposte(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    skill = _pick_parry(rules, sheet, pick)
    return _known(skill=_level(skill)) | {
        "enhanced_parry": questions.enhanced_parry(sheet, skill) if skill else 0,
        "combat_reflexes": questions.has_combat_reflexes(sheet),
    }


def riposte_foe(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    return {"foe_defense": defender(rules, sheet, pick).get("defense")}


def defender(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    """A foe's Parry, with no shield. What is kept of a sheet gives no Dodge."""
    skill = _pick_parry(rules, sheet, pick)
    if skill is None:
        return {}
    bonus = reflexes(rules, questions.has_combat_reflexes(sheet))
    return {"defense": _base_parry(rules, sheet, skill) + bonus.amount}


def untrained(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    return _known(will=sheet.attributes.get("will"), dx=sheet.attributes.get("dx")) | {
        "melee_skill": _best(questions.melee_skills(sheet)),
        "art_skill": _best(questions.art_skills(sheet)),
        "ranged_skill": bool(questions.ranged_skills(sheet)),
        "combat_reflexes": questions.has_combat_reflexes(sheet),
        "fearlessness": questions.fearlessness(sheet),
    }


def grapple_and_strike(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    grip = _pick_grip(sheet, pick)
    # The calculator takes off the location's penalty, which a Targeted Attack's level has already paid.
    strikes = [each for each in lines_of(rules, sheet) if each.target == "torso" and each.move != "grapple"]
    # A weapon may be too long for close combat, and a swing earns no bonus.
    strikes.sort(key=lambda each: (each.move == "swing", family(each.skill.name) not in UNARMED))
    strike = _pick_attack(pick, "Strike with", strikes)
    thrusting = strike is None or strike.move != "swing"
    st = questions.striking_st(sheet)
    inputs = _known(grapple_skill=_level(grip), strike_skill=strike and strike.entry.level)
    if st is not None:
        # Emptied when the thrust table does not apply, so that the calculator asks for it.
        inputs["damage"] = thrust(rules, st).dice if thrusting and st <= top_st(rules) else None
    return inputs | {"thrusting": thrusting}


def kiss_the_wall(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    options = {plain(label): option for option, label in RAMMING_SKILLS.items()}
    skills = [skill for skill in questions.melee_skills(sheet) if family(skill.name) in options]
    skill = pick("Ram with", _or_dx(sheet, skills))
    option = options[family(skill.name)] if skill else "dx"
    return _known(st=questions.striking_st(sheet), dx=sheet.attributes.get("dx")) | {
        "skill": option,
        "skill_level": None if option == "dx" else _level(skill),
    }


def twofer(rules: Rules, sheet: Sheet, pick: Pick) -> Inputs:
    return kiss_the_wall(rules, sheet, pick) | {"grapple_skill": _level(_pick_grip(sheet, pick))}


def _known(**inputs: object) -> Inputs:
    return {name: value for name, value in inputs.items() if value is not None}


def _level(skill: Skill | None) -> int | None:
    return skill.level if skill else None


def _best(skills: Sequence[Skill]) -> int | None:
    return max((skill.level for skill in skills), default=None)


def _or_dx(sheet: Sheet, skills: Sequence[Skill]) -> list[Skill]:
    """Best first, and DX wins no tie."""
    return sorted([*skills, *questions.attributes_as_skills(sheet, "dx")], key=lambda skill: -skill.level)


def _pick_grip(sheet: Sheet, pick: Pick) -> Skill | None:
    return pick("Grapple with", _or_dx(sheet, questions.grappling_skills(sheet)))


def _pick_parry(rules: Rules, sheet: Sheet, pick: Pick) -> Skill | None:
    skills = sorted(questions.parrying_skills(sheet), key=lambda skill: -_base_parry(rules, sheet, skill))
    return pick("Parry with", [*skills, *questions.attributes_as_skills(sheet, "dx")])


def _base_parry(rules: Rules, sheet: Sheet, skill: Skill) -> int:
    return base_parry(rules, skill.level, questions.enhanced_parry(sheet, skill)).value


def _pick_attack(pick: Pick, label: str, attacks: Sequence[Line]) -> Line | None:
    entry = pick(label, [attack.entry for attack in attacks])
    return next((attack for attack in attacks if attack.entry == entry), None)


def _pick_rows(rules: Rules, sheet: Sheet, pick: Pick) -> list[Line]:
    """An attack for each row in use. The page puts a menu in the row that it is named after."""
    attacks = lines_of(rules, sheet)
    picked = (_pick_attack(pick, f"Attack {place}", attacks) for place in range(1, MOST_ATTACKS + 1))
    return [attack for attack in picked if attack]


def _row(attack: Line) -> Inputs:
    name, level, improved = attack.skill.name, attack.skill.level, None
    if attack.move == "technique":
        # It stands in for the skill, so that a change of target still takes its penalty.
        name, level = f"{name} {attack.entry.name.partition('(')[0].strip()}", attack.entry.level
    elif attack.entry != attack.skill:
        improved = attack.entry.level
    return {
        "skill": name,
        "skill_level": level,
        "move": attack.move,
        "target": attack.target,
        "level": improved,
    }


def _is_master(sheet: Sheet, attacks: Sequence[Line]) -> bool:
    return bool(attacks) and all(questions.is_master(sheet, attack.skill) for attack in attacks)


def _is_untrained(rules: Rules, sheet: Sheet) -> bool:
    dx = sheet.attributes.get("dx")
    melee, art = _best(questions.melee_skills(sheet)), _best(questions.art_skills(sheet))
    return dx is not None and not has_full_options(rules, dx, melee, art)


def _unaimed_level(rules: Rules, aimed: Line, attacks: Sequence[Line]) -> int:
    """The same move at the torso: for a kick, that is Kicking."""
    if aimed.move != "kick":
        return aimed.skill.level
    kicks = [each for each in attacks if (each.skill, each.move) == (aimed.skill, "kick")]
    kicking = _best([each.entry for each in kicks if not each.is_aimed])
    return kicking or aimed.skill.level + rules.kicking.penalty
