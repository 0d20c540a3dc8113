"""A calculator's inputs for a ranged attack, and what a technique allows."""

from dataclasses import replace

from cornerman.kit import Refusal, signed

from ..model.attacks.shooting import SHOOTING_MANEUVERS, end_of_the_table, far_penalties, most_shots
from ..model.attacks.turn import Turn
from ..model.fight.legal_acts import act_menus, fitted
from ..model.fighters.fighter import Attack
from ..model.maneuvers import Maneuver
from ..model.scene.steps import Act
from ..views.combat_fields import MANEUVERS
from ..views.working import spoken
from .seated import Seated

SHOT = ["missile", "accuracy", "half_damage", "max_range", "recoil", "bulk"]


def take_shot(seated: Seated, shots: int) -> Attack:
    """Reads the inputs named in SHOT. A weapon that is typed can fire as many shots as are asked for."""
    own = seated.pick_shot()
    assert own.ranged
    figures = {name: seated.figure(name, getattr(own.ranged, name)) for name in SHOT[1:]}
    rate = own.ranged.rate_of_fire if seated.sheet else shots
    kind = seated.figure("missile", own.ranged.kind)
    return replace(own, ranged=replace(own.ranged, kind=kind, rate_of_fire=rate, **figures))


def at_range(seated: Seated, act: Act, attack: Attack, penalty: int | None) -> Act:
    """Refuses a range past Max. Past the end of the table, it asks for the book's penalty."""
    rules, yards, most = seated.rules, act.yards or 0, attack.ranged and attack.ranged.max_range
    if most and yards > most:
        raise Refusal("range", f"That is past the weapon's Max of {most} yards.", rules.range)
    if yards <= (end := end_of_the_table(rules)):
        return act
    if penalty is None:
        message = (
            f"Our table ends at {end} yards. Look up {yards} yards in the book (B550), and type its penalty."
        )
        raise Refusal("range_penalty", message, rules.range)
    if penalty < (least := far_penalties(rules, yards).start):
        message = f"Past {end} yards, the range penalty is {signed(-least)} or worse. Look it up on B550."
        raise Refusal("range_penalty", message, rules.range)
    return replace(act, range_penalty=penalty)


def check_shot(now: Turn, act: Act, attack: Attack, **melee_only: object) -> None:
    rules = now.rules
    if act.shots > (most := most_shots(now, attack)):
        raise Refusal(
            "shots", f"The most shots that it can fire in one attack is {most}.", rules.rate_of_fire
        )
    if act.maneuver not in SHOOTING_MANEUVERS:
        allowed = ", ".join(MANEUVERS[each] for each in SHOOTING_MANEUVERS)
        raise Refusal("maneuver", f"A ranged attack takes one of these: {allowed}.", rules.ranged_attacks)
    for name in (name for name, value in melee_only.items() if value):
        raise Refusal(
            name, "That does not go with a ranged attack. Clear it, or the range.", rules.ranged_attacks
        )


def as_the_technique_allows(seated: Seated, now: Turn, act: Act) -> Act:
    """The act, with a plain Attack replaced by the maneuver that its technique requires."""
    if not (rule := now.rule(act.move)):
        return act
    if rule.maneuvers and act.maneuver not in rule.maneuvers:
        allowed = " or ".join(MANEUVERS[each] for each in rule.maneuvers)
        if act.maneuver is not Maneuver.ATTACK or (act := fitted(now, act)).maneuver not in rule.maneuvers:
            raise Refusal("maneuver", f"{rule.page.title} must be made as {allowed}.", rule.page)
        seated.warn(f"{rule.page.title} is made as {MANEUVERS[act.maneuver]}.")
    if rule.maneuvers and act.series:
        raise Refusal("rapid_strike", f"{rule.page.title} is a whole maneuver.", rule.page)
    targets = act_menus(now).options("target", act)
    if not (rule.words.targets or rule.words.never_at) or act.target in targets:
        return act
    raise Refusal("target", f"{rule.page.title} cannot go there. Try the {spoken(targets[0])}.", rule.page)
