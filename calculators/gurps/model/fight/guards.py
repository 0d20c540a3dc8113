"""The defenses that a fighter may legally make against one attack."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cornerman.kit import Rules, Ruling

from ..barred import most_riposte, no_retreat
from ..defender import Defender, Footwork, Kind
from ..defense_choice import defender_of
from ..defenses import Defense, defenses
from ..fighter import Parry, UnarmedSkill
from ..grappling import Grappling
from ..health import is_reeling
from ..maneuvers import Maneuver, Stance
from ..modifiers import Modifier, Total
from ..rolls import defense_roll
from ..training import may_use
from .copies import copy_with
from .events import NOBODY, Defend, Means
from .hands import Hand, bare_hands, free_hands, striking_hands
from .menus import Menus
from .questions import ToGuard
from .reasons import InPlay
from .scene import Scene


@dataclass(frozen=True)
class Offer:
    defense: Defense
    limb: str = ""


class Guards:
    def __init__(self, rules: Rules, scene: Scene, asked: ToGuard) -> None:
        self.rules = rules
        self.scene = scene
        self.asked = asked
        self.me = scene[asked.who]
        self.menus = Menus[Defend](
            {"footwork": lambda _: self._footworks, "means": self._means, "riposte": self._riposte}
        )
        self._known: dict[tuple[Footwork, int, int], dict[Means, Offer]] = {}

    @property
    def is_helpless(self) -> bool:
        return self.me.pose.limp or self.scene.is_pinned(self.me.id) or not self.me.is_in

    @property
    def defends_twice(self) -> bool:
        pose = self.me.pose
        return pose.maneuver is Maneuver.ALL_OUT_DEFENSE and pose.favors is None and not self.asked.tried

    def best(self, modifier: int = 0) -> Defend:
        """With a retreat, where there can be one. A tie goes to Dodge, which uses nothing up."""
        draft = Defend(footwork=self._footworks[0], modifier=modifier)
        offers = self.legal(draft)
        return replace(draft, means=max(offers, key=lambda m: offers[m].defense.roll.skill, default=Means()))

    def legal(self, defend: Defend) -> dict[Means, Offer]:
        return {means: offer for means, offer in self.offers(defend).items() if not offer.defense.barred}

    def offers(self, defend: Defend) -> dict[Means, Offer]:
        """With this footwork, Riposte and modifier. Those that are barred say why."""
        key = (defend.footwork, defend.riposte, defend.modifier)
        if key not in self._known:
            self._known[key] = {} if self.is_helpless else self._work_out(defend)
        return self._known[key]

    def is_outdone(self, defend: Defend) -> bool:
        """A bare-handed Parry that another beats. Judo's is never outdone, since it sets up a throw."""
        bare = {m: each.defense for m, each in self.legal(defend).items() if m.parry in self._bare_parries}
        ours = bare.get(defend.means)
        if not (ours and ours.parry) or ours.parry.unarmed_skill is UnarmedSkill.JUDO:
            return False
        return ours is not max(bare.values(), key=lambda each: each.roll.skill)

    def rulings(self, defend: Defend) -> list[Ruling]:
        rules, me, tried, fighter = self.rules, self.me, self.asked.tried, self.me.profile.fighter
        applies = [
            (me.pose.parries and defend.means.parry, rules.extra_parries.ruling.by_limb),
            (
                me.pose.maneuver is Maneuver.DEFENSIVE and me.pose.favors is Kind.PARRY,
                rules.defensive_attack.ruling.which_parry,
            ),
            (tried and tried.parry in self._bare_parries, rules.all_out_defense.ruling.bare_hands_once),
            (self.scene.holds_by(me.id), rules.retreat.ruling.while_holding),
            (
                self._defender.reeling and (fighter.shield_db or fighter.traits.combat_reflexes),
                rules.losing_hp.ruling.reeling_with_a_shield,
            ),
        ]
        return [ruling for holds, ruling in applies if holds]

    @cached_property
    def _bare_parries(self) -> set[str]:
        return {each.name for each in self.me.profile.fighter.parries if each.unarmed}

    @cached_property
    def _footworks(self) -> Sequence[Footwork]:
        pose = self.me.pose

        def is_free(footwork: Footwork) -> bool:
            return not no_retreat(self.rules, copy_with(self._defender, footwork=footwork))

        # One who holds a foe may let go, at any time, and then retreat.
        if self.scene.holds_by(self.me.id) or not is_free(Footwork.RETREAT):
            return [Footwork.NONE]
        if pose.retreated_from != NOBODY:
            return [pose.footwork if pose.retreated_from == self.asked.incoming.attacker else Footwork.NONE]
        variants = [Footwork.SIDESLIP, Footwork.SLIP] if is_free(Footwork.SLIP) else []
        return [Footwork.RETREAT, Footwork.NONE, *variants]

    def _means(self, defend: Defend) -> Sequence[Means]:
        return [*self.legal(replace(defend, riposte=0)), Means()]

    def _riposte(self, defend: Defend) -> Sequence[int]:
        rules, profile = self.rules, self.me.profile
        parry = next((each for each in profile.fighter.parries if each.name == defend.means.parry), None)
        trained = profile.full_options or rules.untrained_fighters.off
        if not (parry and may_use(rules, rules.riposte, full_options=trained)):
            return [0]
        return range(most_riposte(rules, parry) + 1)

    def _work_out(self, defend: Defend) -> dict[Means, Offer]:
        """A bare-handed Parry is made with whichever free hand does it best."""
        found: dict[Means, Offer] = {}
        for hand in self._distinct_hands():
            for offer in self._with(hand, defend):
                parry = offer.defense.parry
                means = Means(offer.defense.kind, parry.name if parry else "")
                if not self._is_tried(means):
                    found[means] = max(found[means], offer, key=_worth) if means in found else offer
        return found

    def _distinct_hands(self) -> list[Hand | None]:
        pose, opened = self.me.pose, self.asked.incoming.turned_aside
        hands = bare_hands(self.scene, self.me)
        if self.asked.incoming.rammed:
            hands = [hand for hand in hands if hand in striking_hands(self.scene, self.me)]
        states = {(pose.parries.get(h), h in pose.attacked_with, h == opened): h for h in reversed(hands)}
        return [*states.values()] or [None]

    def _with(self, hand: Hand | None, defend: Defend) -> Iterator[Offer]:
        me, incoming = self.me, self.asked.incoming
        wields = not (me.disarmed or incoming.rammed) and Hand.MAIN in free_hands(self.scene, me)
        parries = tuple(each for each in me.profile.fighter.parries if (hand if each.unarmed else wields))
        limbs = {each.name: hand if hand and each.unarmed else each.name for each in parries}
        defender = copy_with(
            self._defender,
            footwork=defend.footwork,
            riposte=defend.riposte,
            parries=parries,
            attacked_with=frozenset(name for name, limb in limbs.items() if limb in me.pose.attacked_with),
            parries_made={name: me.pose.parries.get(limb, 0) for name, limb in limbs.items()},
        )
        threat = copy_with(
            incoming.threat,
            riposted=frozenset(name for name, limb in limbs.items() if limb == incoming.turned_aside),
            extra=(*incoming.threat.extra, Modifier(InPlay.GM, me.defense_modifier + defend.modifier)),
        )
        for defense in defenses(self.rules, defender, threat):
            parry = defense.parry
            yield (self._parry_offer(defense, parry, limbs[parry.name]) if parry else Offer(defense))

    @cached_property
    def _defender(self) -> Defender:
        me, pose, fighter = self.me, self.me.pose, self.me.profile.fighter
        return copy_with(
            defender_of(fighter),
            block=None if self.asked.incoming.rammed or me.shield_unready else fighter.block,
            maneuver=pose.maneuver,
            favored=(pose.favors,) if pose.favors else (),
            kicked=pose.kicked,
            bashed=pose.bashed,
            posture=me.posture,
            stunned=me.stunned,
            grappled=bool(self.scene.holds_on(me.id)),
            reeling=is_reeling(self.rules, me.body),
            blocks_made=pose.blocks,
        )

    def _parry_offer(self, defense: Defense, parry: Parry, limb: str) -> Offer:
        me, rule, parts = self.me, self.rules.long_weapons_in_close_combat, defense.score.parts
        if me.pose.maneuver is Maneuver.DEFENSIVE and next(iter(me.pose.parries), limb) != limb:
            # The bonus is for one Parry: the first that is used.
            parts = tuple(part for part in parts if part.reason is not Stance.MANEUVER)
        if not (parry.unarmed or rule.off) and self.scene.are_locked(me.id, self.asked.incoming.attacker):
            uses = (attack for attack in me.profile.fighter.attacks if attack.weapon == parry.name)
            yards = max((attack.awkward_reach for attack in uses), default=0)
            parts = (*parts, Modifier(Grappling.LONG_WEAPON, yards * rule.parry_per_yard, rule))
        if parts is not defense.score.parts:
            score = Total(parts)
            defense = replace(defense, score=score, roll=defense_roll(self.rules, score.value))
        return Offer(defense, limb)

    def _is_tried(self, means: Means) -> bool:
        """Two bare-handed Parries are one defense, whatever their skills."""
        tried = self.asked.tried
        return tried is not None and (means == tried or {means.parry, tried.parry} <= self._bare_parries)


def _worth(offer: Offer) -> tuple[bool, int]:
    return not offer.defense.barred, offer.defense.roll.skill
