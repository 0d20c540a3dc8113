"""The defenses that a fighter may make against one attack, and the best of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from cornerman.kit import Rules, Ruling, remembered
from cornerman.kit.caching import MOST_RESULTS

from ..attacks.threat import Threat
from ..blows import defense_check
from ..copies import copy_with
from ..dice_rolls import NOBODY, Check
from ..fighters.fighter import Parry, UnarmedSkill
from ..fighters.moves import Move
from ..fighters.repertoire import parry_techniques
from ..fighters.training import may_use
from ..maneuvers import COMMITTED_ATTACKS, Maneuver, Posture
from ..modifiers import Modifier, Total, Why
from ..play import MoveRule, Need
from ..rolls import SuccessRoll, defense_roll, success_roll
from ..scene.hands import uses_a_hand
from ..scene.menus import Menus
from ..scene.reasons import InPlay
from ..scene.state import Combatant, Pose, Scene
from ..scene.steps import ACROBATIC, Defend, Footwork, Kind, Means
from .barred import (
    Barred,
    against_a_missile,
    most_riposte,
    no_block,
    no_defense,
    no_dodge,
    no_parry,
    no_retreat,
    no_technique,
)
from .defender import Defender, defender_in
from .scores import Defending, block_score, dodge_score, parry_score, typed_score

NO_DEFENSE = Means()


class ToDefend(NamedTuple):
    who: int
    threat: Threat
    tried: Means | None = None
    """The defense that was tried first, in a double defense."""


@dataclass(frozen=True)
class Defense:
    kind: Kind
    score: Total
    roll: SuccessRoll
    barred: Barred | None = None
    parry: Parry | None = None
    limb: str = ""

    @cached_property
    def check(self) -> Check:
        return defense_check(self.roll, self.score)

    @property
    def means(self) -> Means:
        return Means(self.kind, self.parry.name if self.parry else "")

    @property
    def drops(self) -> bool:
        return any(part.reason is Defending.DROP for part in self.score.parts)

    @property
    def retreats(self) -> bool:
        return any(part.reason is Defending.RETREAT for part in self.score.parts)


class Defenses:
    """One fighter's defenses against one attack. Get it from `defenses_in`."""

    def __init__(self, rules: Rules, me: Defender, threat: Threat, tried: Means | None) -> None:
        self.rules = rules
        self.me = me
        self.threat = threat
        self.tried = tried
        self.menus = Menus[Defend](
            {
                "way": self._ways,
                "footwork": self._footwork,
                "means": self._means,
                "riposte": self._riposte,
                "at_extremity": self._at_extremity,
                "feverish": self._feverish,
                "friend": self._friend,
            }
        )
        self._known: dict[tuple[Footwork, int, int, str, bool], dict[Means, Defense]] = {}

    @property
    def defends_twice(self) -> bool:
        pose = self.me.pose
        return pose.maneuver is Maneuver.ALL_OUT_DEFENSE and pose.favors is None and not self.tried

    @cached_property
    def best(self) -> Defend:
        """The best defense, with their usual footwork if allowed. A tie goes to Dodge, which uses nothing
        up."""
        usual = self.me.usual_footwork
        draft = Defend(footwork=usual if usual in self.footworks else self.footworks[0])
        drafts = [Defend(), draft] if draft.footwork is Footwork.DROP else [draft]
        ways = ((worth(each), one, means) for one in drafts for means, each in self.legal(one).items())
        _, draft, means = max(ways, key=lambda way: way[0], default=(0, drafts[0], NO_DEFENSE))
        return replace(draft, means=means)

    def technique(self, defend: Defend) -> tuple[MoveRule, Parry] | None:
        return parry_techniques(self.rules, self.me.profile.fighter).get(defend.way) if defend.way else None

    def chance(self, defend: Defend) -> float:
        """The chance that a defense works, including the roll before an Acrobatic Dodge."""
        if not (defense := self.all(defend).get(defend.means)):
            return 0
        if defend.way != ACROBATIC:
            return defense.roll.p_success
        tumbles = success_roll(self.rules, self.acrobatics.value).p_success
        ways = ((tumbles, True), (1 - tumbles, False))
        return sum(p * self.after_a_tumble(defense, works).roll.p_success for p, works in ways)

    @property
    def acrobatics(self) -> Total:
        return Total.of(Modifier(InPlay.ACROBATICS, self.me.profile.fighter.training.acrobatics or 0))

    def after_a_tumble(self, defense: Defense, works: bool) -> Defense:
        rule = self.rules.acrobatic_dodge
        score = defense.score.plus(Modifier(Why.RULE, rule.success if works else rule.failure, rule))
        return replace(defense, score=score, roll=defense_roll(self.rules, score.value))

    @cached_property
    def footworks(self) -> Sequence[Footwork]:
        rules, me = self.rules, self.me
        # One who holds a foe may let go, at any time, and then retreat.
        if me.holding or me.profile.fighter.defense is not None or no_retreat(rules, me):
            return [Footwork.NONE]
        if self.threat.ranged:
            return [Footwork.NONE] if me.posture is Posture.LYING else [Footwork.DROP, Footwork.NONE]
        if me.pose.retreated_from != NOBODY:
            return [me.pose.footwork if me.pose.retreated_from == self.threat.attacker else Footwork.NONE]
        variants = [] if no_retreat(rules, me, Footwork.SLIP) else [Footwork.SIDESLIP, Footwork.SLIP]
        return [Footwork.RETREAT, Footwork.NONE, *variants]

    def all(self, defend: Defend) -> dict[Means, Defense]:
        """Each defense with this footwork, Riposte and modifier. Those that are barred say why."""
        key = (defend.footwork, defend.riposte, defend.modifier, defend.way, defend.feverish)
        if key not in self._known:
            found: dict[Means, Defense] = {}
            for each in () if self.me.helpless else self._work_out(defend):
                # A bare-handed Parry is made with whichever free hand does it best.
                if not self._is_tried(means := each.means):
                    found[means] = max(found[means], each, key=worth) if means in found else each
            self._known[key] = found
        return self._known[key]

    def legal(self, defend: Defend) -> dict[Means, Defense]:
        return {means: each for means, each in self.all(defend).items() if not each.barred}

    def is_outdone(self, defend: Defend) -> bool:
        """Whether another unarmed Parry is better. Judo's never counts as worse, since it sets up a throw."""
        bare = {
            means: each for means, each in self.legal(defend).items() if means.parry in self._bare_parries
        }
        ours = bare.get(defend.means)
        if not (ours and ours.parry) or ours.parry.unarmed_skill is UnarmedSkill.JUDO:
            return False
        return ours is not max(bare.values(), key=lambda each: each.roll.skill)

    def rulings(self, defend: Defend) -> list[Ruling]:
        rules, me, tried, fighter = self.rules, self.me, self.tried, self.me.profile.fighter
        applies = [
            (me.pose.parries and defend.means.parry, rules.extra_parries.ruling.by_limb),
            (
                me.pose.maneuver is Maneuver.DEFENSIVE and me.pose.favors is Kind.PARRY,
                rules.defensive_attack.ruling.which_parry,
            ),
            (tried and tried.parry in self._bare_parries, rules.all_out_defense.ruling.bare_hands_once),
            (me.holding, rules.retreat.ruling.while_holding),
            (
                me.reeling and (fighter.shield_db != 0 or fighter.traits.combat_reflexes),
                rules.losing_hp.ruling.reeling_with_a_shield,
            ),
        ]
        return [ruling for holds, ruling in applies if holds]

    @cached_property
    def _bare_parries(self) -> set[str]:
        return {each.name for each in self.me.profile.fighter.parries if each.unarmed}

    def _ways(self, _: Defend) -> Iterator[str]:
        yield ""
        rules, me, threat, fighter = self.rules, self.me, self.threat, self.me.profile.fighter
        ways = (
            [ACROBATIC]
            if fighter.training.acrobatics and not (me.pose.has_tumbled or rules.acrobatic_dodge.off)
            else []
        )
        is_met = {
            Need.SLAM: threat.slam_st > 0,
            Need.LOW_ATTACK: threat.is_low and not rules.parries_with_legs.off,
        }
        if threat.attack and not threat.ranged and not threat.rammed:
            known = parry_techniques(rules, fighter).items()
            ways += (name for name, (rule, _) in known if all(is_met.get(need) for need in rule.words.needs))
        yield from (way for way in ways if fighter.defense is None and self.legal(Defend(way=way)))

    def _footwork(self, defend: Defend) -> Sequence[Footwork]:
        return [Footwork.NONE] if self.technique(defend) else self.footworks

    def _at_extremity(self, defend: Defend) -> Sequence[bool]:
        technique, attack = self.technique(defend), self.threat.attack
        has_one = attack and attack.unarmed and (uses_a_hand(attack) or attack.move is Move.KICK)
        return [False, True] if technique and technique[0].figures.to_strike and has_one else [False]

    def _feverish(self, defend: Defend) -> Sequence[bool]:
        pose = self.me.pose
        is_barred = self.rules.extra_effort.off or pose.maneuver in COMMITTED_ATTACKS
        return [False] if is_barred or defend.means.kind in (None, Kind.SCORE) else [False, True]

    def _friend(self, _: Defend) -> Sequence[int]:
        return [NOBODY, *self.friends]

    @property
    def friends(self) -> Sequence[int]:
        """Those who may try a Sacrificial Dodge."""
        attack = self.threat.attack
        is_a_blow = attack and attack.is_a_strike and not (self.threat.at_weapon or self.tried)
        return self.me.friends if is_a_blow and not self.rules.sacrificial_dodge.off else ()

    def _means(self, defend: Defend) -> Sequence[Means]:
        return [*self.legal(replace(defend, riposte=0)), NO_DEFENSE]

    def _riposte(self, defend: Defend) -> Sequence[int]:
        rules, profile = self.rules, self.me.profile
        parry = next((each for each in profile.fighter.parries if each.name == defend.means.parry), None)
        trained = profile.full_options or rules.untrained_fighters.off
        if not (parry and may_use(rules, rules.riposte, full_options=trained)):
            return [0]
        return range(most_riposte(rules, parry) + 1)

    def _work_out(self, defend: Defend) -> Iterator[Defense]:
        rules, me, threat, fighter = self.rules, self.me, self.threat, self.me.profile.fighter
        defenseless = no_defense(rules, me.pose.maneuver, threat.facing)

        def defense(
            kind: Kind, score: Total, bar: Barred | None, parry: Parry | None = None, limb: str = ""
        ) -> Defense:
            if threat.ranged and kind in (Kind.PARRY, Kind.BLOCK):
                bar = against_a_missile(rules, threat, kind) or bar
            return Defense(kind, score, defense_roll(rules, score.value), defenseless or bar, parry, limb)

        if fighter.defense is not None:
            yield defense(Kind.SCORE, typed_score(rules, me, threat, defend, fighter.defense), None)
            return
        if technique := self.technique(defend):
            rule, parry = technique
            # It has no retreat, and a Trip has no shield either.
            bare = me._replace(lost_db=fighter.shield_db or 0) if Need.SLAM in rule.words.needs else me
            for limb in [parry.name] if parry.own_limb else self._distinct_hands:
                bar = no_parry(rules, me, threat, parry, limb, 0) or no_technique(rules, me, threat, rule)
                yield defense(
                    Kind.PARRY, parry_score(rules, bare, threat, defend, parry, limb), bar, parry, limb
                )
            return
        if fighter.dodge is not None:
            yield defense(
                Kind.DODGE, dodge_score(rules, me, threat, defend, fighter.dodge), no_dodge(rules, me)
            )
        if defend.way == ACROBATIC or defend.footwork is Footwork.DROP:
            return
        for parry in fighter.parries:
            limbs = self._distinct_hands if parry.unarmed else [parry.name] * (parry.name in dict(me.wielded))
            for limb in [parry.name] if parry.own_limb else limbs:
                score = parry_score(rules, me, threat, defend, parry, limb)
                yield defense(
                    Kind.PARRY, score, no_parry(rules, me, threat, parry, limb, defend.riposte), parry, limb
                )
        if fighter.block is not None and me.can_block:
            yield defense(
                Kind.BLOCK, block_score(rules, me, threat, defend, fighter.block), no_block(rules, me)
            )

    @cached_property
    def _distinct_hands(self) -> list[str]:
        """The bare hands, leaving out one that would parry just like the other."""
        pose, opened = self.me.pose, self.threat.riposte and self.threat.riposte.turned_aside
        hands = reversed(self.me.bare_hands)
        return [*{(pose.parries.count(h), h in pose.attacked_with, h == opened): h for h in hands}.values()]

    def _is_tried(self, means: Means) -> bool:
        """Whether this defense was already tried. All unarmed Parries count as one, whatever their skills."""
        tried = self.tried
        return tried is not None and (means == tried or {means.parry, tried.parry} <= self._bare_parries)


def defenses_in(rules: Rules, scene: Scene, asked: ToDefend) -> Defenses:
    return _defenses(rules, defender_in(rules, scene, asked.who, asked.threat), asked.threat, asked.tried)


def best_defenses(rules: Rules, scene: Scene, asked: ToDefend) -> tuple[Defense, ...]:
    """The defenses that they would try, in order: none, one, or the two of an All-Out Defense."""
    options = defenses_in(rules, scene, asked)
    if not (first := options.legal(options.best).get(options.best.means)):
        return ()
    if not options.defends_twice:
        return (first,)
    after = scene.having(having_defended(scene[asked.who], asked.threat, options.best, first))
    return (first, *best_defenses(rules, after, asked._replace(tried=first.means)))


def having_defended(me: Combatant, threat: Threat, defend: Defend, defense: Defense) -> Combatant:
    """The fighter after a defense, with the Parry, Block or retreat used up."""
    pose = _used_up(me.pose, threat.attacker, defend.way, defend.footwork, defense.kind, defense.limb)
    return copy_with(me, pose=pose)


@lru_cache(MOST_RESULTS)
def _used_up(pose: Pose, attacker: int, way: str, footwork: Footwork, kind: Kind, limb: str) -> Pose:
    if way == ACROBATIC:
        pose = pose._replace(has_tumbled=True)
    if footwork not in (Footwork.NONE, Footwork.DROP):
        pose = pose._replace(footwork=footwork, retreated_from=attacker)
    if kind is Kind.PARRY:
        pose = pose._replace(parries=(*pose.parries, limb))
    if kind is Kind.BLOCK:
        pose = pose._replace(blocks=pose.blocks + 1)
    return pose


_defenses = remembered(Defenses)


def worth(defense: Defense) -> tuple[bool, int]:
    """A sort key for defenses, from worst to best."""
    return not defense.barred, defense.roll.skill
