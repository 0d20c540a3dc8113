"""The stored form of a fighter."""

from collections.abc import Mapping

from cornerman.kit import Dice
from cornerman.kit.stored import EMPTY, Schema

from ..model import bodies
from ..model.bodies import Fragility, Missing, Regeneration, Substance
from ..model.damage import DamageType
from ..model.fighters import armor, fighter
from ..model.fighters.fighter import Fitness, Missile, PainThreshold, Quality, UnarmedSkill
from ..model.fighters.moves import Move
from ..model.locations import Location


class SavedRanged(Schema, model=fighter.Ranged):
    kind: Missile
    accuracy: int = 0
    half_damage: int | None = None
    max_range: int | None = None
    rate_of_fire: int = 1
    recoil: int = 1
    bulk: int = 0
    shots: int | None = None
    reload: int = 0
    reloads_each: bool = False


class SavedAttack(Schema, model=fighter.Attack):
    name: str
    level: int
    skill: str = ""
    move: Move | None = None
    dice: Dice | None = None
    damage_type: DamageType | None = None
    reach: frozenset[int] | None = None
    weapon: str = ""
    unarmed: bool = False
    unarmed_skill: UnarmedSkill | None = None
    master: bool = False
    flail: bool = False
    shield: bool = False
    item: str = ""
    two_handed: bool = False
    unreadies: bool = False
    divisor: float = 1
    tight_beam: bool = False
    light_flail: bool = False
    innate: bool = False
    ranged: SavedRanged | None = None


class SavedParry(Schema, model=fighter.Parry):
    name: str
    score: int
    level: int
    enhanced_parry: int = 0
    weapon_modifier: int = 0
    fencing: bool = False
    unbalanced: bool = False
    unarmed: bool = False
    unarmed_skill: UnarmedSkill | None = None
    master: bool = False
    item: str = ""
    two_handed: bool = False
    knife: bool = False


class SavedWeapon(Schema, model=fighter.Weapon):
    name: str
    weight: float | None = None
    quality: Quality = Quality.GOOD
    fast_draw: int | None = None
    carried: bool = True
    equipped: bool = True


class SavedVulnerability(Schema, model=bodies.Vulnerability):
    weakness: str
    multiplier: int
    damage_types: frozenset[DamageType] = frozenset()


class SavedBodyPart(Schema, model=bodies.BodyPart):
    place: Location
    penalty: int = 0
    count: int = 1
    wounds_as: Location | None = None
    own_dr: int | None = None


class SavedRandomHit(Schema, model=bodies.RandomHit):
    up_to: int
    place: Location
    label: str = ""


class SavedAnatomy(Schema, model=bodies.Anatomy):
    substance: Substance = Substance.LIVING
    missing: frozenset[Missing] = frozenset()
    size: int = 0
    parts: tuple[SavedBodyPart, ...] = ()
    random_hits: tuple[SavedRandomHit, ...] = ()
    random_dice: Dice | None = None
    damage_reduction: int = 1
    vulnerabilities: tuple[SavedVulnerability, ...] = ()
    fragile: frozenset[Fragility] = frozenset()
    supernatural_durability: bool = False
    unkillable: int = 0
    regeneration: Regeneration | None = None
    berserk: int | None = None


class SavedTechnique(Schema, model=fighter.Technique):
    name: str
    level: int
    skill: str
    move: Move
    target: Location | None


class SavedLearned(Schema, model=fighter.Learned):
    name: str
    level: int
    skill: str


class SavedArmor(Schema, model=armor.Armor):
    dr: int
    against: Mapping[DamageType, int] = EMPTY
    flexible: bool = False
    is_unexplained: bool = False


class SavedTraits(Schema, model=fighter.Traits):
    combat_reflexes: bool = False
    pain_threshold: PainThreshold | None = PainThreshold.NORMAL
    fitness: Fitness | None = Fitness.NORMAL
    hard_to_kill: int | None = 0
    hard_to_subdue: int | None = 0
    extra_attacks: int | None = 0
    unfazeable: bool | None = False
    ambidextrous: bool = False
    trained_by_a_master: bool = False


class SavedTraining(Schema, model=fighter.CombatSkills):
    melee_skill: int | None = None
    art_skill: int | None = None
    ranged_skill: int | None = None
    unarmed: Mapping[UnarmedSkill, int] = EMPTY
    acrobatics: int | None = None
    levels: Mapping[str, int] = EMPTY
    mastered: frozenset[str] = frozenset()
    enhanced_parry: Mapping[str, int] = EMPTY


class SavedFighter(Schema, model=fighter.Fighter):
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
    striking_st: int | None = None
    fright_check: int | None = None
    thrust: Dice | None = None
    swing: Dice | None = None
    dodge: int | None = None
    block: int | None = None
    shield_db: int | None = None
    parries: tuple[SavedParry, ...] = ()
    attacks: tuple[SavedAttack, ...] = ()
    ranged_attacks: tuple[SavedAttack, ...] = ()
    weapons: tuple[SavedWeapon, ...] = ()
    learned: tuple[SavedLearned, ...] = ()
    techniques: tuple[SavedTechnique, ...] = ()
    armor: Mapping[Location, SavedArmor] = EMPTY
    anatomy: SavedAnatomy = EMPTY
    male: bool = True
    traits: SavedTraits = EMPTY
    training: SavedTraining = EMPTY
