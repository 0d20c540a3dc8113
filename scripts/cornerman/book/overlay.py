"""Lays a user's folder over the game that ships: what the folder gives wins, and the rest is filled in.

So the calculators find all that they read, whichever release the folder came from. No file is written.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .figures import kind_of, parse_figure
from .files import GameFiles
from .models import Passage, anchor_of
from .problems import Problem

Data = dict[str, Any]
_ONLY_SHOWN = {
    *Passage.model_fields,
    *("pages", "source_note", "one_source", "tables", "lead", "examples", "related", "combines_with_others"),
}
"""Keys that are only shown to readers. They are never copied into a rule that the user's folder has."""


def lay_over(ours: GameFiles, shipped: GameFiles) -> list[Problem]:
    """Fills the gaps in `ours` from `shipped`, changing both. Malformed data is left for validation."""
    problems = list(_numbers_of_another_kind(ours, shipped))
    own = {slug: each.data for slug, each in ours.rules.items() if isinstance(each.data, dict)}
    switches = [ruling.get("switch") for rule in own.values() for ruling in _entries(rule, "rulings")]
    ours.is_overlay, ours.borrowed = True, shipped.rules.keys() - ours.rules.keys()
    ours.shipped_numbers = {
        (slug, name) for slug, each in shipped.rules.items() for name in each.data.get("numbers", ())
    }
    _fill(ours.about.data, _without(shipped.about.data, "format"))
    for slug, document in shipped.rules.items():
        theirs = document.data
        # A switch and a pair are each stated once in a game, and the folder may have moved them.
        theirs["rulings"] = [
            _without(each, "switch", "other") if "switch" in each and each["switch"] in switches else each
            for each in _entries(theirs, "rulings")
        ]
        theirs["combines"] = {
            other: relation
            for other, relation in theirs.get("combines", {}).items()
            if {slug, other} & ours.borrowed and not _states_pair(own.get(other), slug)
        }
        if slug in ours.borrowed:
            ours.rules[slug] = document
        elif slug in own:
            _fill_rule(own[slug], theirs)
    return problems


def _fill_rule(ours: Data, theirs: Data) -> None:
    for ruling in theirs["rulings"]:
        if same := next((each for each in _entries(ours, "rulings") if _same_ruling(each, ruling)), None):
            _fill(same, {key: ruling[key] for key in ("id", "switch", "other") if key in ruling})
        elif "id" in ruling or "switch" in ruling:
            _append(ours, "rulings", ruling)
    anchors = [anchor_of(str(part.get("title"))) for part in _entries(ours, "parts")]
    for part in _entries(theirs, "parts"):
        if anchor_of(part["title"]) not in anchors:
            _append(ours, "parts", part)
    _fill(ours, _without(theirs, *_ONLY_SHOWN, "rulings", "parts"))


def _fill(ours: object, theirs: object) -> None:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key, value in theirs.items():
            if key in ours:
                _fill(ours[key], value)
            else:
                ours[key] = value


def _same_ruling(ours: Data, theirs: Data) -> bool:
    """Whether two rulings are one. Format 1 has no ids, so a shared switch, question or reason counts."""
    keys = ("id",) if "id" in ours and "id" in theirs else ("switch", "question", "why")
    return any(key in ours and ours[key] == theirs.get(key) for key in keys)


def _states_pair(rule: Data | None, other: str) -> bool:
    return bool(rule and isinstance(rule.get("combines"), dict) and other in rule["combines"])


def _numbers_of_another_kind(ours: GameFiles, shipped: GameFiles) -> Iterator[Problem]:
    for slug in ours.rules.keys() & shipped.rules.keys():
        for name, figure in shipped.rules[slug].data.get("numbers", {}).items():
            kind, document = kind_of(parse_figure(figure)), ours.rules[slug]
            with suppress(LookupError, TypeError, ValueError):
                if kind_of(parse_figure(document.data["numbers"][name])) != kind:
                    yield document.problem(("numbers", name), f"must be {kind}, as it is in the book.")


def _without(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def _entries(rule: Data, key: str) -> list[Data]:
    listed = rule.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def _append(rule: Data, key: str, entry: Data) -> None:
    if isinstance(rule.setdefault(key, []), list):
        rule[key].append(entry)
