"""Part of the site's standard library: imports modules from bundles of bytecode held in memory.

A bundle is a marshalled dict from a source file's path to its marshalled code. Importing from a zip file
instead reads and unmarshals each module twice.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from _md5 import md5  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

CODE: dict[str, bytes] = {}
GENERATED: "dict[str, CodeType]" = {}
"""The code that `precompiled` had to compile. The build adds it to the bundle."""
CUT: set[str] = set()
"""The built-in modules whose C code the build has removed."""
LAZY = frozenset(("ast", "dis", "ipaddress", "linecache", "token", "tokenize", "traceback", "warnings"))
"""The standard library imports these and seldom uses them. Each runs when a name is first read from it."""


def add(bundle: bytes) -> None:
    CODE.update(marshal.loads(bundle))
    CUT.update(CODE.pop("cut", b"").decode().split())


def add_file(path: str) -> None:
    with open(path, "rb") as file:  # noqa: PTH123 (The browser's Python has no pathlib.)
        add(file.read())


def precompiled(source: str, mode: str) -> "CodeType":
    """Compiles the methods that `dataclass` and `namedtuple` write, unless the build has done so."""
    key = md5(source.encode()).hexdigest()[:12]
    if key in CODE:
        code: CodeType = marshal.loads(CODE[key])
        return code
    return GENERATED.setdefault(key, compile(source, "<string>", mode))


class Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name in CUT:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in CODE:
                return ModuleSpec(name, self, origin=path, is_package=path != f"{stem}.py")  # type: ignore[arg-type]
        return None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        assert module.__spec__
        names, path = vars(module), str(module.__spec__.origin)

        def run() -> None:
            exec(marshal.loads(CODE[path]), names)
            # A snapshot of the memory need not hold it twice.
            del CODE[path]

        def first_read(name: str) -> object:
            del names["__getattr__"]
            run()
            return getattr(module, name)

        if module.__name__ in LAZY:
            names["__getattr__"] = first_read
        else:
            run()


sys.meta_path.insert(0, Importer())
