"""What a technique's YAML may say: the words under `play`, and the names of its `numbers`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from functools import cache
from typing import Any, TypeVar

from cornerman.kit import Refusal, Rule, Rules, Ruling, remembered
from cornerman.kit.rules import figures_of, plays_of
from cornerman.kit.stored import restored

from .locations import Location
from .maneuvers import Maneuver

T = TypeVar("T")
MELEE, WEAPON, LONG_WEAPON = "melee", "weapon", "long_weapon"
"""Keys under `default`: any melee skill, any weapon skill, and any long two-handed weapon's skill."""


class Shape(StrEnum):
    STRIKE = auto()
    HOLD = auto()
    ATTACK_THEN_CONTEST = auto()
    CONTEST = auto()
    SLAM = auto()
    SHOVE = auto()
    GRAPPLE = auto()
    GRAPPLE_BOTH = auto()
    """A grapple of two foes, who are then rammed together."""
    THROW = auto()
    """An attack after a Judo parry, and otherwise a contest."""
    RAM = auto()
    RAM_INTO_FOE = auto()
    BY_HAND = auto()
    """The fight makes the rolls, and the GM applies the effect."""
    PARRY = auto()
    OPTION = auto()
    """A way to make any melee attack."""
    BUILT_IN = auto()
    """The model has its own code for this technique."""


GRAPPLES = (Shape.GRAPPLE, Shape.GRAPPLE_BOTH)
RAMS = (Shape.RAM, Shape.RAM_INTO_FOE)
TWOFERS = (Shape.RAM_INTO_FOE, Shape.GRAPPLE_BOTH)
_ONLY_UNDER_MOVES = (*GRAPPLES, *RAMS, Shape.THROW)


class Limb(StrEnum):
    HAND = auto()
    TWO_HANDS = auto()
    ELBOW = auto()
    FOOT = auto()
    LEG = auto()
    HEAD = auto()
    BODY = auto()


class Need(StrEnum):
    STANDING_FOE = auto()
    UPRIGHT_FOE = auto()
    """The foe must not be lying down."""
    LYING_FOE = auto()
    UNPINNED_FOE = auto()
    THROWABLE_FOE = auto()
    """With Judo: a foe who is held and not lying down, or else one who was just parried with it."""
    SECOND_FOE = auto()
    FREE_HAND = auto()
    FREE_HANDS = auto()
    HELD = auto()
    """The fighter must be held by this foe. A pinned fighter can make only the moves that need this."""
    HOLD = auto()
    FIRM_HOLD = auto()
    """The fighter must hold the foe with both hands, while standing or kneeling."""
    HOLD_THERE = auto()
    PARRY_OR_HOLD = auto()
    DEFENSE = auto()
    SLAM = auto()
    LOW_ATTACK = auto()


class Score(StrEnum):
    LEVEL = auto()
    ST = auto()
    DX = auto()
    HT = auto()
    ACROBATICS = auto()
    GRAPPLING = auto()
    """The best grappling skill, or DX."""
    WRESTLING_ST = auto()
    """ST with the bonus from Wrestling or Sumo. The next three add what their own rules give."""
    PINNING = auto()
    STRANGLING = auto()
    GRIP = auto()
    THROWING = auto()


class Prize(StrEnum):
    FALLS = auto()
    STUNNED = auto()
    DROPS_WEAPON = auto()
    SWING_DAMAGE = auto()
    MARGIN_DAMAGE = auto()
    PINNED = auto()
    STRANGLED = auto()
    THROWN = auto()
    LETS_GO = auto()


class Mishap(StrEnum):
    """What a failed DX roll brings after a miss."""

    NOTHING = auto()
    FALLS = auto()
    NO_RETREAT = auto()


@dataclass(frozen=True)
class Sides:
    """The scores that each side may use in a Quick Contest. Each rolls its best."""

    yours: tuple[Score, ...]
    theirs: tuple[Score, ...]
    is_regular: bool = False
    """A Regular Contest, and not a Quick one."""
    punishes_recklessness: bool = False
    """A foe loses it outright after an All-Out Attack, and has a penalty after a Committed one."""
    ruling: str = ""
    """A ruling that the contest rests on, such as "judo-throw.resisted_by"."""
    ht_alone_if: str = ""
    """The ruling's switch that makes the foe resist with HT alone."""


@dataclass(frozen=True)
class Words:
    shape: Shape
    does: str = ""
    key: str = ""
    """What saved fights call it, if not its title."""
    also_called: tuple[str, ...] = ()
    default_from: Mapping[str, str] = field(default_factory=dict)
    """For a default that stands among other numbers: by skill, its name, such as "kicking.penalty"."""
    uses: Limb = Limb.BODY
    needs: tuple[Need, ...] = ()
    maneuver: Maneuver | None = None
    from_behind: bool = False
    targets: tuple[Location, ...] = ()
    never_at: tuple[Location, ...] = ()
    anywhere_if_lying: bool = False
    pays_for_the_target: bool = False
    free_target_if_held: Location | None = None
    is_average: bool = False
    """An Average technique costs less than a Hard one."""
    skill_bonus: bool = True
    no_skill_bonus_if: str = ""
    stops_at_crippling: bool = False
    opens_with_a_contest: bool = False
    contest: Sides | None = None
    on_win: tuple[Prize, ...] = ()
    loser_falls: bool = False
    on_miss: Mishap | None = None
    ends_prone: bool = False


@dataclass(frozen=True)
class Figures:
    default: Mapping[str, int] = field(default_factory=dict)
    cap: int = 0
    committed: Mapping[str, int] | None = None
    all_out: Mapping[str, int] | None = None
    """With either of these, the move is that maneuver, and its figures replace the others."""
    reach: int = 0
    to_hit: int = 0
    aimed_to_hit: int = 0
    damage: int = 0
    dice_per_damage: int = 0
    untrained_damage: int | None = None
    helm_damage: int = 0
    or_damage: int | None = None
    or_per_die: int = 0
    foe_parry: int = 0
    foe_dodge_or_block: int = 0
    held_foe_defense: int = 0
    later_parries: int = 0
    flinch: int = 0
    own_defense: int = 0
    committed_defense: int | None = None
    balance: int | None = None
    acrobatics: int | None = None
    hurts_from_dr: int | None = None
    self_damage_divisor: int | None = None
    stay_up: Mapping[str, int] = field(default_factory=dict)
    victim_defense: int = 0
    escape: int = 0
    failed_escape: int = 0
    fp_per_turn: int = 0
    strangle: int = 0
    to_strike: Mapping[str, int] = field(default_factory=dict)
    weapon_to_hit: int = 0
    foe_balance: int | None = None


@dataclass(frozen=True)
class MoveRule:
    page: Rule
    name: str
    words: Words
    figures: Figures = field(default_factory=Figures)
    by_maneuver: Mapping[Maneuver, Figures] = field(default_factory=dict)
    """If it has any, it must be made with one of them."""

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def shape(self) -> Shape:
        return self.words.shape

    @property
    def maneuvers(self) -> tuple[Maneuver, ...]:
        """The maneuvers that it must be used with. Empty if any will do."""
        return (self.words.maneuver,) if self.words.maneuver else tuple(self.by_maneuver)

    @property
    def hurts_by_contest(self) -> bool:
        """As it is made, a contest's margin changes what it does. A lock's comes only on later turns."""
        hurts = {Prize.SWING_DAMAGE, Prize.MARGIN_DAMAGE}.intersection(self.words.on_win)
        return self.words.opens_with_a_contest or bool(hurts and self.shape is not Shape.HOLD)

    def under(self, maneuver: Maneuver) -> Figures:
        return self.by_maneuver.get(maneuver, self.figures)

    def answers_to(self, name: str) -> bool:
        """Whether a technique of this name on a sheet is this one."""
        spellings = (_letters(name), _letters(name.partition("(")[0]))
        return any(_letters(each) in spellings for each in (self.page.title, *self.words.also_called))


_FIGURES = {each.name for each in fields(Figures)}
_OWN_NUMBERS = (Shape.BUILT_IN, Shape.BY_HAND)


def read_play(rules: Rules, rule: Rule, play: Mapping[str, Any]) -> None:
    """Checks a rule's `play` key. It refuses unknown words and numbers, so that a typo is never ignored."""
    technique = [] if set(play) == {"moves"} else [_technique(rules, rule, play)]
    for each in (*technique, *_moves_of(rule, play)):
        if each.words.contest and each.words.contest.ruling:
            ruling_named(rules, each.words.contest.ruling)


def _moves_of(rule: Rule, play: Mapping[str, Any]) -> list[MoveRule]:
    listed = play.get("moves", {})
    if not isinstance(listed, Mapping) or not all(isinstance(each, Mapping) for each in listed.values()):
        raise Refusal("play", "needs a name and a “shape” for each of its “moves”.")
    moves = [MoveRule(rule, name, _words(each)) for name, each in listed.items()]
    for each in moves:
        sides = each.words.contest
        has_a_level = sides and Score.LEVEL in (*sides.yours, *sides.theirs)
        if has_a_level or each.shape not in (Shape.CONTEST, *_ONLY_UNDER_MOVES):
            raise Refusal("play", f"gives “{each.name}” a shape or a score that only a technique can have.")
    return moves


def _words(play: Mapping[str, Any]) -> Words:
    words = _read(Words, {key: each for key, each in play.items() if key != "moves"}, "play")
    is_contested = words.shape in (Shape.CONTEST, Shape.ATTACK_THEN_CONTEST, Shape.THROW) or words.contest
    if is_contested and not (words.contest and words.contest.yours and words.contest.theirs and words.on_win):
        raise Refusal("play", "needs a “contest” with scores for both sides, and an “on_win”.")
    if Need.HOLD_THERE in words.needs and not words.targets:
        raise Refusal("play", "needs “targets”, to say where the hold must be.")
    return words


def _technique(rules: Rules, rule: Rule, play: Mapping[str, Any]) -> MoveRule:
    words = _words(play)
    if words.shape in _ONLY_UNDER_MOVES:
        raise Refusal("play", f"has the shape “{words.shape}”, which is only for one of its “moves”.")
    has_its_own = words.shape in _OWN_NUMBERS or rule.slug == words.shape
    numbers = figures_of(rule, lambda name: name in _FIGURES or not has_its_own)
    if words.default_from:
        numbers["default"] = {skill: _number(rules, name) for skill, name in words.default_from.items()}
    figures = _read(Figures, numbers, "numbers")
    if not (figures.default or words.shape is Shape.BUILT_IN):
        raise Refusal("numbers", "needs a “default”, such as {karate: -2}, for the technique to be played.")
    ways = {Maneuver.COMMITTED_STRONG: figures.committed, Maneuver.ALL_OUT_STRONG: figures.all_out}
    by_maneuver = {
        maneuver: _read(Figures, numbers | dict(own), "numbers") for maneuver, own in ways.items() if own
    }
    return MoveRule(rule, words.key or rule.title, words, figures, by_maneuver)


@remembered
def move_rules(rules: Rules) -> dict[Rule, MoveRule]:
    """The techniques that are in force."""
    known = ((rule, play) for rule, play in plays_of(rules) if "shape" in play and not rule.off)
    return {rule: _technique(rules, rule, play) for rule, play in known}


@remembered
def hold_moves(rules: Rules) -> dict[str, MoveRule]:
    """Those under `moves`, which take, use or break a hold. They have no level: anybody may try them."""
    return {each.name: each for rule, play in plays_of(rules) for each in _moves_of(rule, play)}


@remembered
def keyed_rules(rules: Rules) -> list[MoveRule]:
    """The strikes that are listed among a fighter's plain attacks, which saved fights rely on."""
    return [_technique(rules, rule, play) for rule, play in plays_of(rules) if "key" in play and not rule.off]


def as_first_released(rule: MoveRule) -> MoveRule:
    """The technique without its effects, for an older saved fight that leaves those to the GM."""
    return replace(rule, words=Words(rule.shape, uses=rule.words.uses), figures=Figures())


def _read(kind: type[T], data: Mapping[str, Any], key: str) -> T:
    try:
        return restored(kind, dict(data), key)
    except Refusal as refusal:
        raise Refusal(key, f"cannot be played: {str(refusal).partition(': ')[2]}") from None


def _number(rules: Rules, name: str) -> int:
    slug, _, number = name.partition(".")
    try:
        return int(getattr(rules[slug], number))
    except (AttributeError, TypeError, ValueError):
        raise Refusal("play", f"names “{name}”, which is not a whole number of any rule.") from None


def ruling_named(rules: Rules, name: str) -> Ruling:
    slug, _, ruling = name.partition(".")
    try:
        found: Ruling = getattr(rules[slug].ruling, ruling)
    except AttributeError:
        raise Refusal("play", f"names “{name}”, which is not a ruling of any rule.") from None
    return found


@cache
def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.casefold()))
