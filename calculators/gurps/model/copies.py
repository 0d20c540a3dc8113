"""A quicker `dataclasses.replace`, for the wide records that each step of a fight copies several times."""

from typing import TypeVar

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__


def copy_with(record: T, **changes: object) -> T:
    return changed(record, changes)


def changed(record: T, changes: dict[str, object]) -> T:
    copy, fields = _new(type(record)), record.__dict__ | changes
    assert len(fields) == len(record.__dict__), f"not fields: {changes}"
    _set(copy, "__dict__", fields)
    return copy
