"""The build's edits to Pyodide, and how little Python a page imports."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from cornerman.site.packages import BuildError, node_modules
from cornerman.site.runtime import _sources
from cornerman.site.runtime.compiled import compiled_engine, slim_pyodide
from cornerman.site.runtime.standard_library import library_sources

IMPORTED_BY = """import sys
from cornerman.kit.browser import import_calculator
import_calculator(sys.argv[1])
print(*sys.modules)"""
HEAVY = ("characters.files", "characters.entry", "running", "model.duel", "model.advice")


@pytest.mark.parametrize(
    ("calculator", "unwanted"),
    [
        ("gurps/critical-hits", (*HEAVY, "model.fight.", "model.blows", "topsecret")),
        ("gurps/attack", (*HEAVY, "model.fight.history", "model.fight.sampled", "topsecret")),
        ("topsecret/choke-hold", ("gurps",)),
    ],
)
def test_a_calculator_imports_only_what_it_needs(calculator, unwanted):
    imported = subprocess.check_output([sys.executable, "-c", IMPORTED_BY, calculator], text=True).split()
    assert "cornerman.kit.engine" in imported
    assert not [name for name in imported if any(part in name for part in unwanted)]


@pytest.fixture
def packages(tmp_path, monkeypatch):
    """With a copy of Pyodide to edit, and an empty cache."""
    real = node_modules()
    monkeypatch.setattr("cornerman.site.packages.user_cache_path", lambda *_, **__: tmp_path)
    shutil.copytree(real / "pyodide", tmp_path / "node_modules/pyodide")
    (tmp_path / "node_modules/esbuild").symlink_to(real / "esbuild")
    return tmp_path / "node_modules"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "assumption"),
    [
        ("pyodide.mjs", b"iPad|iPhone|iPod", b"none", "its loader keeps iOS off wasm-gc"),
        ("pyodide.asm.mjs", b"updateGOT(origExports);", b"updateGOT(origExports,false);", "updateGOT"),
        ("pyodide.asm.wasm", b"ZSTD_compressBlock_lazy2", b"PyZ_needed_by_the_site_2", "outside the unused"),
    ],
)
def test_a_pyodide_that_has_changed_fails_the_build(packages, file, old, new, assumption):
    path = packages / "pyodide" / file
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(
        BuildError, match=f"(?s)The build assumes that .*{assumption}.*not true of this Pyodide"
    ):
        slim_pyodide(packages, {})


@pytest.mark.slow
def test_a_standard_library_that_has_changed_fails_the_build(tmp_path):
    with (
        zipfile.ZipFile(node_modules() / "pyodide/python_stdlib.zip") as stock,
        zipfile.ZipFile(tmp_path / "changed.zip", "w") as changed,
    ):
        for name in stock.namelist():
            changed.writestr(name, stock.read(name).replace(b"exec(txt, ", b"exec(text, "))
    with pytest.raises(BuildError, match=r"its dataclasses\.py says"):
        library_sources(tmp_path / "changed.zip")


@pytest.mark.slow
def test_a_calculator_that_imports_what_was_cut_fails_the_build():
    ours = {"calculators/log.py": b"def save():\n    import sqlite3"}
    with pytest.raises(BuildError, match="No module named 'sqlite3'"):
        compiled_engine(node_modules(), slim_pyodide(node_modules(), ours), ours)


EVALUATE = """const [folder, ...expressions] = process.argv.slice(1);
const pyodide = await (await import(`${folder}/pyodide.mjs`)).loadPyodide();
console.log(JSON.stringify(expressions.map((each) => pyodide.runPython(each))));"""
NEAR_WHAT_WAS_CUT = [
    "import unicodedata as u, zlib; zlib.crc32(ascii([(u.normalize('NFKC', c), u.normalize('NFD', c), "
    "u.category(c), u.numeric(c, 0), c.casefold()) for c in map(chr, range(0x30000))]).encode())",
    "import math; repr([f(n / 7) for f in (math.log, math.exp, math.sqrt, math.erf) for n in range(1, 999)])",
    "import random; random.Random('a seed').random()",
    "hex(7**40_000 // 3**20_000)",
    "import dataclasses as d; C = d.make_dataclass('C', ['a', 'b'], frozen=True); "
    "repr(d.replace(C(1, 2), a='x')) + str(C(1, 2) == C(1, 2))",
    "import html; html.escape('<a>')",
]


@pytest.mark.slow
def test_what_lies_beside_the_cuts_works_as_in_stock_pyodide():
    def results(folder):
        command = ["node", "--input-type=module", "-e", EVALUATE, folder, *NEAR_WHAT_WAS_CUT]
        return json.loads(subprocess.check_output(command))

    assert results(slim_pyodide(node_modules(), _sources())) == results(node_modules() / "pyodide")


@pytest.mark.slow
def test_a_calculator_may_use_what_the_others_do_without():
    """The build imports it in the Pyodide that ships."""
    source = (
        "import csv, datetime, decimal, html, pickle, statistics\n"
        "found = ['\\N{DAGGER}', html.unescape('&times;'), str(decimal.Decimal(1) / 8), "
        "pickle.loads(pickle.dumps(datetime.date(2000, 2, 28) + datetime.timedelta(1))).day, "
        "statistics.mean([1, 3]), next(csv.reader(['a,b']))]\n"
        "if found != ['†', '×', '0.125', 29, 2, ['a', 'b']]: raise ValueError(found)"
    )
    ours = {"added.py": source.encode()}
    engine = compiled_engine(node_modules(), slim_pyodide(node_modules(), ours), ours)
    assert (engine / "modules.txt").read_text() == "added"
