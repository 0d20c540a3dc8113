"""YAML (and so JSON) read with the line of every key.

PyYAML's own loaders keep the last of two equal keys in silence, read `no` as false and `010` as 8, and
forget their lines. So the data is put together here, from its parser's events.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import yaml
from yaml.reader import Reader

from cornerman.kit.typed import as_name

from .problems import Problem, Problems, UnknownName, warn
from .yaml_advice import QUOTE_IT, advice_on_comment, advice_on_syntax

MOST_BYTES = 1_000_000
MOST_DEPTH = 20
MOST_VALUES = 20_000
Location = tuple[str | int, ...]
_JSON_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?(e[+-]?[0-9]+)?")


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    duplicates: list[Problem] = field(default_factory=list)
    readable: bool = True

    def problem(self, location: Location, fault: str | ValueError) -> Problem:
        """Reports a fault on the line of its key, or of the key's nearest parent in the file."""
        lines = self._lines_by_name
        places = (tuple(map(as_name, location[:length])) for length in range(len(location), 0, -1))
        line = next((lines[place] for place in places if place in lines), 0)
        unknown = fault if isinstance(fault, UnknownName) else None
        return Problem(self.name, line, _dotted(location), str(fault), unknown)

    @cached_property
    def _lines_by_name(self) -> dict[Location, int]:
        """Each key's line, by normalized name, since validation may have changed a key's case or spelling."""
        return {tuple(map(as_name, place)): line for place, line in self.lines.items()}


def read_document(path: Path, name: str = "") -> Document:
    try:
        with path.open("rb") as file:
            return parse_document(file, name or str(path))
    except OSError as error:
        raise Problems([Problem(name or str(path), 0, "", f"cannot be read: {error.strerror}.")]) from error


def parse_document(file: BinaryIO, name: str) -> Document:
    content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise Problems([Problem(name, 0, "", f"is larger than the limit of {MOST_BYTES // 1_000_000} MB.")])
    try:
        text = _joining_surrogates(content.decode(json.detect_encoding(content)))
    except UnicodeError as error:
        raise Problems([Problem(name, 0, "", "is not UTF-8 text. Save it again as UTF-8.")]) from error
    if found := Reader.NON_PRINTABLE.search(text):
        message = f"holds the control character {ascii(found[0])[1:-1]}. Remove it."
        raise Problems([Problem(name, text.count("\n", 0, found.start()) + 1, "", message)])
    builder = _Builder(Document(name), text)
    try:
        return builder.build()
    except yaml.MarkedYAMLError as error:
        raise builder.syntax_error(error) from error
    finally:
        warn(builder.lost_text)


def _joining_surrogates(text: str) -> str:
    """Joins the two halves in which JSON escapes an emoji. The YAML parser would refuse them."""
    pair = r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}"
    return re.sub(pair, lambda found: json.loads(f'"{found[0]}"'), text)


class _Builder:
    def __init__(self, document: Document, text: str) -> None:
        self.document = document
        self.text = text
        self.text_lines = [*text.splitlines(), "", ""]
        self.values_read = count(1)
        self.lost_text: list[Problem] = []
        self.events: Iterator[yaml.Event] = yaml.parse(text, yaml.CSafeLoader)

    def build(self) -> Document:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, ())) is not None:
                if self.document.data is not None:
                    raise self.refuse(event, "holds a second document. Remove the “---” above this line.")
                self.document.data = value
        return self.document

    def value(self, event: yaml.Event, location: Location) -> Any:
        self.document.lines.setdefault(location, _line(event))
        if len(location) > MOST_DEPTH:
            raise self.refuse(event, f"is nested deeper than the limit of {MOST_DEPTH} levels.")
        if next(self.values_read) > MOST_VALUES:
            raise self.refuse(event, f"holds more than the limit of {MOST_VALUES:,} values.")
        match event:
            case yaml.ScalarEvent(value=text, style=style) if style:
                return text
            case yaml.ScalarEvent(value=text):
                self.note_lost_text(event, location)
                if text in ("", "~"):
                    return None
                return json.loads(text.lower()) if _JSON_SCALAR.fullmatch(text.lower()) else text
            case yaml.SequenceStartEvent():
                return [self.value(item, (*location, place)) for place, item in enumerate(self.members())]
            case yaml.MappingStartEvent():
                return self.mapping(location)
            case _:
                raise self.refuse(event, f"uses a YAML alias (*name), which is not allowed. {QUOTE_IT}.")

    def mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self.members():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refuse(
                    key, "has a key that is not text. Put quotes around text that starts with {."
                )
            place = (*location, key.value)
            first_line = self.document.lines.get(place)
            self.document.lines[place] = _line(key)
            if key.value in mapping:
                message = f"is given twice; it is also on line {first_line}."
                self.document.duplicates.append(self.problem(key, place, message))
            mapping[key.value] = self.value(next(self.events), place)
        return mapping

    def note_lost_text(self, event: yaml.ScalarEvent, location: Location) -> None:
        assert event.end_mark
        end = event.end_mark.column
        message = advice_on_comment(event.value, self.text_lines[event.end_mark.line][end : end + 200])
        if event.anchor or (event.tag or "").startswith("!"):
            message = f"loses its first word, since YAML gives & and ! a meaning there. {QUOTE_IT}."
        if message:
            self.lost_text.append(self.problem(event, location, message))

    def members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def problem(self, event: yaml.Event, location: Location, message: str) -> Problem:
        return Problem(self.document.name, _line(event), _dotted(location), message)

    def refuse(self, event: yaml.Event, message: str) -> Problems:
        return Problems([self.problem(event, (), message)])

    def syntax_error(self, error: yaml.MarkedYAMLError) -> Problems:
        # An unclosed quote is noticed only at the end of the file.
        is_in_text = "scalar" in (error.context or "")
        mark = error.context_mark if is_in_text else error.problem_mark
        line = mark.line if mark else 0
        cause = f"is not valid YAML or JSON: {' '.join(filter(None, (error.problem, error.context)))}."
        message = " ".join([cause, *advice_on_syntax(self.text, self.text_lines[line])])
        return Problems([Problem(self.document.name, line + 1, "", message)])


def _dotted(location: Location) -> str:
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in location)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0
