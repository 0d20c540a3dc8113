"""One way to spend points, in words and as working."""

from cornerman.kit import Rules, Sum, Term, counted, signed

from ..model.advice.purchases import Buy
from ..model.advice.search import Build
from ..model.advice.student import Student
from ..model.attacks.delivery import declared_option
from .rolls import roll_list
from .tactics import option_name
from .working import spoken

KINDS = {
    Buy.SKILL: "Skill",
    Buy.TARGETED_ATTACK: "Targeted Attack",
    Buy.KICKING: "Kicking",
    Buy.COMBINATION: "Combination",
}


def kinds(build: Build) -> str:
    return " + ".join(KINDS[kind] for kind in build.buys) or "Nothing"


def purchases(student: Student, build: Build) -> str:
    bought = ((_name(student, kind), signed(build.levels[kind].bought)) for kind in build.buys)
    return ", ".join(map("\N{NO-BREAK SPACE}".join, bought)) or "Nothing"


def turn(rules: Rules, build: Build) -> str:
    """A build's turn in words, such as "Kick to the face at 9; make it Telegraphic"."""
    drill, option = build.drill, declared_option(rules, **vars(build.style))
    strike = (build.attack.move or "blow").capitalize()
    strikes = f"{strike}{'es' if strike.endswith('ch') else 's'}"
    rolls = f"to the {spoken(build.target)} at {roll_list([build.level] * drill.attacks)}"
    if drill.is_combination:
        return f"{strikes} {rolls}, as a Combination{' with both fists' * drill.each_hand}"
    if drill.attacks > 1:
        return f"{strikes} {rolls}, as a Rapid Strike"
    return f"{strike} {rolls}" + (f"; make it {option_name(option)}" if option.rule else "")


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


def _name(student: Student, kind: Buy) -> str:
    return student.attacks[0].skill if kind is Buy.SKILL else KINDS[kind]
