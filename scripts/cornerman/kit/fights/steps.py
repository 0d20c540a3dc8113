"""A fight's steps as they arrive: saved, written in a link or a file, or typed on the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from ..dice import Dice
from ..fields import Text
from ..journal import compact
from ..journal.entries import Json
from ..refusal import Refusal
from ..stored import Schema, restored, stored
from ..typed import whole_number
from ..wording import number, quoted

Step = TypeVar("Step")
MOST_COPIES = 50
NO_ROLL_NEEDED = "No roll is needed for this. Clear the box, and go on."


class StepKinds(Generic[Step]):
    """The stored form of each kind of step, by the name in its "do" key."""

    def __init__(self, kinds: Mapping[str, type[Schema]]) -> None:
        self._kinds = kinds
        self._names: dict[object, str] = {kind.model: name for name, kind in kinds.items()}

    def saved(self, step: Step) -> Json:
        name = self._names[type(step)]
        return {"do": name, **stored(self._kinds[name], step)}

    def restored(self, saved: object) -> Step:
        name, kinds = saved.get("do") if isinstance(saved, dict) else saved, self._kinds
        if not (isinstance(saved, dict) and isinstance(name, str) and name in kinds):
            raise Refusal("steps", f"A step's “do” must be one of {', '.join(kinds)}, not {quoted(name)}.")
        try:
            return cast(
                Step, restored(kinds[name], {key: saved[key] for key in saved if key != "do"}, "step")
            )
        except Refusal as refusal:
            raise Refusal("steps", str(refusal)) from None


@dataclass(frozen=True)
class Script(Text):
    """An input that holds a long text, or a list stored as JSON."""

    longest: int = 20_000_000
    takes: str = "a list"

    @property
    def allowed(self) -> str:
        return self.takes

    def parse(self, name: str, raw: object) -> str:
        if not isinstance(raw, str | list) or len(raw) > self.longest:
            raise self.refuse(name, raw)
        try:
            return raw.strip().replace("\r\n", "\n") if isinstance(raw, str) else compact(raw)
        except (TypeError, ValueError):
            raise self.refuse(name, raw) from None


def within(typed: str, allowed: range, name: str, what: str) -> int:
    value = whole_number(typed)
    if value is None or value not in allowed:
        given = f", not {quoted(typed)}" if typed.strip() else ""
        raise Refusal(name, f"{what} must be from {number(allowed[0])} to {number(allowed[-1])}{given}.")
    return value


def typed_total(typed: str, dice: Dice) -> int:
    return within(typed, range(dice.least, dice.most + 1), "total", f"A roll of {dice.name}")


def copies_from(typed: str) -> int:
    """Reads how many copies of a fighter to add."""
    return within(typed, range(1, MOST_COPIES + 1), "copies", "The number to add")
