"""The files of `rules_data/`: a folder for each game, with `_game.yml` and a file for each rule."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .documents import Document, read_document
from .problems import Problem, gathering

GAME_FILE = "_game.yml"
# A rule named index would take the place of its game's front page.
_SLUG = re.compile(r"(?!index$)[a-z][a-z0-9]*(-[a-z0-9]+)*")


@dataclass
class GameFiles:
    about: Document
    rules: dict[str, Document]
    is_overlay: bool = False
    """True for a user's folder, which is laid over the built-in game."""
    borrowed: Collection[str] = ()
    """The built-in rules that were added because the folder lacks them."""
    shipped_numbers: Collection[tuple[str, str]] = ()
    """The (rule, name) of each built-in number. An older folder's prose may not mention them all."""


def game_folders(folder: Path, problems: list[Problem]) -> list[Path]:
    folders = sorted(path.parent for path in folder.glob(f"*/{GAME_FILE}"))
    if not folders:
        problems.append(Problem(str(folder), 0, "", f"has no game: no folder in it holds a {GAME_FILE}."))
    for path in folder.rglob("[!.]*.y*ml"):
        if path.name != GAME_FILE and not (
            path.parent in folders and path.suffix == ".yml" and _SLUG.fullmatch(path.stem)
        ):
            message = "is not where a rule goes. Name it <game>/<lower-case-words>.yml, but not index.yml."
            problems.append(Problem(path.relative_to(folder.parent).as_posix(), 0, "", message))
    return folders


def read_game(folder: Path, problems: list[Problem]) -> GameFiles:
    """Reads a game's folder. An unreadable file is kept without data, so links to it are not reported too."""

    def read(path: Path) -> Document:
        name = path.relative_to(folder.parents[1]).as_posix()
        with gathering(problems):
            return read_document(path, name)
        return Document(name, readable=False)

    return GameFiles(read(folder / GAME_FILE), {p.stem: read(p) for p in sorted(folder.glob("[!_.]*.yml"))})
