"""One blow, from the roll to hit to the rolls that its wound calls for. For play and for odds alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Never

from cornerman.kit import Dice, Odds, Play, Rules, odds

from .attacks import Aim, Hit
from .damage import DamageType
from .health import DeathRoll, Fate, Footing, KnockdownRoll, Victim
from .landing import ToDefend
from .locations import Location
from .maneuvers import FROM_BEHIND
from .rolls import Outcome, SuccessRoll
from .wounds import Blow, Wound, wound

_EITHER_SIDE = {
    "right_arm": Location.ARM,
    "left_arm": Location.ARM,
    "right_leg": Location.LEG,
    "left_leg": Location.LEG,
}


@dataclass(frozen=True)
class ToStrike:
    aim: Aim


@dataclass(frozen=True)
class ToLocate:
    rules: Rules
    from_behind: bool

    def spot(self, total: int) -> str:
        """The row of the table, which tells left from right."""
        rows = self.rules.hit_locations.table.random_up_to
        spot = next((row for row, most in rows.items() if total <= most), Location.TORSO)
        return Location.SKULL if self.from_behind and spot == Location.FACE else spot

    def location(self, total: int) -> Location:
        spot = self.spot(total)
        return _EITHER_SIDE.get(spot) or Location(spot)


@dataclass(frozen=True)
class ToDamage:
    dice: Dice
    """With the adds, which the procedure puts on: only the bare dice are rolled."""
    damage_type: DamageType


Purpose = ToStrike | ToDefend | ToLocate | ToDamage | KnockdownRoll | DeathRoll
"""What each roll of a blow is for. Its one event is the Wound."""


@dataclass(frozen=True)
class Hurt:
    wound: Wound
    footing: Footing

    @property
    def knocked_down(self) -> bool:
        return self.footing is not Footing.STEADY or self.wound.dead


@dataclass(frozen=True)
class Landing:
    hit: Hit
    location: Location | None = None
    """None if it missed, or was stopped."""


@dataclass(frozen=True)
class BlowResult:
    landing: Landing
    hurt: Hurt | None = None
    fate: Fate = Fate.ALIVE


@dataclass(frozen=True)
class Prospects:
    """Over all tries, misses included."""

    p_lands: float
    mean_injury: float
    p_major_wound: float
    p_knockdown: float
    p_crippled: float


class Harm:
    """What one attack does to one victim, wherever it lands. It remembers its odds, so keep it."""

    def __init__(
        self,
        rules: Rules,
        dice: Dice,
        damage_type: DamageType,
        victim: Victim,
        dr: int = 0,
        dr_at: Mapping[Location, int] | None = None,
    ) -> None:
        """`dr` serves wherever `dr_at` is silent. Neither has the skull's or the spine's own in it."""
        self.damage = ToDamage(dice, damage_type)
        self.victim = victim
        self._bare_dice = Dice(dice.count)

        def wound_from(location: Location, rolled: int) -> Wound:
            armor = (dr_at or {}).get(location, dr)
            return wound(rules, victim, Blow(rolled + dice.adds, damage_type, location, armor))

        # Enumeration reads a roll only once for each reader, so like rolls must share one.
        self._footings: dict[int, Callable[[int], Footing]] = {}
        self._reader = cache(lambda location: partial(wound_from, location))
        self._odds = cache(lambda location: odds(lambda play: self.inflict(play, location)))
        self._prospects = cache(lambda location: _once_landed(self.odds_at(location)))

    def inflict(self, play: Play[ToDamage | KnockdownRoll, Wound], location: Location) -> Hurt:
        suffered = play.roll(self.damage, self._bare_dice, self._reader(location))
        play.tell(suffered)
        due = suffered.knockdown
        if due is None:
            return Hurt(suffered, Footing.STEADY)
        read = self._footings.setdefault(due.roll.skill, due.outcome)
        return Hurt(suffered, play.roll(due, due.roll.dice, read))

    def odds_at(self, location: Location) -> Odds[Hurt]:
        return self._odds(location)

    def prospects_at(self, location: Location) -> Prospects:
        return self._prospects(location)


def roll_to_hit(play: Play[ToStrike, Never], aim: Aim) -> Hit:
    return play.roll(ToStrike(aim), aim.roll.dice, aim.outcome) if aim.roll.can_roll else Hit.MISS


def roll_defense(play: Play[ToDefend, Never], defense: SuccessRoll) -> Outcome:
    return play.roll(ToDefend(defense), defense.dice, defense.outcome)


def locate(play: Play[ToLocate, Never], rules: Rules, aim: Aim, hit: Hit) -> Location:
    """Where a blow that has got through lands."""
    if known := aim.near_miss if hit is Hit.NEAR_MISS else aim.target:
        return known
    return _roll_location(play, ToLocate(rules, aim.facing in FROM_BEHIND))


def _roll_location(play: Play[ToLocate, Never], table: ToLocate) -> Location:
    return play.roll(table, table.rules.hit_locations.dice.random_dice, table.location)


def roll_for_life(play: Play[DeathRoll, Never], suffered: Wound) -> Fate:
    fate = Fate.DEAD if suffered.dead else Fate.ALIVE
    for due in suffered.death_rolls:
        if fate is not Fate.DEAD:
            fate = max(fate, play.roll(due, due.roll.dice, due.outcome), key=list(Fate).index)
    return fate


def get_through(
    play: Play[ToStrike | ToDefend, Never], aim: Aim, defenses: Sequence[SuccessRoll]
) -> tuple[Hit, bool]:
    """The foe tries each of `defenses` in turn: none, one, or the two of an All-Out Defense."""
    hit = roll_to_hit(play, aim)
    if hit is Hit.CRITICAL or not hit.threatens:
        return hit, hit.threatens
    return hit, not any(roll_defense(play, defense).succeeded for defense in defenses)


def land(
    play: Play[ToStrike | ToDefend | ToLocate, Never], rules: Rules, aim: Aim, defenses: Sequence[SuccessRoll]
) -> Landing:
    hit, is_through = get_through(play, aim, defenses)
    return Landing(hit, locate(play, rules, aim, hit) if is_through else None)


def blow(
    play: Play[Purpose, Wound], rules: Rules, aim: Aim, defenses: Sequence[SuccessRoll], harm: Harm
) -> BlowResult:
    landing = land(play, rules, aim, defenses)
    if landing.location is None:
        return BlowResult(landing)
    hurt = harm.inflict(play, landing.location)
    return BlowResult(landing, hurt, roll_for_life(play, hurt.wound))


def landing_odds(rules: Rules, aim: Aim, defenses: Sequence[SuccessRoll]) -> Odds[Location | None]:
    if aim.target:
        return odds(lambda play: land(play, rules, aim, defenses).location)
    # A random place does not depend on the rolls before it, so it is enumerated once and not for each.
    through = odds(lambda play: get_through(play, aim, defenses)[1])
    table = ToLocate(rules, aim.facing in FROM_BEHIND)
    places = odds(lambda play: _roll_location(play, table))
    weights: dict[Location | None, int] = {None: through.weights.get(False, 0) * places.total}
    weights.update((place, ways * through.weights.get(True, 0)) for place, ways in places.weights.items())
    return Odds({end: ways for end, ways in weights.items() if ways}, through.total * places.total)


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


def _once_landed(hurts: Odds[Hurt]) -> Prospects:
    return Prospects(
        p_lands=1.0,
        mean_injury=hurts.mean(lambda hurt: hurt.wound.injury),
        p_major_wound=hurts.chance(lambda hurt: hurt.wound.major),
        p_knockdown=hurts.chance(lambda hurt: hurt.knocked_down),
        p_crippled=hurts.chance(lambda hurt: hurt.wound.crippled),
    )
