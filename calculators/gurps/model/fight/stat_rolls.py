"""Rolls from a fighter's stat block. They are told in the log, and change nothing."""

from cornerman.kit import Rules

from ..attacks.aiming import Declared, aim
from ..blows import DamageRoll
from ..damage import Damage
from ..dice_rolls import Purpose
from ..fighters.fighter import Attack
from ..maneuvers import Posture
from ..modifiers import Modifier, Total, Why
from ..scene.bout import Bout
from ..scene.conditions import modifiers_from
from ..scene.hands import body_part_for, hampering, is_hampered
from ..scene.reasons import InPlay
from ..scene.state import Combatant, Scene
from ..scene.steps import Ability, Try


def attacks_listed(me: Combatant) -> dict[str, Attack]:
    fighter = me.profile.fighter
    return {each.name: each for each in (*fighter.attacks, *fighter.ranged_attacks)}


def roll_from_the_block(bout: Bout, step: Try) -> None:
    """Rolls something from a stat block. An attack that hits has its damage rolled too."""
    rules, scene, me = bout.rules, bout.scene, bout[step.who]
    given = Modifier(InPlay.GM, step.modifier)
    if step.ability:
        target = ability_level(rules, scene, me, step.ability).plus(given)
        bout.check(me.id, Purpose.STAT_BLOCK, target, forced=False)
        return
    attack = attacks_listed(me)[step.attack]
    target = attack_level(rules, scene, me, attack).plus(given)
    if bout.check(me.id, Purpose.STAT_BLOCK, target, forced=False) and attack.dice:
        bonuses = modifiers_from(rules, me.conditions, "damage", body_part_for(scene, me, attack))
        bout.roll(me.id, DamageRoll.of(Damage(attack.dice, bonuses=bonuses)))


def ability_level(rules: Rules, scene: Scene, me: Combatant, ability: Ability) -> Total:
    level = Total.of(Modifier(InPlay.ABILITY, ability.level, detail=ability.name))
    if ability.attribute in ("dx", "iq"):
        level = level.plus(Modifier(Why.RULE, -me.shock.size(rules), rules.shock))
    return level.plus(hampering(rules, scene, me.id)) if ability.attribute == "dx" else level


def attack_level(rules: Rules, scene: Scene, me: Combatant, attack: Attack) -> Total:
    """An attack's level with the attacker's own penalties, and nothing that depends on a foe."""
    hampered = modifiers_from(rules, me.conditions, "attack", body_part_for(scene, me, attack))
    declared = Declared(
        skill=attack.level,
        shock=me.shock.size(rules),
        posture=Posture.STANDING if attack.ranged else me.posture,
        grappled=is_hampered(scene, me.id, attack),
        is_ranged=bool(attack.ranged),
        extra=(*hampered, Modifier(InPlay.GM, me.attack_modifier)),
    )
    return aim(rules, declared).skill
