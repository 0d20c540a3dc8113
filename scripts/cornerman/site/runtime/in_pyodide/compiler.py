"""Compiles source files into a bundle, which bundled.py imports from."""

# Whatever this file imports ends up in the site's library, so it keeps to what Python starts with.
# ruff: noqa: PTH123
import marshal
import sys
from _ast import ClassDef, FunctionDef, Module, PyCF_ONLY_AST
from importlib import import_module
from types import CodeType
from zipimport import zipimporter

bundled = import_module("bundled")
FIRST_TO_LOAD = (
    *(f"encodings/{name}.py" for name in ("__init__", "aliases", "utf_8")),
    "sitecustomize.py",
    "bundled.py",
)
"""Python reads these from its zip file, before there is a bundle to import from."""
EIGHT_UNITS_ON_THE_SAME_LINE = b"\xef\x00"
"""An entry of a line table. See InternalDocs/code_objects.md in CPython."""


def drop_annotations(scope: Module | ClassDef | FunctionDef, *, may_declare_inputs: bool) -> None:
    """Function annotations are an eighth of the download, and only those that declare inputs are read."""
    for node in scope.body:
        if isinstance(node, FunctionDef):
            node.returns = None
            for argument in () if may_declare_inputs else (*node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
        if isinstance(node, ClassDef | FunctionDef):
            drop_annotations(node, may_declare_inputs=False)


def without_lines(code: CodeType) -> CodeType:
    """Line numbers are a sixth of the download. A traceback gives the first line of each function instead."""
    return code.replace(
        co_linetable=EIGHT_UNITS_ON_THE_SAME_LINE * (len(code.co_code) // 16 + 1),
        co_consts=tuple(
            without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts
        ),
    )


def compiled(path: str, source: bytes) -> bytes:
    tree = compile(source, path, "exec", PyCF_ONLY_AST)
    assert isinstance(tree, Module)
    drop_annotations(tree, may_declare_inputs=path.startswith("calculators/") and "/model/" not in path)
    return marshal.dumps(without_lines(compile(tree, path, "exec", optimize=2)))


def source_of(path: str) -> bytes:
    return zipimporter("sources.zip").get_data(path)


def write(name: str, content: bytes) -> None:
    with open(name, "wb") as file:
        file.write(content)


def write_bundle(code: dict[str, bytes]) -> None:
    generated = {key: marshal.dumps(without_lines(each)) for key, each in bundled.GENERATED.items()}
    write("bundle", marshal.dumps(dict(sorted(code.items())) | generated))


def compile_library(wanted: str, optional: str) -> str:
    """Bundles what importing `wanted` loads. Returns those of the `optional` C modules that it does not."""
    for name in wanted.split():
        import_module(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    paths = [spec.origin.partition(".zip/")[2] for spec in specs if spec and ".zip/" in (spec.origin or "")]
    cut = " ".join(name for name in optional.split() if name not in sys.modules)
    code = {path: compiled(path, source_of(path)) for path in paths} | {"cut": cut.encode()}
    header = import_module("_frozen_importlib_external").MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    for path in FIRST_TO_LOAD:
        write(f"first/{path}c", header + code.pop(path))
    write_bundle(code)
    return cut


def compile_engine(*paths: str) -> str:
    """Bundles these files. Returns their modules' names, each after those that it imports."""
    code = {path: compiled(path, source_of(path)) for path in paths}
    bundled.CODE.update(code)
    bundled.GENERATED.clear()
    names = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]
    for name in names:
        import_module(name)
    write_bundle(code)
    return " ".join(name for name in sys.modules if name in names)
