"""Weight, and how building and searching scale."""

import shutil
import time
from statistics import median

import yaml

from cornerman import content
from cornerman.book.documents import read_document
from harness.queries import FOLDER
from harness.server import gzipped
from harness.site import build_site

SEARCH = """async ([root, queries]) => {
  const worker = new Worker(`${root}assets/js/search-worker.js`, { type: "module" });
  const timed = async (query) => {
    const start = performance.now();
    worker.postMessage({ query });
    await new Promise((resolve) => { worker.onmessage = resolve; });
    return performance.now() - start;
  };
  const times = [];
  for (const query of queries) times.push(await timed(query));
  return times;
}"""


def site_bytes(folder):
    return sum(len(gzipped(path.read_bytes())) for path in folder.rglob("*") if path.is_file())


def page_bytes(visitor, host, address):
    """All that a first visit fetches apart from Python and the search index, which both come later."""
    host.sent.clear()
    visitor.open(address)
    later = ("/runtime/", "entries.json")
    return sum(size for path, size in host.sent if not any(part in path for part in later))


def tenfold_rules(folder):
    """Each rule, and nine copies of it under other names."""
    shutil.copytree(content.RULES, folder)
    for path in list(folder.glob("*/[!_]*.yml")):
        rule = read_document(path).data
        rulings = [
            {k: v for k, v in each.items() if k not in ("switch", "other")}
            for each in rule.get("rulings", [])
        ]
        for copy in range(2, 11):
            # A copy's numbers may be ones that only a calculator reads, so its prose must.
            quoted = " ".join(f"{{% if {name} %}}{{% endif %}}" for name in rule.get("numbers", {}))
            changes = {
                "title": f"{rule['title']} {copy}",
                "combines": {},
                "rulings": rulings,
                "source_note": quoted,
            }
            path.with_stem(f"{path.stem}-{copy}").write_text(yaml.safe_dump(rule | changes))
    return folder


def seconds_to_build(out, *options):
    start = time.perf_counter()
    build_site(out, *options)
    return time.perf_counter() - start


def search_times(visitor):
    """Milliseconds for the first query, which loads the index, then for the median and the slowest."""
    queries = [
        line.split(" | ")[0] for line in (FOLDER / "queries.txt").read_text(encoding="utf-8").splitlines()[1:]
    ]
    indexing, *each = visitor.open("about/").page.evaluate(SEARCH, [visitor.root, queries])
    return indexing, median(each), max(each)
