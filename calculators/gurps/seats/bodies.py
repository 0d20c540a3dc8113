"""A seated victim's body: the place that is hit, their weakness, and the traits that were typed."""

from dataclasses import replace

from cornerman.kit import Refusal

from ..model.bodies import WITHIN, Substance, Vulnerability
from ..model.fighters.armor import Armor
from ..model.locations import BEAST_PLACES, Location
from ..model.wounding import Blow, vulnerability
from ..views.working import name_of, spoken
from .seated import Seated

_ORDINARY = "An ordinary blow"
_AS_TARGET = "As under Target"


def pick_place(victim: Seated, target: Location | None) -> Location | None:
    """Reads the menu `own_place`, of locations that only this sheet has. Refuses one that the body lacks."""
    places = victim.fighter.anatomy.places
    own = [at for at in places if at not in (*Location, *BEAST_PLACES)]
    offered = [None, *own] if own else []
    target = (
        victim.form.pick("own_place", offered, lambda at: (name_of(at) if at else _AS_TARGET, None)) or target
    )
    if not (victim.sheet and target) or target in places:
        return target
    if target is Location.TORSO:
        return victim.fighter.anatomy.nearest(target)
    message = f"{victim.fighter.name} has no {spoken(target)}. Pick another place."
    raise Refusal("target", message, victim.rules.animal_locations)


def pick_weakness(victim: Seated) -> str:
    """Reads the menu `weakness`."""
    weaknesses = victim.fighter.anatomy.weaknesses
    offered = ["", *weaknesses] if weaknesses else []
    return victim.form.pick("weakness", offered, lambda each: (each or _ORDINARY, None)) or ""


def take_odd_body(victim: Seated, blow: Blow) -> None:
    """Reads body, flexible, vulnerability and damage_reduction. Call it once the armor is taken."""
    fighter, own = victim.fighter, victim.fighter.anatomy
    anatomy = replace(
        own,
        substance=Substance(victim.figure("body", own.substance)),
        damage_reduction=victim.figure("damage_reduction", own.damage_reduction),
    )
    if (times := victim.figure("vulnerability", vulnerability(own, blow))) != vulnerability(own, blow):
        anatomy = replace(anatomy, vulnerabilities=(Vulnerability("", times, frozenset([blow.damage_type])),))
    covered = WITHIN.get(blow.location, blow.location)
    there = fighter.armor.get(covered, Armor(0))
    is_flexible = victim.figure("flexible", there.flexible)
    armor = {
        at: replace(each, flexible=is_flexible) if at is covered or not victim.sheet else each
        for at, each in fighter.armor.items()
    }
    victim.change(anatomy=anatomy, armor=armor)
