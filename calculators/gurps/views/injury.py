"""Injury's answer: one wound, before any roll that it calls for."""

from cornerman.kit import Result, Rules, unofficial

from ..model.health import consciousness_target, is_reeling
from ..model.wounds import Wound, knockback, rulings_at
from . import wounds


def answer(rules: Rules, hurt: Wound, st: int | None) -> Result:
    knocked_back = knockback(rules, st, hurt) if st else None
    to_stay_conscious = consciousness_target(rules, hurt.victim)
    return Result(
        values={
            "injury": hurt.injury,
            "hp_after": hurt.victim.hp_now,
            "shock": hurt.shock,
            "major_wound": hurt.major,
            "crippled": hurt.crippled,
            "reeling": is_reeling(rules, hurt.victim),
            "knockdown_target": hurt.knockdown.target.value if hurt.knockdown else None,
            "p_knockdown": hurt.p_fails_knockdown,
            "consciousness_target": to_stay_conscious.value if to_stay_conscious else None,
            "death_rolls": len(hurt.death_rolls),
            "dead": hurt.dead,
            "knockback_yards": (knocked_back.yards if knocked_back else 0) if st else None,
        },
        headline=wounds.wound_headline(hurt),
        facts=[*wounds.wound_facts(hurt), *wounds.due_facts(hurt)],
        lead=[*wounds.what_follows(rules, hurt, knocked_back=knocked_back), wounds.hp_gauge("HP", hurt)],
        working=[
            *wounds.wound_working(rules, hurt),
            *map(unofficial, rulings_at(rules, hurt.victim, hurt.blow.location, hurt.blow.damage_type)),
        ],
        blanks={"hp_now": hurt.victim.hp},
    )
