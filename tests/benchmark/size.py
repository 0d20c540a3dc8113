"""What is downloaded, gzipped as a host would send it."""

from harness.server import gzipped

from .bench import Figure

# A page does not wait for Python, or for search.
LATER = ("/runtime/", "python-worker.js", "entries.json", "search-worker.js")


def weights(bench):
    python = f"Python is {_megabytes(bench.site / 'runtime'):.2f} MB of it"
    yield Figure("The whole site, gzipped", _megabytes(bench.site), "MB", at_most=5.3, detail=python)

    rules = [f"{game.id}/{slug}" for game in bench.book.games.values() for slug in game.rules]
    heaviest = max(rules, key=lambda rule: _megabytes(bench.site / rule))
    with bench.visit(service_workers="block") as (visitor, host):
        visitor.open(f"{heaviest}/")
        sent = sum(size for path, size in host.sent if not any(part in path for part in LATER))
    yield Figure(
        "The heaviest rule page, without Python and search", sent / 1e3, "kB", at_most=150, detail=heaviest
    )


def _megabytes(folder):
    return sum(len(gzipped(path.read_bytes())) for path in folder.rglob("*") if path.is_file()) / 1e6
