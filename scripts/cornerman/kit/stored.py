"""Dataclasses as JSON, and back again, trusting nothing in it. Their annotations are the schema."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

from .dice import Dice
from .refusal import Refusal
from .wording import quoted

T = TypeVar("T")
MOST_ITEMS = 10_000
LONGEST_TEXT = 2_000
LARGEST_NUMBER = 10_000_000


def restored(kind: type[T], data: object, name: str) -> T:
    """`name` is the input to refuse, and begins the path to the fault: `sheet.skills.3.level`."""
    try:
        value: T = _checked(kind, data, name)
    except _DamageError as damage:
        raise Refusal(name, f"This {name} cannot be opened: {damage}.") from None
    return value


def stored(value: Any) -> Any:
    """What `restored` takes. A field that has its default is left out."""
    if isinstance(value, Dice):
        return str(value)
    if is_dataclass(value):
        kind: Any = type(value)
        given = ((name, getattr(value, name), each) for name, each in _fields_of(kind).items())
        return {name: stored(item) for name, item, each in given if item != _default_of(each)}
    if isinstance(value, Mapping):
        return {key: stored(item) for key, item in value.items()}
    if isinstance(value, tuple | list | frozenset):
        return list(map(stored, sorted(value) if isinstance(value, frozenset) else value))
    return value


@cache
def _fields_of(kind: Any) -> dict[str, Field[Any]]:
    return {each.name: each for each in fields(kind)}


def _default_of(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


class _DamageError(Exception):
    pass


def _checked(kind: Any, value: object, path: str) -> Any:
    if kind in (str, bool, int, float):
        return _plain(kind, value, path)
    if isinstance(kind, EnumType):
        try:
            return kind(value)
        except ValueError:
            raise _wrong(path, f"one of {', '.join(map(str, kind))}", value) from None
    if kind is Dice:
        if dice := Dice.parse(value):
            return dice
        raise _wrong(path, "dice, such as 1d+2", value)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if value is None else _checked(arguments[0], value, path)
    if origin in (Sequence, tuple, frozenset):
        items = enumerate(_sized(value, (list, tuple), "a list", path), 1)
        checked = (_checked(arguments[0], item, f"{path}.{place}") for place, item in items)
        return frozenset(checked) if origin is frozenset else tuple(checked)
    if origin is Mapping:
        return {
            _checked(arguments[0], key, f"a name in {path}"): _checked(arguments[1], item, f"{path}.{key}")
            for key, item in _sized(value, (dict,), "an object", path).items()
        }
    if origin is Literal:
        if value not in arguments:
            raise _wrong(path, f"one of {', '.join(arguments)}", value)
        return value
    return _record(kind, value, path)


def _record(kind: Any, value: object, path: str) -> Any:
    given = _sized(value, (dict,), "an object", path)
    known = _fields_of(kind)
    for key in given:
        if key not in known:
            raise _DamageError(f"{path} has a key that this release does not know, {quoted(key)}")
    for key, each in known.items():
        if key not in given and each.default is MISSING and each.default_factory is MISSING:
            raise _DamageError(f"{path}.{key} is missing")
    return kind(**{key: _checked(known[key].type, item, f"{path}.{key}") for key, item in given.items()})


def _sized(value: Any, kinds: tuple[type, ...], wanted: str, path: str) -> Any:
    if type(value) not in kinds:
        raise _wrong(path, wanted, value)
    if len(value) > MOST_ITEMS:
        raise _DamageError(f"{path} holds over {MOST_ITEMS:,} items")
    return value


def _plain(kind: type, value: Any, path: str) -> Any:
    if kind is str:
        if not isinstance(value, str) or len(value) > LONGEST_TEXT:
            raise _wrong(path, f"text of up to {LONGEST_TEXT:,} characters", value)
    elif kind is bool:
        if not isinstance(value, bool):
            raise _wrong(path, "true or false", value)
    # JSON does not tell 6.0 from 6.
    elif type(value) not in (int, kind) or not abs(value) <= LARGEST_NUMBER:
        wanted = "a whole number" if kind is int else "a number"
        raise _wrong(path, f"{wanted} no larger than {LARGEST_NUMBER:,}", value)
    return value


def _wrong(path: str, wanted: str, value: object) -> _DamageError:
    found = {list: "a list", dict: "an object", type(None): "null"}.get(type(value)) or quoted(value)
    return _DamageError(f"{path} must be {wanted}, not {found}")
