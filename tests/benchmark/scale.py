"""How building and searching grow with the rules."""

import shutil
import time
from statistics import median

import yaml

from cornerman import content
from cornerman.book.documents import read_document
from harness.queries import FOLDER, answers_in
from harness.site import build_site

from .bench import Figure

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


def ten_times_the_rules(bench):
    rules = _tenfold_rules(bench.scratch / "rules_data")
    start = time.perf_counter()
    site = build_site(bench.scratch / "tenfold", "--rules", rules)
    count = len(list(rules.glob("*/[!_]*.yml")))
    yield Figure(
        "A build, with ten times the rules", time.perf_counter() - start, "s", detail=f"{count} rules"
    )
    for which, folder in (("", bench.site), (", with ten times the rules", site)):
        with bench.visit(folder, service_workers="block") as (visitor, _):
            queries = list(answers_in(FOLDER / "queries.txt"))
            first, *later = visitor.open("about/").page.evaluate(SEARCH, [visitor.root, queries])
        detail = f"Median {median(later):.1f} ms. The first, which loads the index, {first:.0f} ms"
        yield Figure(f"The slowest search{which}", max(later), "ms", detail=detail)


def _tenfold_rules(folder):
    """Each rule, and nine copies of it under other names."""
    shutil.copytree(content.RULES, folder)
    for path in list(folder.glob("*/[!_]*.yml")):
        rule = read_document(path).data
        # A copy is only a page: no fight plays it.
        rule.pop("play", None)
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
