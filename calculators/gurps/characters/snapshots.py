"""A Fighter in a link, for one who is in a fight or has just spent points, and so differs from any sheet."""

from typing import cast

from cornerman.kit import Skill, Trait
from cornerman.kit.sheet import Snapshot
from cornerman.kit.stored import restored, stored

from ..model.fighters.fighter import Fighter
from ..model.fighters.moves import Move
from ..saving.fighters import SavedFighter
from . import names


def snapshot_of(fighter: Fighter) -> Snapshot:
    """Packs a Fighter for a link, with an outline of their skills for calculators that read a sheet."""
    attributes = {name: getattr(fighter, name) for name in ("st", "dx", "ht", "will", "hp", "fp", "dodge")}
    bare = {name.title(): fighter.training.unarmed.get(kind) for name, kind in names.UNARMED_SKILLS.items()}
    armed = [
        each for each in fighter.attacks if each.skill and not each.unarmed and each.move is not Move.KICK
    ]
    levels = {each.skill: each.level for each in armed} | bare
    traits = [Trait(names.WEAPON_MASTER, covers=each.skill) for each in armed if each.master]
    if any(each.master for each in fighter.attacks if each.unarmed):
        traits = [Trait(names.TRAINED_BY_A_MASTER)]
    return Snapshot(
        "gurps",
        fighter.name,
        {name: value for name, value in attributes.items() if value is not None},
        [
            *(Skill(name, level, "melee") for name, level in levels.items() if level),
            *(Skill(each.name, each.level, "melee", each.skill) for each in fighter.techniques),
        ],
        [*traits, *[Trait(names.COMBAT_REFLEXES)] * fighter.traits.combat_reflexes],
        dice={"thrust": str(fighter.thrust)} if fighter.thrust else {},
        whole=True,
        model=stored(SavedFighter, fighter),
    )


def fighter_in(snapshot: Snapshot) -> Fighter:
    return cast(Fighter, restored(SavedFighter, snapshot.model, "character"))
