"""Chooses what the browser's standard library starts from. Compiling it then cuts it to what is used."""

import ast
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..packages import BuildError

# Python imports these only when it needs them, so that no import statement of ours reveals them.
_ON_DEMAND = (
    "_pylong",  # Arithmetic on very long integers.
    "_sha2",  # Random(text)
    "copy",
    "heapq",  # Counter.most_common
    "traceback",
    "unicodedata",  # "\N{...}"
    "warnings",
    # The codecs of a character file.
    *(f"encodings.{codec}" for codec in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# slim-wasm.mjs removes their C code. Python's own modules do without them; one of ours fails the build.
_BARRED = ("bz2.py", "lzma.py", "compression/zstd/", "sqlite3/")
# Pyodide imports these as it starts, for features that the site never uses. Each keeps what Pyodide calls,
# and the JavaScript objects that a snapshot expects Python to hold.
_STAND_INS = {
    "asyncio/__init__.py": "",
    "_pyodide/_base.py": (
        "def eval_code(source, globals=None):\n"
        "    statements, _, expression = source.rpartition('; ')\n"
        "    if statements: exec(statements, globals)\n"
        "    return eval(expression, globals)\n"
        "def pyimport_impl(name): return __import__(name, fromlist=['__name__'])"
    ),
    "_pyodide/jsbind.py": (
        "from _pyodide_core import JsFuncSignature, js2py_default_call_result as out, py2js_default as into\n"
        "no_default = object()\n"
        "default_signature = JsFuncSignature(print, False, 0, (), (), into, (), (), (), into, out)"
    ),
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "pyodide/__init__.py": "from pyodide_js._api import scheduleCallback",
    "pyodide/code.py": "from _pyodide._base import eval_code",
    "pyodide/_package_loader.py": (
        "from pyodide_js import loadedPackages\n"
        "SITE_PACKAGES = DSO_DIR = object()\n"
        "def init_loaded_packages(): pass"
    ),
}
# In place of the copies that `dataclass` would write for each class.
_SHARED_METHODS = """
@__import__("reprlib").recursive_repr()
def _repr(self):
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"

def _freeze(cls, names):
    def refuse(self, name):
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot change field {name!r}")
    def __setattr__(self, name, value):
        refuse(self, name)
        super(cls, self).__setattr__(name, value)
    def __delattr__(self, name):
        refuse(self, name)
        super(cls, self).__delattr__(name)
    cls.__setattr__, cls.__delattr__ = __setattr__, __delattr__
"""
# Each is a file, the text that it must hold just once, and what takes its place.
_EDITS = (
    # Python's own hook prints the same, and imports `traceback` only when there is one to print.
    ("_pyodide/__init__.py", "def set_excepthook():\n", "def set_excepthook():\n    return\n"),
    (
        "_pyodide/_importhook.py",
        "from importlib.abc import Loader, MetaPathFinder",
        "Loader = MetaPathFinder = object",
    ),
    # Writing the methods and docstring of a dataclass was most of the time that our modules took to import.
    ("dataclasses.py", "import abc\n", "import abc\nfrom bundled import precompiled\n" + _SHARED_METHODS),
    (
        "dataclasses.py",
        "    if repr:\n",
        "    if repr:\n        _set_new_attribute(cls, '__repr__', _repr)\n    if False:\n",
    ),
    (
        "dataclasses.py",
        "        _frozen_get_del_attr(cls, field_list, func_builder)",
        "        _freeze(cls, fields)",
    ),
    ("dataclasses.py", "exec(txt, self.globals, ns)", "exec(precompiled(txt, 'exec'), self.globals, ns)"),
    ("dataclasses.py", "if not getattr(cls, '__doc__'):", "if False:"),
    (
        "collections/__init__.py",
        "eval(code, namespace)",
        "eval(__import__('bundled').precompiled(code, 'eval'), namespace)",
    ),
    # Decimals only speed up integers of over 100,000 digits. The stock module sets them up as it is imported.
    (
        "_pylong.py",
        "\nimport decimal\n",
        "\nclass _Any:\n    __getattr__ = __call__ = __setitem__ = lambda self, *_: self\ndecimal = _Any()\n",
    ),
    ("_pylong.py", "    import _decimal\n", "    raise ImportError\n"),
    # Only `unescape` needs the table of entities, which is large.
    ("html/__init__.py", "from html.entities import html5 as _html5\n", ""),
    (
        "html/__init__.py",
        "def _replace_charref(s):\n",
        "def _replace_charref(s):\n    from html.entities import html5 as _html5\n",
    ),
)
_ADDED = {
    # Little that is made while Python starts is garbage. workers/boot.js turns the collector on again.
    "sitecustomize.py": (
        "import gc, bundled\n"
        "gc.disable()\n"
        "if __file__.endswith('.pyc'): bundled.add(__loader__.get_data('bundle'))"
    ),
    "bundled.py": (Path(__file__).parent / "in_pyodide/bundled.py").read_text(encoding="utf-8"),
}


def library_sources(stock_zip: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(stock_zip) as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    for path in (*_BARRED, *_STAND_INS):
        _assume(any(name.startswith(path) for name in sources), f"its library has {path}")
    for path, old, new in _EDITS:
        _assume(sources.get(path, b"").count(old.encode()) == 1, f"its {path} says {old.strip()!r} just once")
        sources[path] = sources[path].replace(old.encode(), new.encode())
    kept = {name: source for name, source in sources.items() if not name.startswith(_BARRED)}
    return kept | {name: source.encode() for name, source in (_STAND_INS | _ADDED).items()}


def modules_wanted(ours: Mapping[str, bytes], stock_zip: Path) -> list[str]:
    """All that our sources import from outside themselves, inside functions too."""
    with zipfile.ZipFile(stock_zip) as archive:
        known = set(map(_module_name, archive.namelist()))
    own = {path.partition("/")[0] for path in ours}
    imported = {name for source in ours.values() for name in _imports(source, known)}
    if any(b"unescape" in source for source in ours.values()):
        imported.add("html.entities")
    return sorted({*_ON_DEMAND, *(name for name in imported if name.partition(".")[0] not in own)})


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(source: bytes, known: set[str]) -> Iterator[str]:
    for node in _statements(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from known & {f"{node.module}.{alias.name}" for alias in node.names}


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Much quicker than `ast.walk`, which visits every expression too."""
    yield node
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, block, ()):
            yield from _statements(child)


def _assume(holds: bool, assumption: str) -> None:
    if not holds:
        raise BuildError(f"The build assumes that {assumption}. That is not true of this Pyodide.")
