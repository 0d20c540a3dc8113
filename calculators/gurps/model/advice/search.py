"""Tries every way to spend the points, for a turn that repeats one strike at one target."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import compress
from typing import NamedTuple

from ..anatomy import can_aim, check_aim, check_place
from ..attacks.attack_roll import attempt_at
from ..attacks.turn import Turn
from ..bodies import HUMAN
from ..damage import DamageType
from ..fight.forecast import forecast
from ..fight.legal_acts import act_menus
from ..fight.runs import Measure, Payoff, payoff_of
from ..fight.scenes import FOE, turn_of
from ..fighters.fighter import Attack
from ..fighters.skill_cost import raises
from ..fighters.techniques import kicking, targeted_attack
from ..fighters.training import has_full_options
from ..locations import Location
from ..scene.steps import Act, Style
from .purchases import NO_LEVELS, Buy, Drill, Levels, drills, levels_of
from .sparring import Guard, Ring, Sparring
from .student import Student

PLACES = 9
"""Worth is rounded to this many decimal places, so that no point is spent on a rounding error."""


class Build(NamedTuple):
    """One way to spend points, with the turn that makes the most of it."""

    worth: float
    price: int
    skill: Levels
    kicking: Levels
    aiming: Levels
    drill: Drill
    attack: Attack
    """The attack before the points are spent."""
    target: Location
    level: int
    """The level of each attack, before Telegraphic or Deceptive."""
    style: Style
    """The best way to make the first attack."""

    @property
    def levels(self) -> dict[Buy, Levels]:
        return dict(zip(Buy, (self.skill, self.aiming, self.kicking, self.drill.levels), strict=True))

    @property
    def buys(self) -> Buy:
        skill, aiming, kicks, combination = self.skill, self.aiming, self.kicking, self.drill.levels
        return _kinds(skill.bought > 0, aiming.bought > 0, kicks.bought > 0, combination.bought > 0)


@cache
def _kinds(*held: bool) -> Buy:
    """Combines the kinds of purchase that are `held`, given in the order of `Buy`."""
    return Buy(sum(kind.value for kind in compress(Buy, held)))


class _Aim(NamedTuple):
    target: Location
    payoff: Payoff
    penalty: int
    """The location's penalty that the Targeted Attack has not bought off."""

    def betters(self, other: "_Aim") -> bool:
        """Whether this is better at every level. A smaller penalty surely helps only if a hit beats a near
        miss."""
        (on_target, near), (others, others_near) = self.payoff, other.payoff
        is_harder = on_target > others and on_target >= (near or 0)
        return is_harder and near == others_near and self.penalty >= other.penalty


class _Targets:
    """Where one strike does most, for each number of levels in a Targeted Attack."""

    def __init__(self, now: Turn, name: str, sparring: Sparring, payoffs: Mapping[Location, Payoff]) -> None:
        rules, profile, aims = now.rules, now.me.profile, dict[Levels, list[_Aim]]()
        attack = profile.strikes[name]
        for target, payoff in payoffs.items():
            can_buy = target in HUMAN.places and not rules.targeted_attack.off
            penalty = attempt_at(now, Act(move=name, foe=FOE, target=target)).aim.skill.value - attack.level
            held = profile.targeted(rules, attack, target)
            for aiming in (
                levels_of(targeted_attack(rules, target, False)[1], held) if can_buy else [NO_LEVELS]
            ):
                aims.setdefault(aiming, []).append(_Aim(target, payoff, penalty + aiming.bought))
        self._aims = {
            aiming: [aim for aim in rivals if not any(rival.betters(aim) for rival in rivals)]
            for aiming, rivals in aims.items()
        }
        self.turns = [
            (drill, sparring.guard(attack, drill))
            for drill in drills(rules, attack.master, attack.move)
            if sparring.may_use(drill)
        ]
        self._sparring = sparring
        self.best = cache(self._best)

    def _best(self, level: int, guard: Guard) -> list[tuple[Levels, float, Location, int, Style]]:
        """The best target for each number of levels, with the level rolled. `level` is before the target's
        penalty."""
        found = []
        for aiming, aims in self._aims.items():
            bests = [self._sparring.best(payoff, level + penalty, guard) for _, payoff, penalty in aims]
            worths = [worth for worth, _ in bests]
            at = worths.index(max(worths))
            target, _, penalty = aims[at]
            found.append((aiming, round(worths[at], PLACES), target, level + penalty, bests[at][1].style))
        return found


def builds(
    ring: Ring, student: Student, measure: Measure, budget: int, only: Location | None = None
) -> Iterator[Build]:
    """Every set of levels that the budget affords, each at its best target, or at the `only` one."""
    rules = ring.rules
    if only and not any(
        can_aim(each.damage_type, only, tight_beam=each.tight_beam) for each in student.attacks
    ):
        check_aim(rules, only, student.attacks[0].damage_type or DamageType.CRUSHING)
    if only:
        check_place(rules, only, ring.scene[FOE].body.anatomy)
    for raised, targets in _lessons(ring, student, measure, budget, only):
        for attack, aimed in targets.items():
            held = student.kicking(rules, attack)
            for kicks in [NO_LEVELS] if held is None else levels_of(kicking(rules), held):
                for drill, guard in aimed.turns:
                    if (price := raised.price + kicks.price + drill.levels.price) > budget:
                        continue
                    level = attack.level + raised.bought + kicks.bought + drill.penalty + drill.levels.bought
                    for aiming, worth, target, rolled, style in aimed.best(level, guard):
                        if price + aiming.price <= budget:
                            yield Build(
                                worth,
                                price + aiming.price,
                                raised,
                                kicks,
                                aiming,
                                drill,
                                attack,
                                target,
                                rolled,
                                style,
                            )


def _lessons(
    ring: Ring, student: Student, measure: Measure, budget: int, only: Location | None
) -> Iterator[tuple[Levels, dict[Attack, _Targets]]]:
    """Each raise of the skill, with the resulting attacks. These change only with damage and training."""
    rules, known, sparrings = ring.rules, dict[object, dict[Attack, _Targets]](), dict[bool, Sparring]()
    profile = turn_of(rules, ring.scene).me.profile

    def targets(raised: int, is_trained: bool) -> Iterator[tuple[Attack, _Targets]]:
        now = turn_of(rules, ring.with_fighter(student.with_skill(rules, raised)))
        if is_trained not in sparrings:
            sparrings[is_trained] = Sparring(ring, now.scene, student.attacks[0], measure)
        for attack in student.attacks:
            act = Act(move=attack.name, foe=FOE)
            made = forecast(now, act)
            legal = [at for at in act_menus(now).options("target", act) if at and only in (None, at)]
            if made and (payoffs := {at: payoff_of(made, at, measure) for at in legal}):
                yield attack, _Targets(now, attack.name, sparrings[is_trained], payoffs)

    for raised in map(Levels._make, enumerate(raises(rules, budget, student.points_in_skill(rules)))):
        level = student.skill + raised.bought
        is_trained = profile.full_options or has_full_options(rules, profile.dx, level, None)
        if (key := (student.damage_gain(rules, raised.bought), is_trained)) not in known:
            known[key] = dict(targets(raised.bought, is_trained))
        yield raised, known[key]
