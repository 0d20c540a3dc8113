"""Scores the site's search on a file of `query | words in the right title / or in another`."""

import json
import subprocess

from .site import REPOSITORY

FOLDER = REPOSITORY / "tests/site"


def titles_found(site, queries):
    command = ["node", FOLDER / "search.mjs", site / "search/entries.json"]
    done = subprocess.run(
        command, input="\n".join(queries), capture_output=True, encoding="utf-8", check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def ranks(site, file):
    """Each query, with the place of its first right result, or None."""
    lines = [
        line for line in file.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#")
    ]
    wanted = dict(line.lower().split(" | ") for line in lines)

    def rank(answers, titles):
        right = (any(words in title.lower() for words in answers.split(" / ")) for title in titles)
        return next((place for place, is_right in enumerate(right, 1) if is_right), None)

    return dict(zip(wanted, map(rank, wanted.values(), titles_found(site, wanted)), strict=True))


def share_within(ranked, places):
    return sum(rank is not None and rank <= places for rank in ranked.values()) / len(ranked)
