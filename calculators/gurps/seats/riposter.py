"""The two fighters of a Riposte: the Parry that sets it up, the counter, and the foe's defenses."""

from dataclasses import replace

from ..model.attacks.attack_roll import counter_for
from ..model.attacks.means import Means, struck_with
from ..model.attacks.turn import Turn
from ..model.defenses.options import Defenses
from ..model.fight.policy import obvious_act
from ..model.fighters.fighter import Attack, Parry
from ..model.fighters.parry import whole_parry
from ..model.modifiers import Total
from ..model.scene.steps import Defend
from ..views.defense_form import FIRST, SECOND
from .defenses import warn_of_gaps
from .parries import other_parries, ready_parries, scored, typed_parry, with_another_hand
from .seated import TYPED_ATTACK, Seated


def pick_parry(you: Seated, own: Defenses, defend: Defend) -> Parry:
    warn_of_gaps(you)
    ready = ready_parries(own, defend)
    return you.form.pick("parrying", [*ready, *other_parries(you, ready)]) or typed_parry(FIRST)


def take_riposte_parry(you: Seated, own: Parry) -> tuple[Parry, Total]:
    """Reads the parts of the Parry's score. Returns the Parry and its working."""
    figure, fighter = you.form.figure, you.fighter
    level, enhanced = figure("skill", own.level or None), figure("enhanced_parry", own.enhanced_parry)
    weapon = figure("weapon_modifier", own.weapon_modifier)
    reflexes, db = figure("combat_reflexes", fighter.traits.combat_reflexes), figure("db", fighter.shield_db)
    score = whole_parry(you.rules, level, enhanced, weapon, reflexes, db)
    parry = replace(own, score=score.value, level=level, enhanced_parry=enhanced, weapon_modifier=weapon)
    you.change(parries=(parry,))
    return parry, score


def take_counter(you: Seated, opened: Turn, parry: Parry, gain: int) -> Attack:
    """The counterattack that a fight would choose. `gain` is how much the typed skill adds to the sheet's."""
    act = obvious_act(opened)
    own = opened.me.profile.strikes.get(act.move) if counter_for(opened, act) else None
    # The weapon that parried may be one that a fight would not have in hand.
    own = own or next((each for each in you.fighter.attacks if each.weapon == parry.name), None)
    if own:
        return you.take_attack(replace(own, level=own.level + gain))
    usual = replace(TYPED_ATTACK, level=parry.level, weapon=parry.name)
    return you.take_attack(struck_with(usual, Means.PUNCH if parry.unarmed else None))


def take_foes_defenses(foe: Seated, attack: Attack, ready: list[Parry], assumed: int) -> Parry | None:
    """Reads the foe's defenses, and returns the attacking hand's Parry. An unknown foe has the `assumed`
    one."""
    warn_of_gaps(foe)
    own = next((each for each in ready if each.name == attack.weapon), next(iter(ready), None))
    other = with_another_hand(ready, own)
    first = scored(foe, "foe_defense", own, FIRST)
    second = scored(foe, "foe_other_hand_score", other, SECOND)
    dodge = foe.figure("foe_dodge_score", foe.fighter.dodge)
    block = foe.figure("foe_block_score", foe.fighter.block)
    if not (foe.sheet or first or second or dodge or block):
        first = replace(typed_parry(FIRST), score=assumed)
    rest = (each for each in foe.fighter.parries if each not in (own, other))
    foe.change(dodge=dodge, block=block, parries=(*filter(None, (first, second)), *rest))
    return first
