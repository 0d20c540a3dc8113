"""The inputs that the calculators of Grab and Smash share, and the fighter that they describe."""

from dataclasses import replace
from typing import Any

from cornerman.kit import Choice, Dice, DiceText, Menu, Number, Refusal, Rules, Seat

from ..characters import questions
from ..model.attacks.turn import Turn
from ..model.damage import top_st
from ..model.fight.hold_scenes import against_anyone, using
from ..model.fighters.fighter import UnarmedSkill
from ..model.fighters.figures import basic_damage
from ..model.fighters.moves import Move
from ..views.fields import level_field
from ..views.ramming import SKILLS
from .seated import Seated

ST_FIELD = Number("Your ST", 1, 100, start=10, means="st")
GRIP = Menu("Grapple with", gives=["grapple_skill"])
RAM_SKILL = Choice("Ram with", SKILLS, means="ram_skill")
RAM_LEVEL = level_field("Skill level", hide_if={"skill": ["dx"]}, means="ram_skill_level")
RAMMER = Seat("Fighter", gives=["st", "thrust", "dx", "skill", "skill_level"], in_sight=["skill"])


def thrust_field(**extras: Any) -> DiceText:
    return DiceText("Your thrust dice", hint="Blank: from ST.", more=True, cleared_by=["st"], **extras)


def strength_of(seated: Seated) -> tuple[int | None, Dice | None]:
    """The sheet's ST for damage, and its thrust where the table would give another."""
    st, thrust = seated.fighter.striking_st or seated.fighter.st, seated.fighter.thrust
    return st, None if st and thrust == basic_damage(seated.rules, st, Move.THRUST) else thrust


def strength(seated: Seated) -> tuple[int | None, Dice | None]:
    """Like `strength_of`, with typed values applied."""
    st, thrust = strength_of(seated)
    return seated.figure("st", st), seated.figure("thrust", None if seated.is_typed("st") else thrust)


def check_st(rules: Rules, st: int) -> None:
    if st > (top := top_st(rules)):
        message = f"Our damage table ends at ST {top}. Give the damage from your sheet under More options."
        raise Refusal("st", message, rules.thrust_damage)


def pick_grip(seated: Seated) -> int | None:
    """Reads the grappling skill, and returns its level. The best is first. Brawling is not offered."""
    if not (sheet := seated.sheet):
        return None
    skills = [*questions.grappling_skills(seated.rules, sheet), *questions.attributes_as_skills(sheet, "dx")]
    chosen = seated.form.pick("grip", sorted(skills, key=lambda skill: -skill.level))
    return chosen.level if chosen else None


def gripping(now: Turn, level: int) -> Turn:
    return using(now, grapple=replace(now.me.profile.grapple, level=level))


def rammer(seated: Seated) -> Turn:
    """The turn of a fighter who rams a held foe, from the inputs that RAMMER gives."""
    st, thrust = strength(seated)
    if st and not thrust:
        check_st(seated.rules, st)
    seated.change(st=st, striking_st=st, thrust=thrust, dx=seated.figure("dx", seated.fighter.dx))
    now = against_anyone(seated.rules, seated.fighter)
    profile = now.me.profile
    name = seated.figure("skill", profile.ram.skill)
    skill = None if name == "dx" else UnarmedSkill(name)
    level = seated.figure("skill_level", profile.unarmed(skill) if skill else None)
    if skill and level is None:
        raise Refusal("skill_level", f"Give your level in {SKILLS[name]}, or roll against DX.")
    level = level if skill and level else profile.dx
    return using(now, ram=replace(profile.ram, skill=name, unarmed_skill=skill, level=level))
