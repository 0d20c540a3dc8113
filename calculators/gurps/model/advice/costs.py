"""What a choice gives up. Most of it is found by playing what follows the attack, and comparing defenses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cornerman.kit import Odds, Play, odds

from ..attacks.aiming import Hit
from ..attacks.attack_roll import attempt_at
from ..attacks.threat import Threat
from ..attacks.turn import Turn
from ..defenses.options import Defenses, ToDefend, defenses_in
from ..fight.forecast import Forecast, forecast
from ..fight.policy import policy
from ..fighters.fighter import Missile
from ..fighters.moves import Move
from ..locations import Location
from ..maneuvers import Facing, Posture
from ..play import Shape
from ..scene.bout import Bout
from ..scene.conditions import Affliction
from ..scene.state import Pose, Scene
from ..scene.steps import Act, Defend, Footwork, Kind
from ..strikes import aftermath, commit, follow_through
from ..wounds import hurting_yourself


@dataclass(frozen=True)
class Costs:
    """What a choice gives up. The first four costs last until the fighter's next turn."""

    every_defense: bool
    defenses: tuple[Kind, ...]
    """The kinds of defense in which they lose their best option."""
    penalty: int
    """The penalty to the defenses that are left."""
    retreat: bool
    fp: int
    falls: bool
    p_falls: float
    """The chance of falling if the attack misses."""
    falls_on_losing: bool
    risks_the_retreat: bool
    unreadies: bool
    throws_the_weapon: bool
    ties_up_hands: bool
    collides: bool
    strikes_armor: bool
    """The blow strikes armor, which may hurt the bare limb."""
    meets_a_weapon: bool
    """The foe's best defense is a weapon's Parry, which may wound the bare limb."""


def costs_of(now: Turn, acts: Sequence[Act]) -> Costs:
    """The Costs of one turn's attacks."""
    act, me, rule = acts[0], now.me, now.rule(acts[0].move)
    # Only the first act says that they rise, and the later ones need it too.
    now = Turn(now.rules, now.scene.amended(me.id, posture=act.posture or me.posture), now.asked)
    forecasts = [made for each in dict.fromkeys(acts) if (made := forecast(now, each))]
    attacks = [attack for each in acts if (attack := now.attack(each.move))]
    standing = now.scene.amended(me.id, pose=Pose())
    posed = standing.amended(me.id, pose=Pose(act.maneuver, act.favors))
    landed = _ends(now, posed, acts, Hit.HIT).weights
    after = max(landed, key=landed.__getitem__)
    misses = [_ends(now, posed, [each.act], Hit.MISS) for each in forecasts]
    p_falls = max((each.chance(lambda it: it[me.id].posture is Posture.LYING) for each in misses), default=0)
    was, left = (
        defenses_in(now.rules, each, ToDefend(me.id, Threat(act.foe, facing=Facing.FRONT)))
        for each in (standing, after)
    )
    had, has = _scores(was), _scores(left)
    penalty = max((has[kind] - had[kind] for kind in has if kind in had), default=0)
    is_up = standing[me.id].posture is not Posture.LYING
    falls = is_up and after[me.id].posture is Posture.LYING
    return Costs(
        every_defense=bool(had) and not has,
        defenses=tuple(kind for kind in had if kind not in has or has[kind] < had[kind] + penalty),
        penalty=min(penalty, 0),
        retreat=Footwork.RETREAT in was.footworks and Footwork.RETREAT not in left.footworks,
        fp=me.fp - after[me.id].fp,
        falls=falls,
        p_falls=0 if falls or not is_up else p_falls,
        falls_on_losing=bool(rule and rule.words.loser_falls),
        risks_the_retreat=not after[me.id].has(Affliction.NO_RETREAT)
        and any(each.chance(lambda it: it[me.id].has(Affliction.NO_RETREAT)) for each in misses),
        unreadies=after[me.id].grips != me.grips,
        throws_the_weapon=any(
            each.item and each.ranged and each.ranged.kind is Missile.THROWN for each in attacks
        ),
        ties_up_hands=now.shape(act.move) is Shape.GRAPPLE
        or any(each.move is Move.GRAPPLE for each in attacks),
        collides=any(each.rule and each.rule.shape is Shape.SLAM for each in attacks),
        strikes_armor=any(map(_strikes_armor, forecasts)),
        meets_a_weapon=any(map(_meets_a_weapon, forecasts)),
    )


def _ends(now: Turn, scene: Scene, acts: Sequence[Act], hit: Hit) -> Odds[Scene]:
    """How the fighter may be left if each roll to hit comes to this. The foe is left as they were."""

    def played(play: Play[Any, Any]) -> Scene:
        bout = Bout(play, now.rules, scene)
        bout.actor = now.me.id
        for act in (each for each in acts if each.move in now.moves and not now.is_contest(each)):
            made = attempt_at(now, act)
            commit(bout, act, made)
            if attack := made.threat.attack:
                aftermath(bout, now, act, attack, hit, landed=hit.threatens)
                follow_through(bout, now.me.id, attack)
        return bout.scene

    return odds(played, policy=policy(now.rules))


def _scores(options: Defenses) -> dict[Kind, int]:
    """The best score of each kind of defense, with no retreat."""
    ranked = sorted(options.legal(Defend()).values(), key=lambda each: each.score.value)
    return {each.kind: each.score.value for each in ranked}


def _strikes_armor(made: Forecast) -> bool:
    attack = made.now.strike(made.act.move)
    if not (attack and attack.unarmed and not attack.ranged and made.harm):
        return False
    worst = made.harm.wound_of(made.harm.dice.most, made.act.target or Location.TORSO)
    return hurting_yourself(made.now.rules, worst, attack.rule.figures if attack.rule else None) > 0


def _meets_a_weapon(made: Forecast) -> bool:
    attack = made.attempt and made.attempt.threat.attack
    is_bare = attack and attack.unarmed and not attack.ranged
    return bool(is_bare and any(each.parry and not each.parry.unarmed for each in made.defenses))
