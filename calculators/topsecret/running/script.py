"""A scene as a person writes it: `agents`, and `steps` such as {who: Ada, technique: feint, rolls: [10]}."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from cornerman.kit import Choice, Measure, Refusal, Rolls, Rows, Rules, Text, remembered
from cornerman.kit.fights.roster import SIDES
from cornerman.kit.fights.steps import Script
from cornerman.kit.inputs import inputs_of, parse_all
from cornerman.kit.journal import MOST_STEPS, TOO_LONG, Journal, is_saved, parsed
from cornerman.kit.loading import load_character
from cornerman.kit.wording import quoted

from ..characters.agent import STYLES
from ..characters.scores import agent_of
from ..model.checks import Check
from ..model.meditation import Harm
from ..model.scene.acts import FOLLOW_UPS, act_menus, actors, obvious_act
from ..model.scene.history import Position
from ..model.scene.state import Agent, Kind, Scene, Style, StyleName, Weapon
from ..model.scene.steps import (
    MOST_AGENTS,
    Act,
    Damage,
    Join,
    Technique,
    ToAct,
    ToDamage,
    ToRoll,
    ToWithstand,
    Withstand,
)
from ..views.fields import damage_field, level_field, modifier_field, score_field
from ..views.scene.words import HARMS, TECHNIQUES, names_in
from .game import SceneTap, game_under
from .saving import step_from

EXAMPLE = "Blue: operative; Red: sentry; Red: enforcer"
TYPED_WEAPON = "Weapon"
STEPS = Script(
    "Steps so far",
    takes="a list of steps, each with who, technique, and any of at, follow_up and rolls; or a saved scene's",
)


@dataclass(frozen=True)
class TypedAgent:
    name: Annotated[str, Text("Name", longest=40)]
    skill: Annotated[int, score_field("Style skill")]
    style: Annotated[StyleName, Choice("Style", STYLES)] = StyleName.ORIENTAL_MARTIAL_ARTS
    level: Annotated[int | None, level_field] = None
    con: Annotated[int, score_field("CON")] = 50
    wil: Annotated[int, score_field("WIL")] = 50
    weapon_skill: Annotated[int | None, score_field("Weapon skill", hint="Blank: none.")] = None
    side: Annotated[str, Text("Side", longest=20)] = ""

    @property
    def agent(self) -> Agent:
        weapons = (Weapon(TYPED_WEAPON, self.weapon_skill),) if self.weapon_skill else ()
        return Agent(self.name, (Style(self.style, self.skill, self.level),), weapons, self.con, self.wil)


AGENTS = Rows.of("Agent", TypedAgent, 0, MOST_AGENTS)


@dataclass(frozen=True)
class _Written:
    who: Annotated[str, Text("Who")]
    technique: Annotated[Technique, Choice("Technique", TECHNIQUES)]
    at: Annotated[str, Text("At")] = ""
    follow_up: Annotated[
        Technique | None, Choice("Follow-up", {each: TECHNIQUES[each] for each in FOLLOW_UPS})
    ] = None
    rolls: Annotated[tuple[int, ...], Rolls("Rolls")] = ()
    damage: Annotated[int | None, damage_field("Damage")] = None
    harm: Annotated[Harm | None, Choice("Harm", HARMS)] = None
    style: Annotated[str, Choice("Style", STYLES)] = ""
    weapon: Annotated[str, Text("Weapon")] = ""
    wood_inches: Annotated[float, Measure("Inches of wood", 0, 100)] = 0
    brick_inches: Annotated[float, Measure("Inches of brick", 0, 100)] = 0
    modifier: Annotated[int, modifier_field()] = 0


class Played(NamedTuple):
    journal: Journal[Position]
    targets: list[int | None] | None
    """The target of each written step's first roll. None for a saved scene."""


def played(rules: Rules, agents: tuple[TypedAgent, ...], text: str) -> Played:
    if not is_saved(text):
        return _played(rules, agents, text)
    if agents:
        raise Refusal("agents", "A saved scene has its agents in its steps. Leave out the agents.")
    return Played(game_under(rules).read(text), None)


@remembered
def _played(rules: Rules, agents: tuple[TypedAgent, ...], text: str) -> Played:
    items = (
        parsed(text) if text.startswith("[") else list(filter(str.strip, text.replace("\n", ";").split(";")))
    )
    if len(items) > MOST_STEPS:
        raise Refusal("steps", TOO_LONG)
    journal, targets = game_under(rules).empty, list[int | None]()
    for place, typed in enumerate(agents):
        tap = SceneTap(rules, journal)
        tap.do(Join(typed.side or SIDES[min(place, 1)], typed.agent))
        journal = tap.finish()
    for place, item in enumerate(items, 1):
        tap = SceneTap(rules, journal)
        with _blaming(place):
            if isinstance(item, dict) and "do" not in item:
                written = _Written(**parse_all(inputs_of(_Written, rules), item))
                targets.append(_play(tap, written, is_last=place == len(items)))
            else:
                tap.do(step_from(item) if isinstance(item, dict) else _joining(rules, item))
        journal = tap.finish()
    return Played(journal, targets)


@contextmanager
def _blaming(place: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("steps", f"Step {place}: {refusal}", refusal.faults[0].rule) from refusal


def _joining(rules: Rules, item: object) -> Join:
    side, _, name = map(str.strip, str(item).rpartition(":"))
    if not (isinstance(item, str) and side):
        raise Refusal(
            "steps", f"{quoted(item)} is neither a step nor a side and a stock agent, as “Red: sentry”."
        )
    return Join(side, agent_of(load_character("topsecret", rules, name, "steps")))


def _play(tap: SceneTap, written: _Written, *, is_last: bool) -> int | None:
    """Plays a written step, and returns its first roll's target. Only the last step may be unfinished."""
    act, rolls = _act(tap.rules, tap.position.scene, written), list(written.rolls)
    tap.do(act)
    first = tap.position.question
    while True:
        match tap.position.question:
            case ToRoll() | ToAct() if not rolls:
                break
            case ToRoll():
                tap.take_total(rolls.pop(0))
            case ToWithstand():
                tap.do(Withstand())
            case ToDamage() if is_last and written.damage is None and not rolls:
                break
            case ToDamage():
                tap.do(Damage(written.damage or 0, written.harm or Harm.BRUISE))
            case ToAct():
                tap.do(_going_on(tap.rules, tap.position.scene, act, len(written.rolls) - len(rolls) + 1))
    if isinstance(wanted := tap.position.question, ToRoll) and not is_last:
        raise Refusal("steps", f"It needs another roll, of {wanted.dice.name}, before the next step.")
    return first.purpose.target if isinstance(first, ToRoll) and isinstance(first.purpose, Check) else None


def _act(rules: Rules, scene: Scene, written: _Written) -> Act:
    """The Act for a written step. Fields that are not written get the page's defaults."""
    who = _numbered(scene, written.who)
    given: dict[str, Any] = {name: value for name, value in vars(written).items() if value}
    given = {name: given[name] for name in given if name not in ("rolls", "damage")} | {"who": who}
    if written.at:
        given["at"] = _numbered(scene, written.at)
    if written.technique is not Technique.HEALING:
        given.pop("harm", None)
    if written.technique is Technique.FEINT and not written.follow_up:
        raise Refusal("steps", "A Feint must name its follow_up.", rules.feint)
    if who not in actors(rules, scene):
        return Act(**given)
    # As on Disarm's own page, an agent who is given a weapon skill uses the weapon.
    usual: dict[str, Any] = {
        "at": obvious_act(rules, scene, who).at,
        "weapon": TYPED_WEAPON * (written.technique is Technique.DISARM),
    }
    return replace(act_menus(rules, scene).settled(Act(**usual | given)), **given)


def _going_on(rules: Rules, scene: Scene, act: Act, roll: int) -> Act:
    """The next act of a choke or a display, when a step has spare rolls. The two agents take turns."""
    pair = (act.who, act.at)
    choker = next(
        (one for one, other in (pair, pair[::-1]) if act.at and scene[other].has(Kind.CHOKED, one)), 0
    )
    watches = act.at and any(scene[act.at].has(kind, act.who) for kind in (Kind.WATCHING, Kind.OVERAWED))
    able = [who for who in sorted(pair, key=lambda who: who == scene.actor) if who in actors(rules, scene)]
    if not (able and (choker or watches)):
        raise Refusal("steps", f"Roll {roll} comes after the end of this step.")
    who, other = able[0], sum(pair) - able[0]
    if who == choker and not scene[other].is_in:
        return act_menus(rules, scene).settled(Act(who=who, at=other, technique=Technique.CHOKE_HOLD))
    return obvious_act(rules, scene, who) if choker else Act(who=who, at=other, technique=Technique.WAIT)


def _numbered(scene: Scene, name: str) -> int:
    """The number of an agent who is written by name or by number."""
    names = names_in(scene).all
    numbers: Mapping[str, int] = {
        key: who for who, each in enumerate(names, 1) for key in (str(who), each.casefold())
    }
    if name not in names and name.casefold() not in numbers:
        raise Refusal(
            "steps", f"No agent is called {quoted(name)}. The agents are: {', '.join(names) or 'none'}."
        )
    return names.index(name) + 1 if name in names else numbers[name.casefold()]
