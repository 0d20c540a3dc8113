"""What should I do? The best few whole choices for a turn, against one foe.

Every strike and shot is weighed quickly at every target. The leaders are also tried with the other maneuvers
and in series. Those that may be shown then get the fight's own forecast.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ..attacks.turn import Turn
from ..copies import copy_with
from ..fight.forecast import forecast
from ..fight.legal_acts import act_menus
from ..fight.policy import obvious_act
from ..fight.runs import Measure
from ..locations import Location
from ..maneuvers import ALL_OUT_ATTACKS
from ..scene.steps import NO_MORE, Act
from .costs import Costs, costs_of
from .drafts import Drafts
from .outlook import Outlook, attacks_in, outlook
from .weighing import PLACES, Guard, Scales, Strike, Stroke, guard_against

MOST_STRIKES, MOST_OTHERS = 3, 2
_LEADING_MOVES = 3
"""How many are tried with other maneuvers and in series."""
_FINALISTS = 3
_REAL_GAIN, _LEAST_GAIN = 1.15, 0.02
"""A choice earns its place by beating each that is shown by this factor, and then by this much."""
_CLOSE_SECOND = 0.5
"""Or by being another move at another target, with this share of the best injury."""
_PLAIN = "plain"


class Found(NamedTuple):
    act: Act
    odds: Outlook
    """The odds. For a hold or a trick, only `lands` is set: the chance that it works."""

    def worth(self, measure: Measure = Measure.INJURY) -> float:
        return round(float(getattr(self.odds, measure)), PLACES)

    def beats(self, others: Iterable["Found"], measure: Measure = Measure.INJURY) -> bool:
        return all(self.worth(measure) > each.worth(measure) * _REAL_GAIN + _LEAST_GAIN for each in others)


class Offer(NamedTuple):
    acts: Sequence[Act]
    """The choice, and the attacks that follow from it."""
    odds: Outlook
    costs: Costs


@dataclass(frozen=True)
class Advice:
    foe: int
    first: Act | None
    """The default act, if it is not an attack, such as standing up."""
    strikes: Sequence[Offer]
    """The best attacks with the least costly maneuver, ranked by injury."""
    bolder: Sequence[Offer]
    """The attacks that do more at the price of FP or defense, ranked by injury."""
    tricks: Sequence[Offer]
    """The holds and tricks, ranked by the chance that each works."""
    aim: tuple[Act, Offer] | None
    """A turn of Aim, and the best shot after it."""


def advice_on(now: Turn, draft: Act) -> Advice:
    def offers(found: Iterable[Found], measure: Measure) -> list[Offer]:
        ranked = sorted(found, key=lambda each: -each.worth(measure))
        plans = ((attacks_in(now, each.act), each.odds) for each in ranked)
        return [Offer(acts, odds, costs_of(now, acts)) for acts, odds in plans]

    drafts, obvious = Drafts(now, draft), obvious_act(now)
    search = _Search(now, drafts)
    plain = search.varied()
    return Advice(
        drafts.foe,
        obvious if obvious.move in ("", NO_MORE) else None,
        offers(plain, Measure.INJURY),
        offers(search.bolder(plain), Measure.INJURY),
        offers(_tricks(now, drafts), Measure.LANDS),
        _after_aiming(now, drafts.aim()),
    )


def _after_aiming(now: Turn, aim: Act | None) -> tuple[Act, Offer] | None:
    if not aim:
        return None
    aimed = now.me.edge.after_aiming(aim.foe, braced=now.me.edge.braced)
    later = Turn(now.rules, now.scene.amended(now.me.id, edge=aimed), now.asked)
    shots = [each for each in _Search(later, Drafts(later, aim)).varied() if later.ranged(each.act.move)]
    return next(((aim, Offer([act], odds, costs_of(later, [act]))) for act, odds in shots), None)


def _tricks(now: Turn, drafts: Drafts) -> list[Found]:
    """Those that a hold has opened are chosen before the rest, and get one more place."""
    found = []
    for act in drafts.tricks():
        forecasts = filter(None, (forecast(now, each) for each in act_menus(now).varied(act, "style")))
        best = max(forecasts, key=lambda each: round(each.chance or 0, PLACES), default=None)
        if best and best.chance and (best.chance >= _LEAST_GAIN or now.is_an_escape(act.move)):
            found.append(Found(best.act, Outlook(best.chance)))
    apart = Turn(now.rules, copy_with(now.scene, holds=()), now.asked)
    found.sort(key=lambda each: (each.act.move in apart.moves, -each.odds.lands))
    return found[: MOST_OTHERS + bool(now.scene.holds_by(now.me.id))]


class _Aim(NamedTuple):
    target: Location | None
    chinks: bool
    penalty: int


class _Weighed(NamedTuple):
    act: Act
    worth: float
    is_rough: bool
    """The quick figure leaves something out, so each style needs a forecast."""


class _Search:
    def __init__(self, now: Turn, drafts: Drafts) -> None:
        self._now, self._drafts, self._menus = now, drafts, act_menus(now)
        self._scales = cache(lambda measure: Scales(now, measure))
        self._forecast = cache(lambda act: Found(act, outlook(now, attacks_in(now, act))))
        self._same_harm: dict[object, Strike] = {}
        self._weighed = defaultdict[tuple[str, Measure], list[_Weighed]](list)
        self._weigh_all()

    def varied(self) -> list[Found]:
        """The best for injury, and then others that are better at something or that share nothing with it."""
        shown: list[Found] = []
        for measure in (Measure.INJURY, Measure.KNOCKDOWN, Measure.LANDS):
            best = self._best(self._weighed[_PLAIN, measure], measure)
            is_slight = best and shown and best.worth() < shown[0].worth() * _CLOSE_SECOND
            if best and best.beats(shown, measure) and not (is_slight and measure is Measure.LANDS):
                shown.append(best)
        while 0 < len(shown) < MOST_STRIKES:
            moves, targets = ({getattr(it.act, name) for it in shown} for name in ("move", "target"))
            weighed = self._weighed[_PLAIN, Measure.INJURY]
            best = self._best(
                it for it in weighed if it.act.move not in moves and it.act.target not in targets
            )
            if not best or best.worth() < shown[0].worth() * _CLOSE_SECOND:
                break
            shown.append(best)
        return shown

    def bolder(self, plain: Sequence[Found]) -> list[Found]:
        """The best for each kind of price, if it does clearly more than those that do less."""
        best = (self._best(weighed) for (price, _), weighed in self._weighed.items() if price != _PLAIN)
        kept: list[Found] = []
        for found in sorted(filter(None, best), key=Found.worth):
            kept += [found] * found.beats((*plain, *kept))
        return kept[-MOST_OTHERS:]

    def _price(self, act: Act) -> str:
        if act.maneuver is self._drafts.maneuvers[0]:
            return "effort" if act.effort else _PLAIN
        return "all-out" if act.maneuver in ALL_OUT_ATTACKS else "committed"

    def _weigh_all(self) -> None:
        now, strikes = self._now, list[Strike]()
        every = (Strike(now, act) for act in self._drafts.strikes())
        for strike in sorted(every, key=lambda each: (-each.level, -each.dice.most)):
            strikes += [strike] * (not any(each.hits_as_hard(strike) for each in strikes))
        aims = {strike: list(self._aims(strike)) for strike in strikes}
        injury = {strike: self._weigh(strike, aims[strike]) for strike in strikes}
        strikes.sort(key=lambda each: (-injury[each], -each.dice.most))
        bold = [each for each in strikes if self._price(each.act) != _PLAIN]
        for strike in [each for each in strikes if each not in bold][:_LEADING_MOVES] + bold:
            for act in self._drafts.variants(strike.act):
                self._weigh(Strike(now, act), aims[strike])
        for act in self._drafts.combinations(of_strikes=True):
            for measure in self._measures(act):
                self._weighed[self._price(act), measure].append(_Weighed(act, 0, is_rough=True))

    def _measures(self, act: Act) -> Iterable[Measure]:
        return Measure if self._price(act) == _PLAIN else [Measure.INJURY]

    def _aims(self, strike: Strike) -> Iterator[_Aim]:
        for at in strike.targets:
            yield _Aim(at, False, strike.penalty(at))
        for at in strike.targets:
            if True in self._menus.options("chinks", copy_with(strike.act, target=at)):
                yield _Aim(at, True, strike.penalty(at, chinks=True))

    def _weigh(self, strike: Strike, aims: Sequence[_Aim]) -> float:
        """Records a strike's best target and style for each measure, and returns its mean injury."""
        now, act, rule = self._now, strike.act, strike.attack.rule
        acts, worths = attacks_in(now, act), dict[Measure, float]()
        guard, harm = guard_against(now, acts), self._same_harm.setdefault((act.move, strike.dice), strike)
        is_rough = (
            act.shots > 1 or acts[-1].move != act.move or bool(rule and rule.words.opens_with_a_contest)
        )
        payoffs = [(aim, harm.payoffs(aim.target, aim.chinks)) for aim in aims]
        for measure in self._measures(act):
            # However sure a hit is, it is no gain unless it does a point of injury.
            turns = {
                aim: (Stroke(strike.level + aim.penalty, each[measure]),) * len(acts)
                for aim, each in payoffs
                if each[Measure.INJURY][0] >= (measure is Measure.LANDS)
            }
            worths[measure], best = self._aimed(strike, turns, guard, self._scales(measure))
            self._weighed[self._price(act), measure].append(_Weighed(best, worths[measure], is_rough))
        return worths[Measure.INJURY]

    def _aimed(
        self, strike: Strike, turns: Mapping[_Aim, tuple[Stroke, ...]], guard: Guard, scales: Scales
    ) -> tuple[float, Act]:
        """No one style beats the best style for each attack, so few aims need each style tried."""
        only_plain = [0] * bool(strike.attack.ranged)
        bounds = {
            aim: round(scales.weigh(turn, guard, *only_plain)[0], PLACES) for aim, turn in turns.items()
        }
        most, best = 0.0, strike.act
        for aim in sorted(bounds, key=lambda each: -bounds[each]):
            if bounds[aim] <= most:
                break
            worth, way = (
                scales.weigh(turns[aim], guard, 0) if only_plain else scales.in_one_style(turns[aim], guard)
            )
            if round(worth, PLACES) > most:
                most = round(worth, PLACES)
                best = copy_with(strike.act, target=aim.target, chinks=aim.chinks, style=way.style)
        return most, best

    def _best(self, weighed: Iterable[_Weighed], measure: Measure = Measure.INJURY) -> Found | None:
        """The best choice by one measure. A tie goes to the first, which is the plainest."""
        edge, acts = self._now.me.edge, list[Act]()
        # Telegraphic loses an Evaluate, and any style loses a Riposte. The quick figures know of neither.
        in_doubt = _FINALISTS if edge.evaluate or edge.counters else 0
        for place, each in enumerate(sorted(weighed, key=lambda each: -each.worth)):
            if each.is_rough or place < in_doubt:
                acts += self._menus.varied(each.act, "style")
            elif place == 0 and each.worth:
                acts.append(each.act)
        found = (each for each in map(self._forecast, acts) if each.worth())
        return max(found, key=lambda each: each.worth(measure), default=None)
