"""The untrained in a fight: a Fright Check as they join, and a Coin Toss each turn."""

from dataclasses import dataclass
from enum import auto
from typing import Self

from cornerman.kit import Rules

from ..dice_rolls import Check, Purpose, ToRoll, measure
from ..fighters.fighter import Fighter
from ..injury.effects import leave_to_the_book, stun
from ..modifiers import Modifier, Reason, Total, Why
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.state import Automated, Conduct, Nerves, Stun
from ..scene.steps import Effect, Topic


class Fright(Reason):
    WILL = auto()
    FEARLESSNESS = auto()
    OWN_SCORE = auto()
    IN_COMBAT = auto()
    LEADERSHIP = auto()
    CAP = auto()


@dataclass(frozen=True, kw_only=True)
class FrightRoll(Check):
    def adjusted(self, rules: Rules, modifier: Modifier) -> Self:
        """The roll with the GM's modifier added, before the cap."""
        return self._retargeted(rules, _capped(rules, *self.target.parts[:-1], modifier))


@dataclass(frozen=True, kw_only=True)
class CoinToss(ToRoll[Conduct]):
    attacks_up_to: int

    def outcome(self, total: int) -> Conduct:
        return Conduct.ATTACKS if total <= self.attacks_up_to else Conduct.DEFENDS


def fright_roll(
    rules: Rules, fighter: Fighter, *, led: bool, modifier: int = 0, fearlessness: int = 0
) -> FrightRoll:
    """The Fright Check as a fight begins. A sheet's own score already includes any Fearlessness."""
    fright, own = rules.fright_check, fighter.fright_check
    target = _capped(
        rules,
        Modifier(Fright.WILL, fighter.will or 0) if own is None else Modifier(Fright.OWN_SCORE, own),
        Modifier(Fright.FEARLESSNESS, 0 if own else fearlessness * fright.fearlessness_per_level, fright),
        Modifier(Fright.IN_COMBAT, fright.in_combat, fright),
        Modifier(Fright.LEADERSHIP, fright.leadership * led, fright),
        Modifier(Why.OTHER, modifier, fright),
    )
    return FrightRoll.against(rules, Purpose.FRIGHT, target, forced=False)


def face_fear(bout: Bout, who: int) -> None:
    led = bout.decide(who, Topic.LEADERSHIP, Effect.NONE, Effect.LED) is Effect.LED
    check = fright_roll(bout.rules, bout[who].profile.fighter, led=led)
    outcome, margin = measure(bout.roller(who), check)
    if not outcome.succeeded and Automated.MOVES in bout.scene.plays:
        _take_fright(bout, who, check, max(-margin, 1))
    elif not outcome.succeeded:
        leave_to_the_book(bout, who, Topic.FRIGHT_TABLE)
    bout.change(who, nerves=Nerves.SHAKY)


def _take_fright(bout: Bout, who: int, check: FrightRoll, failed_by: int) -> None:
    """Rolls on the Fright Check table. Its lesser results are stun; the rest are left to the book."""
    rule = bout.rules.fright_check
    total = bout.throw(who, Purpose.FRIGHT_TABLE, rule.dice.result_dice) + failed_by
    row = next((row for row, most in rule.table.stun_up_to.items() if total <= most), None)
    will = bout[who].profile.fighter.will or check.target.value
    if row is None:
        leave_to_the_book(bout, who, Topic.FRIGHT_TABLE, total)
    elif row == "brief":
        stun(bout, who, Stun(None, True, rule.brief_stun_seconds))
    else:
        dice = rule.dice_table.stun_dice.get(row)
        seconds = bout.throw(who, Purpose.SECONDS, dice) if dice else 0
        stun(bout, who, Stun(will, True, seconds, 0 if row == "until_will" else check.target.value - will))


def urge_of(bout: Bout, who: int) -> Conduct | None:
    me = bout[who]
    if me.nerves is not Nerves.SHAKY or me.stunned or bout.scene.is_pinned(who):
        return None
    if bout.decide(who, Topic.FIGHT_OR_NOT, Effect.FIGHTS, Effect.BACKS_OFF) is Effect.BACKS_OFF:
        return Conduct.FRIGHTENED
    return toss_coin(bout, who)


def toss_coin(bout: Bout, who: int) -> Conduct:
    rule = bout.rules.untrained_fighters
    toss = CoinToss(purpose=Purpose.COIN_TOSS, dice=rule.dice.coin_toss_die, attacks_up_to=rule.attacks_up_to)
    conduct = bout.roll(who, toss)
    bout.note(News.LASHES_OUT if conduct is Conduct.ATTACKS else News.COVERS_UP, who)
    return conduct


def first_fight(bout: Bout, who: int, check: FrightRoll | None) -> None:
    """Plays a fighter who, if they pass the Fright Check, makes a Coin Toss on every turn."""
    if check and bout.roll(who, check).succeeded:
        while True:
            toss_coin(bout, who)


def _capped(rules: Rules, *parts: Modifier) -> Total:
    cap, uncapped = rules.fright_check.highest_target, Total(parts)
    return uncapped.plus(Modifier(Fright.CAP, min(0, cap - uncapped.value), rules.fright_check, cap))
