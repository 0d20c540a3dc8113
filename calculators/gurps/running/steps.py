"""A fight as it is saved: a header, and then a line of JSON steps for each tap.

A step is an event of the model, with its kind under "do". docs/manual/fight.md promises that this keeps its
meaning, and tests/fight/test_saved_form.py holds it to that.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from cornerman.kit import Refusal
from cornerman.kit.stored import restored, stored
from cornerman.kit.wording import quoted

from ..model.fight import events
from ..model.fight.events import Event

FORMAT = 1
KINDS: dict[str, type[Event]] = {
    "join": events.Join,
    "learn": events.Learn,
    "act": events.Act,
    "defend": events.Defend,
    "decide": events.Decide,
    "roll": events.Roll,
    "overrule": events.Overrule,
    "adjust": events.Adjust,
    "amend": events.Amend,
    "injure": events.Injure,
    "let_go": events.LetGo,
    "end_turn": events.EndTurn,
}
_NAMES = {kind: name for name, kind in KINDS.items()}


@dataclass(frozen=True)
class Header:
    format: int
    hp: tuple[int, ...] = ()
    """Each fighter's, after the last step. Should a later release work them out otherwise, it can say so."""


def as_step(event: Event) -> dict[str, object]:
    return {"do": _NAMES[type(event)], **stored(event)}


def as_line(tap: Iterable[Event]) -> str:
    return compact(list(map(as_step, tap)))


def saved(lines: Iterable[str], hp: tuple[int, ...] = ()) -> str:
    return "\n".join((compact(stored(Header(FORMAT, hp))), *lines))


def header_in(line: str) -> Header:
    given = parsed(line)
    if isinstance(given, dict) and given.get("format") != FORMAT:
        raise Refusal("steps", "This fight was saved by a later version of the site. Reload to update it.")
    return restored(Header, given, "fight")


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def event_in(step: object) -> Event:
    name = step.get("do") if isinstance(step, dict) else step
    if not (isinstance(step, dict) and isinstance(name, str) and name in KINDS):
        raise Refusal("steps", f"A step's “do” must be one of {', '.join(KINDS)}, not {quoted(name)}.")
    try:
        return restored(KINDS[name], {key: value for key, value in step.items() if key != "do"}, "step")
    except Refusal as refusal:
        raise Refusal("steps", str(refusal)) from None


@lru_cache(maxsize=1024)
def events_in(line: str) -> tuple[Event, ...]:
    steps = parsed(line)
    return tuple(map(event_in, steps if isinstance(steps, list) else [steps]))


def parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("steps", f"{quoted(text)} cannot be read as a step.") from None
