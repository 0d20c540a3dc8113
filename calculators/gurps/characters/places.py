"""A character's own hit locations: as the model holds them, and as they are typed and shown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cornerman.kit import Dice, Refusal, Rules, Sheet, Text
from cornerman.kit.sheet import Place
from cornerman.kit.typed import tidy
from cornerman.kit.wording import quoted

from ..model.bodies import Anatomy, BodyPart, RandomHit
from ..model.locations import BEAST_PLACES, BRAIN, TAIL, WING, Location
from . import body_traits, names
from .questions import trait_levels

_KNOWN = {str(place): place for place in (*Location, *BEAST_PLACES)}
_PLURALS = {f"{name}s": name for name in _KNOWN} | {"feet": "foot", "vital": "vitals"}
_PAIRED = (Location.ARM, Location.HAND, Location.LEG, Location.FOOT, Location.EYE, WING)
_SIDE = re.compile(r"^(?:(?:left|right|fore|hind|mid|front|rear) ?)+")
_ROLLS = r"[0-9]{1,3}(?:-[0-9]{1,3})?"
_TYPED = re.compile(
    r"(?:(?P<count>[0-9]{1,2}) )?(?P<name>[^\W\d_][\w ]{0,39}?)(?: \(?(?P<penalty>[+-][0-9]{1,2}|0)\)?)?"
    rf"(?: as (?P<like>{'|'.join(_KNOWN)}))?(?: on (?P<rolls>{_ROLLS}(?: and {_ROLLS})*))?"
)


@dataclass(frozen=True)
class PlacesText(Text):
    longest: int = 1000

    def parse(self, name: str, raw: object) -> str:
        text = super().parse(name, raw)
        if wrong := next((each for each in _listed(text) if not _TYPED.fullmatch(each)), None):
            raise Refusal(
                name,
                f"{quoted(wrong)} is not a hit location. Write the likes of “torso”, “4 legs”, “tail on "
                "17-18” or “2 stalks -5 as arm”, with commas between.",
            )
        return text


def place_id(words: str) -> str:
    """A hit location's id. `Left Arm`, `leftarm` and `arms` all give `arm`. An unknown name is kept."""
    name = " ".join(re.findall(r"[^\W_]+", tidy(words)))[:40].strip()
    bare = _SIDE.sub("", re.sub(r" [0-9 ]+$", "", name)).replace(" ", "_")
    return bare if bare in _KNOWN else _PLURALS.get(bare, name)


def typed_places(text: str) -> list[Place]:
    """Parses a typed table of hit locations. Empty means the human table."""
    rows = []
    for found in filter(None, map(_TYPED.fullmatch, _listed(text))):
        first, *others = (found["rolls"] or "").split(" and ")
        row = Place(
            place_id(found["name"]),
            penalty=int(found["penalty"]) if found["penalty"] else None,
            count=int(found["count"] or 1),
            wounds_as=found["like"] or "",
        )
        rows += [replace(row, rolls=first), *(replace(row, rolls=each, count=0) for each in others)]
    return rows


def spelt_places(anatomy: Anatomy) -> str:
    """A body's hit locations as text that `typed_places` can read."""
    rolls: dict[Location, list[str]] = {}
    low = (anatomy.random_dice or Dice(3)).least
    for hit in anatomy.random_hits:
        rolls.setdefault(hit.place, []).append(f"{low}-{hit.up_to}" if low < hit.up_to else str(low))
        low = hit.up_to + 1

    def spelt(part: BodyPart) -> Iterator[str]:
        plural = next((word for word, one in reversed(_PLURALS.items()) if one == part.place), part.place)
        yield f"{part.count} {plural}" if part.count > 1 else part.place
        yield from [f"{part.penalty:+}"] if part.penalty else []
        yield from ["as", part.wounds_as] if part.wounds_as else []
        yield from ["on", " and ".join(rolls[part.place])] if part.place in rolls else []

    return ", ".join(" ".join(spelt(part)) for part in anatomy.parts)


def places_of(body: Sequence[Place]) -> list[Location]:
    return list(dict.fromkeys(Location(row.id) for row in _with_a_torso(body))) or list(names.ARMORED)


def with_places(rules: Rules, sheet: Sheet, anatomy: Anatomy) -> Anatomy:
    """Adds the sheet's hit locations to an Anatomy. Whatever matches a human's is left to the rules."""
    human = [Place(str(at)) for at in names.ARMORED]
    rows = _with_a_torso(sheet.body) or human
    parts = _parts(rules, sheet, rows)
    usual = _parts(rules, Sheet(sheet.game, "", {}), human)
    dice = Dice.parse(sheet.dice.get("random_hit", "")) or rules.hit_locations.dice.random_dice
    hits = tuple(_random_hits(rows, dice))
    table = rules.hit_locations.table.random_up_to
    # A sheet prints the book's figures, so where house rules change those, they change a human sheet's too.
    is_changed = rules.hit_locations in rules.house_changes_read.values()
    if is_changed and set(places_of(rows)) == set(names.ARMORED):
        parts, hits = _parts(rules, sheet, [replace(row, penalty=None) for row in rows]), ()
    if [(hit.up_to, str(hit.place)) for hit in hits] == [(table[row], place_id(row)) for row in table]:
        hits = ()
    is_usual_dice = not hits or dice.ways == rules.hit_locations.dice.random_dice.ways
    return replace(
        anatomy,
        parts=() if set(parts) == set(usual) else parts,
        random_hits=hits,
        random_dice=None if is_usual_dice else dice,
    )


def main_place(body: Sequence[Place]) -> str:
    """The torso or, in a body without one, the easiest place to hit that has a name of its own."""
    own = [row for row in body if row.id not in _KNOWN]
    if not own or any(row.id == Location.TORSO for row in body):
        return Location.TORSO
    return max(own, key=lambda row: row.penalty or 0).id


def _with_a_torso(body: Sequence[Place]) -> list[Place]:
    """The locations with the main one renamed "torso", since every blow that is not aimed goes there."""
    rows = [row for row in body if row.id and row.id == place_id(row.id)]
    main, torso = main_place(rows), str(Location.TORSO)
    rows = [replace(row, id=torso, label=row.label or main) if row.id == main else row for row in rows]
    return rows if not rows or any(row.id == torso for row in rows) else [*rows, Place(torso)]


def _listed(text: str) -> list[str]:
    return [each.strip() for each in re.split("[,;]", tidy(text)) if each.strip() not in ("", "human")]


def _parts(rules: Rules, sheet: Sheet, rows: Sequence[Place]) -> tuple[BodyPart, ...]:
    def count(*places: Location) -> int:
        return max(sum(row.count for row in rows if row.id == place) for place in places)

    arms = max(count(Location.ARM, Location.HAND), 2 + trait_levels(sheet, body_traits.EXTRA_ARMS))
    legs = max(count(Location.LEG, Location.FOOT), trait_levels(sheet, body_traits.EXTRA_LEGS))
    counts = {Location.ARM: arms, Location.HAND: arms, Location.LEG: legs, Location.FOOT: legs}
    gone: list[Location] = []
    if trait_levels(sheet, body_traits.NO_MANIPULATORS):
        gone += counts
    if trait_levels(sheet, body_traits.NO_LEGS):
        gone += (Location.LEG, Location.FOOT)
    firsts = {Location(row.id): row for row in reversed(rows)}
    return tuple(
        BodyPart(
            place=at,
            penalty=_usual_penalty(rules, _like(sheet, row) or at) if row.penalty is None else row.penalty,
            count=max(counts.get(at, count(at)), 2 if at in _PAIRED else 1),
            wounds_as=_like(sheet, row),
            own_dr=_own_dr(rules, sheet, row),
        )
        for at in places_of(rows)
        if at not in gone and (row := firsts[at])
    )


def _usual_penalty(rules: Rules, at: Location) -> int:
    penalties = {**rules.hit_locations.table.penalty, **rules.animal_locations.table.penalty}
    return penalties.get(Location.SKULL if at is BRAIN else at, 0)


def _like(sheet: Sheet, row: Place) -> Location | None:
    """The human location whose wounding rules this one uses, or None."""
    if row.wounds_as in _KNOWN:
        return _KNOWN[row.wounds_as]
    if row.id == TAIL and trait_levels(sheet, body_traits.STRIKING_TAIL):
        return Location.ARM
    words = [] if row.id in _KNOWN else row.id.replace("tentacle", "arm").split()
    return next((_KNOWN[place_id(word)] for word in reversed(words) if place_id(word) in _KNOWN), None)


def _own_dr(rules: Rules, sheet: Sheet, row: Place) -> int | None:
    total = sheet.armor.get(row.id, {}).get("all")
    if row.id == BRAIN:
        bone = rules.animal_locations.brain_dr
        return bone if total is None else min(bone, total)
    has_less = row.id == Location.SKULL and total is not None and total < rules.wounds_by_location.skull_dr
    return total if has_less else None


def _random_hits(rows: Iterable[Place], dice: Dice) -> Iterator[RandomHit]:
    """The table for random hits. A roll that no row claims goes to the torso."""
    claimed = [([*map(int, row.rolls.split("-"))], row) for row in rows if re.fullmatch(_ROLLS, row.rolls)]
    last = dice.least - 1
    for ends, row in sorted(claimed, key=lambda each: each[0]):
        if ends[0] > last + 1:
            yield RandomHit(ends[0] - 1, Location.TORSO)
        if ends[-1] > last:
            label = row.label.lower()
            yield RandomHit(ends[-1], Location(row.id), "" if label.removesuffix("s") == row.id else label)
            last = ends[-1]
    if claimed and last < dice.most:
        yield RandomHit(dice.most, Location.TORSO)
