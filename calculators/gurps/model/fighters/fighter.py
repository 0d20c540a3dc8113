"""A character as a fight sees them, unhurt. None stands for a figure that is not known."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from cornerman.kit import Dice, Rules

from ..bodies import HUMAN, WITHIN, Anatomy
from ..damage import DamageType
from ..locations import Location
from ..play import MoveRule, Shape
from .armor import Armor, bare_dr
from .moves import Move

CLOSE = 0
"""Reach C."""


class UnarmedSkill(StrEnum):
    BOXING = auto()
    BRAWLING = auto()
    KARATE = auto()
    JUDO = auto()
    SUMO = auto()
    WRESTLING = auto()


JUDO_AND_KARATE = (UnarmedSkill.JUDO, UnarmedSkill.KARATE)


class PainThreshold(StrEnum):
    NORMAL = auto()
    HIGH = auto()
    LOW = auto()


class Fitness(StrEnum):
    NORMAL = auto()
    FIT = auto()
    VERY_FIT = auto()


class Missile(StrEnum):
    """The kind of missile, which decides the defenses that can stop it. A beam or a spell counts as a
    bullet."""

    THROWN = auto()
    ARROW = auto()
    BULLET = auto()


@dataclass(frozen=True, kw_only=True)
class Ranged:
    kind: Missile
    accuracy: int = 0
    half_damage: int | None = None
    """The half-damage range in yards, as is the maximum range below. None if there is no such limit."""
    max_range: int | None = None
    rate_of_fire: int = 1
    recoil: int = 1
    bulk: int = 0
    shots: int | None = None
    """The shots that it holds when loaded: 1 for a thrown weapon. None if it never runs out."""
    reload: int = 0
    """The Ready maneuvers that it takes to reload."""
    reloads_each: bool = False
    """The reload time is for each shot, and not for a full load."""


@dataclass(frozen=True, kw_only=True)
class Attack:
    name: str
    """A name that is unique among the fighter's attacks."""
    level: int
    """The level to roll against. A kick's includes the penalty for kicking."""
    skill: str = ""
    move: Move | None = None
    dice: Dice | None = None
    """The damage, including ST, skill and Weapon Master."""
    damage_type: DamageType | None = None
    reach: frozenset[int] | None = None
    weapon: str = ""
    """The name of the Parry that uses the same weapon or hand, if there is one."""
    unarmed: bool = False
    unarmed_skill: UnarmedSkill | None = None
    master: bool = False
    """Trained by a Master, or a Weapon Master with this weapon."""
    flail: bool = False
    shield: bool = False
    item: str = ""
    """The name of the Weapon that makes it. Blank without one, or for a weapon that a sheet does not list."""
    two_handed: bool = False
    unreadies: bool = False
    """At this fighter's ST, the weapon must be readied again after each attack."""
    divisor: float = 1
    """The armor divisor."""
    tight_beam: bool = False
    light_flail: bool = False
    """A nunchaku, which is easier to stop than another flail."""
    innate: bool = False
    """A spell or a power, which is neither held nor a blow of the body."""
    ranged: Ranged | None = None
    rule: MoveRule | None = None
    """How it is played, if it is a technique."""

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def is_a_strike(self) -> bool:
        """Whether it rolls its own damage dice where it lands."""
        return self.rule.shape is Shape.STRIKE if self.rule else self.move is not Move.GRAPPLE

    @property
    def awkward_reach(self) -> int:
        """The yards of reach that penalize it in close combat."""
        return max(self.reach) if self.reach and CLOSE not in self.reach else 0


@dataclass(frozen=True, kw_only=True)
class Parry:
    name: str
    score: int
    """The final score, including the three figures below, Combat Reflexes and the shield's DB."""
    level: int
    """The level of the skill that it comes from."""
    enhanced_parry: int = 0
    weapon_modifier: int = 0
    fencing: bool = False
    unbalanced: bool = False
    unarmed: bool = False
    unarmed_skill: UnarmedSkill | None = None
    master: bool = False
    item: str = ""
    """The name of the Weapon that makes it, or blank."""
    two_handed: bool = False
    knife: bool = False
    own_limb: bool = False
    """The player says that it is available, so it needs no free hand. Its name identifies its limb."""

    @property
    def fears_weapons(self) -> bool:
        """Whether it does worse against a swung weapon."""
        return self.unarmed and self.unarmed_skill not in JUDO_AND_KARATE


class Quality(StrEnum):
    CHEAP = auto()
    GOOD = auto()
    STURDY = auto()
    """Fine, magical, or a solid crushing weapon."""


@dataclass(frozen=True, kw_only=True)
class Weapon:
    """A thing that is held to attack or parry with. A shield is not one, nor is a claw."""

    name: str
    """A name that is unique among the fighter's weapons."""
    weight: float | None = None
    """In pounds."""
    quality: Quality = Quality.GOOD
    fast_draw: int | None = None
    """The level of the Fast-Draw skill that covers it."""
    carried: bool = True
    """False for one that the sheet keeps elsewhere, and that must be picked up."""
    equipped: bool = True
    """False for one that is not in hand as a fight begins, such as one in a pack."""


@dataclass(frozen=True, kw_only=True)
class Technique:
    """An attack that has been improved, such as Kicking or a Targeted Attack."""

    name: str
    level: int
    """The level, including the penalties for the move and the target."""
    skill: str
    move: Move
    target: Location | None


@dataclass(frozen=True)
class Learned:
    """A technique on the sheet, whether or not the rules know it."""

    name: str
    """Its name without the skill: "Arm Lock". Parentheses that are part of the name stay: "Wrench (Arm)"."""
    level: int
    skill: str
    """What it is built on, in lower case: "judo", "karate parry" or "st"."""


@dataclass(frozen=True, kw_only=True)
class Traits:
    combat_reflexes: bool = False
    pain_threshold: PainThreshold | None = PainThreshold.NORMAL
    fitness: Fitness | None = Fitness.NORMAL
    hard_to_kill: int | None = 0
    hard_to_subdue: int | None = 0
    extra_attacks: int | None = 0
    unfazeable: bool | None = False
    ambidextrous: bool = False
    trained_by_a_master: bool = False


@dataclass(frozen=True, kw_only=True)
class CombatSkills:
    """The levels that say whether a fighter is trained. Here, None means that they have no such skill."""

    melee_skill: int | None = None
    art_skill: int | None = None
    ranged_skill: int | None = None
    unarmed: Mapping[UnarmedSkill, int] = field(default_factory=dict)
    acrobatics: int | None = None
    levels: Mapping[str, int] = field(default_factory=dict)
    """Every skill of use in a fight, in lower case: "two-handed sword", "guns (pistol)", "tactics"."""
    mastered: frozenset[str] = frozenset()
    """The weapon skills that Weapon Master covers, known or not."""
    enhanced_parry: Mapping[str, int] = field(default_factory=dict)
    """The levels of Enhanced Parry, by weapon skill."""


@dataclass(frozen=True, kw_only=True)
class Fighter:
    name: str
    st: int | None = None
    dx: int | None = None
    iq: int | None = None
    ht: int | None = None
    will: int | None = None
    per: int | None = None
    hp: int | None = None
    fp: int | None = None
    basic_speed: float | None = None
    basic_move: int | None = None
    basic_lift: float | None = None
    encumbrance: int = 0
    """The encumbrance level, from 0 for none."""
    striking_st: int | None = None
    """The ST for damage, if it differs from ST."""
    fright_check: int | None = None
    """The Fright Check with every trait included, before the bonus for combat and the cap."""
    thrust: Dice | None = None
    swing: Dice | None = None
    dodge: int | None = None
    """Dodge, including encumbrance, Combat Reflexes and the shield's DB."""
    block: int | None = None
    """Block, including Combat Reflexes and the shield's DB. None without a shield."""
    shield_db: int | None = None
    """The DB of their best shield, which is the only one that counts."""
    defense: int | None = None
    """A typed score, which replaces Dodge, Parry and Block. Stun, posture and the attack still change it."""
    defense_is_dodge: bool = False
    """The typed score is a Dodge, so reeling halves it."""
    parries: tuple[Parry, ...] = ()
    """The Parries, best first."""
    attacks: tuple[Attack, ...] = ()
    """The attacks: weapons, best first, and then unarmed blows."""
    ranged_attacks: tuple[Attack, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    learned: tuple[Learned, ...] = ()
    techniques: tuple[Technique, ...] = ()
    armor: Mapping[Location, Armor] = field(default_factory=dict)
    anatomy: Anatomy = HUMAN
    male: bool = True
    traits: Traits = Traits()
    training: CombatSkills = field(default_factory=CombatSkills)

    def __hash__(self) -> int:
        return hash((self.name, self.hp, self.ht, *(each.level for each in self.attacks)))

    def dr(self, rules: Rules, location: Location, damage_type: DamageType | None = None) -> int | None:
        """The DR at a location, without the skull's or the spine's own, which the wounding rules add."""
        armor = self.armor.get(location) or self.armor.get(WITHIN.get(location, location))
        if armor is None:
            return None
        armor = armor.as_ruled(rules) if armor.is_unexplained else armor
        total = armor.against.get(damage_type, armor.dr) if damage_type else armor.dr
        return max(0, total - bare_dr(rules, location, self.anatomy))
