"""What never changes about a fighter during a fight, worked out once as they join."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cornerman.kit import Rules

from ..damage import DamageType
from ..errors import Fault, Misstep
from ..locations import Location
from ..play import keyed_rules
from .fighter import CLOSE, Attack, Fighter, UnarmedSkill, Weapon
from .figures import wrestling_st
from .moves import Move
from .repertoire import attacks_by
from .techniques import targeted_gain
from .training import has_full_options, must_check_for_fear

NEEDED = ("dx", "ht", "hp", "basic_speed")
WRESTLING_SKILLS = (UnarmedSkill.WRESTLING, UnarmedSkill.SUMO)


@dataclass(frozen=True, kw_only=True, eq=False)
class Profile:
    fighter: Fighter
    st: int
    dx: int
    fp: int
    speed: float
    strikes: Mapping[str, Attack]
    grapple: Attack
    plain_attacks: tuple[Attack, ...]
    """The strikes, and the grapple if the fighter has arms."""
    ram: Attack
    """The skill for Kiss the Wall and the Twofers."""
    wrestling_st: int
    full_options: bool
    fearful: bool
    items: tuple[str, ...]
    """The names of their weapons. A blank one stands for all that the sheet does not list one by one."""
    two_handed_items: frozenset[str]
    """The weapons that cannot be used in one hand."""

    def weapon(self, item: str) -> Weapon | None:
        return next((each for each in self.fighter.weapons if each.name == item), None)

    def unarmed(self, skill: UnarmedSkill) -> int | None:
        return self.fighter.training.unarmed.get(skill)

    def targeted(self, rules: Rules, attack: Attack, at: Location | None) -> int:
        """The levels that a Targeted Attack adds. One for a punch does nothing for an Uppercut."""
        if not (
            at and self.fighter.techniques and (attack is self.grapple or attack in self.fighter.attacks)
        ):
            return 0
        return targeted_gain(rules, self.fighter, attack, at)


def is_held_in_hand(attack: Attack) -> bool:
    return not (attack.unarmed or attack.shield or attack.innate)


def lacking_figures(fighter: Fighter) -> list[str]:
    """The figures that a whole fight needs and that this fighter lacks."""
    unknown = [name for name in ("st", "dodge") if getattr(fighter, name) is None]
    return [*unknown, *(name for name in NEEDED if (getattr(fighter, name) or 0) <= 0)]


def profile_of(rules: Rules, fighter: Fighter) -> Profile:
    st, dx, ht, speed = fighter.st or 0, fighter.dx, fighter.ht, fighter.basic_speed
    if not (dx and ht and speed and fighter.hp and fighter.hp > 0):
        raise Misstep(Fault.FIGURES_MISSING, fighter.name, lacking_figures(fighter))
    skills = fighter.training
    fearful = not rules.untrained_fighters.off and must_check_for_fear(rules, fighter)
    if fearful and fighter.will is None and fighter.fright_check is None:
        raise Misstep(Fault.FIGURES_MISSING, fighter.name, ["will"])
    listed = [attack for attack in fighter.attacks if attack.move not in (Move.GRAPPLE, Move.THROW)]
    held = [*filter(is_held_in_hand, listed), *(each for each in fighter.ranged_attacks if each.item)]
    wrestling = max(skills.unarmed.get(skill, dx) for skill in WRESTLING_SKILLS)
    # A listed attack comes first, and wins over a close strike of its name.
    strikes = {attack.name: attack for attack in (*listed, *_close_strikes(rules, fighter), *listed)}
    grapple = _or_dx(fighter, Move.GRAPPLE, (UnarmedSkill.JUDO, *WRESTLING_SKILLS), dx)
    return Profile(
        fighter=fighter,
        st=st,
        dx=dx,
        fp=fighter.fp or ht,
        speed=speed,
        strikes=strikes,
        grapple=grapple,
        plain_attacks=(*strikes.values(), *[grapple] * fighter.anatomy.has_arms),
        ram=_or_dx(fighter, "ram", (*WRESTLING_SKILLS, UnarmedSkill.BRAWLING), dx),
        wrestling_st=wrestling_st(rules, wrestling - dx),
        full_options=has_full_options(rules, dx, skills.melee_skill, skills.art_skill),
        fearful=fearful,
        items=tuple(dict.fromkeys((*(each.item for each in held), *(each.name for each in fighter.weapons)))),
        two_handed_items=frozenset(
            {each.item for each in held} - {each.item for each in held if not each.two_handed}
        ),
    )


def _best_of(fighter: Fighter, skills: tuple[UnarmedSkill, ...]) -> UnarmedSkill | None:
    known = fighter.training.unarmed
    return max((skill for skill in skills if skill in known), key=known.__getitem__, default=None)


def _unarmed(fighter: Fighter, name: str, move: Move, skill: UnarmedSkill | None, level: int) -> Attack:
    return Attack(
        name=name,
        level=level,
        skill=skill or "dx",
        move=move,
        damage_type=DamageType.CRUSHING,
        reach=frozenset({CLOSE}),
        unarmed=True,
        unarmed_skill=skill,
        master=any(attack.master for attack in fighter.attacks if attack.unarmed),
    )


def _or_dx(fighter: Fighter, name: str, skills: tuple[UnarmedSkill, ...], dx: int) -> Attack:
    skill = _best_of(fighter, skills)
    if skill and fighter.training.unarmed[skill] >= dx:
        return _unarmed(fighter, name, Move.GRAPPLE, skill, fighter.training.unarmed[skill])
    return _unarmed(fighter, name, Move.GRAPPLE, None, dx)


def _close_strikes(rules: Rules, fighter: Fighter) -> Iterator[Attack]:
    return (attack for rule in keyed_rules(rules) for attack in attacks_by(rules, fighter, rule))
