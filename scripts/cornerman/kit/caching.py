"""A cache that is dropped together with the rules that its results came from."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from .rules import Rules

T = TypeVar("T")
P = ParamSpec("P")
MOST_RESULTS = 4096


def remembered(function: Callable[Concatenate[Rules, P], T]) -> Callable[Concatenate[Rules, P], T]:
    """Caches a function of the rules and other hashable values. It must depend on nothing else."""
    key = f"_results_{id(function)}"

    @wraps(function, updated=())
    def cached(rules: Rules, /, *arguments: Any, **options: Any) -> Any:
        kept = rules.__dict__
        if key not in kept:
            kept[key] = lru_cache(MOST_RESULTS)(partial(function, rules))
        return kept[key](*arguments, **options)

    return cast(Callable[Concatenate[Rules, P], T], cached)
