"""The entry point for other programs. The games' models are under `cornerman.games`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from cornerman import content
from cornerman.book import Problems, load_book
from cornerman.book.problems import suggestion
from cornerman.kit import Rules

__all__ = ["Problems", "Rules", "load_rules"]


def load_rules(
    game: str,
    *,
    house_rules: str | PathLike[str] | None = None,
    readings: Mapping[str, bool] | None = None,
    folder: str | PathLike[str] = content.RULES,
) -> Rules:
    """A game's numbers and rulings, for the functions of its model.

    `readings` sets rulings' switches, over the house rules. Raises Problems for a fault in a file, and
    ValueError for a game or a switch that does not exist.
    """
    house = None if house_rules is None else Path(house_rules)
    games = load_book(Path(folder).resolve(), house, calculators=()).games
    if game not in games:
        raise ValueError(f"“{game}” is not a game. {suggestion(game, games)}")
    data = games[game].data
    for switch in readings or ():
        if switch not in data["rulings"]:
            raise ValueError(f"“{switch}” is not a switch of {game}. {suggestion(switch, data['rulings'])}")
    return Rules(game, data, readings)
