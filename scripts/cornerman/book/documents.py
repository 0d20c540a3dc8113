"""YAML (and so JSON) read with the line of every key.

PyYAML's own loaders keep the last of two equal keys in silence, read `no` as false and `010` as 8, and
forget their lines. So the data is put together here, from its parser's events.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

import yaml

from cornerman.kit.typed import as_name

from .problems import Problem, Problems

MOST_BYTES = 1_000_000
MOST_DEPTH = 20
Location = tuple[str | int, ...]
_JSON_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,17})(\.[0-9]+)?(e[+-]?[0-9]+)?")
_LIKELY_CAUSES = {
    rb"^ *\t": "Indent with spaces, not tabs.",
    rb"\xc2\xa0": "The file has no-break spaces, as if pasted from a web page: retype them as plain ones.",
    rb"^```": "Remove the lines of backticks.",
    rb"^\s*//": "A comment starts with #, not //.",
}


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    duplicates: list[Problem] = field(default_factory=list)
    readable: bool = True

    def problem(self, location: Location, message: str) -> Problem:
        """Placed on the line of the key, or of its nearest parent that the file has."""
        # A model may have respelt the keys, such as by putting them in lower case.
        lines = {tuple(map(as_name, place)): line for place, line in self.lines.items()}
        places = (tuple(map(as_name, location[:length])) for length in range(len(location), 0, -1))
        line = next((lines[place] for place in places if place in lines), 0)
        return Problem(self.name, line, _dotted(location), message)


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
    document = Document(name)
    try:
        _Builder(document, yaml.parse(_joining_surrogates(content), yaml.CSafeLoader)).build()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        message = f"is not valid YAML or JSON: {' '.join(filter(None, (error.problem, error.context)))}."
        causes = (advice for sign, advice in _LIKELY_CAUSES.items() if re.search(sign, content, re.MULTILINE))
        raise Problems([Problem(name, line, "", " ".join([message, *causes]))]) from error
    except yaml.YAMLError as error:
        raise Problems([Problem(name, 0, "", "is not UTF-8 text. Save it again as UTF-8.")]) from error
    return document


def _joining_surrogates(content: bytes) -> bytes:
    """JSON escapes an emoji as two halves, the one piece of JSON that the YAML parser refuses."""
    pair = rb"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}"
    return re.sub(pair, lambda found: json.loads(b'"%b"' % found[0]).encode(), content)


class _Builder:
    def __init__(self, document: Document, events: Iterator[yaml.Event]) -> None:
        self.document = document
        self.events = events

    def build(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, ())) is not None:
                if self.document.data is not None:
                    raise self.refuse(event, "holds a second document. Remove the “---” above this line.")
                self.document.data = value

    def value(self, event: yaml.Event, location: Location) -> Any:
        self.document.lines.setdefault(location, _line(event))
        if len(location) > MOST_DEPTH:
            raise self.refuse(event, f"is nested deeper than the limit of {MOST_DEPTH} levels.")
        match event:
            case yaml.ScalarEvent(value=text, style=style) if style:
                return text
            case yaml.ScalarEvent(value=text):
                if text in ("", "~"):
                    return None
                return json.loads(text.lower()) if _JSON_SCALAR.fullmatch(text.lower()) else text
            case yaml.SequenceStartEvent():
                return [self.value(item, (*location, place)) for place, item in enumerate(self.members())]
            case yaml.MappingStartEvent():
                return self.mapping(location)
            case _:
                raise self.refuse(event, "uses a YAML alias (*name). Write the value out, or quote the text.")

    def mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self.members():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refuse(key, "has a key that is not text. Quote any text that starts with { or [.")
            place = (*location, key.value)
            first_line = self.document.lines.get(place)
            self.document.lines[place] = _line(key)
            if key.value in mapping:
                message = f"is given twice; it is also on line {first_line}."
                self.document.duplicates.append(
                    Problem(self.document.name, _line(key), _dotted(place), message)
                )
            mapping[key.value] = self.value(next(self.events), place)
        return mapping

    def members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def refuse(self, event: yaml.Event, message: str) -> Problems:
        return Problems([Problem(self.document.name, _line(event), "", message)])


def _dotted(location: Location) -> str:
    return ".".join(str(part + 1 if isinstance(part, int) else part) for part in location)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0
