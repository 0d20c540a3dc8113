"""The moves that a fighter can make just now, and on whom."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from cornerman.kit import Rule, Rules

from ..anatomy import PAIR
from ..fighters.fighter import Attack, Ranged, UnarmedSkill
from ..fighters.moves import Special
from ..fighters.repertoire import techniques_of
from ..fighters.training import may_use
from ..locations import Location
from ..maneuvers import Posture
from ..play import Limb, MoveRule, Need, Shape, as_first_released
from ..scene.conditions import Affliction
from ..scene.hands import shots_left, striking_hands, usable_attacks
from ..scene.questions import ToAct
from ..scene.state import Automated, Hold, Scene
from ..scene.steps import Act, Kind, RoutinePart

CONTESTS = (Special.TAKEDOWN, Special.PIN, Special.STRANGLE, Special.BREAK_FREE)
RAMS = (Special.KISS_THE_WALL, Special.RAM)
_SPECIAL = frozenset(Special)
_ON_FOOT = (Posture.STANDING, Posture.CROUCHING)


class Moves(Mapping[str, list[int]]):
    """Each move, with the foes that it can be made on. A technique is checked only when it is asked for."""

    def __init__(self, plain: dict[str, list[int]], now: "Turn | None" = None) -> None:
        self.plain = plain
        self._now = now
        self._weighed: dict[str, list[int]] = {}

    def __getitem__(self, move: str) -> list[int]:
        if foes := self.plain.get(move) or self._as_a_technique(move):
            return foes
        raise KeyError(move)

    def __contains__(self, move: object) -> bool:
        return move in self.plain or bool(move and self._as_a_technique(str(move)))

    def __iter__(self) -> Iterator[str]:
        yield from self.plain
        techniques = self._now.techniques if self._now else ()
        yield from (move for move in techniques if move not in self.plain and move in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def _as_a_technique(self, move: str) -> list[int]:
        if move not in self._weighed:
            attack = self._now and self._now.techniques.get(move)
            self._weighed[move] = self._now.foes_for(attack) if self._now and attack else []
        return self._weighed[move]


class Turn:
    """One fighter's turn, at the moment when they must choose."""

    def __init__(self, rules: Rules, scene: Scene, asked: ToAct) -> None:
        self.rules = rules
        self.scene = scene
        self.asked = asked
        self.me = scene[asked.who]
        self.plays_moves = Automated.MOVES in scene.plays

    @cached_property
    def foes(self) -> list[int]:
        return self.scene.foes_of(self.me.id)

    @cached_property
    def techniques(self) -> dict[str, Attack]:
        """The fighter's techniques and ranged attacks. An attack on the sheet hides a technique of its
        name."""
        profile = self.me.profile
        known = techniques_of(self.rules, profile.fighter)
        return {name: each for name, each in known.items() if name not in profile.strikes}

    @cached_property
    def moves(self) -> Moves:
        """The moves that are possible now, under any maneuver."""
        scene, me = self.scene, self.me
        if me.stunned or not (me.is_in and self.foes) or me.has(Affliction.OFF_BALANCE):
            return Moves({})
        holds = scene.holds_on(me.id)
        tried = (hold for hold in holds if not hold.pins or hold.next_try <= scene.round)
        holders = list(dict.fromkeys(hold.holder for hold in tried)) if holds else []
        if scene.is_pinned(me.id):
            return Moves({Special.BREAK_FREE: holders} if holders else {})
        usable = usable_attacks(scene, me)
        moves = {each.name: self._open_to(each.rule) if each.rule else self.foes for each in usable}
        if scene.holds or me.edge.may_throw:
            moves |= self._on_the_held() | {Special.BREAK_FREE: holders}
        has_both = len(self.foes) > 1 and Special.GRAPPLE in moves and len(striking_hands(scene, me)) > 1
        if has_both and self._allows(self.rules.twofers):
            moves[Special.GRAPPLE_BOTH] = self.foes
        return Moves({move: foes for move, foes in moves.items() if foes}, self)

    @property
    def is_held(self) -> bool:
        """Whether the fighter is grappled, and so cannot Aim, Feint, Wait or shoot."""
        return self.plays_moves and bool(self.scene.holds_on(self.me.id))

    @property
    def can_move(self) -> bool:
        if not self.is_held:
            return True
        holders = (
            self.scene[hold.holder].profile.st for hold in self.scene.holds_on(self.me.id) if hold.holder
        )
        return self.me.profile.st >= max(holders, default=0) * self.rules.while_grappled.moves_at_st_multiple

    def attack(self, move: str) -> Attack | None:
        """The attack or technique with this name, if the fighter has one."""
        attack = self.me.profile.strikes.get(move)
        if attack and attack.rule and not self.plays_moves:
            return replace(attack, dice=None, rule=as_first_released(attack.rule))
        return attack or (self.techniques.get(move) if move and move not in _SPECIAL else None)

    def strike(self, move: str) -> Attack | None:
        """The attack with this name, if it does its own damage where it lands."""
        attack = self.attack(move)
        return attack if attack and attack.is_a_strike else None

    def rule(self, move: str) -> MoveRule | None:
        attack = self.attack(move)
        return attack.rule if attack else None

    def ranged(self, move: str) -> Ranged | None:
        attack = self.attack(move)
        return attack.ranged if attack else None

    def foes_for(self, attack: Attack) -> list[int]:
        """The foes that a technique or a ranged attack can be used on."""
        scene, me, rule = self.scene, self.me, attack.rule
        if rule and rule.words.uses is Limb.TWO_HANDS and attack.unarmed:
            free = len(striking_hands(scene, me))
            return [foe for foe in self._open_to(rule) if free + scene.hands_on(me.id, foe) >= PAIR]
        if not any(usable_attacks(scene, me, [attack])):
            return []
        if not rule:
            return [] if self.is_held or shots_left(me, attack) == 0 else self.foes
        needs_room = rule.maneuvers or rule.shape is Shape.SLAM
        has_room = me.posture in _ON_FOOT and self.can_move and not scene.holds_by(me.id)
        return self._open_to(rule) if has_room or not needs_room else []

    def meets(self, rule: MoveRule, foe: int) -> bool:
        """Whether a technique's conditions are all met against this foe."""
        posture, holds = self.scene[foe].posture, self.scene.holds_by(self.me.id, foe)
        defenses = [each.kind for each in self.me.edge.clashes if each.is_own and each.foe == foe]

        def is_met(need: Need) -> bool:
            match need:
                case Need.STANDING_FOE:
                    return posture is Posture.STANDING or not self.plays_moves
                case Need.UPRIGHT_FOE:
                    return posture is not Posture.LYING
                case Need.HOLD_THERE:
                    return any(hold.location in rule.words.targets for hold in holds)
                case Need.PARRY_OR_HOLD:
                    return bool(holds) or Kind.PARRY in defenses
                case Need.DEFENSE:
                    return bool(defenses)
                case Need.SLAM | Need.LOW_ATTACK:
                    return False

        targets = rule.words.targets
        has_the_part = not targets or any(at in self.scene[foe].body.anatomy.places for at in targets)
        is_on_already = any(hold.technique == rule.name for hold in holds)
        return has_the_part and not is_on_already and all(map(is_met, rule.words.needs))

    def _open_to(self, rule: MoveRule) -> list[int]:
        if not (rule.words.needs or rule.words.targets):
            return self.foes
        if rule.words.needs == (Need.STANDING_FOE,) and not rule.words.targets and self.plays_moves:
            return [foe for foe in self.foes if self.scene[foe].posture is Posture.STANDING]
        return [foe for foe in self.foes if self.meets(rule, foe)]

    def may_use(self, rule: Rule | None) -> bool:
        free = self.me.profile.full_options or self.rules.untrained_fighters.off
        return not rule or may_use(self.rules, rule, full_options=free)

    def is_feint(self, act: Act) -> bool:
        return self.asked.is_feint(act)

    def is_contest(self, act: Act) -> bool:
        """Whether the act is settled by a Quick Contest, and not by a roll to hit and a defense."""
        throws_from_a_hold = act.move == Special.THROW and act.foe not in self.me.edge.may_throw
        rule = self.rule(act.move)
        is_resisted = act.contested or bool(rule and rule.shape is Shape.CONTEST)
        return self.is_feint(act) or act.move in CONTESTS or throws_from_a_hold or is_resisted

    def part_of(self, act: Act) -> RoutinePart | None:
        """The part of a Combination that this attack is, if any."""
        routine, series = self.me.routines.get(act.series), self.asked.series
        return routine.parts[len(series.landed) if series else 0] if routine else None

    def _allows(self, rule: Rule) -> bool:
        return not (rule.off or self.rules.grab_and_smash.off)

    def _on_the_held(self) -> dict[str, list[int]]:
        scene, me, rules = self.scene, self.me, self.rules
        holds = scene.holds_by(me.id)
        held = list(dict.fromkeys(hold.victim for hold in holds))
        down = [foe for foe in held if scene[foe].posture is Posture.LYING]
        standing = [foe for foe in held if foe not in down]
        parried = [foe for foe in self.foes if foe in me.edge.may_throw and foe not in held]
        throws = me.profile.unarmed(UnarmedSkill.JUDO) and not rules.judo_throw.off
        upright = me.posture in (Posture.STANDING, Posture.KNEELING)
        gripped = [foe for foe in held if upright and scene.hands_on(me.id, foe) > 1]
        has_a_second = len({*self.foes, *gripped}) > 1
        return {
            Special.TAKEDOWN: standing,
            Special.PIN: [foe for foe in down if not scene.is_pinned(foe)],
            Special.STRANGLE: list({hold.victim: 0 for hold in holds if hold.location is Location.NECK}),
            Special.THROW: [*standing, *parried] if throws else [],
            Special.KISS_THE_WALL: gripped if self._allows(rules.kiss_the_wall) else [],
            Special.RAM: gripped if has_a_second and self._allows(rules.twofers) else [],
        }


def rule_of_hold(rules: Rules, scene: Scene, hold: Hold) -> MoveRule | None:
    """The technique that made a hold, if one did."""
    attack = hold.technique and techniques_of(rules, scene[hold.holder].profile.fighter).get(hold.technique)
    return attack.rule if attack else None
