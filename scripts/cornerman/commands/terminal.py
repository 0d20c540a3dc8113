"""Escapes control characters in all output, so that a file's text cannot control the terminal."""

import io
import re
from typing import TextIO

# Control characters other than tab and newline, and those that turn the direction of writing.
_ACTIVE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class InertOutput(io.TextIOBase):
    """An output stream that writes each control character as an escape, such as `\\x1b`."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO) -> None:
        # Answers use − and –, which the default encoding of a Windows pipe cannot hold.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=self.encoding, errors="replace")
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(_ACTIVE.sub(lambda found: ascii(found[0])[1:-1], text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()
