"""Defense's answer: a fighter's defenses, side by side."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cornerman.kit import Fact, Note, Result, Rules, Table, number, percent, signed, unofficial

from ..model.advice.guarding import side_by_side
from ..model.defenses.barred import no_retreat
from ..model.defenses.options import Defense, Defenses, ToDefend, defenses_in, worth
from ..model.maneuvers import Maneuver
from ..model.scene.state import Scene
from ..model.scene.steps import Defend, Footwork
from .defenses import why_barred
from .fight.names import worked
from .rolls import or_less

_TITLES = {"dodge": "Dodge", "parry": "Parry", "second_parry": "Second Parry", "block": "Block"}


def answer(rules: Rules, scene: Scene, asked: ToDefend, defend: Defend) -> Result:
    """The answer. `defend.means` is the fighter's first Parry."""

    def with_footwork(footwork: Footwork) -> dict[str, Defense]:
        found = side_by_side(rules, scene, asked, replace(defend, footwork=footwork))
        return {
            "second_parry" if it.parry and it.means != defend.means else it.kind.value: it for it in found
        }

    options, choices = defenses_in(rules, scene, asked), with_footwork(defend.footwork)
    usable = {key: each for key, each in choices.items() if not each.barred}
    best = max(usable, key=lambda key: worth(usable[key]), default=None)
    values: dict[str, object] = {"best": best, "p_best": usable[best].roll.p_success if best else 0.0}
    for key in _TITLES:
        values[key] = usable[key].score.value if key in usable else None
        values[f"p_{key}"] = usable[key].roll.p_success if key in usable else None
    stands, rooted = defend.footwork is Footwork.NONE, no_retreat(rules, options.me)
    otherwise = {} if rooted else with_footwork(Footwork.RETREAT if stands else Footwork.NONE)
    warnings = list(_bars(choices))
    if best and rooted and not stands:
        warnings.append(why_barred("retreat", rooted))
    return Result(
        values=values,
        headline=f"{_TITLES[best]}: roll {or_less(usable[best].roll)}" if best else "No defense",
        facts=[_fact(_TITLES[key], each) for key, each in choices.items()],
        warnings=warnings,
        lead=[_table(usable, best, otherwise, stands=stands)] if best else [],
        working=[
            *(worked(_TITLES[key], each.score) for key, each in usable.items() if each.score.is_modified),
            *(_notes(options, list(usable.values())) if best else ()),
            *map(unofficial, options.rulings(replace(defend, means=usable[best].means)) if best else ()),
        ],
    )


def _fact(title: str, defense: Defense) -> Fact:
    if defense.barred:
        return Fact(title, "No")
    return Fact(f"{title} {number(defense.score.value)}", percent(defense.roll.p_success))


def _bars(choices: Mapping[str, Defense]) -> Iterator[Note]:
    bars = {each.barred for each in choices.values()}
    if len(bars) == 1 < len(choices) and (bar := bars.pop()):
        yield why_barred("defense", bar)
    else:
        yield from (why_barred(_TITLES[key], each.barred) for key, each in choices.items() if each.barred)


def _table(
    usable: Mapping[str, Defense], best: str, otherwise: Mapping[str, Defense], *, stands: bool
) -> Table:
    """The table of defenses, with what a retreat would add or what giving it up would cost."""
    rows = []
    for key, each in usable.items():
        row = [
            _TITLES[key] + " (best)" * (key == best),
            number(each.score.value),
            percent(each.roll.p_success),
        ]
        other = otherwise.get(key)
        rows.append(
            [*row, f"{number(other.score.value)} · {percent(other.roll.p_success)}"] if other else row
        )
    last = ["If you retreat" if stands else "If you stand"] if otherwise else []
    return Table("Your defenses", ["Defense", "Roll", "Works", *last], rows, current=list(usable).index(best))


def _notes(options: Defenses, usable: list[Defense]) -> Iterator[Note]:
    rules, pose, threat = options.rules, options.me.pose, options.threat
    parries = [each.parry for each in usable if each.parry]
    if pose.maneuver is Maneuver.ALL_OUT_DEFENSE:
        text = "Each score has the bonus, but only the defense that you chose on your turn gets it."
        yield Note(text, rules.all_out_defense)
    if pose.maneuver is Maneuver.DEFENSIVE:
        yield Note("Only one Parry, or else Block, gets the bonus.", rules.defensive_attack)
    if any(each.unbalanced for each in parries):
        yield Note(
            "An unbalanced weapon cannot parry if you attacked with it on your last turn.", rules.parry
        )
    if (
        pose.parries
        and len(options.me.bare_hands) > 1
        and any(it.unarmed and not it.own_limb for it in parries)
    ):
        yield Note("Your bare hands take turns to parry, and each counts only its own.", rules.extra_parries)
    if threat.feint and not any(part.rule == rules.feint and part.amount for part in usable[0].score.parts):
        yield Note("The Feint is wasted on this attack.", threat.option.rule)
    if any(each.score.value < (lowest := rules.success_roll.always_succeeds_up_to) for each in usable):
        yield Note(f"However low a defense is, you roll it, and {lowest} or less works.", rules.success_roll)
    if not threat.armed and not all(each.unarmed for each in parries):
        trained = signed(rules.parry.counter_against_judo_or_karate)
        text = f"If a weapon parries, roll its skill ({trained} against Judo or Karate) to wound the limb."
        yield Note(text, rules.parry)
    yield Note("Shock does not lower a defense.", rules.shock)
