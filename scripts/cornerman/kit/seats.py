"""The inputs that take a character, and that choose from their sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from .fields import Field
from .inputs import Input
from .lists import Rows
from .sheet import Sheet

SeatName = Literal["fighter", "foe"]


@dataclass(frozen=True)
class Seat(Field):
    """The field of an input named `fighter` or `foe`, whose value is a Sheet or None."""

    _: KW_ONLY
    gives: Sequence[str] = ()
    """The inputs that the sheet supplies, besides those that a Menu gives. A column is `attacks.level`."""
    in_sight: Sequence[str] = ()
    """The supplied inputs that stay visible, such as a target. The page folds the others away."""

    @property
    def allowed(self) -> str:
        return "a stock name or, from the command, the path of a character's file"

    def parse(self, name: str, raw: object) -> Sheet:
        if not isinstance(raw, Sheet):
            raise self.refuse(name, raw)
        return raw


@dataclass(frozen=True)
class Menu(Field):
    """An input that chooses something on a seated character's sheet. `Form.pick` fills in its options."""

    _: KW_ONLY
    seat: SeatName = "fighter"
    gives: Sequence[str] = ()
    """The inputs that follow from the choice. A menu in a row names the columns of that row."""
    adapts: bool = False
    """Its default changes with the other inputs, as a foe's best defense does, so a pin does not save it."""

    @property
    def allowed(self) -> str:
        return "a name from the character's sheet"

    def parse(self, name: str, raw: object) -> str:
        if isinstance(raw, list | dict):
            raise self.refuse(name, raw)
        return " ".join(str(raw).split())


def cells_of(inputs: Sequence[Input]) -> dict[str, Input]:
    """Every input by its name in a link, with each row that a list may hold spelt out."""
    cells: dict[str, Input] = {}
    for each in inputs:
        if isinstance(rows := each.field, Rows):
            cells |= {f"{each.name}.{at + 1}.{c.name}": c for at in range(rows.most) for c in rows.columns}
        else:
            cells[each.name] = each
    return cells


def cells_named(names: Sequence[str], cells: dict[str, Input], beside: str = "") -> list[str]:
    """The inputs that names refer to. `attacks.level` is a whole column; a bare name is in `beside`'s row."""
    row = beside[: beside.rfind(".") + 1]
    wanted = {row + name for name in names}
    return [cell for cell in cells if cell in wanted or ".".join(cell.split(".")[::2]) in wanted]


def given_by(cells: dict[str, Input]) -> Iterator[tuple[str, str]]:
    """Each cell that a sheet supplies, with its seat."""
    for name, each in cells.items():
        if isinstance(each.field, Seat | Menu):
            seat = each.field.seat if isinstance(each.field, Menu) else name
            yield from ((cell, seat) for cell in cells_named(each.field.gives, cells, name))
