"""The steps of a choke hold, described once for both the tracker and its odds.

A struggle stands at a State: the victim's CON, and an agenda of the steps that are already certain. The
first step of an agenda is the next roll, and the last one gives the status.
"""

from collections import defaultdict
from enum import IntEnum, auto
from typing import Literal

from cornerman.kit import Dice, Rules

from .checks import PASSES, Check, Outcome, check_at, share


class Step(IntEnum):
    """Those that can follow one another at the same CON are in that order, which `Hold.odds` relies on."""

    GRAB = auto()
    CON_CHECK = auto()
    ESCAPE = auto()
    SQUEEZE = auto()
    FULL_DAMAGE = auto()
    WEAK_DAMAGE = auto()
    FAILED_ESCAPE_DAMAGE = auto()
    ESCAPE_DAMAGE = auto()
    LUCKY_ESCAPE_DAMAGE = auto()
    SQUEEZE_UNCONSCIOUS = auto()
    MISSED = auto()
    ESCAPED = auto()
    DEAD = auto()


Agenda = tuple[Step, ...]
State = tuple[int, Agenda]
Status = Literal["ready", "holding", "missed", "escaped", "released", "unconscious", "dead"]

STATUSES: dict[Step, Status] = {
    Step.GRAB: "ready",
    Step.ESCAPE: "holding",
    Step.SQUEEZE_UNCONSCIOUS: "unconscious",
    Step.MISSED: "missed",
    Step.ESCAPED: "escaped",
    Step.DEAD: "dead",
}
UNDECIDED: tuple[Status, ...] = ("ready", "holding")
ENDINGS: tuple[Status, ...] = ("missed", "escaped", "unconscious", "dead")


def status_of(agenda: Agenda) -> Status:
    return STATUSES[agenda[-1]]


class Hold:
    """One attacker's choke hold on one victim."""

    def __init__(self, rules: Rules, *, grab: int, squeeze: int, escape: int, victim_con: int) -> None:
        self.start: State = (victim_con, (Step.GRAB,))
        self.first_line = share(rules, victim_con, rules.choke_hold.first_line_divisor)
        self.second_line = share(rules, victim_con, rules.choke_hold.second_line_divisor)
        self.checks = {
            Step.GRAB: check_at(rules, grab),
            Step.ESCAPE: check_at(rules, escape),
            Step.SQUEEZE: check_at(rules, squeeze),
            Step.SQUEEZE_UNCONSCIOUS: check_at(rules, squeeze),
        }
        self.victim_damage = {
            Step.FULL_DAMAGE: rules.choke_hold.dice.full_damage,
            Step.WEAK_DAMAGE: rules.choke_hold.dice.weak_damage,
            Step.FAILED_ESCAPE_DAMAGE: rules.choke_hold.dice.failed_escape_damage,
        }
        self.attacker_damage = {
            Step.ESCAPE_DAMAGE: rules.choke_hold.dice.escape_damage,
            Step.LUCKY_ESCAPE_DAMAGE: rules.choke_hold.dice.lucky_escape_damage,
        }
        if any(dice.least < 1 for dice in self.victim_damage.values()):
            raise ValueError("a choke's damage dice must always do 1 or more, or the struggle need never end")
        self._rules = rules
        self._follow_ups = _follow_ups(rules)

    def check(self, step: Step, con: int) -> Check:
        return self.checks.get(step) or check_at(self._rules, con)

    def after_check(self, agenda: Agenda, outcome: Outcome) -> Agenda:
        if agenda[0] is Step.CON_CHECK:
            return agenda[1:] if outcome in PASSES else (Step.SQUEEZE_UNCONSCIOUS,)
        return self._follow_ups[agenda[0]][outcome] + agenda[1:]

    def after_damage(self, con: int, agenda: Agenda, damage: int) -> State:
        left = con - damage
        if left <= 0:
            return 0, (Step.DEAD,)
        lines_reached = (left <= self.first_line < con) + (left <= self.second_line < con)
        if lines_reached and status_of(agenda) == "holding":
            return left, (Step.CON_CHECK,) * lines_reached + agenda[1:]
        return left, agenda[1:]

    def odds(self, con: int, agenda: Agenda) -> dict[Status, float]:
        """How the struggle first ends. CON never rises, so one sweep downward meets each state once."""
        faces = {step: _chances(dice) for step, dice in self.victim_damage.items()}
        endings = dict.fromkeys(ENDINGS, 0.0)
        reached: list[defaultdict[Agenda, float]] = [defaultdict(float) for _ in range(con + 1)]
        reached[con][agenda] = 1.0
        for con_now, agendas in reversed(list(enumerate(reached))):
            while agendas:
                steps = min(agendas)
                chance = agendas.pop(steps)
                if (status := status_of(steps)) in endings:
                    endings[status] += chance
                elif steps[0] in faces:
                    for damage, p_damage in faces[steps[0]]:
                        left, rest = self.after_damage(con_now, steps, damage)
                        reached[left][rest] += chance * p_damage
                else:
                    for outcome, p_outcome in self.check(steps[0], con_now).chances.items():
                        agendas[self.after_check(steps, outcome)] += chance * p_outcome
        # Adding floats can overshoot a certainty.
        return {status: min(chance, 1.0) for status, chance in endings.items()}


def _follow_ups(rules: Rules) -> dict[Step, dict[Outcome, Agenda]]:
    """The steps that take a check's place on the agenda, by its outcome."""
    next_turn = (Step.SQUEEZE, Step.ESCAPE)
    first_escape = next_turn if rules.readings.first_escape_after_squeeze else (Step.ESCAPE,)
    price_of_failure = (Step.FAILED_ESCAPE_DAMAGE,) if rules.readings.failed_escape_hurts else ()
    return {
        Step.GRAB: _pass_or_fail((Step.FULL_DAMAGE, *first_escape), (Step.MISSED,)),
        Step.ESCAPE: {
            "lucky": (Step.LUCKY_ESCAPE_DAMAGE, Step.ESCAPED),
            "success": (Step.ESCAPE_DAMAGE, Step.ESCAPED),
            "failure": (*price_of_failure, *next_turn),
            "bad": (Step.SQUEEZE, *next_turn),
        },
        Step.SQUEEZE: _pass_or_fail((Step.FULL_DAMAGE,), (Step.WEAK_DAMAGE,)),
        Step.SQUEEZE_UNCONSCIOUS: _pass_or_fail(
            (Step.FULL_DAMAGE, Step.SQUEEZE_UNCONSCIOUS), (Step.WEAK_DAMAGE, Step.SQUEEZE_UNCONSCIOUS)
        ),
    }


def _pass_or_fail(passed: Agenda, failed: Agenda) -> dict[Outcome, Agenda]:
    return {"lucky": passed, "success": passed, "failure": failed, "bad": failed}


def _chances(dice: Dice) -> list[tuple[int, float]]:
    return [(total, ways / dice.outcomes) for total, ways in dice.ways.items()]
