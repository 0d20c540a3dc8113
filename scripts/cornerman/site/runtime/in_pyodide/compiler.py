"""Imports some modules, then compiles every source file that Python has loaded, into `bytecode/`."""

# Whatever this file imports ends up in the site's library, so it keeps to what Python starts with.
# ruff: noqa: PTH103, PTH123
import marshal
import os
import sys
from _ast import ClassDef, FunctionDef, Module, PyCF_ONLY_AST
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def drop_annotations(scope: Module | ClassDef | FunctionDef, *, may_declare_inputs: bool) -> None:
    """Removes functions' annotations, an eighth of the download, except where they declare inputs."""
    for node in scope.body:
        if isinstance(node, FunctionDef):
            node.returns = None
            for argument in () if may_declare_inputs else (*node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
        if isinstance(node, ClassDef | FunctionDef):
            drop_annotations(node, may_declare_inputs=False)


def save(path: str, source: bytes) -> None:
    tree = compile(source, path, "exec", PyCF_ONLY_AST)
    assert isinstance(tree, Module)
    drop_annotations(tree, may_declare_inputs=path.startswith("calculators/") and "/model/" not in path)
    os.makedirs(f"bytecode/{path}".rpartition("/")[0], exist_ok=True)
    with open(f"bytecode/{path}c", "wb") as file:
        file.write(UNCHECKED_HASH_HEADER + marshal.dumps(compile(tree, path, "exec", optimize=2)))


def compile_imported(*wanted: str) -> str:
    """Returns their names, each after those that it imports."""
    sys.path.append("sources.zip")
    for name in wanted:
        import_module(name)
    compiled = []
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimporter) and spec.origin.endswith(".py"):
            path = spec.origin.partition(".zip/")[2]
            save(path, spec.loader.get_data(path))
            compiled.append(name)
    return " ".join(compiled)


def save_known_methods() -> None:
    known = import_module("precompiled").KNOWN
    save("known_methods.py", f"from precompiled import KNOWN\nKNOWN.update({known!r})".encode())
