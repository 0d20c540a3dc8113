"""The Weapon technique: one attack with a weapon, and one without."""

from collections.abc import Sequence
from dataclasses import dataclass

from cornerman.kit import Play, Rules, odds

from .checks import PASSES, Check, CheckFor, Outcome
from .effects import NO_EFFECTS, Effects
from .rolls import Purpose, outcome_of
from .scores import Modifier, Reason, blend, other


@dataclass(frozen=True)
class Attacks:
    first: Outcome
    second: Outcome | None
    """The second attack's outcome, or None if a Bad Break lost it."""

    @property
    def hits(self) -> tuple[bool, bool]:
        return self.first in PASSES, self.second in PASSES


class WeaponTechnique:
    def __init__(
        self, rules: Rules, skill: int, weapon_skill: int, *, modifier: int = 0, effects: Effects = NO_EFFECTS
    ) -> None:
        score = blend(rules, skill, weapon_skill, rules.weapon.blend_divisor)

        def attack(purpose: CheckFor, reason: Reason, penalty: int) -> Check:
            in_force = effects if purpose is CheckFor.FIRST_ATTACK else effects.later
            modifiers = in_force.on_technique(rules, Modifier(reason, penalty, rules.weapon))
            return Check(rules, purpose, *score, *modifiers, other(rules, modifier))

        self.first = attack(CheckFor.FIRST_ATTACK, Reason.FIRST_ATTACK, rules.weapon.first_penalty)
        usual = attack(CheckFor.SECOND_ATTACK, Reason.SECOND_ATTACK, rules.weapon.second_penalty)
        lucky = attack(CheckFor.SECOND_ATTACK, Reason.SECOND_ATTACK, rules.weapon.lucky_second_penalty)
        self.seconds = {Outcome.LUCKY: lucky, Outcome.SUCCESS: usual, Outcome.FAILURE: usual}

    def play(self, play: Play[Purpose, Outcome]) -> Attacks:
        """Rolls both attacks. If there is a second, the first one's outcome is reported as an event."""
        first = outcome_of(play, self.first)
        if first not in self.seconds:
            return Attacks(first, None)
        play.tell(first)
        return Attacks(first, outcome_of(play, self.seconds[first]))

    def p_second(self, rolls: Sequence[int] = ()) -> float:
        """The chance that the second attack hits, given the rolls so far."""
        return odds(self.play, rolls).chance(lambda attacks: attacks.second in PASSES)

    @property
    def p_both(self) -> float:
        return odds(self.play).chance(lambda attacks: all(attacks.hits))
