"""The parts of one blow: the roll to hit, the defense, the place, the damage and the wound's rolls.

They need no scene. The fight plays these same parts, and `prospects` enumerates them for exact odds.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple, Never, Self

from cornerman.kit import Dice, Odds, Play, Rules, odds, remembered
from cornerman.kit.caching import MOST_RESULTS

from .attacks.aiming import HITS, Aim, Hit
from .attacks.shooting import hits_scored
from .bodies import Anatomy, RandomHit
from .damage import Damage, DamageType
from .dice_rolls import Check, Purpose, Roller, TargetRoll, ToRoll, make, measure
from .fighters.fighter import Ranged
from .health import DeathRoll, Fate, Footing, Victim
from .locations import Location
from .maneuvers import FROM_BEHIND, Facing
from .modifiers import Modifier, Total, Why
from .rolls import Outcome, SuccessRoll
from .scene.hands import Hand
from .wounding import Blow
from .wounds import Wound, wound

_EITHER_SIDE = {
    "right_arm": Location.ARM,
    "left_arm": Location.ARM,
    "right_leg": Location.LEG,
    "left_leg": Location.LEG,
}
_bare = cache(Dice)


@dataclass(frozen=True, kw_only=True)
class HitRoll(TargetRoll[Hit]):
    aim: Aim

    @classmethod
    @lru_cache(MOST_RESULTS)
    def of(cls, aim: Aim) -> Self:
        roll = aim.roll
        return cls(
            purpose=Purpose.ATTACK, dice=roll.dice, target=aim.skill, roll=roll, rulings=aim.rulings, aim=aim
        )

    def outcome(self, total: int) -> Hit:
        return self.aim.outcome(total)

    def ruled(self, outcome: Outcome) -> Hit:
        return HITS[outcome]


@dataclass(frozen=True, kw_only=True)
class LocationRoll(ToRoll[RandomHit]):
    rows: tuple[RandomHit, ...]
    otherwise: RandomHit

    def outcome(self, total: int) -> RandomHit:
        return next((row for row in self.rows if total <= row.up_to), self.otherwise)


@remembered
def location_roll(rules: Rules, anatomy: Anatomy, facing: Facing) -> LocationRoll:
    table = rules.hit_locations

    def on_this_body(row: RandomHit) -> RandomHit:
        is_turned_away = facing in FROM_BEHIND and row.place is Location.FACE
        place = anatomy.nearest(Location.SKULL if is_turned_away else row.place)
        return row if place is row.place else RandomHit(row.up_to, place)

    rows = anatomy.random_hits or (
        RandomHit(most, _EITHER_SIDE.get(row) or Location(row), row.replace("_", " "))
        for row, most in table.table.random_up_to.items()
    )
    return LocationRoll(
        purpose=Purpose.LOCATION,
        dice=anatomy.random_dice or table.dice.random_dice,
        rows=tuple(map(on_this_body, rows)),
        otherwise=on_this_body(RandomHit(0, Location.TORSO)),
    )


@dataclass(frozen=True, kw_only=True)
class DamageRoll(ToRoll[int]):
    """A damage roll. Only the dice are rolled, and the outcome includes the adds."""

    damage: Damage

    @classmethod
    def of(cls, damage: Damage) -> Self:
        return cls(purpose=Purpose.DAMAGE, dice=_bare(damage.base.count), damage=damage)

    def outcome(self, total: int) -> int:
        return total + self.damage.adds


@dataclass(frozen=True)
class Hurt:
    wound: Wound
    footing: Footing

    @property
    def knocked_down(self) -> bool:
        return self.footing is not Footing.STEADY or self.wound.dead


class Landing(NamedTuple):
    hit: Hit
    location: Location | None = None
    """Where the blow landed, or None if it missed or was stopped."""
    side: Hand | None = None
    """Which of a pair of limbs, if the table of random hits says."""


@dataclass(frozen=True)
class BlowResult:
    landing: Landing
    hurt: Hurt | None = None
    fate: Fate = Fate.ALIVE


@dataclass(frozen=True)
class Prospects:
    """An attack's chances and mean injury, averaged over all tries, misses included."""

    p_lands: float
    mean_injury: float
    p_major_wound: float
    p_knockdown: float
    p_crippled: float


class Harm:
    """What one attack does to one victim, at any location. It caches its odds, so reuse it."""

    def __init__(
        self,
        rules: Rules,
        dice: Dice,
        damage_type: DamageType,
        victim: Victim,
        dr: int = 0,
        dr_at: Mapping[Location, int] | None = None,
        fitted: Callable[[Blow], Blow] = lambda blow: blow,
    ) -> None:
        """`dr` is used wherever `dr_at` has no figure. Neither includes the skull's or the spine's own DR.

        `fitted` adds whatever else is known of a blow where it lands, such as flexible armor."""
        self._fitted = fitted
        self.dice = dice
        self.victim = victim
        self._rules = rules
        self._damage = DamageRoll.of(Damage(dice))
        self._damage_type = damage_type
        self._dr = dr
        self._dr_at = dr_at or {}
        self.odds_at = cache(self._odds_at)
        self.prospects_at = cache(self._prospects_at)

    def roll_wound(self, roll: Roller, location: Location) -> Wound:
        return self.wound_of(roll(self._damage), location)

    def wound_of(self, damage: int, location: Location, victim: Victim | None = None) -> Wound:
        """The Wound from this damage. `victim`, if given, is the same victim after other wounds."""
        blow = Blow(damage, self._damage_type, location, self._dr_at.get(location, self._dr))
        return wound(self._rules, victim or self.victim, self._fitted(blow))

    def _odds_at(self, location: Location) -> Odds[Hurt]:
        """The odds of each wound and knockdown at a location. Death rolls are left out."""

        def hurt(play: Play[ToRoll[Any], Never]) -> Hurt:
            suffered = self.roll_wound(partial(make, play), location)
            return Hurt(suffered, roll_knockdown(partial(make, play), suffered))

        return odds(hurt)

    def _prospects_at(self, location: Location) -> Prospects:
        hurts = self.odds_at(location)
        return Prospects(
            p_lands=1.0,
            mean_injury=hurts.mean(lambda hurt: hurt.wound.injury),
            p_major_wound=hurts.chance(lambda hurt: hurt.wound.major),
            p_knockdown=hurts.chance(lambda hurt: hurt.knocked_down),
            p_crippled=hurts.chance(lambda hurt: hurt.wound.crippled),
        )


def get_through(roll: Roller, aim: Aim, is_stopped: Callable[[], bool]) -> tuple[Hit, bool]:
    """Rolls to hit, and lets the foe defend unless it is a miss or a critical hit."""
    hit = roll(HitRoll.of(aim))
    return hit, hit is Hit.CRITICAL or (hit.threatens and not is_stopped())


def land(roll: Roller, rules: Rules, aim: Aim, is_stopped: Callable[[], bool]) -> Landing:
    hit, is_through = get_through(roll, aim, is_stopped)
    return place_of(roll, rules, aim, hit) if is_through else Landing(hit)


def place_of(roll: Roller, rules: Rules, aim: Aim, hit: Hit) -> Landing:
    known = aim.near_miss if hit is Hit.NEAR_MISS else aim.target
    if known:
        return Landing(hit, known)
    row = roll(location_roll(rules, aim.anatomy, aim.facing))
    sides = {"right": Hand.MAIN, "left": Hand.OFF}
    return Landing(hit, row.place, next(filter(None, map(sides.get, row.label.lower().split())), None))


def roll_defense(roll: Roller, defense: SuccessRoll, score: Total | None = None) -> Outcome:
    return roll(defense_check(defense, score))


def dodge_hits(
    roll: Roller, rules: Rules, defense: SuccessRoll, score: Total | None = None
) -> tuple[Outcome, int]:
    """Rolls a Dodge against several hits. Returns its outcome, and how many hits it avoids."""
    outcome, margin = measure(roll, defense_check(defense, score))
    return outcome, (rules.ranged_defenses.hits_dodged + max(margin, 0)) * outcome.succeeded


def defense_check(defense: SuccessRoll, score: Total | None) -> Check:
    target = score or Total.of(Modifier(Why.DEFENSE, defense.skill))
    return Check(purpose=Purpose.DEFENSE, dice=defense.dice, target=target, roll=defense)


def roll_for_life(roll: Roller, rolls: Sequence[DeathRoll]) -> Iterator[Fate]:
    """Makes each death roll and yields its result, stopping at the first that kills."""
    for due in rolls:
        yield (fate := roll(due))
        if fate in (Fate.DEAD, Fate.BLOWN_UP):
            return


def roll_knockdown(roll: Roller, suffered: Wound) -> Footing:
    return roll(suffered.knockdown) if suffered.knockdown else Footing.STEADY


def blow(
    play: Play[ToRoll[Any], Wound], rules: Rules, aim: Aim, defenses: Sequence[SuccessRoll], harm: Harm
) -> BlowResult:
    """Plays a whole blow outside any scene. The foe tries each of `defenses` in turn."""
    roll = partial(make, play)
    landing = land(roll, rules, aim, partial(_any_works, roll, defenses))
    if landing.location is None:
        return BlowResult(landing)
    suffered = harm.roll_wound(roll, landing.location)
    play.tell(suffered)
    fates = [Fate.DEAD if suffered.dead else Fate.ALIVE, *roll_for_life(roll, suffered.death_rolls)]
    fate = max(fates, key=list(Fate).index)
    footing = roll_knockdown(roll, suffered) if fate is Fate.ALIVE else Footing.STEADY
    return BlowResult(landing, Hurt(suffered, footing), fate)


def hit_odds(aim: Aim, defenses: Sequence[SuccessRoll]) -> Odds[Hit | None]:
    """The odds of each kind of hit getting through. None is a miss, or a hit that is stopped."""
    key = aim.roll, aim.near_miss is None, tuple(defenses)
    if key not in _HIT_ODDS:

        def through(play: Play[ToRoll[Any], Never]) -> Hit | None:
            roll = partial(make, play)
            hit, is_through = get_through(roll, aim, partial(_any_works, roll, defenses))
            return hit if is_through else None

        _HIT_ODDS[key] = odds(through)
    return _HIT_ODDS[key]


_HIT_ODDS: dict[tuple[SuccessRoll, bool, tuple[SuccessRoll, ...]], Odds[Hit | None]] = {}
"""A cache for `hit_odds`, which depends only on the rolls. There are a few thousand pairs."""


def on_and_off_target(aim: Aim, defenses: Sequence[SuccessRoll]) -> tuple[float, float]:
    """The chances that a blow lands where it was aimed, and that it lands after a miss by 1."""
    found = hit_odds(aim, defenses)
    critical, hit, near = (found.weights.get(each, 0) for each in (Hit.CRITICAL, Hit.HIT, Hit.NEAR_MISS))
    return (critical + hit) / found.total, near / found.total


def landing_odds(rules: Rules, aim: Aim, defenses: Sequence[SuccessRoll]) -> Odds[Location | None]:
    """The odds of where a blow lands. A random location is independent, so it is enumerated separately."""
    hits = hit_odds(aim, defenses)
    places = Odds({aim.target: 1}, 1) if aim.target else random_places(rules, aim.anatomy, aim.facing)
    weights: dict[Location | None, int] = {}
    for hit, ways in hits.weights.items():
        for place, share in places.weights.items():
            end = aim.near_miss if hit is Hit.NEAR_MISS else place if hit else None
            weights[end] = weights.get(end, 0) + ways * share
    return Odds(weights, hits.total * places.total)


def prospects(rules: Rules, aim: Aim, defenses: Sequence[SuccessRoll], harm: Harm) -> Prospects:
    landings = landing_odds(rules, aim, defenses)
    shares = [(harm.prospects_at(at), weight) for at, weight in landings.weights.items() if at]
    return Prospects(
        p_lands=landings.chance(bool),
        mean_injury=sum(each.mean_injury * weight for each, weight in shares) / landings.total,
        p_major_wound=sum(each.p_major_wound * weight for each, weight in shares) / landings.total,
        p_knockdown=sum(each.p_knockdown * weight for each, weight in shares) / landings.total,
        p_crippled=sum(each.p_crippled * weight for each, weight in shares) / landings.total,
    )


def blended(shares: Iterable[tuple[float, Prospects]]) -> Prospects:
    """The weighted average of several Prospects, each given with its chance."""
    weighed = [[chance * each for each in astuple(one)] for chance, one in shares]
    return Prospects(*(sum(column) for column in zip(*weighed, strict=True)))


@remembered
def burst_odds(
    rules: Rules, aim: Aim, defenses: tuple[tuple[SuccessRoll, bool], ...], weapon: Ranged, shots: int
) -> Odds[tuple[Hit, int]]:
    """The odds of how many hits get through. Only a Dodge can stop more than one."""

    def through(play: Play[ToRoll[Any], Never]) -> tuple[Hit, int]:
        roll = partial(make, play)
        hit, margin = measure(roll, HitRoll.of(aim))
        hits = hits_scored(weapon, shots, margin) * hit.threatens
        for defense, dodges in defenses if hit is not Hit.CRITICAL else ():
            if hits > 0:
                hits -= (
                    dodge_hits(roll, rules, defense)[1] if dodges else roll_defense(roll, defense).succeeded
                )
        return hit, max(hits, 0)

    return odds(through)


def burst_prospects(rules: Rules, aim: Aim, bursts: Odds[tuple[Hit, int]], harm: Harm) -> Prospects:
    """The Prospects of a burst. Each hit is counted against the foe as they were before the first."""
    places = Odds({aim.target: 1}, 1) if aim.target else random_places(rules, aim.anatomy, aim.facing)
    aimed = blended((ways / places.total, harm.prospects_at(at)) for at, ways in places.weights.items())

    def of(hit: Hit, hits: int) -> Prospects:
        one = harm.prospects_at(aim.near_miss) if hit is Hit.NEAR_MISS and aim.near_miss else aimed
        chances = (1 - (1 - each) ** hits for each in (one.p_major_wound, one.p_knockdown, one.p_crippled))
        return Prospects(hits > 0, hits * one.mean_injury, *chances)

    return blended((ways / bursts.total, of(*burst)) for burst, ways in bursts.weights.items())


def _any_works(roll: Roller, defenses: Sequence[SuccessRoll]) -> bool:
    return any(roll_defense(roll, defense).succeeded for defense in defenses)


@remembered
def random_places(rules: Rules, anatomy: Anatomy, facing: Facing) -> Odds[Location]:
    return odds(lambda play: make(play, location_roll(rules, anatomy, facing)).place)
