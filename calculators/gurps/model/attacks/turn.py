"""The moves that a fighter can make just now, and on whom."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial

from cornerman.kit import Rule, Rules

from ..anatomy import PAIR
from ..fighters.fighter import Attack, Ranged, UnarmedSkill
from ..fighters.moves import Move
from ..fighters.repertoire import techniques_of
from ..fighters.training import may_use
from ..maneuvers import Maneuver, Posture
from ..play import RAMS, TWOFERS, Limb, MoveRule, Need, Shape, as_first_released, hold_moves
from ..scene.conditions import Affliction
from ..scene.fatigue import st_now
from ..scene.hands import shots_left, striking_hands, usable_attacks
from ..scene.questions import ToAct
from ..scene.state import Automated, Hold, Scene
from ..scene.steps import Act, Kind, RoutinePart

_ON_FOOT = (Posture.STANDING, Posture.CROUCHING)


class Moves(Mapping[str, list[int]]):
    """Each move, with the foes that it can be made on. All but the plain are checked only when asked for."""

    def __init__(self, plain: dict[str, list[int]], now: "Turn | None" = None) -> None:
        self.plain = plain
        self._now = now
        self._weighed: dict[str, list[int]] = {}

    def __getitem__(self, move: str) -> list[int]:
        if foes := self.plain.get(move) or self._weigh(move):
            return foes
        raise KeyError(move)

    def __contains__(self, move: object) -> bool:
        return move in self.plain or bool(move and self._weigh(str(move)))

    def __iter__(self) -> Iterator[str]:
        yield from self.plain
        others = (*hold_moves(self._now.rules), *self._now.techniques) if self._now else ()
        yield from (move for move in others if move not in self.plain and move in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def _weigh(self, move: str) -> list[int]:
        if move not in self._weighed:
            self._weighed[move] = self._now.foes_for(move) if self._now else []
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
        if scene.is_pinned(me.id):
            escapes = (name for name, each in hold_moves(self.rules).items() if Need.HELD in each.words.needs)
            return Moves({move: foes for move in escapes if (foes := self.foes_for(move))})
        usable = usable_attacks(scene, me)
        moves = {each.name: self._open_to(each.rule) if each.rule else self.foes for each in usable}
        return Moves({move: foes for move, foes in moves.items() if foes}, self)

    @property
    def is_held(self) -> bool:
        """Whether the fighter is grappled, and so cannot Aim, Feint, Wait or shoot."""
        return self.plays_moves and bool(self.scene.holds_on(self.me.id))

    @property
    def can_move(self) -> bool:
        if not self.is_held:
            return True
        st = partial(st_now, self.rules, self.scene)
        holders = (st(self.scene[hold.holder]) for hold in self.scene.holds_on(self.me.id) if hold.holder)
        return st(self.me) >= max(holders, default=0) * self.rules.while_grappled.moves_at_st_multiple

    def attack(self, move: str) -> Attack | None:
        """The attack or technique with this name, if the fighter has one."""
        attack = self.me.profile.strikes.get(move)
        if attack and attack.rule and not self.plays_moves:
            return replace(attack, dice=None, rule=as_first_released(attack.rule))
        return attack or (self.techniques.get(move) if move and move not in hold_moves(self.rules) else None)

    def strike(self, move: str) -> Attack | None:
        """The attack with this name, if it does its own damage where it lands."""
        attack = self.attack(move)
        return attack if attack and attack.is_a_strike else None

    def rule(self, move: str) -> MoveRule | None:
        attack = self.attack(move)
        return attack.rule if attack else hold_moves(self.rules).get(move)

    def shape(self, move: str) -> Shape | None:
        """How the move is played. None for a plain attack."""
        rule = self.rule(move)
        return rule.words.shape if rule else None

    def ranged(self, move: str) -> Ranged | None:
        attack = self.attack(move)
        return attack.ranged if attack else None

    def is_at_range(self, act: Act) -> bool:
        """Whether the act is a shot or an Aim, so that its yards are a distance."""
        return act.maneuver is Maneuver.AIM or bool(self.ranged(act.move))

    def foes_for(self, move: str) -> list[int]:
        """The foes that a move in a hold, a technique or a ranged attack can be used on."""
        scene, me = self.scene, self.me
        if rule := hold_moves(self.rules).get(move):
            is_off = rule.page.off or (rule.shape in (*RAMS, *TWOFERS) and self.rules.grab_and_smash.off)
            # The GM may have moved one of the two in a hold to the other's side.
            others = (
                each.id for each in scene.fighters if each.id in self.foes or scene.are_locked(me.id, each.id)
            )
            return [] if is_off else [foe for foe in others if self.meets(rule, foe)]
        if not (attack := self.techniques.get(move)):
            return []
        rule = attack.rule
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
        """Whether a move's conditions are all met against this foe."""
        scene, me = self.scene, self.me
        posture, holds = scene[foe].posture, scene.holds_by(me.id, foe)
        defenses = [each.kind for each in me.edge.clashes if each.is_own and each.foe == foe]

        def is_met(need: Need) -> bool:
            match need:
                case Need.STANDING_FOE:
                    return posture is Posture.STANDING or not self.plays_moves
                case Need.UPRIGHT_FOE:
                    return posture is not Posture.LYING
                case Need.LYING_FOE:
                    return posture is Posture.LYING
                case Need.UNPINNED_FOE:
                    return not scene.is_pinned(foe)
                case Need.THROWABLE_FOE:
                    is_open = posture is not Posture.LYING if holds else foe in me.edge.may_throw
                    return is_open and bool(me.profile.unarmed(UnarmedSkill.JUDO))
                case Need.SECOND_FOE:
                    return len({foe, *self.foes}) > 1
                case Need.FREE_HAND:
                    return Move.GRAPPLE in self.moves.plain
                case Need.FREE_HANDS:
                    return is_met(Need.FREE_HAND) and len(striking_hands(scene, me)) >= PAIR
                case Need.HELD:
                    return any(
                        not (each.pins and each.next_try > scene.round) for each in scene.holds_by(foe, me.id)
                    )
                case Need.HOLD:
                    return bool(holds)
                case Need.FIRM_HOLD:
                    return (
                        me.posture in (Posture.STANDING, Posture.KNEELING)
                        and scene.hands_on(me.id, foe) >= PAIR
                    )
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

    def is_an_escape(self, move: str) -> bool:
        rule = self.rule(move)
        return bool(rule and Need.HELD in rule.words.needs)

    def is_feint(self, act: Act) -> bool:
        return self.asked.is_feint(act)

    def is_contest(self, act: Act) -> bool:
        """Whether the act is settled by a Quick Contest, and not by a roll to hit and a defense."""
        rule = self.rule(act.move)
        is_thrown = rule and rule.shape is Shape.THROW and act.foe not in self.me.edge.may_throw
        return (
            self.is_feint(act) or act.contested or bool(rule and (is_thrown or rule.shape is Shape.CONTEST))
        )

    def part_of(self, act: Act) -> RoutinePart | None:
        """The part of a Combination that this attack is, if any."""
        routine, series = self.me.routines.get(act.series), self.asked.series
        return routine.parts[len(series.landed) if series else 0] if routine else None


def rule_of_hold(rules: Rules, scene: Scene, hold: Hold) -> MoveRule | None:
    """The technique that made a hold, if one did."""
    attack = hold.technique and techniques_of(rules, scene[hold.holder].profile.fighter).get(hold.technique)
    return attack.rule if attack else None
