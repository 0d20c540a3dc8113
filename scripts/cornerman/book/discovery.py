"""Finds the calculators: every file directly inside `calculators/<game>/`."""

import importlib.util
import sys
import traceback
from collections.abc import Collection
from pathlib import Path

from cornerman import content
from cornerman.kit.calculator import Calculator
from cornerman.kit.engine import import_calculator

from .problems import Problem


class CodeError(Exception):
    """A mistake in a calculator's code, with a message for its author."""


def code_folder(game: str) -> Path:
    """The folder of a game's code. Hyphens become underscores, so that Python can import it."""
    return content.CALCULATORS / game.replace("-", "_")


def code_files(game: str) -> list[Path]:
    return sorted(code_folder(game).rglob("[!.]*.py"))


def calculator_files(game: str) -> dict[str, Path]:
    """Each calculator's file, by the calculator's name within its game."""
    paths = sorted(code_folder(game).glob("[!_.]*.py"))
    return {path.stem.replace("_", "-"): path for path in paths}


def source_name(path: Path) -> str:
    return f"calculators/{path.relative_to(content.CALCULATORS).as_posix()}"


def calculator_source(calculator_id: str) -> str:
    return f"calculators/{calculator_id.replace('-', '_')}.py"


def crash(calculator_id: str, error: Exception) -> Problem:
    """Reports an exception at the last line of the calculator's code that ran."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if Path(frame.filename).is_relative_to(content.CALCULATORS)]
    file = source_name(Path(ours[-1].filename)) if ours else calculator_source(calculator_id)
    message = str(error) if isinstance(error, CodeError) else f"{type(error).__name__}: {error}"
    return Problem(file, ours[-1].lineno or 0 if ours else 0, "", message)


def find_calculators(
    game: str, problems: list[Problem], only: Collection[str] | None = None
) -> dict[str, Calculator]:
    found = {}
    for name in calculator_files(game):
        if only is not None and f"{game}/{name}" not in only:
            continue
        register_package()
        try:
            found[f"{game}/{name}"] = import_calculator(f"{game}/{name}")
        except Exception as error:
            problems.append(crash(f"{game}/{name}", error))
    return found


def register_package() -> None:
    """Makes `calculators` importable. The folder is outside this package, so it is imported by path."""
    if "calculators" not in sys.modules:
        spec = importlib.util.spec_from_file_location("calculators", content.CALCULATORS / "__init__.py")
        assert spec
        sys.modules["calculators"] = importlib.util.module_from_spec(spec)


def forget_calculators() -> None:
    """Unloads the calculators, so that the next load reads their files again."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "calculators"]:
        del sys.modules[name]
    importlib.invalidate_caches()
