"""Which code a calculator can reach, found from the names in its bytecode."""

from collections.abc import Callable, Iterator
from inspect import isclass, isfunction, ismodule, unwrap
from types import CodeType, FunctionType


def names_reached(start: Callable[..., object]) -> set[str]:
    """Every global and attribute that is named in `start`, or in a function of its game that it may call."""
    names: set[str] = set()
    followed: set[FunctionType] = set()
    owners: set[object] = set()
    """The classes and modules met so far. A member is followed once anything reached has its name."""
    waiting: list[object] = [start]
    while waiting:
        for each in map(_function_within, waiting):
            if (isclass(each) or ismodule(each)) and _is_ours(each):
                owners.update(filter(_is_ours, getattr(each, "__mro__", [each])))
            elif isfunction(each) and _is_ours(each):
                followed.add(each)
                names.update(_names_in(each.__code__))
        named = [f.__globals__.get(name) for f in followed for name in _names_in(f.__code__)]
        members = [m for o in owners for name, m in vars(o).items() if name in names or name.endswith("__")]
        found = map(_function_within, (*named, *members))
        waiting = [each for each in found if _is_ours(each) and each not in followed and each not in owners]
    return names


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _function_within(value: object) -> object:
    """Sees through a property, a cache, a partial and a class method."""
    if isinstance(value, property):
        return value.fget
    inner = getattr(value, "__dict__", {}).get("func", value)
    return unwrap(inner) if callable(inner) or isinstance(inner, classmethod) else inner


def _is_ours(value: object) -> bool:
    if ismodule(value):
        return value.__name__.startswith("calculators.")
    return (isclass(value) or isfunction(value)) and value.__module__.startswith("calculators.")
