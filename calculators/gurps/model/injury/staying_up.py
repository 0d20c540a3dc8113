"""The rolls that keep a hurt or tired fighter alive, awake and acting."""

from collections.abc import Sequence
from dataclasses import replace

from ..blows import roll_for_life
from ..dice_rolls import Purpose
from ..health import DeathRoll, Fate, consciousness_target, death_rolls, hp_for_fp, is_dead, is_out_for_now
from ..maneuvers import Posture
from ..modifiers import Modifier, Total
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.reasons import InPlay
from ..scene.state import Automated
from ..scene.steps import Status, Topic
from .effects import leave_to_the_book, put_out

_FATES = {
    Fate.COLLAPSED: Status.COLLAPSED,
    Fate.MORTALLY_WOUNDED: Status.MORTALLY_WOUNDED,
    Fate.DEAD: Status.DEAD,
    Fate.BLOWN_UP: Status.DEAD,
}


def stay_alive(bout: Bout, who: int, rolls: Sequence[DeathRoll], *, is_killed: bool) -> None:
    if is_killed:
        put_out(bout, who, Status.DEAD)
    elif is_out_for_now(bout.rules, bout[who].body) and bout[who].is_in:
        bout.change(who, status=Status.COLLAPSED, posture=Posture.LYING)
        bout.note(News.OUT_FOR_NOW, who)
    for fate in roll_for_life(bout.roller(who), () if bout[who].status is Status.DEAD else rolls):
        if fate is Fate.BLOWN_UP:
            bout.note(News.BLOWS_UP, who)
        if fate is not Fate.ALIVE:
            put_out(bout, who, _FATES[fate])


def stays_conscious(bout: Bout, who: int) -> bool:
    target = consciousness_target(bout.rules, bout[who].body)
    if target and not bout.check(who, Purpose.CONSCIOUSNESS, target):
        put_out(bout, who, Status.UNCONSCIOUS)
    return bout[who].is_in


def finds_the_will(bout: Bout, who: int) -> bool:
    """Rolls Will if the fighter has no FP left. Returns whether they can act."""
    me = bout[who]
    if me.fp > 0 or Automated.FATIGUE not in bout.scene.plays:
        return True
    if (will := me.profile.fighter.will) is None:
        leave_to_the_book(bout, who, Topic.EXHAUSTED)
    elif not bout.check(who, Purpose.EXHAUSTION, Total.of(Modifier(InPlay.WILL, will))):
        put_out(bout, who, Status.COLLAPSED)
    return bout[who].is_in


def lose_fp(bout: Bout, who: int, lost: int, news: News) -> None:
    """Takes FP from a fighter. Each FP below 0 costs HP too."""
    rules, me = bout.rules, bout[who]
    body = replace(me.body, injury=me.body.injury + hp_for_fp(rules, me.fp, lost))
    bout.change(who, body=body)
    tire(bout, who, lost, news)
    stay_alive(bout, who, death_rolls(rules, me.body, body), is_killed=is_dead(rules, body))


def tire(bout: Bout, who: int, lost: int, news: News) -> None:
    """Takes FP whose cost in HP has been paid."""
    me = bout[who]
    bout.change(who, fp=max(me.fp - lost, -me.profile.fp))
    bout.note(news, who, detail=bout[who].fp)
    if bout[who].fp <= 0:
        bout.note(News.SPENT, who, detail=me.body.hp_now)
    if bout[who].is_in and bout[who].fp <= -me.profile.fp and Automated.FATIGUE in bout.scene.plays:
        put_out(bout, who, Status.UNCONSCIOUS)
