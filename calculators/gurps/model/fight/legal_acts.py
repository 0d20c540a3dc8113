"""What a fighter may legally do with a turn, or with the next attack in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from ..anatomy import ARTERIES, PARTS_OF_THE_FACE, can_aim
from ..attacks.aiming import most_deceptive, open_from
from ..attacks.attack_roll import attack_in, declared, finds_chinks
from ..attacks.ramming import CANNOT_BE_RAMMED, OPEN_WHEN_LYING
from ..attacks.routines import fits_a_series
from ..attacks.shooting import SHOOTING_MANEUVERS, Distances, distances, far_penalties, most_shots
from ..attacks.turn import Turn
from ..attacks.ways import default_with, options_for, weapon_in_hand
from ..bodies import HUMAN
from ..damage import DamageType
from ..dice_rolls import NOBODY
from ..fighters.moves import Move
from ..grappling.contests import guard_to_beat
from ..locations import BRAIN, CANNOT_BE_GRAPPLED, Location
from ..maneuvers import ALL_OUT_ATTACKS, ATTACKS, Facing, Maneuver, Posture, rule_of
from ..play import GRAPPLES, RAMS, TWOFERS, Limb, MoveRule, Need, Shape
from ..scene.conditions import Affliction
from ..scene.fatigue import move_now
from ..scene.hands import ARMS, body_part_for, carries_shield, is_armed, striking_hands
from ..scene.menus import Menus
from ..scene.state import Conduct
from ..scene.steps import BEAT, DISARM, DUAL_WEAPON, NO_MORE, RAPID_STRIKE, RUSE, WHIRLWIND, Act, Kind, Style
from .ready import hands_for, unready_items
from .standing import acrobatic_stand

_QUIET = (Maneuver.CHANGE_POSTURE, Maneuver.READY, Maneuver.MOVE, Maneuver.DO_NOTHING)
_MANEUVERS = list(Maneuver)
_OFFENSIVE = (*ATTACKS, Maneuver.FEINT)
_FACINGS = (Facing.FRONT, Facing.SIDE, Facing.OPEN_SIDE, Facing.RUNAROUND, Facing.BEHIND)
_TOO_SMALL_TO_HOLD = (*PARTS_OF_THE_FACE, *ARTERIES, Location.SPINE)
_ON_THE_GROUND = (Posture.SITTING, Posture.LYING)
_NOT_WHILE_HELD = (Maneuver.AIM, Maneuver.WAIT, Maneuver.FEINT, Maneuver.ALL_OUT_FEINT)
_INTERRUPTIONS = (Maneuver.ATTACK, Maneuver.ALL_OUT_DETERMINED, Maneuver.ALL_OUT_STRONG)
_MOST_YARDS_RUN = 100
_SWITCH = (False, True)


def act_menus(now: Turn) -> Menus[Act]:
    return Menus({name: partial(menu, now) for name, menu in _MENUS.items()}, _ALWAYS)


def fitted(now: Turn, act: Act) -> Act:
    """The act with the maneuver that its move or series needs, if the fighter may still choose one."""
    rule, wanted = now.rule(act.move), list[Maneuver]()
    if act.series == WHIRLWIND:
        wanted = [Maneuver.ALL_OUT_DOUBLE]
    elif rule and rule.maneuvers:
        wanted = [*rule.maneuvers]
    elif act.move and not (act.maneuver in _OFFENSIVE and _suits(now, act, act.move)):
        wanted = [Maneuver.ATTACK]
    if act.maneuver in wanted:
        return act
    legal = next((each for each in wanted if each in _maneuver(now, act)), None)
    return replace(act, maneuver=legal) if legal else act


def is_open(now: Turn, act: Act) -> bool:
    """Whether its move goes with its maneuver and its series."""
    if act.move == NO_MORE or now.part_of(act):
        return act.move in _move(now, act)
    return act.maneuver in _OFFENSIVE and act.move in now.moves and _suits(now, act, act.move)


def _maneuver(now: Turn, _: Act) -> Iterable[Maneuver]:
    me, turn = now.me, now.asked
    if turn.opening:
        return [turn.opening.maneuver]
    if me.stunned or me.has(Affliction.DAZED):
        return [Maneuver.DO_NOTHING]
    if now.scene.is_pinned(me.id):
        return [Maneuver.ATTACK, Maneuver.DO_NOTHING] if now.moves else [Maneuver.DO_NOTHING]
    if turn.interrupts:
        strikes_back = any(move in me.profile.strikes for move in now.moves.plain)
        return _INTERRUPTIONS if strikes_back else [Maneuver.ATTACK]
    wanted: Sequence[Maneuver] = {
        None: _MANEUVERS,
        Conduct.ATTACKS: [Maneuver.ALL_OUT_DETERMINED],
        Conduct.DEFENDS: [Maneuver.ALL_OUT_DEFENSE],
        Conduct.FRIGHTENED: [Maneuver.MOVE, *(each for each in _QUIET if each is not Maneuver.MOVE)],
    }[turn.urge]
    if me.body.is_berserk and now.moves:
        wanted = ALL_OUT_ATTACKS
    strikes = any(move in me.profile.strikes for move in now.moves.plain)

    def is_possible(maneuver: Maneuver) -> bool:
        if maneuver is Maneuver.READY:
            return bool(_ready_items(now))
        if now.is_held and (
            maneuver in _NOT_WHILE_HELD or (maneuver is Maneuver.MOVE_AND_ATTACK and not now.can_move)
        ):
            return False
        if maneuver is Maneuver.AIM:
            return any(each.name in now.moves for each in me.profile.fighter.ranged_attacks)
        if maneuver in _OFFENSIVE and not (strikes or (maneuver is Maneuver.ATTACK and now.moves)):
            return False
        if maneuver is Maneuver.ALL_OUT_FEINT and not now.may_use(now.rules.feint):
            return False
        return now.may_use(rule_of(now.rules, maneuver))

    possible = filter(is_possible, wanted)
    return chain([next(possible, Maneuver.DO_NOTHING)], possible)


def _favors(now: Turn, act: Act) -> Sequence[Kind | None]:
    me, fighter = now.me, now.me.profile.fighter
    if now.asked.opening:
        return [now.asked.opening.favors]
    can_parry = is_armed(me) if now.asked.urge else fighter.parries
    guards = [*([Kind.PARRY] if can_parry else []), *([Kind.BLOCK] if fighter.block is not None else [])]
    if act.maneuver is Maneuver.ALL_OUT_DEFENSE:
        return [Kind.DODGE, *guards, *([] if now.asked.urge else [None])]
    return guards if act.maneuver is Maneuver.DEFENSIVE and guards else [None]


def _limp(now: Turn, act: Act) -> Sequence[bool]:
    return _SWITCH if act.maneuver is Maneuver.DO_NOTHING and now.me.body.hp_now <= 0 else [False]


def _flees(now: Turn, act: Act) -> Sequence[bool]:
    me = now.me
    is_free = not (now.scene.holds_on(me.id) or me.body.is_berserk or me.has(Affliction.USELESS_LEG))
    is_up = me.posture in (Posture.STANDING, Posture.CROUCHING, Posture.KNEELING)
    return _SWITCH if act.maneuver is Maneuver.MOVE and is_free and is_up else [False]


def _posture(now: Turn, act: Act) -> Sequence[Posture | None]:
    posture = now.me.posture
    if now.me.has(Affliction.USELESS_LEG):
        changes = act.maneuver is Maneuver.CHANGE_POSTURE
        return [each for each in _ON_THE_GROUND if each is not posture] if changes else [None]
    if act.maneuver is Maneuver.CHANGE_POSTURE:
        if posture is Posture.LYING:
            springs = [Posture.STANDING] if acrobatic_stand(now) else []
            return [Posture.KNEELING, Posture.CRAWLING, Posture.SITTING, *springs]
        return [each for each in Posture if each is not posture]
    steps = act.maneuver is not Maneuver.DO_NOTHING and not now.asked.opening
    return [Posture.STANDING, None] if steps and posture is Posture.KNEELING else [None]


def _series(now: Turn, act: Act) -> Iterator[str]:
    turn, rules = now.asked, now.rules
    if turn.series:
        yield turn.series.name
        return
    yield ""
    if act.maneuver not in ATTACKS or now.is_feint(act) or turn.series_spent or turn.is_a_stop_hit:
        return
    if not any(_is_a_blow(now, move) for move in now.moves.plain):
        return
    if now.may_use(rules.rapid_strike):
        yield RAPID_STRIKE
    if act.maneuver is not Maneuver.MOVE_AND_ATTACK and now.may_use(rules.combinations):
        yield from (name for name, each in now.me.routines.items() if each.parts[0].move in now.moves)
    if now.may_use(rules.dual_weapon_attack) and len(set(_hand_of_each(now).values())) > 1:
        yield DUAL_WEAPON
    if act.maneuver is Maneuver.ALL_OUT_DOUBLE and can_whirl(now):
        yield WHIRLWIND


def can_whirl(now: Turn) -> bool:
    is_free = not (now.asked.opening or now.asked.interrupts or now.is_held)
    return is_free and len(now.foes) > 1 and any(whirls(now, move) for move in now.moves.plain)


def whirls(now: Turn, move: str) -> bool:
    attack = now.me.profile.strikes.get(move)
    if not attack or attack.rule or attack.move not in (Move.SWING, Move.PUNCH, Move.KICK):
        return False
    return default_with(now, now.rules.whirlwind_attack, attack) is not None


def _hand_of_each(now: Turn) -> dict[str, str]:
    """The hand that makes each one-handed attack with a weapon or a shield."""
    strikes = (each for each in now.me.profile.strikes.values() if each.name in now.moves.plain)
    one_handed = (each for each in strikes if not (each.unarmed or each.two_handed))
    return {each.name: body_part_for(now.scene, now.me, each) for each in one_handed}


def _is_a_blow(now: Turn, move: str) -> bool:
    """Whether a move is a melee attack that is rolled to hit, and so may be part of a series."""
    if move in now.me.profile.strikes:
        return True
    rule = now.rule(move)
    return bool(rule and fits_a_series(rule))


def _move(now: Turn, act: Act) -> Iterable[str]:
    if act.maneuver not in _OFFENSIVE:
        return [""]
    stop = [NO_MORE] if now.asked.opening else []
    if part := now.part_of(act):
        series = now.asked.series
        return [part.move, *stop] if not series or series.foe in now.moves.get(part.move, ()) else stop
    return chain((move for move in now.moves if _suits(now, act, move)), stop)


def _suits(now: Turn, act: Act, move: str) -> bool:
    """Whether the maneuver and the series allow this move."""
    turn, is_plain = now.asked, move in now.me.profile.strikes
    if turn.is_a_stop_hit:
        return is_plain and turn.interrupts in now.moves[move]
    if now.is_feint(act):
        return is_plain
    if act.series == WHIRLWIND:
        return whirls(now, move) and (not turn.series or move == turn.series.acts[0].move)
    if act.series == DUAL_WEAPON:
        hands = _hand_of_each(now)
        return move in hands and not (turn.series and hands[move] == hands.get(turn.series.acts[0].move))
    if is_plain or act.series:
        return _is_a_blow(now, move)
    if now.ranged(move):
        return act.maneuver in SHOOTING_MANEUVERS
    rule = now.rule(move)
    if rule and rule.maneuvers:
        return act.maneuver in rule.maneuvers and not turn.opening
    if rule and rule.shape is Shape.CONTEST:
        return act.maneuver in (Maneuver.ATTACK, Maneuver.ALL_OUT_DOUBLE)
    return act.maneuver is not Maneuver.MOVE_AND_ATTACK or now.shape(move) not in (Shape.THROW, *RAMS)


def _foe(now: Turn, act: Act) -> Sequence[int]:
    if act.maneuver in (Maneuver.EVALUATE, Maneuver.AIM):
        return now.foes
    if act.move not in now.moves:
        return [NOBODY]
    foes, series = now.moves[act.move], now.asked.series
    if now.asked.is_a_stop_hit:
        return [now.asked.interrupts]
    if series and series.name == WHIRLWIND:
        return [foe for foe in foes if all(foe != each.foe for each in series.acts)] or foes
    if series and series.name == DUAL_WEAPON and series.acts[0].second_foe in foes:
        return [series.acts[0].second_foe]
    return [series.foe] if series and now.part_of(act) else foes


def _way(now: Turn, act: Act) -> Iterator[str]:
    yield ""
    rules, attack = now.rules, now.me.profile.strikes.get(act.move)
    if not attack or now.part_of(act) or act.series == WHIRLWIND or now.asked.is_a_stop_hit:
        return
    if now.is_feint(act):
        yield from [BEAT] if not rules.beat.off and guard_to_beat(now, act.foe) else []
        yield from [RUSE] if not rules.ruse.off and now.me.profile.fighter.iq else []
        return
    yield from (each.name for each in options_for(now, attack, act.foe))
    if weapon_in_hand(now.scene[act.foe]) and not (rules.disarm.off or attack.rule):
        yield DISARM


def _contested(now: Turn, act: Act) -> Sequence[bool]:
    rule = now.rule(act.move)
    return _SWITCH if rule and rule.shape is Shape.BY_HAND else [False]


def _yards(now: Turn, act: Act) -> Iterable[int | None]:
    attack = now.attack(act.move)
    if act.maneuver is Maneuver.AIM:
        attack = next(each for each in now.me.profile.fighter.ranged_attacks if each.name in now.moves)
    if attack and attack.ranged:
        return distances(now, act, attack.ranged)
    if attack and attack.rule and attack.rule.shape is Shape.SLAM:
        move = move_now(now.rules, now.scene, now.me) or 1
        usual = move if act.maneuver is Maneuver.MOVE_AND_ATTACK else 1
        return Distances(usual, {*range(1, 2 * move + 2), act.yards or 1}, range(1, _MOST_YARDS_RUN))
    if attack and now.asked.interrupts and attack.move is Move.THRUST and not now.asked.is_a_stop_hit:
        step = now.rules.wait.stop_thrust_yards_divisor
        return [None, *range(step, 11 * step, step)]
    return [None]


def _range_penalty(now: Turn, act: Act) -> Sequence[int]:
    return far_penalties(now.rules, act.yards) if act.yards and now.ranged(act.move) else [0]


def _shots(now: Turn, act: Act) -> Sequence[int]:
    attack = now.attack(act.move)
    return range(1, most_shots(now, attack) + 1) if attack and attack.ranged else [1]


def _braced(_: Turn, act: Act) -> Sequence[bool]:
    return _SWITCH if act.maneuver is Maneuver.AIM else [False]


def _effort(now: Turn, act: Act) -> Iterator[bool]:
    """The options for extra effort. A turn allows one offensive option, which may be used on each blow."""
    yield False
    attack, first = now.strike(act.move), now.asked.opening
    is_a_blow = attack and not attack.ranged and (act.series == RAPID_STRIKE or act.way != DISARM)
    switches = first and first.effort and (first.series == RAPID_STRIKE) != (act.series == RAPID_STRIKE)
    if is_a_blow and act.maneuver is Maneuver.ATTACK and not (switches or now.rules.extra_effort.off):
        yield True


def _second_foe(now: Turn, act: Act) -> Sequence[int]:
    if act.series == DUAL_WEAPON and not now.asked.series:
        return [act.foe, *(foe for foe in now.foes if foe != act.foe)]
    return [foe for foe in now.foes if foe != act.foe] if now.shape(act.move) in TWOFERS else [NOBODY]


def _is_rolled(now: Turn, act: Act) -> bool:
    """Whether the act is rolled as an attack, which can be defended."""
    return act.move in now.moves and not now.is_contest(act)


def _facing(now: Turn, act: Act) -> Sequence[Facing]:
    attack = attack_in(now, act)
    if not (attack and _is_rolled(now, act)) or (act.second_foe and now.shape(act.move) in TWOFERS):
        return [Facing.FRONT]
    if attack.rule and attack.rule.words.from_behind:
        return [Facing.RUNAROUND, Facing.BEHIND]
    part, has_shield = now.part_of(act), carries_shield(now.scene[act.foe])
    facings = (each for each in _FACINGS if has_shield or each is not Facing.OPEN_SIDE)
    return [facing for facing in facings if not part or open_from(part.target, facing)]


def _damaging(now: Turn, act: Act) -> Sequence[bool]:
    return _SWITCH if now.shape(act.move) is Shape.THROW and not act.series else [False]


def _target(now: Turn, act: Act) -> Iterable[Location | None]:
    strike = now.attack(act.move)
    if act.series == WHIRLWIND and strike:
        return [None]
    if act.way == DISARM:
        return [Location.TORSO]
    if strike and strike.rule and not now.is_feint(act) and (own := _own_targets(now, act, strike.rule)):
        return own
    if (part := now.part_of(act)) and act.move not in (Move.THROW, NO_MORE):
        at, grabs = now.scene[act.foe].body.anatomy.nearest(part.target), _grabs(now, act.foe)
        return [at] if strike or at is part.target or at in grabs else grabs[:1]
    if strike and not now.is_feint(act):
        places = now.scene[act.foe].body.anatomy.places
        allowed = (at for at in places if can_aim(strike.damage_type, at, tight_beam=strike.tight_beam))
        if never := strike.rule.words.never_at if strike.rule else ():
            return [at for at in allowed if open_from(at, act.facing) and at not in never] or [None]
        return chain((at for at in allowed if open_from(at, act.facing)), [None])
    rule = now.rule(act.move)
    if rule and rule.shape in GRAPPLES:
        return _grabs(now, act.foe, any_id=rule.shape is Shape.GRAPPLE)
    if rule and rule.shape in RAMS:
        is_lying = now.scene[act.foe].posture is Posture.LYING
        barred = [at for at in Location if at not in OPEN_WHEN_LYING] if is_lying else CANNOT_BE_RAMMED
        return _crushable(now, act.foe, barred)
    return _crushable(now, act.foe, rule.words.never_at) if rule and act.damaging else [Location.TORSO]


def _own_targets(now: Turn, act: Act, rule: MoveRule) -> list[Location]:
    """The targets that a technique is limited to. Empty if it may strike anywhere."""
    foe, words = now.scene[act.foe], rule.words
    if words.anywhere_if_lying and foe.posture is Posture.LYING:
        return []
    places: Sequence[Location] = foe.body.anatomy.places
    if Need.HOLD_THERE in words.needs:
        places = [hold.location for hold in now.scene.holds_by(now.me.id, act.foe)]
    own = [at for at in words.targets if at in places]
    return own or ([] if rule.shape is Shape.STRIKE else [foe.body.anatomy.nearest(Location.TORSO)])


def _grabs(now: Turn, foe: int, *, any_id: bool = False) -> list[Location]:
    places = (at for at in now.scene[foe].body.anatomy.places if any_id or at in HUMAN.places)
    return [at for at in places if at not in (*CANNOT_BE_GRAPPLED, BRAIN, *_TOO_SMALL_TO_HOLD)] or [
        Location.TORSO
    ]


def _crushable(now: Turn, foe: int, barred: Sequence[Location] = ()) -> list[Location]:
    anatomy = now.scene[foe].body.anatomy
    places = (at for at in anatomy.places if at in HUMAN.places and at not in barred)
    return [at for at in places if can_aim(DamageType.CRUSHING, at)] or [anatomy.nearest(Location.TORSO)]


def _weakness(now: Turn, act: Act) -> Sequence[str]:
    is_a_blow = now.strike(act.move) and not now.is_feint(act)
    return ["", *(now.scene[act.foe].body.anatomy.weaknesses if is_a_blow else ())]


def _chinks(now: Turn, act: Act) -> Iterator[bool]:
    yield False
    strike = now.strike(act.move)
    if not (strike and act.target) or act.way == DISARM or now.is_feint(act) or now.part_of(act):
        return
    if finds_chinks(strike) and now.scene[act.foe].profile.fighter.dr(
        now.rules, act.target, strike.damage_type
    ):
        yield True


def _ready_items(now: Turn) -> list[str]:
    return [item for item in unready_items(now.me) if hands_for(now.me, item)]


def _item(now: Turn, act: Act) -> Sequence[str]:
    return _ready_items(now) if act.maneuver is Maneuver.READY else [""]


def _off_hand(now: Turn, act: Act) -> Sequence[bool]:
    return hands_for(now.me, act.item) if act.maneuver is Maneuver.READY else [False]


def _shield_side(now: Turn, act: Act) -> Sequence[bool]:
    aims = act.target in ARMS and now.strike(act.move)
    return _SWITCH if aims and now.scene[act.foe].profile.fighter.shield_db else [False]


def _second_target(now: Turn, act: Act) -> Sequence[Location]:
    if not act.second_foe or (shape := now.shape(act.move)) not in TWOFERS:
        return [Location.TORSO]
    return (_grabs if shape is Shape.GRAPPLE_BOTH else _crushable)(now, act.second_foe)


def _hands(now: Turn, act: Act) -> Sequence[int]:
    rule = now.rule(act.move)
    if rule and rule.shape is Shape.HOLD:
        return [2 if rule.words.uses is Limb.TWO_HANDS else 1]
    if not rule or not (
        rule.shape is Shape.GRAPPLE or (rule.shape, rule.words.uses) == (Shape.SHOVE, Limb.HAND)
    ):
        return [0]
    counts = range(1, len(striking_hands(now.scene, now.me)) + 1)
    keeps_one_free = act.series or act.maneuver is Maneuver.ALL_OUT_DOUBLE or is_armed(now.me)
    return list(counts if keeps_one_free else reversed(counts))


def _hard_surface(now: Turn, act: Act) -> Sequence[bool]:
    return _SWITCH if now.shape(act.move) is Shape.RAM else [False]


def _style(now: Turn, act: Act) -> Iterator[Style]:
    yield Style()
    if not _is_rolled(now, act) or now.ranged(act.move) or act.series == WHIRLWIND:
        return
    if now.shape(act.move) is Shape.GRAPPLE_BOTH:
        return
    if now.may_use(now.rules.telegraphic_attack):
        yield Style(telegraphic=True)
    if now.may_use(now.rules.deceptive_attack):
        most = most_deceptive(now.rules, declared(now, act))
        yield from (Style(deceptive=levels) for levels in range(1, most + 1))


_MENUS = {
    "maneuver": _maneuver,
    "favors": _favors,
    "limp": _limp,
    "flees": _flees,
    "posture": _posture,
    "series": _series,
    "move": _move,
    "foe": _foe,
    "way": _way,
    "contested": _contested,
    "yards": _yards,
    "range_penalty": _range_penalty,
    "shots": _shots,
    "braced": _braced,
    "effort": _effort,
    "second_foe": _second_foe,
    "facing": _facing,
    "damaging": _damaging,
    "target": _target,
    "shield_side": _shield_side,
    "second_target": _second_target,
    "hands": _hands,
    "hard_surface": _hard_surface,
    "weakness": _weakness,
    "chinks": _chinks,
    "item": _item,
    "off_hand": _off_hand,
    "style": _style,
}
_SWITCHES = "limp flees contested braced effort damaging shield_side hard_surface chinks"
_ALWAYS = {name: getattr(Act(), name) for name in f"{_SWITCHES} way shots weakness style".split()}
