"""The defenses of the fighter who is attacked, as Defense asks for them."""

from dataclasses import replace

from cornerman.kit import Refusal

from ..model.defenses.options import Defenses
from ..model.fighters.fighter import Parry
from ..model.scene.steps import Defend
from ..views.defense_form import FIRST, SECOND
from .defenses import warn_of_gaps
from .parries import check_riposte, other_parries, ready_parries, take_parry, with_another_hand
from .seated import TYPED_ATTACK, Seated


def take_defenses(you: Seated, own: Defenses, defend: Defend) -> tuple[Parry | None, Parry | None]:
    """Reads Dodge, Block and two Parries, which are the best of their `own` until others are picked."""
    warn_of_gaps(you)
    ready = ready_parries(own, defend)
    parries = [*ready, *other_parries(you, ready)]
    picked = you.form.pick("parrying_first", parries, _entry)
    others = [each for each in parries if each != picked]
    offered = [*dict.fromkeys([with_another_hand(ready, picked), None]), *others] if parries else []
    second = take_parry(you, you.form.pick("parrying_second", offered, _entry), SECOND, "second_")
    first = _for_a_riposte(you, take_parry(you, picked, FIRST))

    attacks = you.fighter.attacks
    is_master = any(each.shield and each.master for each in attacks)
    if you.figure("shield_master", is_master) != is_master:
        bash = replace(TYPED_ATTACK, shield=True, master=not is_master)
        attacks = (*(each for each in attacks if not each.shield), bash)
    dodge, block = you.figure("dodge", you.fighter.dodge), you.figure("block", you.fighter.block)
    if not (dodge or block or first or second):
        raise Refusal("dodge", "Give your Dodge, Parry or Block.")
    you.change(dodge=dodge, block=block, parries=tuple(filter(None, (first, second))), attacks=attacks)
    return first, second


def _for_a_riposte(you: Seated, parry: Parry | None) -> Parry | None:
    """The Parry with its skill and Enhanced Parry, which set a Riposte's floor and which its score hides."""
    rule, penalty = you.rules.riposte, you.form.values["riposte_penalty"]
    level = you.figure("parry_skill", (parry and parry.level) or None)
    enhanced = you.figure("enhanced_parry", parry.enhanced_parry if parry else 0)
    if not penalty:
        return parry
    if parry is None:
        raise Refusal("parry", "A Riposte is a Parry, so give your Parry.", rule)
    if level is None:
        raise Refusal("parry_skill", "Give the skill that you parry with: it limits a Riposte.", rule)
    parry = replace(parry, level=level, enhanced_parry=enhanced)
    check_riposte(you, "riposte_penalty", parry, penalty)
    return parry


def _entry(parry: Parry | None) -> tuple[str, int | None]:
    return (parry.name, parry.score) if parry else ("None", None)
