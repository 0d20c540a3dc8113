"""Lets a package offer its modules' names without importing them, so that a page loads only what it uses."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module


def on_demand(package: str, offered: Mapping[str, Sequence[str]]) -> Callable[[str], object]:
    """Makes a package's `__getattr__`. `offered` lists the names in each of its modules."""
    homes = {name: module for module, names in offered.items() for name in names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}", name=name)
        found = getattr(import_module(f"{package}.{homes[name]}"), name)
        setattr(import_module(package), name, found)
        return found

    return find
