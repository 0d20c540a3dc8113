"""A calculator's inputs for earlier techniques' effects, and its link to continue in a scene."""

import json
from collections.abc import Mapping, Sequence

from cornerman.kit import Choice, Form, Handoff, Number

from ..characters.scores import style_named
from ..model.checks import Outcome
from ..model.effects import Effects
from ..model.scene.state import Kind, StyleName
from .outcomes import OUTCOMES

Json = Mapping[str, object]
AGENT, FOE = 1, 2
_NONE = "none"
SWITCHES = (
    "meditation_gives_both",
    "failed_escape_hurts",
    "first_escape_after_squeeze",
    "breaks_follow_score",
    "fractions_round_down",
)


def _outcomes_field(label: str, *outcomes: Outcome) -> Choice:
    options = {_NONE: "None", **{str(each): OUTCOMES[each] for each in outcomes}}
    return Choice(label, options, more=True, keeps_rolls=True)


def hits_field(label: str = "Incapacitate hits taken") -> Number:
    return Number(label, 0, 20, hint="Those that still last", more=True, keeps_rolls=True)


MEDITATION = _outcomes_field("Meditation in force", Outcome.SUCCESS, Outcome.LUCKY, Outcome.BAD)
FEINT = _outcomes_field("Follows a Feint", Outcome.SUCCESS, Outcome.LUCKY)


def effects_in(form: Form) -> Effects:
    """The Effects from whichever of the inputs `meditation`, `feint` and `incapacitated` the form has."""
    meditation, feint = (form.values.get(name, _NONE) for name in ("meditation", "feint"))
    return Effects(
        meditation=None if meditation == _NONE else Outcome(meditation),
        feint=None if feint == _NONE else Outcome(feint),
        hits=form.values.get("incapacitated", 0),
        is_martial_arts=_style(form, "style") is StyleName.ORIENTAL_MARTIAL_ARTS,
    )


def step(technique: str, rolls: Sequence[int], modifier: int = 0, **more: object) -> list[Json]:
    """The agent's turn as a list of scene steps. Empty until it has a roll."""
    written = {"who": AGENT, "technique": technique, "rolls": list(rolls), "modifier": modifier, **more}
    return [{name: value for name, value in written.items() if value}] if rolls else []


def given(who: int, kind: Kind, **details: object) -> Json:
    return {"do": "give", "who": who, "condition": {"kind": kind, **details}}


def into_a_scene(
    form: Form,
    steps: Sequence[Json],
    agent: Mapping[str, int | None],
    foe: Mapping[str, int | None] | None = None,
) -> Handoff:
    """A link to a scene. `agent` and `foe` may give `skill`, `level`, `weapon_skill`, `con` and `wil`."""
    effects = effects_in(form)
    opening = [
        _joining(form, "fighter", "", agent),
        _joining(form, "foe", "foe_", foe or {}),
        *([given(AGENT, Kind.MEDITATION, outcome=effects.meditation)] if effects.meditation else []),
        *([given(AGENT, Kind.FEINT, turns=1, outcome=effects.feint)] if effects.feint else []),
        *[given(AGENT, Kind.INCAPACITATED)] * effects.hits,
    ]
    switches = {name: form.values[name] for name in SWITCHES if name in form.values}
    text = json.dumps([*opening, *steps], separators=(",", ":"))
    return Handoff("Carry on in a scene", "topsecret/scene", {"steps": text, **switches})


def _style(form: Form, menu: str) -> StyleName:
    return style_named(form.menus[menu].chosen if menu in form.menus else "")


def _joining(form: Form, seat: str, prefix: str, figures: Mapping[str, int | None]) -> Json:
    sheet, skill, weapon_skill = form.values.get(seat), figures.get("skill"), figures.get("weapon_skill")
    known = {**(sheet.attributes if sheet else {}), **figures}
    style = {"name": _style(form, f"{prefix}style"), "score": skill, "level": figures.get("level")}
    agent = {
        "name": sheet.name if sheet else "Foe" if prefix else "Agent",
        "styles": [style] if skill else [],
        "weapons": [{"name": "Weapon", "score": weapon_skill}] if weapon_skill else [],
        "con": known.get("con"),
        "wil": known.get("wil"),
    }
    return {"do": "join", "side": "Red" if prefix else "Blue", "agent": {k: v for k, v in agent.items() if v}}
