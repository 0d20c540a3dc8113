"""A fighter's figures. Each that can be rolled is a button."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cornerman.kit import Rules, Skill, number
from cornerman.kit.fights.controls import button, fold, grid, number_box
from cornerman.kit.tags import Html, Part, tag

from ...characters.armor import spelt_dr
from ...characters.names import known_use
from ...model.attacks.turn import Turn
from ...model.damage import DamageType
from ...model.errors import MODIFIERS
from ...model.fight import Fight
from ...model.fight.stat_rolls import ability_level, attack_level, attacks_listed
from ...model.fighters.fighter import Attack, Fighter
from ...model.scene.questions import ToAct
from ...model.scene.state import Combatant
from ...model.scene.steps import Ability, Try
from ...saving.steps import saved_step
from ..working import spoken

_ATTRIBUTES = {"st": "ST", "dx": "DX", "iq": "IQ", "ht": "HT", "will": "Will", "per": "Per"}


def ability_of(skill: Skill) -> Ability:
    """A skill as an Ability. Every combat skill is based on DX; for any other, only the sheet can say."""
    is_for_combat = {skill.use, known_use(skill.name)} & {"melee", "ranged"}
    return Ability(skill.name, skill.level, skill.attribute or ("dx" if is_for_combat else ""))


def stat_block(rules: Rules, fight: Fight, me: Combatant, skills: Sequence[Ability]) -> Html:
    """`skills` are those on their sheet. One who joined without them has only those of use in a fight."""
    fighter, asked = me.profile.fighter, fight.question
    is_acting = isinstance(asked, ToAct) and asked.who == me.id
    open_now = Turn(rules, fight.scene, asked).moves if isinstance(asked, ToAct) and is_acting else ()
    skills = skills or [
        ability_of(Skill(name.title(), level)) for name, level in fighter.training.levels.items()
    ]
    unsure = ", ".join(each.name for each in skills if not each.attribute and me.shock.size(rules))
    attributes = [
        Ability(label, level, name)
        for name, label in _ATTRIBUTES.items()
        if (level := getattr(fighter, name))
    ]

    def ability(each: Ability) -> Html:
        level = _level(each.level, ability_level(rules, fight.scene, me, each).value)
        return button([each.name, " ", level], saved_step(Try(me.id, each)))

    def attack(each: Attack) -> Html:
        is_open = each.name in open_now
        move = {"do": "next", "attack": each.name} if is_open else saved_step(Try(me.id, attack=each.name))
        detail = tag("small", _damage(each), is_acting and not is_open and ", not now")
        level = _level(each.level, attack_level(rules, fight.scene, me, each).value)
        return button([each.name, " ", level, " ", detail], move)

    does = "An attack takes their turn." if is_acting else "Attacks here hurt nobody."
    return tag(
        "form",
        tag("p", f"Tap to roll. {does}", class_="cm-caption"),
        _row("cm-attributes", map(ability, attributes)),
        _row("cm-rolls", map(attack, attacks_listed(me).values())),
        tag("p", " ".join(_figures(rules, me))),
        fold(
            "Skills, and a modifier" if skills else "A modifier",
            grid(number_box("by", "Modifier to the roll", least=MODIFIERS[0])),
            unsure and tag("p", f"Shock is not counted where the sheet gives no attribute: {unsure}."),
            _row("cm-rolls", map(ability, sorted(skills))),
            id="fight-skills",
        ),
        class_="cm-stats",
        aria_label="Stat block",
        novalidate=True,
    )


def _level(on_the_sheet: int, now: int) -> Html:
    return tag("b", number(now) if now == on_the_sheet else f"{number(on_the_sheet)}, now {number(now)}")


def _row(kind: str, buttons: Part) -> Html:
    return tag("div", buttons, class_=kind)


def _damage(attack: Attack) -> str:
    is_known = attack.dice and attack.damage_type
    return f"{number(attack.dice)} {spoken(attack.damage_type)}" if is_known else "damage not known"


def _figures(rules: Rules, me: Combatant) -> Iterator[str]:
    fighter = me.profile.fighter
    guards = [f"Dodge {fighter.dodge}", *(f"{each.name} Parry {each.score}" for each in fighter.parries)]
    yield ", ".join([*guards, *([] if fighter.block is None else [f"Block {fighter.block}"])]) + "."
    move = "" if fighter.basic_move is None else f", Basic Move {fighter.basic_move}"
    yield f"Basic Speed {me.profile.speed:g}{move}."
    yield _armor(rules, fighter)
    yield from (f"Combination: {name}." for name in me.routines)


def _armor(rules: Rules, fighter: Fighter) -> str:
    if not fighter.armor:
        return "The sheet gives no DR, so none is counted."
    groups = defaultdict[str, list[str]](list)
    for at in sorted(fighter.armor, key=lambda at: -(fighter.dr(rules, at) or 0)):
        usual = fighter.dr(rules, at) or 0
        against = {spoken(kind): fighter.dr(rules, at, kind) or 0 for kind in DamageType}
        if (totals := {"all": usual} | {kind: dr for kind, dr in against.items() if dr != usual}) != {
            "all": 0
        }:
            groups[spelt_dr(totals, fighter.armor[at].flexible)].append(spoken(at))
    return " ".join(f"DR {dr}: {', '.join(places)}." for dr, places in groups.items()) or "No DR."
