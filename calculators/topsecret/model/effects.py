"""What earlier techniques have left in force on an agent, and what that does to a check."""

from dataclasses import dataclass, replace

from cornerman.kit import Rules

from .checks import PASSES, Outcome
from .scores import Modifier, Reason, Score, Share, divided_up, total


@dataclass(frozen=True)
class Effects:
    meditation: Outcome | None = None
    feint: Outcome | None = None
    """The outcome of the Feint that this technique follows."""
    hits: int = 0
    """The number of Incapacitate hits in force."""
    is_martial_arts: bool = True
    """The check uses Oriental Martial Arts, the only style that Meditation affects."""
    modifier: int = 0
    """The GM's modifier to all attacks and defenses."""

    @property
    def later(self) -> "Effects":
        """The effects after the first roll. A Feint helps only that roll."""
        return replace(self, feint=None)

    def on_technique(self, rules: Rules, *penalty: Modifier) -> Score:
        """The modifiers to a technique's check, which replace its usual `penalty`."""
        has_opening = self.feint in PASSES
        score = (self._opening(rules),) if has_opening else self._lessened(rules, penalty)
        if self.meditation is Outcome.BAD:
            further = rules.meditation.bad_technique_penalty
            score += (Modifier(Reason.DISTRACTED_TECHNIQUE, further, rules.meditation),)
        elif self.meditation in PASSES and not has_opening and rules.readings.meditation_gives_both:
            ruling = rules.meditation.ruling.lucky_with_both if self.meditation is Outcome.LUCKY else None
            score += tuple(replace(each, ruling=ruling) for each in self._attack_bonus(rules))
        return (*score, *self.on_struggle(rules))

    def on_attack(self, rules: Rules) -> Score:
        """The modifiers to a plain attack."""
        return (*self._attack_bonus(rules), *self.on_struggle(rules))

    def on_struggle(self, rules: Rules) -> Score:
        """The modifiers to every check to attack or defend. A squeeze and an escape get only these."""
        score = self.on_style(rules)
        if self.hits:
            rule, ruling = rules.incapacitate, rules.lasting_effects.ruling.incapacitated
            score += (Modifier(Reason.INCAPACITATED, self.hits * rule.foe_penalty, rule, ruling=ruling),)
        return (*score, Modifier(Reason.GM, self.modifier)) if self.modifier else score

    def on_style(self, rules: Rules) -> Score:
        """The modifiers to every check of the fighting style."""
        if self.meditation is Outcome.BAD and self.is_martial_arts:
            return (Modifier(Reason.DISTRACTED, rules.meditation.bad_penalty, rules.meditation),)
        return ()

    def _attack_bonus(self, rules: Rules) -> Score:
        if not (self.meditation in PASSES and self.is_martial_arts):
            return ()
        rule = rules.meditation
        bonus = rule.lucky_attack_bonus if self.meditation is Outcome.LUCKY else rule.attack_bonus
        return (Modifier(Reason.ATTACK_BONUS, bonus, rule),)

    def _opening(self, rules: Rules) -> Modifier:
        bonus = rules.feint.lucky_bonus if self.feint is Outcome.LUCKY else rules.feint.bonus
        ruling = rules.lasting_effects.ruling.feint_after_meditation if self.meditation in PASSES else None
        return Modifier(Reason.IN_PLACE_OF_PENALTY, bonus, rules.feint, ruling=ruling)

    def _lessened(self, rules: Rules, penalty: Score) -> Score:
        if self.meditation not in PASSES:
            return penalty
        rule, size = rules.meditation, -total(penalty)
        if self.meditation is Outcome.LUCKY:
            amount = 0 if -size >= rule.lucky_waived_penalty else rule.lucky_technique_penalty
            return (Modifier(Reason.IN_PLACE_OF_PENALTY, amount, rule),)
        divisor = rule.technique_penalty_divisor
        ruling = rule.ruling.rounding if size % divisor else None
        return (
            Modifier(Reason.LESSENED, -divided_up(size, divisor), rule, Share(size, divisor), ruling=ruling),
        )


NO_EFFECTS = Effects()
