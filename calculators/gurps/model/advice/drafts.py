"""The legal acts that are worth weighing on one turn, before a target and a style are chosen."""

from collections.abc import Iterator
from functools import cache

from ..attacks.turn import Turn
from ..copies import copy_with
from ..fight.legal_acts import act_menus, is_open
from ..fighters.repertoire import is_learned
from ..maneuvers import COMMITTED_ATTACKS, Maneuver, Posture
from ..play import TWOFERS, Shape
from ..scene.fatigue import move_now
from ..scene.steps import DISARM, WHIRLWIND, Act
from .outlook import attacks_in
from .weighing import does_known_harm

MANEUVERS = (
    Maneuver.ATTACK,
    *COMMITTED_ATTACKS,
    Maneuver.ALL_OUT_DETERMINED,
    Maneuver.ALL_OUT_STRONG,
    Maneuver.ALL_OUT_DOUBLE,
)
"""The maneuvers that can make an attack do more, least costly first."""
_ONLY_IF_LEARNED = (Shape.SHOVE, Shape.SLAM)
"""Anybody may try these, and their chance to land says little of what they do."""


class Drafts:
    """The player's `draft` gives what only the table knows: the foe, facing, range and any modifier."""

    def __init__(self, now: Turn, draft: Act) -> None:
        self._now, self._menus = now, act_menus(now)
        known = (now.asked.interrupts, draft.foe, now.me.habit and now.me.habit.foe, *now.foes)
        self.foe = next(each for each in known if each and each in now.foes)
        self._yards = draft.yards if now.is_at_range(draft) else None
        self.is_far = (self._yards or 0) > move_now(now.rules, now.scene, now.me)
        """The foe is more than a move away, so only a shot can reach them."""
        self._base = Act(
            posture=Posture.STANDING,
            series=now.asked.series.name if now.asked.series else "",
            foe=self.foe,
            facing=draft.facing,
            weakness=draft.weakness,
            range_penalty=draft.range_penalty,
            modifier=draft.modifier,
        )
        self._open = self._menus.options("maneuver", self._base)
        self.maneuvers = (
            self._open if now.asked.opening else [each for each in MANEUVERS if each in self._open]
        )
        self._usual = cache(self._with_the_first_maneuver)

    def strikes(self) -> list[Act]:
        """Each strike or shot whose damage is known, with the least costly maneuver that allows it."""
        now = self._now
        moves = (move for move in now.moves if now.ranged(move) or not self.is_far)
        acts = (self._usual(move) for move in moves if does_known_harm(now.attack(move)))
        return [act for act in acts if act and not now.is_feint(act)]

    def aim(self) -> Act | None:
        """A turn of Aim at that range, if it is legal."""
        draft = copy_with(self._base, maneuver=Maneuver.AIM, yards=self._yards)
        return self._legal(draft) if self._yards and Maneuver.AIM in self._open else None

    def variants(self, act: Act) -> Iterator[Act]:
        """That strike with each other maneuver, series, way and effort, and as a full burst."""
        now, menus = self._now, self._menus
        for maneuver in self.maneuvers:
            draft = copy_with(act, maneuver=maneuver, shots=max(menus.options("shots", act)))
            drafts = [draft] if maneuver is Maneuver.ALL_OUT_DOUBLE else menus.varied(draft, "series")
            drafts = [each for each in drafts if each.series not in (*now.me.routines, WHIRLWIND)]
            drafts += [each for each in menus.varied(draft, "way") if each.way not in ("", DISARM)]
            for each in (effort for one in drafts for effort in menus.varied(one, "effort")):
                if each != act and is_open(now, each):
                    yield menus.settled(each, "effort") if each.series else each

    def combinations(self, *, of_strikes: bool) -> Iterator[Act]:
        """The Combinations made only of strikes with known damage or, if not `of_strikes`, the others."""
        now = self._now
        for name in () if now.asked.series or self.is_far else now.me.routines:
            for maneuver in (each for each in self.maneuvers if each is not Maneuver.ALL_OUT_DOUBLE):
                act = self._legal(copy_with(self._base, maneuver=maneuver, series=name))
                parts = attacks_in(now, act) if act else []
                if act and all(does_known_harm(now.attack(each.move)) for each in parts) == of_strikes:
                    yield act

    def tricks(self) -> Iterator[Act]:
        """All that has a chance but no known injury: holds, throws, a disarm and a Feint."""
        now = self._now
        acts = [self._usual(move) for move in now.moves if self._is_a_trick(move)]
        acts += (each for each in self.combinations(of_strikes=False) if each.maneuver is self.maneuvers[0])
        plain = (each for each in now.me.profile.strikes.values() if each.name in now.moves and not each.rule)
        if (best := max(plain, key=lambda each: each.level, default=None)) and (
            act := self._usual(best.name)
        ):
            acts.append(self._legal(copy_with(act, way=DISARM), "move", "way"))
            acts.append(self._legal(copy_with(act, maneuver=Maneuver.FEINT), "move"))
        return (act for act in acts if act and (now.ranged(act.move) or not self.is_far))

    def _is_a_trick(self, move: str) -> bool:
        now, rule = self._now, self._now.rule(move)
        if rule and rule.shape in _ONLY_IF_LEARNED:
            return is_learned(now.me.profile.fighter, rule)
        is_needless = now.shape(move) is Shape.GRAPPLE and now.scene.holds_by(now.me.id, self.foe)
        return not (is_needless or now.shape(move) in TWOFERS or does_known_harm(now.attack(move)))

    def _with_the_first_maneuver(self, move: str) -> Act | None:
        draft = copy_with(self._base, move=move, yards=self._yards if self._now.ranged(move) else None)
        drafts = (copy_with(draft, maneuver=each) for each in self.maneuvers)
        return next((self._legal(each, "move") for each in drafts if is_open(self._now, each)), None)

    def _legal(self, draft: Act, *kept: str) -> Act | None:
        """The nearest legal act, if it keeps these fields, and the maneuver, series, facing and foe."""
        act = self._menus.settled(draft)
        kept += ("maneuver", "series") + ("foe",) * (not self._now.is_an_escape(act.move))
        kept += ("facing",) * (not self._now.is_contest(act))
        return act if all(getattr(act, name) == getattr(draft, name) for name in kept) else None
