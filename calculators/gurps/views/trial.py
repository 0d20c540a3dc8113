"""One technique, tried on one foe."""

from dataclasses import replace

from cornerman.kit import Fact, Note, Refusal, Result, Sum, Term, number, percent, unofficial

from ..model.attacks.attack_roll import damage
from ..model.attacks.turn import Turn
from ..model.defenses.options import Defenses
from ..model.fight.forecast import Forecast, forecast
from ..model.fighters.repertoire import Level, technique_damage
from ..model.grappling.contests import twist_contest
from ..model.locations import Location
from ..model.play import MoveRule
from ..model.scene.steps import ACROBATIC, Act, Defend, Kind, Means
from .combat_fields import MANEUVERS
from .fight.acting import facts_of, working_of
from .fight.names import move_name, worked
from .working import spoken

_NO_VALUES = dict.fromkeys(("level", "most", "roll", "foe_defense", "contest", "damage", "p_works"))


def of_a_level(rule: MoveRule, best: Level) -> Result:
    most, skill = best.base + rule.figures.cap, best.skill.replace("_", " ").title()
    step = Term(
        "Bought, or on the sheet" if best.is_learned else "Default", best.level - best.base, rule.page
    )
    return Result(
        values=_NO_VALUES | {"level": best.level, "most": most},
        headline=f"{rule.page.title} at {number(best.level)}",
        facts=[Fact(skill, number(best.base)), Fact("Can rise to", number(most))],
        working=[Sum("Level", [Term(skill, best.base), step])],
    )


def of_an_act(now: Turn, act: Act | None, title: str, wanted: Act) -> Result:
    odds = act and forecast(now, act)
    if not (act and odds):
        raise Refusal("move", f"{now.me.profile.fighter.name} cannot use {title} on this foe.")
    attack, dealt = now.attack(act.move), damage(now, act)
    is_moved = act.target and wanted.target not in (act.target, Location.TORSO)
    changes = [
        act.way and f"It is made with {move_name(act.move)}.",
        act.maneuver is not wanted.maneuver and f"It is made as {MANEUVERS[act.maneuver]}.",
        is_moved and f"It goes for the {spoken(act.target)}.",
    ]
    return Result(
        values=_NO_VALUES
        | {
            "level": attack and attack.level,
            "roll": odds.attempt and odds.attempt.aim.skill.value,
            "foe_defense": odds.defenses[0].score.value if odds.defenses else None,
            "contest": contest_scores(odds),
            "damage": dealt and str(dealt.dice),
            "p_works": odds.chance,
        },
        headline=f"{title} works {percent(odds.chance or 0)} of the time",
        facts=list(facts_of(odds)),
        warnings=[Note(each) for each in changes if each],
        working=[*working_of(odds), *map(unofficial, odds.rulings)],
    )


def contest_scores(odds: Forecast) -> list[int] | None:
    """The two sides of the move's contest, or of a lock's on later turns. None if the foe's is unknown."""
    now, foe, attack = odds.now, odds.act.foe, odds.now.attack(odds.act.move)
    contest = odds.contest or odds.then or (attack and twist_contest(now, attack, foe))
    if not (contest and contest.theirs and now.scene[foe].profile.fighter.dx):
        return None
    return [contest.ours.value, contest.theirs.value]


def of_a_parry(options: Defenses | None, draft: Defend, rule: MoveRule) -> Result:
    defend = options and options.menus.settled(replace(draft, means=Means(Kind.PARRY, rule.name)))
    technique = options and defend and options.technique(defend)
    if not (options and defend and technique):
        raise Refusal("move", f"{rule.page.title} cannot be used against this foe.", rule.page)
    defense, skill = options.all(defend)[defend.means], technique[1].unarmed_skill
    strikes = rule.figures.to_strike and technique_damage(
        options.rules, options.me.profile.fighter, rule, skill
    )
    return Result(
        values=_NO_VALUES
        | {
            "level": technique[1].score,
            "roll": defense.score.value,
            "damage": str(strikes) if strikes else None,
            "p_works": defense.roll.p_success,
        },
        headline=f"{rule.page.title} parries {percent(defense.roll.p_success)} of the time",
        facts=[
            Fact("Parry", number(defense.score.value)),
            *([Fact("Damage", number(strikes))] if strikes else []),
        ],
        working=[worked(rule.page.title, defense.score)],
    )


def of_an_acrobatic_dodge(options: Defenses | None) -> Result:
    if not (options and ACROBATIC in options.menus.options("way", options.best)):
        raise Refusal("acrobatics", "An Acrobatic Dodge needs a Dodge, and Acrobatics. Give its level.")
    defend = replace(options.best, way=ACROBATIC, means=Means(Kind.DODGE))
    dodge, chance = options.all(defend)[defend.means], options.chance(defend)
    good, bad = (options.after_a_tumble(dodge, works).score for works in (True, False))
    return Result(
        values=_NO_VALUES | {"level": options.acrobatics.value, "roll": good.value, "p_works": chance},
        headline=f"Acrobatic Dodge works {percent(chance)} of the time",
        facts=[
            Fact("Acrobatics", number(options.acrobatics.value)),
            Fact("A plain Dodge", percent(dodge.roll.p_success)),
        ],
        working=[worked("If Acrobatics succeeds", good), worked("If it fails", bad)],
    )
