"""The panel that answers "What should I do?", and the same answer for the command."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cornerman.kit import Note, Result, Rules, Table, counted, percent, signed
from cornerman.kit.journal import compact
from cornerman.kit.journal.entries import Json
from cornerman.kit.tags import Html, joined, tag

from ...model.advice.choices import Offer, advice_on
from ...model.advice.costs import Costs
from ...model.attacks.turn import Turn
from ...model.fight import Fight, suggestion
from ...model.locations import Location
from ...model.maneuvers import Facing, Maneuver
from ...model.scene.questions import ToAct
from ...model.scene.steps import DISARM, NO_MORE, Act, Kind, Style
from ..combat_fields import MANEUVERS
from ..working import name_of, spoken
from .conditions import item_name
from .names import FACINGS, Names, effort_name, move_name, series_name, style_name, way_name
from .offers import Moment
from .repertoire import what_it_does

FREE = "Keeps all your defenses."
ASSUMED = (
    "Each attack meets the foe's best defense, and a critical hit counts as normal damage. With several "
    "attacks, Lands means any of them, and no wound or fall changes a later one. Check your reach."
)


class Row(NamedTuple):
    act: Act
    title: str
    figures: dict[str, float]
    """The row's odds, by their names in the command's JSON."""
    does: str = ""
    gives_up: str = ""

    @property
    def odds(self) -> list[tuple[str, str]]:
        labels = {
            "mean_injury": "Injury",
            "p_lands": "Lands",
            "p_knockdown": "Knockdown",
            "p_works": "Works",
        }
        return [
            (labels[name], percent(value) if name.startswith("p_") else f"{value:.1f}")
            for name, value in self.figures.items()
        ]


def groups_of(now: Turn, draft: Act) -> tuple[int, dict[str, list[Row]]]:
    """The foe, and the rows under headings that say what ranks them."""
    advice = advice_on(now, draft)
    strikes = {
        "Best attacks, by average injury": [_strike(now, each) for each in advice.strikes],
        "More injury, at a price": [_strike(now, each) for each in advice.bolder],
    }
    if advice.aim:
        aim, next_turn = advice.aim[0], _strike(now, advice.aim[1])
        does = f"The odds are for next turn: {next_turn.title}."
        strikes["Or wait a turn"] = [Row(aim, "Aim", next_turn.figures, does, "Defending loses your Aim.")]
    others = {"Holds and tricks, by chance": [_trick(now, each) for each in advice.tricks]}
    is_close = now.scene.are_locked(now.me.id, advice.foe)
    groups = {"First": [Row(advice.first, _quiet_title(advice.first), {})] if advice.first else []}
    groups |= others | strikes if is_close else strikes | others
    return advice.foe, {title: rows for title, rows in groups.items() if rows}


def advice_html(rules: Rules, fight: Fight, moment: Moment, saved: Callable[[Act], Json]) -> Html:
    assert isinstance(fight.question, ToAct)
    assert isinstance(moment.choice, Act)
    now, names = Turn(rules, fight.scene, fight.question), Names(fight.scene)
    foe, groups = groups_of(now, moment.choice)

    def button(row: Row) -> Html:
        return tag(
            "button",
            tag("strong", row.title),
            row.figures
            and tag("span", (tag("span", f"{label} ", tag("b", text), " ") for label, text in row.odds)),
            row.does and tag("small", row.does),
            row.gives_up and tag("small", row.gives_up, class_=None if row.gives_up == FREE else "cm-price"),
            type="button",
            class_="cm-offer",
            data_view=compact({"choice": compact(saved(row.act)), "advising": False}),
            data_closes=True,
        )

    hurts = any("mean_injury" in row.figures for rows in groups.values() for row in rows)
    return joined(
        tag("h2", f"{names[now.me.id]} against {names[foe]}", id="fight-edited"),
        tag(
            "div",
            not hurts and tag("p", f"No attack that they can make now would injure {names[foe]}."),
            ([tag("p", title, class_="cm-title"), *map(button, rows)] for title, rows in groups.items()),
            tag(
                "p",
                "Tap one to choose it, and then roll. For another foe, facing or range, set that first. ",
                "More than a move away, only shots are weighed. " * bool(now.is_at_range(moment.choice)),
                ASSUMED,
                class_="cm-caption",
            ),
            class_="cm-offers",
        ),
    )


def with_advice(rules: Rules, fight: Fight, result: Result, saved: Callable[[Act], Json]) -> Result:
    """For the command. The list is empty unless a fighter is choosing an attack."""
    asked, draft, groups = fight.question, suggestion(rules, fight), dict[str, list[Row]]()
    if isinstance(asked, ToAct) and isinstance(draft, Act) and (now := Turn(rules, fight.scene, asked)).moves:
        groups = groups_of(now, draft)[1]
    tables = [
        Table(
            title,
            ["Choice", "Odds", "Price"],
            [[row.title, ", ".join(map(" ".join, row.odds)), row.gives_up] for row in rows],
        )
        for title, rows in groups.items()
    ]
    listed = [
        {"title": row.title, "step": saved(row.act), **row.figures, "gives_up": row.gives_up}
        for rows in groups.values()
        for row in rows
    ]
    return replace(
        result,
        values={**result.values, "advice": listed},
        lead=[*result.lead, *tables, *([Note(ASSUMED)] if tables else [])],
    )


def _strike(now: Turn, offer: Offer) -> Row:
    lands, injury, knockdown = offer.odds
    figures = {"mean_injury": injury, "p_lands": lands, "p_knockdown": knockdown}
    does = f"The odds are for {len(offer.acts)} attacks together." * (len(offer.acts) > 1)
    return Row(offer.acts[0], _title(now, offer), figures, does, _gives_up(offer.costs))


def _trick(now: Turn, offer: Offer) -> Row:
    act = offer.acts[0]
    if now.is_feint(act):
        does = "lowers their defense against your next attack"
    elif len(offer.acts) > 1 and act.series:
        does = "the chance is for its first attack"
    elif act.way == DISARM:
        does = "they drop their weapon"
    else:
        does = "its damage is not known" if now.strike(act.move) else what_it_does(now, act.move)
    figures, price = {"p_works": offer.odds.lands}, _gives_up(offer.costs)
    return Row(act, _title(now, offer), figures, _sentence([does]), price)


def _title(now: Turn, offer: Offer) -> str:
    """A choice in words, such as "Rapid Strike: Kick to the face, Deceptive 1"."""
    act = offer.acts[0]
    is_aimed = now.strike(act.move) and not (now.is_feint(act) or act.way == DISARM)
    place = f"the {spoken(act.target)}" if act.target else "a random place"
    at = f" to {place}" if is_aimed or act.target is not Location.TORSO else ""
    moves = dict.fromkeys(move_name(each.move) for each in offer.acts)
    how = [
        MANEUVERS[act.maneuver] * (act.maneuver is not Maneuver.ATTACK),
        act.series and series_name(act.series),
        effort_name(act) * act.effort,
        act.way and way_name(act.way),
    ]
    what = [
        "" if act.series in now.me.routines else " and ".join(moves) + at,
        "at a chink in the armor" * act.chinks,
        f"{act.shots} shots" * (act.shots > 1),
        f"at {counted(act.yards, 'yard')}" if act.yards and now.ranged(act.move) else "",
        f"from {FACINGS[act.facing].lower()}" if act.facing is not Facing.FRONT else "",
        style_name(act.style) * (act.style != Style()),
    ]
    return ": ".join(filter(None, (", ".join(filter(None, each)) for each in (how, what))))


def _quiet_title(act: Act) -> str:
    if act.move == NO_MORE:
        return move_name(act.move)
    what = item_name(act.item) if act.item else act.posture and name_of(act.posture)
    return MANEUVERS[act.maneuver] + (f": {what}" if what else "")


def _gives_up(costs: Costs) -> str:
    lost = [
        *(
            f"no {name_of(kind)}" + " with the attacking hand" * (kind is Kind.PARRY)
            for kind in costs.defenses
        ),
        "no retreat" * costs.retreat,
        f"defenses at {signed(costs.penalty)}" * bool(costs.penalty),
    ]
    guard = "no defense" if costs.every_defense else ", ".join(filter(None, lost))
    return (
        _sentence(
            [
                guard and f"{guard} until your next turn",
                f"costs {costs.fp} FP" * bool(costs.fp),
                "you end on the ground" * costs.falls,
                f"a miss risks a fall ({percent(costs.p_falls)})" * bool(costs.p_falls),
                "lose, and you fall" * costs.falls_on_losing,
                "a miss may cost your retreat" * costs.risks_the_retreat,
                "the weapon is then unready" * costs.unreadies,
                "the weapon leaves your hand" * costs.throws_the_weapon,
                "no retreat while you hold on" * costs.ties_up_hands,
                "you take damage too, and may fall" * costs.collides,
                "their DR may hurt you" * costs.strikes_armor,
                "their weapon's Parry may wound you" * costs.meets_a_weapon,
            ]
        )
        or FREE
    )


def _sentence(parts: list[str]) -> str:
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in parts if each)
