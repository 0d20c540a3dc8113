"""Applies falls, stuns, dropped weapons and unconsciousness, whether by a rule or by the GM."""

from collections.abc import Iterator
from dataclasses import replace

from ..maneuvers import Posture
from ..modifiers import Modifier, Why
from ..scene.bout import Bout
from ..scene.conditions import Condition
from ..scene.events import Afflicted, News
from ..scene.grips import dropped, with_grips
from ..scene.hands import hampering, is_armed
from ..scene.state import Stun
from ..scene.steps import Effect, Grip, Status, Topic, Where

_MISHAPS = (Effect.NONE, Effect.FALLS, Effect.DROPS_WEAPON, Effect.STUNNED)
_OFFERED = {
    Topic.FRIGHT_TABLE: (Effect.FLEES, Effect.STUNNED, Effect.NONE),
    Topic.MISSED_KICK: (Effect.NONE, Effect.FALLS),
    Topic.CRIPPLED_ARM: (Effect.DROPS_WEAPON, Effect.NONE),
    Topic.CRIPPLED_LEG: (Effect.FALLS, Effect.NONE),
    Topic.EXHAUSTED: (Effect.NONE, Effect.COLLAPSES),
}
_NEWS = {
    Status.UNCONSCIOUS: News.UNCONSCIOUS,
    Status.COLLAPSED: News.COLLAPSED,
    Status.MORTALLY_WOUNDED: News.MORTALLY_WOUNDED,
    Status.DEAD: News.DEAD,
}


def dx_penalties(bout: Bout, who: int) -> Iterator[Modifier]:
    """For DX and the skills based on it. Shock counts only on a fighter's own turn."""
    rules = bout.rules
    yield Modifier(Why.RULE, -bout[who].shock.size(rules) * (who == bout.actor), rules.shock)
    yield hampering(rules, bout.scene, who)


def fall(bout: Bout, who: int) -> None:
    if bout[who].posture is not Posture.LYING:
        bout.change(who, posture=Posture.LYING)
        bout.note(News.FALLS, who)


def knock_down(bout: Bout, who: int) -> None:
    _drop_everything(bout, who)
    if not bout[who].body.is_berserk:
        _add_stun(bout, who, None)
    bout.note(News.KNOCKED_DOWN if bout[who].stunned else News.FALLS, who)


def stun(bout: Bout, who: int, how: Stun | None = None) -> None:
    _add_stun(bout, who, how)
    bout.note(News.STUNNED, who)


def _add_stun(bout: Bout, who: int, how: Stun | None) -> None:
    """With no `how`, it is physical. A stun of one kind never ends one of the other."""
    was = bout[who].stun if bout[who].stunned else None
    is_physical = not how or (bout[who].stunned and (not was or was.is_physical_too))
    mental = how or was
    bout.change(who, stunned=True, stun=mental and mental._replace(is_physical_too=is_physical))


def lose_aim(bout: Bout, who: int) -> None:
    if bout[who].edge.aim:
        bout.change(who, edge=replace(bout[who].edge, aim=0, braced=False))
        bout.note(News.LOSES_AIM, who)


def put_out(bout: Bout, who: int, status: Status) -> None:
    _drop_everything(bout, who)
    bout.change(who, status=max(status, bout[who].status, key=list(Status).index))
    bout.note(_NEWS[status], who)


def afflict(bout: Bout, who: int, condition: Condition) -> None:
    bout.change(who, conditions=(*bout[who].conditions, condition))
    bout.tell(Afflicted(who, condition))


def move_weapon(bout: Bout, who: int, grip: Grip, news: News, detail: int = 0) -> None:
    bout.change(who, grips=with_grips(bout[who].grips, grip))
    bout.note(news, who, detail=detail or grip.item or "weapon")


def drop_weapons(bout: Bout, who: int, *hands: Where) -> None:
    """Drops what is held in these hands, or in both if none is given."""
    for grip in bout[who].grips:
        if grip.is_in_hand and (grip.where in hands or not hands):
            move_weapon(bout, who, Grip(grip.item, Where.DROPPED), News.DROPS)


def leave_to_the_book(bout: Bout, who: int, topic: Topic, table_roll: int | None = None) -> None:
    can_drop = is_armed(bout[who])
    offered = (each for each in _OFFERED.get(topic, _MISHAPS) if can_drop or each is not Effect.DROPS_WEAPON)
    match bout.decide(who, topic, *offered, table_roll=table_roll):
        case Effect.FLEES:
            bout.change(who, status=Status.FLED, grips=dropped(bout[who].grips))
        case Effect.FALLS:
            bout.change(who, posture=Posture.LYING)
        case Effect.DROPS_WEAPON:
            bout.change(who, grips=dropped(bout[who].grips))
        case Effect.STUNNED:
            bout.change(who, stunned=True)
        case Effect.COLLAPSES:
            bout.change(who, status=Status.COLLAPSED, posture=Posture.LYING)


def _drop_everything(bout: Bout, who: int) -> None:
    bout.change(who, posture=Posture.LYING, grips=dropped(bout[who].grips))
    bout.scene = bout.scene.released(who)
