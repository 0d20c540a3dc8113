"""Types that exist only for the plugin. Each `Path` is a literal, such as "gurps/posture"."""

from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from cornerman.kit.rules import ByName, Rule

Path = TypeVar("Path", bound=str, covariant=True)
T = TypeVar("T")

class KnownRule(Rule, Generic[Path]): ...
class KnownNames(ByName[T], Generic[Path, T]): ...

class KnownTable(Mapping[str, T], Generic[Path, T]):
    def __getitem__(self, key: str) -> T: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...
