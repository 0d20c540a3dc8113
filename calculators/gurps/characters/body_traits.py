"""The traits that say what a body is made of, in all the ways that sheets spell them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cornerman.kit import Refusal, Sheet, Text, Trait
from cornerman.kit.wording import quoted

from ..model.bodies import Anatomy, Fragility, Missing, Regeneration, Substance, Vulnerability
from .damage_words import phrases_in, types_in, types_meant
from .names import plain

INJURY_TOLERANCE = "Injury Tolerance"
"""This trait is kept by itself only if it names no kind that the site plays."""
DAMAGE_REDUCTION = "Damage Reduction"
VULNERABILITY = "Vulnerability"
FRAGILE = "Fragile"
DURABILITY = "Supernatural Durability"
UNKILLABLE = "Unkillable"
REGENERATION = "Regeneration"
BERSERK = "Berserk"
EXTRA_ARMS, EXTRA_LEGS = "Extra Arms", "Extra Legs"
NO_LEGS, NO_MANIPULATORS = "No Legs", "No Manipulators"
STRIKING_TAIL = "Striker (Tail)"
_SUBSTANCES = {kind.title(): kind for kind in Substance if kind is not Substance.LIVING}
_MISSING = {f"No {part.title()}": part for part in Missing}
_WITHOUT_LEVELS = (DURABILITY, NO_LEGS, NO_MANIPULATORS)
NAMES = (
    *(*_SUBSTANCES, *_MISSING, INJURY_TOLERANCE, DAMAGE_REDUCTION, VULNERABILITY, FRAGILE, UNKILLABLE),
    *(REGENERATION, BERSERK, EXTRA_ARMS, EXTRA_LEGS, STRIKING_TAIL, *_WITHOUT_LEVELS),
)

_TOLERANCES = {name: plain(name) for name in (*_SUBSTANCES, *_MISSING)} | {"Homogenous": "homogene?ous"}
_TOLERANCE = "|".join([*_TOLERANCES.values(), "injury tolerance", "damage reduction"])
_MULTIPLIER = r"(?:\bx|[×*]) ?([2-9])\b|\b([2-9]) ?(?:x\b|×)"
_PRICING = r"(?:very )?(?:common|occasional|rare)(?: (?:attack|form|substance)s?)?|rarity|wounding(?: \w+er)?"
_LEAST_FACTOR = 2
_USUAL_SELF_CONTROL = 12


@dataclass(frozen=True, kw_only=True)
class Written:
    """A trait as a file or a user gives it."""

    name: str
    modifiers: Sequence[str] = ()
    notes: Sequence[str] = ()
    """The trait's notes. They are read only if its name and modifiers say nothing."""
    levels: int = 0
    self_control: int = 0


@dataclass(frozen=True)
class BodyText(Text):
    longest: int = 400

    def parse(self, name: str, raw: object) -> str:
        text = super().parse(name, raw)
        if unknown := next((each for each in _listed(text) if not body_traits(Written(name=each))), None):
            known = ", ".join(each for each in NAMES if each != INJURY_TOLERANCE)
            raise Refusal(name, f"{quoted(unknown)} is not a body trait that is played. They are: {known}.")
        return text


def typed_traits(text: str) -> list[Trait]:
    return [trait for each in _listed(text) for trait in body_traits(Written(name=each))]


def spelt_traits(traits: Iterable[Trait]) -> str:
    """The body traits as text that `typed_traits` can read."""
    return ", ".join(_spelt(trait) for trait in traits if trait.name in NAMES)


def body_traits(row: Written) -> list[Trait]:
    """The body traits in a row, if any. Injury Tolerance and Fragile may hold several."""
    name, words = plain(row.name), plain(", ".join([row.name, *row.modifiers]))
    with_notes = plain(", ".join([words, *row.notes]))

    def is_named(pattern: str) -> bool:
        return bool(re.match(rf"(?:{pattern})(?: ?[^a-z ]|$| to\b| x[0-9])", name))

    if is_named(_TOLERANCE):
        found = [*_tolerances(row, words)] or [*_tolerances(row, with_notes)]
        return found or [Trait(INJURY_TOLERANCE, covers=words.removeprefix("injury tolerance").strip(" ,()"))]
    if is_named("vulnerability|vulnerable"):
        return [_vulnerability(row, with_notes)]
    if is_named("fragile"):
        kinds = [kind for kind in Fragility if kind in words] or [k for k in Fragility if k in with_notes]
        return [Trait(FRAGILE, covers=kind.title()) for kind in kinds]
    if is_named("regeneration"):
        rate = re.search(r"very fast|extreme|\bfast|regular|slow", with_notes)
        heals_hp = not re.search(r"(?:fatigue|radiation|energy reserve|\bfp|\ber)[a-z ]* only", words)
        return [Trait(REGENERATION, covers=rate[0].title())] if rate and heals_hp else []
    if is_named("unkillable"):
        return [
            Trait(UNKILLABLE, min(3, _number(r"(?:unkillable|level)\W*([1-3])", words) or row.levels or 1))
        ]
    if is_named("berserk"):
        written = _number(r"\b(6|9|12|15)\b", words)
        return [Trait(BERSERK, row.self_control or written or _USUAL_SELF_CONTROL)]
    if re.search(r"\bstriker\b|^extra arm", name) and re.search(r"\btail\b", with_notes):
        return [Trait(STRIKING_TAIL)]
    if is_named("extra arms?"):
        return [Trait(EXTRA_ARMS, _number(r"([0-9]{1,2})", name) or row.levels or 1)]
    if is_named("extra legs"):
        spelt = (n for word, n in (("three", 3), ("four", 4), ("six", 6), ("eight", 8)) if word in words)
        count = max([*map(int, re.findall(r"\b[0-9]{1,2}\b", words)), *spelt], default=0)
        return [Trait(EXTRA_LEGS, count)] if count else []
    return [Trait(each) for each in _WITHOUT_LEVELS if is_named(plain(each))]


def body_of(sheet: Sheet) -> Anatomy:
    """The character's Anatomy, without its hit locations."""
    held = {trait.name for trait in sheet.traits}

    def each(name: str) -> list[Trait]:
        return [trait for trait in sheet.traits if trait.name == name]

    def covered(name: str) -> set[str]:
        return {trait.covers.lower().replace(" ", "_") for trait in each(name)}

    substances = [kind for name, kind in _SUBSTANCES.items() if name in held]
    return Anatomy(
        substance=substances[-1] if substances else Substance.LIVING,
        missing=frozenset(part for name, part in _MISSING.items() if name in held),
        size=sheet.attributes.get("size", 0),
        damage_reduction=max([1, *(trait.levels for trait in each(DAMAGE_REDUCTION) if not trait.covers)]),
        vulnerabilities=tuple(weakness for trait in each(VULNERABILITY) for weakness in _weaknesses(trait)),
        fragile=frozenset(kind for kind in Fragility if kind in covered(FRAGILE)),
        supernatural_durability=DURABILITY in held,
        unkillable=max((trait.levels for trait in each(UNKILLABLE)), default=0),
        regeneration=next((rate for rate in reversed(Regeneration) if rate in covered(REGENERATION)), None),
        berserk=next((trait.levels for trait in each(BERSERK)), None),
    )


def _listed(text: str) -> list[str]:
    phrases = (each.strip() for each in re.split(r"[,;](?![^(]*\))", text))
    return [each for each in phrases if plain(each) not in ("", "none", "no", "human", "living")]


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(next(filter(None, found.groups()))) if found else 0


def _tolerances(row: Written, words: str) -> Iterator[Trait]:
    yield from (Trait(name) for name, pattern in _TOLERANCES.items() if re.search(rf"\b{pattern}\b", words))
    if "damage reduction" in words:
        divisor = _number(r"damage reduction[^a-z0-9]*(?:1/)?([0-9]{1,4})", words) or row.levels
        limit = re.search(r"\b(?:limited\W*|only against )([^)]+)", words)
        yield Trait(DAMAGE_REDUCTION, max(_LEAST_FACTOR, divisor), limit[1] if limit else "")


def _vulnerability(row: Written, words: str) -> Trait:
    def weakness(texts: Iterable[str]) -> str:
        noise = rf"(?i)^vulnerab\w+(?: to\b)?|@[^@]*@|{_MULTIPLIER}|\b(?:{_PRICING})\b"
        parts = (part for text in texts for part in re.split(r"[,;:()\[\]]", re.sub(noise, "", text)))
        return ", ".join(dict.fromkeys(filter(None, (part.strip(" .-–—") for part in parts))))[:80]

    multiplier = _number(_MULTIPLIER, words) or max(_LEAST_FACTOR, row.levels)
    return Trait(VULNERABILITY, multiplier, weakness([row.name, *row.modifiers]) or weakness(row.notes))


def _weaknesses(trait: Trait) -> list[Vulnerability]:
    """A trait's Vulnerabilities. It makes two if it names both damage types and things for the GM to
    judge."""
    types, phrases = types_in(trait.covers), phrases_in(trait.covers)
    judged = [phrase for phrase in phrases if not types_meant(phrase)]
    if not (types and judged):
        return [Vulnerability(trait.covers or "its weakness", trait.levels, types)]
    named = ", ".join(phrase for phrase in phrases if phrase not in judged)
    return [Vulnerability(named, trait.levels, types), Vulnerability(", ".join(judged), trait.levels)]


def _spelt(trait: Trait) -> str:
    if trait.name == VULNERABILITY:
        return f"{trait.name} ({f'{trait.covers} ×{trait.levels}'.strip()})"
    if trait.name in (BERSERK, EXTRA_LEGS):
        return f"{trait.name} ({trait.levels})"
    is_counted = trait.name in (DAMAGE_REDUCTION, UNKILLABLE, EXTRA_ARMS)
    title = f"{trait.name} {trait.levels}" if is_counted else trait.name
    limit = "only against " if trait.name == DAMAGE_REDUCTION else ""
    return f"{title} ({limit}{trait.covers})" if trait.covers else title
