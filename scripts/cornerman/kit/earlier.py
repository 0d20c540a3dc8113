"""The numbers that dice were first rolled under, so that rolls keep their meaning through an update."""

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from .dice import Dice
from .refusal import Refusal
from .rules import LARGEST_FIGURE, Figure, GameData, Rule, Rules
from .wording import number

Numbers = Mapping[str, Mapping[str, Figure]]
"""Numbers by rule and then by name. It may leave out any number, or any row of a table."""

_OFF = "turned off"
"""The key, among the rules' names, of the list of rules that house rules had turned off."""
_MOST_CHARACTERS = 200_000
_MOST_BRACES = 2000
_MOST_IN_A_LINK = 1000


def numbers_of(data: GameData) -> str:
    numbers = {slug: rule["numbers"] for slug, rule in data["rules"].items() if rule["numbers"]}
    return _as_text(numbers | {_OFF: _turned_off(data)})


class EarlierNumbers:
    """A game's data with earlier numbers in place of today's. Numbers that no longer exist are ignored."""

    def __init__(self, today: GameData, text: str) -> None:
        self.data = deepcopy(today)
        self.sentences: set[str] = set()
        """A sentence for each number that differs from today's. An answer shows those whose numbers it
        read."""
        differing: dict[str, dict[str, Figure]] = {}
        kept = _parse(text)
        if _OFF in kept and kept[_OFF] != _turned_off(today):
            differing[_OFF] = dict(kept[_OFF])
            for slug, each in self.data["rules"].items():
                each["off"] = slug in kept[_OFF]
        for slug, figures in kept.items():
            rule = self.data["rules"].get(slug)
            for name, figure in figures.items():
                if rule is None or name not in rule["numbers"]:
                    continue
                now = rule["numbers"][name]
                if (then := _like(now, figure)) != now:
                    rule["numbers"][name] = differing.setdefault(slug, {})[name] = then
                    rule["house_changes"][name] = sentence = f"{rule['title']}, {_change(name, then, now)}."
                    self.sentences.add(sentence)
        self._differing = differing

    def for_a_link(self, used: Rules | None = None) -> str:
        """Those that differ from today's, and those of each rule that an answer used, which may yet change.

        The second kind are left out if they would make the link too long, as a GURPS attack's tables would.
        """
        slugs = [each.slug for each in vars(used).values() if isinstance(each, Rule)] if used else []
        read = {slug: numbers for slug in slugs if (numbers := self.data["rules"][slug]["numbers"])}
        if read and len(_as_text(read)) <= _MOST_IN_A_LINK:
            return _as_text({**self._differing, **read, _OFF: _turned_off(self.data)})
        return _as_text(self._differing) if self._differing else ""


def unusable() -> Refusal:
    return Refusal("rolls", "The numbers that came with these rolls are damaged. Tap Start over.")


def _turned_off(data: GameData) -> dict[str, Figure]:
    return {slug: 1 for slug, rule in data["rules"].items() if rule["off"]}


def _as_text(numbers: Numbers) -> str:
    return json.dumps(numbers, separators=(",", ":"), sort_keys=True)


def _parse(text: str) -> Numbers:
    if len(text) > _MOST_CHARACTERS or "[" in text or text.count("{") > _MOST_BRACES:
        raise unusable()
    try:
        numbers = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise unusable() from error
    if not (isinstance(numbers, dict) and all(isinstance(each, dict) for each in numbers.values())):
        raise unusable()
    return numbers


def _like(now: Any, then: Any) -> Any:
    if type(then) is not type(now):
        raise unusable()
    if isinstance(now, dict):
        return {row: _like(entry, then.get(row, entry)) for row, entry in now.items()}
    if abs(then) > LARGEST_FIGURE if isinstance(then, int) else Dice.parse(then) is None:
        raise unusable()
    return then


def _change(name: str, then: Any, now: Any) -> str:
    label = name.replace("_", " ")
    if isinstance(now, dict):
        return "; ".join(
            _change(f"{label} ({row})", then[row], now[row]) for row in now if then[row] != now[row]
        )
    return f"{label}: {number(then)} (now {number(now)})"
