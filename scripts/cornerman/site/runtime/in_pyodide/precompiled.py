"""Part of the site's standard library: spares `dataclasses` from compiling what the build has compiled."""

import marshal
from _md5 import md5  # type: ignore[import-not-found]
from types import CodeType

KNOWN: dict[bytes, bytes] = {}
"""Bytecode, by a hash of its source. The build saves this as the module `known_methods`, which refills it."""


def precompiled(source: str) -> CodeType:
    key = md5(source.encode()).digest()
    if key not in KNOWN:
        KNOWN[key] = marshal.dumps(compile(source, "<string>", "exec"))
    code: CodeType = marshal.loads(KNOWN[key])
    return code
