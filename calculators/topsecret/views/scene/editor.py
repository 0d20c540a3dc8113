"""One agent's sheet in a scene, where the GM changes them."""

from collections.abc import Iterator

from cornerman.kit import Rules
from cornerman.kit.fights.controls import button, fold, grid, labeled, number_box, select
from cornerman.kit.fights.page import Saver
from cornerman.kit.fights.roster import SIDES
from cornerman.kit.tags import Html, joined, tag

from ...characters.agent import STYLES
from ...model.checks import Outcome
from ...model.meditation import Harm
from ...model.scene.state import Agent, Condition, Kind, Member, Scene, StyleName
from ...model.scene.steps import Clear
from .log import figures
from .words import HARMS, STATUSES, condition_name, names_in


def editor_html(rules: Rules, scene: Scene, who: int, saved: Saver) -> Html:
    if not 1 <= who <= len(scene.members):
        return joined()
    me, names = scene[who], names_in(scene)
    clears = (
        button(f"Clear: {condition_name(rules, each, names.__getitem__)}", saved(Clear(who, each)))
        for each in me.conditions
    )
    return joined(
        tag("h2", names[who], id="fight-edited"),
        tag("p", figures(me.agent), class_="cm-caption"),
        tag("div", clears, class_="cm-buttons"),
        tag("form", _state_form(me), novalidate=True, id=f"fight-edit-{who}"),
        fold(
            "A shot, a fall or other damage", tag("form", _damage_form(me), novalidate=True), id="fight-hit"
        ),
        fold("Add a condition", tag("form", _condition_form(rules, me), novalidate=True), id="fight-afflict"),
    )


def conditions_offered(rules: Rules) -> dict[str, tuple[str, Condition]]:
    """The conditions that the GM can add: each menu value with its label and its Condition."""
    offered = {
        **{
            f"meditation_{each}": Condition(Kind.MEDITATION, outcome=each)
            for each in Outcome
            if each is not Outcome.FAILURE
        },
        "incapacitated": Condition(Kind.INCAPACITATED),
        "lost_turn": Condition(Kind.LOST_TURN, 1),
        "initiative": Condition(Kind.INITIATIVE, 1, amount=rules.incapacitate.bad_initiative),
        "dropped": Condition(Kind.DROPPED),
    }
    labels = {key: (condition_name(rules, each, str), each) for key, each in offered.items()}
    return {"own": ("Your own", Condition(Kind.OWN)), **labels}


def _state_form(me: Member) -> Iterator[Html]:
    yield grid(
        me.agent.con and number_box("con", f"CON, of {me.agent.con}", me.con, hint="Set with no rolls."),
        select("status", "Status", STATUSES, me.status),
        number_box("bruise", "Bruise so far", me.bruise),
        number_box("wound", "Wound so far", me.wound),
    )
    sides = select("side", "Side", {side: side for side in (*SIDES, me.side)}, me.side)
    yield fold("Skills, attributes and side", grid(_figures(me.agent), sides), id="fight-more")
    yield button("Apply", {"do": "edit", "who": me.id}, primary=True, submits=True)


def _figures(agent: Agent) -> Iterator[Html]:
    yield number_box("normal_con", "Normal CON", agent.con or "")
    yield number_box("wil", "WIL", agent.wil or "")
    for name in StyleName:
        style = next((each for each in agent.styles if each.name is name), None)
        yield number_box(f"style.{name}", STYLES[name], style.score if style else "")
        yield number_box(
            f"level.{name}", "Its level", "" if not style or style.level is None else style.level
        )
    for place, weapon in enumerate(agent.weapons, 1):
        yield number_box(f"weapon.{place}", weapon.name, weapon.score)
    if not agent.weapons:
        yield number_box("weapon.1", "Weapon skill")


def _damage_form(me: Member) -> Iterator[Html]:
    hint = "Withstand Blow will count." if me.has(Kind.BRACED) else ""
    yield grid(number_box("amount", "Damage", hint=hint), select("harm", "Kind", HARMS, Harm.WOUND))
    yield button("Hit them", {"do": "hit", "who": me.id}, submits=True)


def _condition_form(rules: Rules, me: Member) -> Iterator[Html]:
    yield grid(
        select("kind", "Condition", {key: label for key, (label, _) in conditions_offered(rules).items()}),
        number_box("turns", "Lasts for (their turns)", hint="Blank: as usual, or until cleared."),
        labeled("Name of your own", tag("input", name="text", value="", autocomplete="off")),
        number_box("amount", "Its modifier", least=-1, hint="To attacks and defenses."),
    )
    yield button("Add", {"do": "afflict", "who": me.id}, submits=True)
