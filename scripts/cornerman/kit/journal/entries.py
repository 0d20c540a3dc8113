"""One step of a saved fight, with what came of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]
_MENTION = re.compile("⟦([0-9]{1,5})⟧")


def mention(who: int) -> str:
    """A placeholder for a fighter's name in the log, since "Thug" becomes "Thug 1" when another joins."""
    return f"⟦{who}⟧"


def named(text: str, names: Sequence[str]) -> str:
    return _MENTION.sub(lambda found: "".join(names[int(found[1]) - 1 : int(found[1])]), text)


class Sentence(NamedTuple):
    text: str
    working: str = ""
    """The sums, which come between `text` and `rest`, and which a summary leaves out."""
    rest: str = ""
    is_upshot: bool = False
    """The sentence gives an outcome, so the page emphasizes it."""

    def worded(self, names: Sequence[str], *, in_full: bool = True) -> str:
        return named(self.text + self.working * in_full + self.rest, names)


class Place(NamedTuple):
    """Which question a step answered, so that it can be matched again after an earlier step has changed."""

    when: tuple[int, ...]
    """A sort key that increases as the fight goes on."""
    what: str


@dataclass(frozen=True, eq=False, repr=False)
class Entry:
    previous: "Entry | None"
    number: int
    """The step's number, from 1."""
    step: Json
    place: Place
    heading: str | None
    """The heading, if this step begins a turn or something between turns."""
    told: tuple[Sentence, ...]
    start: Json
    """The scene at the start of the turn that is under way after this step."""
    depth: int
    """The number of steps so far in that turn."""
    changes: Json
    """What those steps have changed in the scene, as a patch."""

    def back(self) -> Iterator["Entry"]:
        """This entry and all earlier ones, latest first."""
        entry: Entry | None = self
        while entry:
            yield entry
            entry = entry.previous

    def summary(self, names: Sequence[str]) -> str:
        return " ".join(filter(None, (each.worded(names, in_full=False) for each in self.told)))

    def as_json(self) -> Json:
        told = [
            [int(each.is_upshot), *(each[:3] if each.working else [each.text + each.rest])]
            for each in self.told
        ]
        start = difference(self.previous.start if self.previous else {}, self.start)
        optional = {"start": start, "depth": self.depth, "changes": self.changes}
        heading = {} if self.heading is None else {"heading": self.heading}
        return {"at": self.place, **heading, "told": told} | {
            key: each for key, each in optional.items() if each
        }

    @classmethod
    def from_json(cls, previous: "Entry | None", step: Json, saved: Json) -> "Entry":
        when, what = saved["at"]
        return cls(
            previous=previous,
            number=previous.number + 1 if previous else 1,
            step=dict(step),
            place=Place(tuple(map(int, when)), str(what)),
            heading=str(saved["heading"]) if "heading" in saved else None,
            told=tuple(
                Sentence(*map(str, parts))._replace(is_upshot=bool(upshot))  # type: ignore[arg-type]
                for upshot, *parts in saved["told"]
            ),
            start=patched(previous.start if previous else {}, saved.get("start", {})),
            depth=int(saved.get("depth", 0)),
            changes=dict(saved.get("changes", {})),
        )


def difference(before: Json, after: Json) -> Json:
    """A JSON merge patch, but for nulls: `[null]` sets one, since a plain null removes its key."""
    changes: Json = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key, ...)
        if old is not value and old != value:
            is_object = isinstance(value, dict)
            changes[key] = difference(old if isinstance(old, dict) else {}, value) if is_object else value
            if value is None:
                changes[key] = [None]
    return changes


def patched(before: Json, changes: Json) -> Json:
    after = dict(before) if changes else before
    for key, value in changes.items():
        if value is None:
            after.pop(key, None)
        elif isinstance(value, dict):
            after[key] = patched(old if isinstance(old := before.get(key), dict) else {}, value)
        else:
            after[key] = None if value == [None] else value
    return after
