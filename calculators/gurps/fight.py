from typing import Annotated

from cornerman.kit import Doing, Form, Result, Rules, Switch, calculator

from .running.script import EXAMPLE, STEPS, journal_of
from .running.stage import stage
from .saving.steps import saved_step
from .views.fight.summary import summary


@calculator(
    "Run a fight",
    aliases="fight, combat, run a fight, combat tracker, fight tracker, initiative tracker, turn tracker, "
    "hp tracker, track hp, start a fight, new fight, resume my fight, run combat, "
    "turn by turn, combat manager, play out a battle, brawl, combat helper",
    pages=["turn-order"],
    example={"steps": EXAMPLE},
    rulings=[
        "telegraphic_fumbles_without_bonus",
        "high_pain_skips_lesser_knockdown",
        "masters_keep_each_hand_penalty",
        "defense_bonus_stacks",
        "flat_wrestling_bonus",
        "any_art_skill_avoids_fear",
        "own_critical_tables",
        "head_butt_without_bonus",
        "wrench_resisted_by_ht",
        "full_damage_at_half_range",
        "gm_counts_picking_up",
        "size_of_the_target_alone",
        "many_limbs_as_two",
        "bare_skin_stays_dr_1",
        "split_dr_as_ballistic",
    ],
    doing=Doing.FIGHTING,
    task="Run a fight",
    stage=stage,
)
def calculate(
    rules: Rules,
    form: Form,
    *,
    steps: Annotated[str, STEPS] = "",
    advice: Annotated[bool, Switch("What should I do?", hint="Ranks the best few choices.")] = False,
) -> Result:
    """Who acts next, what do they roll, and what comes of it?"""
    journal = journal_of(rules, steps, form.character)
    result = summary(rules, journal)
    if not advice:
        return result
    from .views.fight.advice import with_advice

    return with_advice(rules, journal.position, result, saved_step)
