"""The arithmetic of two fighters who strike in turn until one drops. It knows no rule.

A state is both fighters' injuries, whose turn it is, and that fighter's shock. Injuries only grow, so the
states are solved from the worst hurt back to the start. The one circle, in which both blows do nothing, is a
geometric series. Nothing is sampled or cut short. Chances are floats, since whole-number weights would grow
to thousands of digits.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

COARSE_HP = 10


class MinorWound(NamedTuple):
    """A wound that leaves the victim standing, if they have the HP."""

    injury: int
    shock: int
    """The size of the shock penalty."""
    chance: float


@dataclass(frozen=True)
class WoundOdds:
    """What a blow does once it has landed on one place. Whatever chance is left over does nothing."""

    hp: int
    """The victim's full HP."""
    p_decisive: float = 0
    """The chance that the blow ends the fight, however many HP are left."""
    wounds: tuple[MinorWound, ...] = ()

    @cached_property
    def p_effect(self) -> float:
        return self.p_decisive + sum(wound.chance for wound in self.wounds)

    @cached_property
    def by_injury(self) -> list[tuple[float, list[tuple[int, int, float]]]]:
        """For each amount of earlier injury: the chance to end the fight, and the other wounds added to
        it."""
        return [
            (
                self.p_decisive + sum(p for more, _, p in self.wounds if so_far + more >= self.hp),
                [(so_far + more, shock, p) for more, shock, p in self.wounds if so_far + more < self.hp],
            )
            for so_far in range(self.hp)
        ]

    @cached_property
    def coarse(self) -> "WoundOdds":
        """These odds scaled down to at most `COARSE_HP`. A wound is split between two sizes to keep its
        mean."""
        hp, wounds = min(self.hp, COARSE_HP), defaultdict[tuple[int, int], float](float)
        for injury, shock, chance in self.wounds:
            whole, part = divmod(injury * hp, self.hp)
            wounds[whole, shock] += chance * (1 - part / self.hp)
            wounds[whole + 1, shock] += chance * part / self.hp
        harmful = (MinorWound(injury, shock, p) for (injury, shock), p in wounds.items() if injury and p)
        return WoundOdds(hp, self.p_decisive, tuple(harmful))


Landings = tuple[tuple[float, float], ...]
"""For each level of the striker's shock, from 0: the chances to hit the target, and to hit elsewhere."""


@dataclass(frozen=True)
class AttackOdds:
    """The odds of one fighter's blows."""

    aimed: WoundOdds
    stray: WoundOdds
    landings: tuple[Landings, ...]
    """The Landings for each amount of injury that the victim has, from 0."""
    opening: tuple[float, float]
    """The same two chances for the fight's first blow, before the victim has attacked."""

    @property
    def p_first_has_effect(self) -> float:
        """The chance that the first blow of the fight has any effect."""
        aimed, stray = self.opening
        return aimed * self.aimed.p_effect + stray * self.stray.p_effect

    @cached_property
    def coarse(self) -> "AttackOdds":
        """An approximation of these odds that is quick to solve."""
        hp, steps = self.aimed.hp, self.aimed.coarse.hp
        landings = tuple(self.landings[step * hp // steps] for step in range(steps))
        return AttackOdds(self.aimed.coarse, self.stray.coarse, landings, self.opening)

    @cached_property
    def injuries(self) -> list[int]:
        """The amounts of injury that the victim can have and still be standing, worst first."""
        steps = {wound.injury for wound in (*self.aimed.wounds, *self.stray.wounds)}
        reached = {0}
        for so_far in range(self.aimed.hp):
            if so_far in reached:
                reached.update(so_far + step for step in steps if so_far + step < self.aimed.hp)
        return sorted(reached, reverse=True)

    @cached_property
    def weights(self) -> list[list[tuple[float, float, float]]]:
        """`landings`, each with the chance that the blow does nothing."""
        aimed, stray = self.aimed.p_effect, self.stray.p_effect
        whole = {each: [(a, s, 1 - a * aimed - s * stray) for a, s in each] for each in set(self.landings)}
        return [whole[each] for each in self.landings]


class Chances(NamedTuple):
    """The chances to win."""

    first: float
    second: float

    @property
    def mean(self) -> float:
        return (self.first + self.second) / 2


def chances(ours: AttackOdds, theirs: AttackOdds) -> Chances:
    # Our chance to win, for each shock of whoever strikes next. The last index is the striker's injury, so
    # that all the states one blow can lead to share a row.
    we_strike: dict[int, dict[int, list[float]]] = {injury: {} for injury in ours.injuries}
    columns = [
        (foes, ours.weights[foes], we_strike[foes], *ours.aimed.by_injury[foes], *ours.stray.by_injury[foes])
        for foes in ours.injuries
    ]
    # This runs for every state of every plan, so its sums are written out in place.
    for own in theirs.injuries:
        their_weights, after_ours = theirs.weights[own], dict[int, list[float]]()
        their_aimed, their_stray = theirs.aimed.by_injury[own][1], theirs.stray.by_injury[own][1]
        p_hurt, p_grazed, they_fail = their_weights[0]
        for foes, our_weights, after_theirs, hit, our_aimed, graze, our_stray in columns:
            hurt = grazed = 0.0
            for injury, shock, chance in our_aimed:
                hit += chance * after_ours[injury][shock]
            for injury, shock, chance in our_stray:
                graze += chance * after_ours[injury][shock]
            for injury, shock, chance in their_aimed:
                hurt += chance * after_theirs[injury][shock]
            for injury, shock, chance in their_stray:
                grazed += chance * after_theirs[injury][shock]

            # A blow that does nothing leaves no shock, so the circle runs through the unshocked states alone.
            p_hit, p_graze, we_fail = our_weights[0]
            if_we_hurt, if_they_hurt = p_hit * hit + p_graze * graze, p_hurt * hurt + p_grazed * grazed
            p_moves_on = 1 - we_fail * they_fail
            first = (if_we_hurt + we_fail * if_they_hurt) / p_moves_on if p_moves_on else 0.0
            second = if_they_hurt + they_fail * first

            after_theirs[own] = [a * hit + s * graze + fail * second for a, s, fail in our_weights]
            after_ours[foes] = [a * hurt + s * grazed + fail * first for a, s, fail in their_weights]
    # The last state solved is the start.
    if_first = ours.opening[0] * hit + ours.opening[1] * graze + (1 - ours.p_first_has_effect) * second
    if_second = (
        theirs.opening[0] * hurt + theirs.opening[1] * grazed + (1 - theirs.p_first_has_effect) * first
    )
    # Rounding can take a certainty just past 1.
    return Chances(min(if_first, 1.0), min(if_second, 1.0))
