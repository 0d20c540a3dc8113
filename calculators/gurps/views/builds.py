"""One way to spend points, in words and as working."""

from cornerman.kit import Rules, Sum, Term, counted, signed

from ..model.advice.purchases import Buy
from ..model.advice.search import Build, Part
from ..model.attacks.delivery import declared_option
from ..model.fighters.moves import Move
from .fight.names import move_name
from .rolls import roll_list
from .tactics import option_name
from .working import spoken

KINDS = {
    Buy.SKILL: "Skill",
    Buy.TARGETED_ATTACK: "Targeted Attack",
    Buy.TECHNIQUE: "Technique",
    Buy.COMBINATION: "Combination",
}


def kinds(build: Build, *, names_the_skill: bool = False) -> str:
    named = (KINDS[it] if it is Buy.SKILL and not names_the_skill else name(build, it) for it in build.buys)
    return " + ".join(named) or "Nothing"


def name(build: Build, kind: Buy) -> str:
    attack = build.lead.attack
    if kind is Buy.TECHNIQUE:
        return move_name(attack.name) if attack.rule else "Kicking"
    return build.student.attacks[0].skill if kind is Buy.SKILL else KINDS[kind]


def purchases(build: Build) -> str:
    bought = ((name(build, kind), signed(build.levels[kind].bought)) for kind in build.buys)
    return ", ".join(map("\N{NO-BREAK SPACE}".join, bought)) or "Nothing"


def turn(rules: Rules, build: Build, *, names_the_skill: bool = False) -> str:
    """A build's turn in words, such as "Kick to the face at 9; make it Telegraphic"."""
    drill, option = build.drill, declared_option(rules, **vars(build.style))
    if len(set(build.parts)) == 1:
        strikes = _strikes(build.lead, drill.attacks)
    else:
        strikes = ", then ".join(_strikes(each, 1) for each in build.parts)
    strikes = f"{build.student.attacks[0].skill}: {strikes}" if names_the_skill else strikes
    strikes = strikes[0].upper() + strikes[1:]
    if drill.is_combination:
        return f"{strikes}, as a Combination{' with both fists' * drill.each_hand}"
    if drill.attacks > 1:
        return f"{strikes}, as a Rapid Strike"
    return strikes + (f"; make it {option_name(option)}" if option.rule else "")


def _strikes(part: Part, count: int) -> str:
    attack = part.attack
    strike = move_name(attack.name) if attack.rule or attack.move is Move.TECHNIQUE else attack.move or "blow"
    strike = "shot" if attack.ranged else strike
    plural = ("es" if strike.endswith("ch") else "s") * (count > 1)
    return f"{strike}{plural} to the {spoken(part.target)} at {roll_list([part.stroke.level] * count)}"


def price_sum(rules: Rules, build: Build) -> Sum:
    rule = build.lead.attack.rule
    cited = {
        Buy.SKILL: rules.skill_cost,
        Buy.TARGETED_ATTACK: rules.targeted_attack,
        Buy.TECHNIQUE: rule.page if rule else rules.kicking,
        Buy.COMBINATION: rules.combinations,
    }
    terms = [
        Term(f"{counted(levels.bought, 'level')} of {name(build, kind)}", levels.price, cited[kind])
        for kind, levels in build.levels.items()
        if levels.bought
    ]
    return Sum("Points", terms)
