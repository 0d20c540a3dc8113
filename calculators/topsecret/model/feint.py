"""A feint, and the technique that follows it."""

from dataclasses import dataclass, replace

from cornerman.kit import Rules, odds

from .checks import PASSES, Check, CheckFor, Outcome
from .effects import NO_EFFECTS, Effects
from .rolls import Rolling, outcome_of
from .scores import Modifier, Reason, other, technique


@dataclass(frozen=True)
class FollowUp:
    outcome: Outcome | None
    """The follow-up's outcome, or None if a Bad Break lost it."""

    @property
    def lands(self) -> bool:
        return self.outcome in PASSES


class Feint:
    def __init__(
        self,
        rules: Rules,
        skill: int,
        follow_up_penalty: int,
        *,
        follow_up_skill: int | None = None,
        modifier: int = 0,
        effects: Effects = NO_EFFECTS,
    ) -> None:
        """`follow_up_penalty` is a size, such as 20. The follow-up uses `skill` unless given its own."""
        penalty = effects.on_technique(rules, technique(rules.feint, rules.feint.penalty))
        self.check = Check(
            rules, CheckFor.FEINT, Modifier(Reason.STYLE, skill), *penalty, other(rules, modifier)
        )
        score = Modifier(Reason.SCORE, follow_up_skill or skill)
        own = Modifier(Reason.OWN_PENALTY, -follow_up_penalty, rules.feint)
        self.follow_ups = {
            each: Check(
                rules, CheckFor.FOLLOW_UP, score, *replace(effects, feint=each).on_technique(rules, own)
            )
            for each in (*PASSES, Outcome.FAILURE)
        }

    def play(self, play: Rolling) -> FollowUp:
        follow_up = self.follow_ups.get(outcome_of(play, self.check))
        return FollowUp(outcome_of(play, follow_up) if follow_up else None)

    @property
    def p_follow_up(self) -> float:
        return odds(self.play).chance(lambda follow_up: follow_up.lands)

    @property
    def p_without_feint(self) -> float:
        return self.follow_ups[Outcome.FAILURE].p_pass


def is_useful_at(rules: Rules, level: int) -> bool:
    return level >= rules.feint.useful_from_level
