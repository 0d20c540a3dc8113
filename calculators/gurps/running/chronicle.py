"""Saved steps, replayed. The last fight replayed is kept, so that only what differs from it is played."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate

from cornerman.kit import Refusal, Rules, number

from ..model.fight import Fight, play, rewound
from ..views.fight.names import Names
from ..views.fight.refusals import refusing_missteps
from .steps import events_in, header_in


@dataclass(frozen=True)
class Chronicle:
    lines: tuple[str, ...] = ()
    """Those that replay: one for each tap."""
    ends: tuple[int, ...] = (0,)
    """The count of steps before the first line, and after each."""
    fight: Fight = field(default_factory=Fight)
    broken: str = ""
    """Why the next line does not replay."""
    hp_when_saved: tuple[int, ...] = ()

    @property
    def hp(self) -> tuple[int, ...]:
        return tuple(each.body.hp_now for each in self.fight.scene.fighters)

    @property
    def warning(self) -> str:
        """Unless this is the fight as it was last played."""
        if self.hp_when_saved in ((), self.hp):
            return self.broken
        names, pairs = Names(self.fight.scene), zip(self.hp_when_saved, self.hp, strict=False)
        were = [f"{names[who]} {number(then)}" for who, (then, now) in enumerate(pairs, 1) if then != now]
        why = self.broken or "This version of the site works out the fight differently."
        return f"{why} When it was last played, the HP were: {', '.join(were)}." if were else why

    @property
    def last_tap(self) -> int:
        """The count of steps before it."""
        return self.ends[max(len(self.lines) - 1, 0)]

    def unbroken(self) -> Fight:
        if self.broken:
            raise Refusal("steps", self.broken)
        return self.fight


def replayed(rules: Rules, text: str) -> Chronicle:
    first, *lines = text.split("\n")
    try:
        header = header_in(first)
    except Refusal as refusal:
        return Chronicle(broken=str(refusal))
    latest = _latest(rules)
    latest[0] = _followed(rules, _shared_with(rules, latest[0], lines), lines)
    return replace(latest[0], hp_when_saved=header.hp)


@lru_cache(maxsize=4)
def _latest(_: Rules) -> list[Chronicle]:
    return [Chronicle()]


def _shared_with(rules: Rules, known: Chronicle, lines: Sequence[str]) -> Chronicle:
    pairs = enumerate(zip(known.lines, lines, strict=False))
    shared = next(
        (place for place, (ours, theirs) in pairs if ours != theirs), min(len(known.lines), len(lines))
    )
    if shared == len(known.lines):
        return replace(known, broken="")
    return Chronicle(
        known.lines[:shared], known.ends[: shared + 1], rewound(rules, known.fight, known.ends[shared])
    )


def _followed(rules: Rules, known: Chronicle, lines: Sequence[str]) -> Chronicle:
    """All at once or, if that fails, a line at a time to find the fault."""
    rest = lines[len(known.lines) :]
    try:
        return _extended(rules, known, rest)
    except Refusal:
        pass
    for line in rest:
        try:
            known = _extended(rules, known, [line])
        except Refusal as refusal:
            return replace(known, broken=f"Step {known.fight.steps + 1} cannot be replayed. {refusal}")
    return known


def _extended(rules: Rules, known: Chronicle, lines: Sequence[str]) -> Chronicle:
    if not lines:
        return known
    taps = list(map(events_in, lines))
    with refusing_missteps(known.fight):
        fight = play(rules, known.fight, (event for tap in taps for event in tap))
    ends = accumulate(map(len, taps), initial=known.ends[-1])
    return Chronicle((*known.lines, *lines), (*known.ends[:-1], *ends), fight)
