"""How often search finds the right page."""

from harness.queries import FOLDER, ranks, share_within

from .bench import Figure


def accuracy(bench):
    for file in sorted(FOLDER.glob("queries*.txt")):
        ranked = ranks(bench.site / "search/entries.json", file)
        first = 95 if file.stem.endswith("moves") else 90
        for places, where, target in ((1, "first", first), (3, "in the top three", 97)):
            share = 100 * share_within(ranked, places)
            measure = f"The right page {where}, for `{file.name}`"
            yield Figure(measure, share, "%", at_least=target, detail=f"{len(ranked)} queries")
