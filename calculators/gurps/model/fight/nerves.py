"""The untrained in a fight: Fear as they join, and a Coin Toss each turn."""

from ..untrained import Conduct, Nerve, fright_target, tossed
from .bout import Bout
from .effects import leave_to_the_book
from .events import Effect, Purpose, Topic
from .happenings import News
from .scene import Nerves


def face_fear(bout: Bout, who: int) -> None:
    rules, fighter = bout.rules, bout[who].profile.fighter
    led = bout.decide(who, Topic.LEADERSHIP, Effect.NONE, Effect.LED) is Effect.LED
    target = fright_target(rules, Nerve(fighter.will or 0, own_score=fighter.fright_check), leadership=led)
    if not bout.attempt(who, Purpose.FRIGHT, target).succeeded:
        leave_to_the_book(bout, who, Topic.FRIGHT_TABLE)
    bout.change(who, nerves=Nerves.SHAKY)


def urge_of(bout: Bout, who: int) -> Conduct | None:
    me, untrained = bout[who], bout.rules.untrained_fighters
    if me.nerves is not Nerves.SHAKY or me.stunned or bout.scene.is_pinned(who):
        return None
    if bout.decide(who, Topic.FIGHT_OR_NOT, Effect.FIGHTS, Effect.BACKS_OFF) is Effect.BACKS_OFF:
        return Conduct.FRIGHTENED
    conduct = tossed(bout.rules, bout.throw(who, Purpose.COIN_TOSS, untrained.dice.coin_toss_die))
    bout.note(News.LASHES_OUT if conduct is Conduct.ATTACKS else News.COVERS_UP, who)
    return conduct
