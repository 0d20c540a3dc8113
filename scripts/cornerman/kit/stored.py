"""Converts values to JSON and back, validating them against a dataclass or a Schema."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Literal, TypeVar, get_args, get_origin

from .dice import Dice
from .refusal import Refusal
from .wording import quoted

T = TypeVar("T")
MOST_ITEMS = 10_000
LONGEST_TEXT = 2_000
LARGEST_NUMBER = 10_000_000
_PLAIN = (str, int, float)


EMPTY: Any = {}
"""The default of a key of a Schema that holds an object."""


class Schema:
    """The stored form of a class of a model, written out so that the class can change and the form stay.

    Its annotations are the keys, and its values are their defaults. Where the model has other names or
    shapes, override `load` and `dump`.
    """

    model: ClassVar[Callable[..., Any]]
    keys: ClassVar[Mapping[str, Any]]

    def __init_subclass__(cls, model: Callable[..., Any] = dict) -> None:
        cls.model, cls.keys = staticmethod(model), cls.__annotations__

    @classmethod
    def load(cls, values: dict[str, Any]) -> Any:
        return cls.model(**values)

    @classmethod
    def dump(cls, value: Any, key: str) -> Any:
        return getattr(value, key)


def restored(kind: type[T], data: object, name: str) -> T:
    """Validates and loads stored data. A fault's path starts with `name`, as in `sheet.skills.3.level`."""
    try:
        value: T = _checked(kind, data, name)
    except _DamageError as damage:
        raise Refusal(name, f"This {name} cannot be opened: {damage}.") from None
    return value


def stored(kind: Any, value: Any) -> Any:
    """Converts a value to JSON types, for `restored` to read. Keys at their defaults are left out."""
    if value is None or isinstance(value, _PLAIN):
        return value
    origin, arguments = _parts_of(kind)
    if origin is UnionType:
        return stored(arguments[0], value)
    if origin is Mapping:
        return {key: stored(arguments[1], item) for key, item in value.items()}
    if origin:
        return [stored(arguments[0], item) for item in (sorted(value) if origin is frozenset else value)]
    if kind is Dice:
        return str(value)
    saved = {}
    for key, each, default in _stored_keys(kind):
        item = kind.dump(value, key)
        # Most values are plain or have their default, and a fight stores many at each tap.
        if item is not default:
            item = item if isinstance(item, _PLAIN) else stored(each, item)
            if item != default:
                saved[key] = item
    return saved


@cache
def _stored_keys(kind: Any) -> list[tuple[str, Any, Any]]:
    """Each key of a Schema, with its type and its stored default."""
    return [(key, each, _stored_defaults(kind).get(key, MISSING)) for key, each in kind.keys.items()]


@cache
def _stored_defaults(kind: Any) -> dict[str, Any]:
    defaults = {key: vars(kind)[key] for key in kind.keys if key in vars(kind)}
    return {key: each if each is EMPTY else stored(kind.keys[key], each) for key, each in defaults.items()}


@cache
def _parts_of(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(kind), get_args(kind)


@cache
def _keys_of(kind: Any) -> tuple[Mapping[str, Any], list[str]]:
    """The type of each key, and those that are required."""
    if issubclass(kind, Schema):
        return kind.keys, [key for key in kind.keys if key not in vars(kind)]
    required = [each.name for each in fields(kind) if each.default is each.default_factory is MISSING]
    return {each.name: each.type for each in fields(kind)}, required


class _DamageError(Exception):
    pass


def _checked(kind: Any, value: object, path: str) -> Any:
    if kind is Any:
        return value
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
    origin, arguments = _parts_of(kind)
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
    known, required = _keys_of(kind)
    for key in given:
        if key not in known:
            raise _DamageError(f"{path} has a key that this release does not know, {quoted(key)}")
    for key in required:
        if key not in given:
            raise _DamageError(f"{path}.{key} is missing")
    is_schema = issubclass(kind, Schema)
    given = _stored_defaults(kind) | given if is_schema else given
    values = {key: _checked(known[key], item, f"{path}.{key}") for key, item in given.items()}
    return kind.load(values) if is_schema else kind(**values)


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
