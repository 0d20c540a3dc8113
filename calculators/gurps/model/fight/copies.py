"""A quicker `dataclasses.replace`, for the wide records that each step of a replay copies several times."""

from typing import TypeVar

T = TypeVar("T")


def copy_with(record: T, **changes: object) -> T:
    assert changes.keys() <= vars(record).keys(), f"not fields: {changes}"
    copy = object.__new__(type(record))
    vars(copy).update(vars(record), **changes)
    return copy
