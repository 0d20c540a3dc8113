"""Opens a game's folder from an earlier release, which lacks things that today's calculators read.

They come from the book that ships. Whatever the folder has is kept as it is, and no file is written.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from cornerman.kit.typed import whole_number

from .files import Borrowed, GameFiles
from .models import GAME_FORMAT, anchor_of


def is_outdated(files: GameFiles) -> bool:
    about = files.about.data
    return isinstance(about, dict) and whole_number(about.get("format", 1)) in range(1, GAME_FORMAT)


def top_up(ours: GameFiles, shipped: GameFiles, code: str) -> None:
    """Adds to `ours` what the calculators' source code needs, and what that in turn links to."""
    for key in ("books", "sections", "abbreviations", "outcomes"):
        _add_missing(ours.about.data, shipped.about.data, key)
    own = {slug: each.data for slug, each in ours.rules.items() if isinstance(each.data, dict)}
    switches = {ruling.get("switch") for rule in own.values() for ruling in _entries(rule, "rulings")}
    taken: list[object] = []
    for slug in own.keys() & shipped.rules.keys():
        theirs = shipped.rules[slug].data
        _add_missing(own[slug], theirs, "numbers")
        taken += (_add_missing(own[slug], theirs, "outcomes"), *_add_rulings(own[slug], theirs, switches))

    wanted, had = f"{code} {taken}", set(ours.rules)
    while found := list(_take_mentioned(ours, shipped, wanted)):
        wanted = str(found)
    numbers = {(slug, name) for slug, each in shipped.rules.items() for name in each.data.get("numbers", ())}
    ours.borrowed = Borrowed(ours.rules.keys() - had, numbers)


def _add_missing(ours: dict[str, Any], theirs: dict[str, Any], key: str) -> list[object]:
    """Adds the entries under one key, and the rows of any table among them. Returns the new entries."""
    if key not in theirs or not isinstance(entries := ours.setdefault(key, {}), dict):
        return []
    added = {name: entry for name, entry in theirs[key].items() if name not in entries}
    for name in entries if key == "numbers" else ():
        if isinstance(theirs[key].get(name), dict):
            _add_missing(entries, theirs[key], name)
    entries.update(added)
    return list(added.values())


def _add_rulings(
    ours: dict[str, Any], theirs: dict[str, Any], switches: Collection[object]
) -> Iterator[object]:
    """Gives each ruling its id and switch. One that the folder lacks is added if code can refer to it."""
    unclaimed = [ruling for ruling in _entries(ours, "rulings") if "id" not in ruling]
    ids = [ruling.get("id") for ruling in _entries(ours, "rulings")]
    for ruling in _entries(theirs, "rulings"):
        keys = ["id"] if ruling.get("id") not in ids else []
        keys += ["switch", "other"] if ruling.get("switch") not in switches else []
        if not (lacking := {key: ruling[key] for key in keys if key in ruling}):
            continue
        if same := next((each for each in unclaimed if _same_ruling(each, ruling)), None):
            unclaimed.remove(same)
            same.update(lacking)
            yield lacking
        elif isinstance(ours.setdefault("rulings", []), list):
            unswitched = {key: value for key, value in ruling.items() if key not in ("switch", "other")}
            ours["rulings"].append(unswitched | lacking)
            yield ruling


def _same_ruling(ours: dict[str, Any], theirs: dict[str, Any]) -> bool:
    """Either side may have reworded some of it."""
    return any(key in ours and ours[key] == theirs.get(key) for key in ("switch", "question", "why"))


def _take_mentioned(ours: GameFiles, shipped: GameFiles, text: str) -> Iterator[object]:
    """A rule that the group removed stays out, unless something that is needed names it."""
    words = set(re.findall(r"[a-z0-9-]+", text.replace("_", "-")))
    for slug, theirs in shipped.rules.items():
        if slug in words and slug not in ours.rules:
            ours.rules[slug] = theirs
            yield theirs.data
            yield from _add_pairs_with(slug, ours, shipped)
        elif slug in words and isinstance(rule := ours.rules[slug].data, dict):
            anchors = [anchor_of(str(part.get("title"))) for part in _entries(rule, "parts")]
            for part in _entries(theirs.data, "parts"):
                anchor = anchor_of(part["title"])
                is_lacking = f"[[{slug}#{anchor}" in text and anchor not in anchors
                if is_lacking and isinstance(rule.setdefault("parts", []), list):
                    rule["parts"].append(part)
                    yield part


def _add_pairs_with(newcomer: str, ours: GameFiles, shipped: GameFiles) -> Iterator[object]:
    """A pair is stated once, perhaps on the rule that the folder has already."""
    for slug in ours.rules.keys() & shipped.rules.keys():
        rule, relation = ours.rules[slug].data, shipped.rules[slug].data.get("combines", {}).get(newcomer)
        if relation and isinstance(rule, dict):
            yield _add_missing(rule, {"combines": {newcomer: relation}}, "combines")


def _entries(rule: dict[str, Any], key: str) -> list[dict[str, Any]]:
    """Lenient, since a fault in the folder is reported later, with its line."""
    listed = rule.get(key)
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
