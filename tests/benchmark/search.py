"""How often search finds the right page."""

from harness.queries import FOLDER, answers_in, ranks, share_within

from .bench import Figure


def accuracy(bench):
    tuned = answers_in(FOLDER / "queries.txt")
    for file in sorted(FOLDER.glob("queries*.txt")):
        ranked = ranks(bench.site / "search/entries.json", file)
        unseen = {query: rank for query, rank in ranked.items() if query not in tuned}
        first = 95 if file.stem.endswith("moves") else 90
        for places, where, target in ((1, "first", first), (3, "in the top three", 97)):
            detail = f"{len(ranked):,} queries"
            if 0 < len(unseen) < len(ranked):
                detail += f". The {len(unseen)} not in `queries.txt` score {share_within(unseen, places):.1%}"
            measure = f"The right page {where}, for `{file.name}`"
            yield Figure(measure, 100 * share_within(ranked, places), "%", at_least=target, detail=detail)
