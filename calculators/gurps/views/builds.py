"""One way to spend points: in words, as working, and as a link to the calculator that shows it in full."""

from cornerman.kit import Handoff, Rules, Sum, Term, counted, signed

from ..model.anatomy import struck_on_a_near_miss
from ..model.fighter import PainThreshold
from ..model.locations import strike_at
from ..model.moves import Move
from ..model.options import Delivery
from ..model.spending.advice import Advice
from ..model.spending.purchases import Buy
from ..model.spending.search import Build
from ..model.spending.student import Student
from .by_place import by_place_text
from .rolls import roll_list
from .tactics import option_name
from .working import as_term, name_of, spoken

KINDS = {
    Buy.SKILL: "Skill",
    Buy.TARGETED_ATTACK: "Targeted Attack",
    Buy.KICKING: "Kicking",
    Buy.COMBINATION: "Combination",
}
_STRIKES = {Move.PUNCH: "Punches", Move.KICK: "Kicks", Move.THRUST: "Thrusts", Move.SWING: "Swings"}


def skill_name(student: Student) -> str:
    return name_of(student.style) if student.style.unarmed_skill else "Weapon skill"


def kinds(build: Build) -> str:
    return " + ".join(KINDS[kind] for kind in build.buys) or "Nothing"


def purchases(student: Student, build: Build) -> str:
    bought = ((_name(student, kind), signed(build.levels[kind].bought)) for kind in build.buys)
    return ", ".join(map("\N{NO-BREAK SPACE}".join, bought)) or "Nothing"


def turn(advice: Advice, build: Build) -> str:
    """Such as "Kick to the face at 9, Telegraphic"."""
    routine, move, option = build.routine, build.strike.move, advice.option(build)
    rolls = f"to the {spoken(build.target)} at {roll_list([build.level] * routine.attacks)}"
    strikes = name_of(move) if routine.attacks == 1 else _STRIKES[move]
    if routine.is_combination:
        return f"{strikes} {rolls}, as a Combination{' with both fists' * routine.each_hand}"
    hurried = ", as a Rapid Strike" * (routine.attacks > 1)
    return f"{strikes} {rolls}{hurried}" + (f"; make it {option_name(option)}" if option.rule else "")


def price_sum(rules: Rules, student: Student, build: Build) -> Sum:
    cited = {
        Buy.SKILL: rules.skill_cost,
        Buy.TARGETED_ATTACK: rules.targeted_attack,
        Buy.KICKING: rules.kicking,
        Buy.COMBINATION: rules.combinations,
    }
    terms = [
        Term(f"{counted(levels.bought, 'level')} of {_name(student, kind)}", levels.price, cited[kind])
        for kind, levels in build.levels.items()
        if levels.bought
    ]
    return Sum("Points", terms)


def level_sum(rules: Rules, student: Student, build: Build) -> Sum:
    routine = build.routine
    hurry = rules.combinations if routine.is_combination else rules.rapid_strike
    return Sum(
        "Each attack" if routine.attacks > 1 else "The attack",
        [
            Term(skill_name(student), student.skill),
            Term("Levels of skill", build.skill.bought, rules.skill_cost),
            Term("Kick", _kick_penalty(rules, build), rules.kicking),
            Term("Levels of Kicking", _kicking(student, build), rules.kicking),
            as_term(strike_at(rules, build.target)),
            Term("Levels of Targeted Attack", _targeted(rules, student, build), rules.targeted_attack),
            Term("Combination" if routine.is_combination else "Rapid Strike", routine.penalty, hurry),
            Term("Levels of the Combination", routine.levels.bought, rules.combinations),
        ],
    )


def link(rules: Rules, advice: Advice, build: Build) -> Handoff:
    return (
        _to_the_builder(rules, advice.student, build)
        if build.routine.is_combination
        else _to_attack(rules, advice, build)
    )


def _name(student: Student, kind: Buy) -> str:
    return skill_name(student) if kind is Buy.SKILL else KINDS[kind]


def _kick_penalty(rules: Rules, build: Build) -> int:
    return rules.kicking.penalty if build.strike.move is Move.KICK else 0


def _kicking(student: Student, build: Build) -> int:
    """Both held and bought, as are those below."""
    return student.kicking + build.kicking.bought if build.strike.move is Move.KICK else 0


def _targeted(rules: Rules, student: Student, build: Build) -> int:
    return student.targeted_with(rules, build.strike.move, build.target) + build.aiming.bought


def _to_the_builder(rules: Rules, student: Student, build: Build) -> Handoff:
    routine = build.routine
    is_improved = _kicking(student, build) or _targeted(rules, student, build)
    part = {
        "skill": name_of(student.style) if student.style.unarmed_skill else "Weapon",
        "skill_level": student.skill + build.skill.bought,
        "move": build.strike.move,
        "target": build.target,
        "level": build.level - routine.penalty - routine.levels.bought if is_improved else None,
    }
    parts = {f"attacks.{at}.{name}": part[name] for at in range(1, routine.attacks + 1) for name in part}
    inputs = {
        **parts,
        "points": routine.levels.price,
        "master": student.master,
        "each_hand": routine.each_hand,
    }
    return Handoff("Open in the Combination builder", "gurps/combination", inputs)


def _to_attack(rules: Rules, advice: Advice, build: Build) -> Handoff:
    foe, victim, option = advice.foe, advice.foe.victim, advice.option(build)
    near = struck_on_a_near_miss(build.target)
    elsewhere = [(near, foe.dr_of(near))] if near and foe.dr_of(near) != foe.dr_of(build.target) else []
    inputs = {
        "skill": advice.student.skill + build.skill.bought,
        "modifier": _kick_penalty(rules, build) + _kicking(advice.student, build),
        "target": build.target,
        "targeted": _targeted(rules, advice.student, build),
        "damage": build.strike.dice,
        "type": build.strike.damage_type,
        "means": build.strike.move,
        "telegraphic": option.delivery is Delivery.TELEGRAPHIC,
        "deceptive": option.levels,
        "rapid_strike": build.routine.attacks > 1,
        "master": advice.student.master,
        "defense": foe.defense_against(build.strike.move),
        "dr": foe.dr_of(build.target),
        "other_dr": by_place_text(elsewhere),
        "hp": victim.hp,
        "ht": victim.ht,
        "fitness": victim.fitness,
        "high_pain_threshold": victim.pain_threshold is PainThreshold.HIGH,
        "low_pain_threshold": victim.pain_threshold is PainThreshold.LOW,
        "male": victim.male,
    }
    return Handoff("Open in Attack", "gurps/attack", inputs)
