"""How a foe defends while held."""

from cornerman.kit import Fact, Rules, signed


def held_defenses(rules: Rules) -> str:
    return (
        f"Parry {signed(rules.defense_while_grappling.parry)}, "
        f"Block {signed(rules.defense_while_grappling.block)}, "
        f"Dodge {signed(rules.defense_while_grappling.dodge)}, no retreat."
    )


def rammed_defenses(rules: Rules) -> str:
    return (
        f"Dodge {signed(rules.defense_while_grappling.dodge)}, "
        f"or Parry {signed(rules.defense_while_grappling.parry)} with a free hand. No Block or retreat."
    )


def held_fact(rules: Rules, *, lying: bool = False) -> Fact:
    posture = rules.posture.table.defense["lying"] if lying else 0
    parry = rules.defense_while_grappling.parry + posture
    dodge = rules.defense_while_grappling.dodge + posture
    return Fact("Foe's Parry / Dodge", f"{signed(parry)} / {signed(dodge)}")
