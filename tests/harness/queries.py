"""Scores the site's search on a file of `query | a right answer / another`.

An answer is words in a result's title, or a part of its address.
"""

import json
import subprocess

from .site import REPOSITORY

FOLDER = REPOSITORY / "tests/site"


def results(index, queries, **request):
    """For each query, what it finds in this index file."""
    requests = json.dumps([{"query": query, **request} for query in queries])
    command = ["node", FOLDER / "search.mjs", index]
    done = subprocess.run(command, input=requests, capture_output=True, encoding="utf-8", check=True)
    return json.loads(done.stdout)


def answers_in(file):
    lines = file.read_text(encoding="utf-8").splitlines()
    pairs = (line.split(" | ") for line in lines if line and not line.startswith("#"))
    return {query: answers.lower().split(" / ") for query, answers in pairs}


def ranks(index, file):
    """Each query, with the place of its first right result, or None."""
    wanted = answers_in(file)

    def rank(answers, found):
        right = (any(a in each["title"].lower() or a in each["address"] for a in answers) for each in found)
        return next((place for place, is_right in enumerate(right, 1) if is_right), None)

    return dict(zip(wanted, map(rank, wanted.values(), results(index, wanted)), strict=True))


def share_within(ranked, places):
    return sum(rank is not None and rank <= places for rank in ranked.values()) / len(ranked)
