"""A short account of a tap in which the site played several turns. The log has the whole of it."""

from collections.abc import Iterator, Sequence

from cornerman.kit.journal import Entry, Journal, Sentence, mention

from ...model.dice_rolls import Purpose
from ...model.fight import Fight
from ...model.scene.steps import Act, Defend, Kind, Roll
from ...saving.steps import step_from

_STOPS = {Kind.DODGE: "dodges", Kind.PARRY: "parries", Kind.BLOCK: "blocks"}


def account(journal: Journal[Fight]) -> list[Sentence] | None:
    """The turn in which a player made the tap is told in full. None if the site played nobody."""
    entries = journal.latest_entries()
    if not (
        journal.previous and entries and any(each.site_plays for each in journal.position.scene.fighters)
    ):
        return None
    before = journal.previous.position
    is_in_full = not (before.question.who and before.scene[before.question.who].site_plays)
    if journal.game.is_correction(entries[0].step):
        return None
    told: list[Sentence] = []
    acts: list[list[Entry]] = [[]]
    for place, entry in enumerate(entries):
        is_in_full &= not (place and entry.heading is not None)
        if is_in_full:
            told += entry.told
        elif isinstance(step_from(entry.step), Act):
            acts.append([entry])
        else:
            acts[-1].append(entry)
    told += (sentence for act in acts for sentence in _in_brief(act))
    return journal.briefly(told or entries[-1].told)


def _in_brief(entries: Sequence[Entry]) -> Iterator[Sentence]:
    """One act, with its rolls: what was tried, and how it turned out."""
    upshots = [sentence for entry in entries for sentence in entry.told if sentence.is_upshot]
    act = step_from(entries[0].step) if entries else None
    if not isinstance(act, Act):
        yield from upshots
        return
    who, foe = mention(int(entries[0].place.what.split()[0])), mention(act.foe)
    opening, stops = entries[0].told[0], "stops"
    for entry in entries:
        step = step_from(entry.step)
        if isinstance(step, Defend) and step.means.kind:
            stops = _STOPS.get(step.means.kind, stops)
        # More that is no upshot follows a miss by 1, which may yet land.
        elif isinstance(step, Roll) and entry.told and all(each.is_upshot for each in entry.told[:2]):
            failed = {Purpose.ATTACK: f"{who} misses {foe}.", Purpose.DEFENSE: f"{foe} {stops} {who}."}
            if step.on in failed and not act.second_foe:
                opening = Sentence(failed[step.on])
                upshots.remove(entry.told[0])
    yield opening
    yield from upshots
