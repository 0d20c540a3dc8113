"""What a scene is waiting for, as the table needs to hear it: who, what, at what target, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from cornerman.kit import Note, Rules, Ruling, Sum, counted, number
from cornerman.kit.fights import offers
from cornerman.kit.fights.offers import Menu, Option
from cornerman.kit.fights.roster import Names

from ...characters.agent import STYLES
from ...model.checks import PASSES, Check, CheckFor
from ...model.feint import is_useful_at
from ...model.meditation import Harm
from ...model.scene.acts import AT_A_FOE, Bar, act_menus, barred, effects_on, is_a_squeeze, obvious_act
from ...model.scene.history import Position, resumed
from ...model.scene.state import Kind, Scene
from ...model.scene.steps import Act, Choice, Damage, Technique, ToDamage, ToRoll, ToWithstand, Withstand
from ..outcomes import call, check_facts
from ..working import as_sum, ruling_notes, target_warnings
from .log import deed, purpose_of
from .words import BARS, HARMS, TECHNIQUES, names_in

_TITLES = {
    "who": "Who acts",
    "at": "On whom",
    "follow_up": "Follow-up",
    "weapon": "Weapon",
    "style": "Style",
    "wood_inches": "Wood",
    "brick_inches": "Brick",
    "harm": "Heals",
}
_NOT_SHOWN = (Bar.NOT_CHOKED, Bar.FIGHT_GOES_ON, Bar.FIGHT_IS_OVER)


@dataclass(frozen=True, kw_only=True)
class Moment(offers.Moment[Choice]):
    roll: ToRoll | None = None
    """The roll that is wanted, or that the current choice leads to."""
    involved: tuple[int, ...] = ()
    """The agent whose turn it is, and then any foe."""


def moment_of(rules: Rules, position: Position, draft: Choice | None) -> Moment:
    names = names_in(position.scene)
    match position.question, draft:
        case ToRoll() as asked, _:
            moment = Moment(f"{names[asked.who]} rolls {purpose_of(asked)}", involved=position.involved)
            return _with_roll(rules, moment, asked, names)
        case ToDamage(who, by), Damage() as damage:
            return Moment(
                f"{names[by]} hits {names[who]}",
                choice=damage,
                notes=["Your table settles any defense, and the damage."],
                menus=[_tiles("harm", "Kind of damage", damage, {each: HARMS[each] for each in Harm})],
                prompt=f"Type the damage to {names[who]}, or go on if it was defended.",
                next="No damage",
                involved=position.involved,
            )
        case ToWithstand(who), Withstand() as withstand:
            labels = {True: "Withstand this one", False: "Keep it for another"}
            return Moment(
                f"Does {names[who]} withstand this blow?",
                choice=withstand,
                menus=[_tiles("this_blow", "Withstand Blow", withstand, labels)],
                prompt="No roll is needed.",
                next=labels[withstand.this_blow],
                involved=position.involved,
            )
        case _, Act() as act:
            return _acting(rules, position.scene, names, act)
    if position.scene.is_ended:
        return Moment("The fight is over", notes=["Nobody is left to heal by meditation. To play on, undo."])
    return Moment("Who is in the scene?", notes=["Add agents, or tap one to put them back in."])


def _tiles(name: str, title: str, choice: Choice, labels: dict[Any, str]) -> Menu[Choice]:
    options = [
        Option(label, replace(choice, **{name: value}), getattr(choice, name) == value)
        for value, label in labels.items()
    ]
    return Menu(name, title, options, "all")


def _with_roll(rules: Rules, moment: Moment, asked: ToRoll, names: Names, *rulings: Ruling) -> Moment:
    prompt, check = f"{names[asked.who]} rolls {number(asked.dice.name)} {purpose_of(asked)}", asked.purpose
    moment = replace(moment, roll=asked, next=f"Roll {number(asked.dice.name)}", prompt=f"{prompt}.")
    if not isinstance(check, Check):
        return moment
    working: list[Sum | Note] = [as_sum("Target", check.score), *ruling_notes(*rulings, check)]
    return replace(
        moment,
        prompt=f"{prompt}: {call(check).removeprefix('roll ')}.",
        facts=check_facts(check),
        notes=[*moment.notes, *(each.text for each in target_warnings(rules, check))],
        working=working,
    )


def _first_roll(rules: Rules, scene: Scene, act: Act) -> ToRoll | None:
    asked = resumed(rules, scene, [act]).question
    return asked if isinstance(asked, ToRoll) else None


def _target(rules: Rules, scene: Scene, act: Act) -> str:
    asked = _first_roll(rules, scene, act)
    if not (asked and isinstance(check := asked.purpose, Check)) or check.purpose is CheckFor.RECOVERING:
        return ""
    return f"Target {number(check.target)}"


def _acting(rules: Rules, scene: Scene, names: Names, act: Act) -> Moment:
    moment = Moment(
        deed(act, names[act.who], names[act.at], squeezes=is_a_squeeze(scene, act)),
        choice=act,
        notes=list(_notes(rules, scene, names, act)),
        menus=list(_menus(rules, scene, names, act)),
        prompt="No roll is needed.",
        next=TECHNIQUES[act.technique],
        involved=tuple(filter(None, (act.who, act.at))),
    )
    asked = _first_roll(rules, scene, act)
    return _with_roll(rules, moment, asked, names, *_rulings(rules, scene, act)) if asked else moment


def _menus(rules: Rules, scene: Scene, names: Names, act: Act) -> Iterator[Menu[Choice]]:
    menus = act_menus(rules, scene)
    for name, title in _TITLES.items():
        values = menus.options(name, act)
        if name in ("who", "at", "wood_inches", "brick_inches"):
            values.sort()
        options: list[Option[Choice]] = []
        for value in values:
            is_chosen = value == getattr(act, name)
            other = menus.settled(replace(act, **{name: value}), name)
            if name == "who" and not is_chosen:
                other = obvious_act(rules, scene, value)
            odds = "" if name in ("who", "at", "follow_up", "harm") else _target(rules, scene, other)
            options.append(Option(_label(names, name, value), other, is_chosen, odds))
        if len(options) > 1:
            yield Menu(name, title, options, "first")
    yield Menu("technique", "Technique", list(_techniques(rules, scene, act)), "all")


def _label(names: Names, name: str, value: Any) -> str:
    if name in ("who", "at"):
        return names[value]
    if name.endswith("inches"):
        return f"{value:g} in." if value else "None"
    return {"follow_up": TECHNIQUES, "style": STYLES, "harm": HARMS}.get(name, {}).get(value, str(value))


def _techniques(rules: Rules, scene: Scene, act: Act) -> Iterator[Option[Choice]]:
    for technique in Technique:
        other = Act(who=act.who, at=act.at, technique=technique, modifier=act.modifier)
        label = "Squeeze" if is_a_squeeze(scene, other) else TECHNIQUES[technique]
        if not (bar := barred(rules, scene, other)):
            other = act if technique is act.technique else act_menus(rules, scene).settled(other, "technique")
            yield Option(label, other, other is act, _target(rules, scene, other))
        elif bar not in _NOT_SHOWN and (technique is not Technique.ESCAPE or scene[act.who].has(Kind.CHOKED)):
            yield Option(label, other, False, barred=BARS[bar])


def _notes(rules: Rules, scene: Scene, names: Names, act: Act) -> Iterator[str]:
    me, technique, foe = scene[act.who], act.technique, names[act.at]
    level = next((each.level for each in me.agent.styles if each.name == act.style), None)
    if is_a_squeeze(scene, act) and not scene[act.at].is_in:
        yield f"{foe} is unconscious, and more choking can kill."
    elif technique is Technique.CHOKE_HOLD and not is_a_squeeze(scene, act):
        yield f"{foe} must be on the ground."
    if technique is Technique.FEINT and level is not None and not is_useful_at(rules, level):
        yield f"A Feint is of no use below style level {rules.feint.useful_from_level}."
    if technique is Technique.INCAPACITATE and level is None:
        yield f"The style's level is not set, and counts as 0. Tap {names[me.id]} to set it."
    if technique is Technique.MEDITATION:
        yield f"This takes {counted(rules.meditation.least_hours, 'hour')} or more, before the fight."
    if technique is Technique.END:
        yield "This ends every choke and effect. Then an agent may meditate to heal."
    if technique is Technique.HEALING:
        yield "One try, on one area of the body."
    if technique in AT_A_FOE and act.at and scene[act.at].has(Kind.WATCHING, me.id):
        yield f"{foe} is still watching the display. The free attack comes when it is over."
    if (feint := me.has(Kind.FEINT)) and feint.outcome in PASSES and not effects_on(scene, act).feint:
        yield "This is not the Feint's follow-up, so its bonus is lost."


def _rulings(rules: Rules, scene: Scene, act: Act) -> Iterator[Ruling]:
    effects, ruling = effects_on(scene, act), rules.lasting_effects.ruling
    if act.technique in (Technique.INCAPACITATE, Technique.WEAPON_DISPLAY):
        yield ruling.own_turns
    if act.technique is Technique.MEDITATION:
        yield ruling.meditation_ends
    if act.technique is Technique.CHOKE_HOLD and effects.meditation:
        yield ruling.squeeze
    if act.technique is Technique.FEINT:
        yield ruling.missed_opening
    if effects.meditation in PASSES and act.technique is not Technique.ATTACK:
        yield rules.meditation.ruling.both
