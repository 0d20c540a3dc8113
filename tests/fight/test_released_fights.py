"""Fights that release 1.1.0 saved open as they stood, and can be undone and played on.

release_1_1/README.md says how they were made. Only the page's own requests are used here, so that the model
is free to change.
"""

import json
import lzma
import os
import re
from html import unescape
from pathlib import Path

import pytest

from cornerman.kit.browser import Bridge

RECORDED = Path(__file__).with_name("release_1_1")
FIGHTS = list(map(json.loads, lzma.decompress((RECORDED / "fights.jsonl.xz").read_bytes()).splitlines()))
EVERY_TAP = bool(os.environ.get("EVERY_TAP"))
"""Undoes every fight to its start, which takes minutes."""
UNDONE_TO_THE_START = ("a slow fighter joins at the top of round 2", "Grapple and Strike", "Hard to Kill")
each_fight = pytest.mark.parametrize("fight", FIGHTS, ids=[each["name"] for each in FIGHTS])


class Page:
    def __init__(self, bridge, fight):
        self.bridge, self.numbers = bridge, fight["numbers"]
        self.form = dict(fight["form"])

    def ask(self, ask, **request):
        request = {"ask": ask, "calculator": "gurps/fight", "numbers": self.numbers, **request}
        reply = json.loads(self.bridge(json.dumps(request)))
        assert "faults" not in reply, reply
        return reply

    def move(self, do, **move):
        staged = self.ask("stage", form=self.form, move={"do": do, **move})["staged"]
        self.form |= staged["inputs"] or {}
        return staged

    def values(self):
        form = {name: text for name, text in self.form.items() if name != "undone"}
        return self.ask("answer", form=form)["values"]


@pytest.fixture(scope="module")
def bridge(book):
    return Bridge(json.dumps({"gurps": book.games["gurps"].data}), "/")


def text_of(html):
    return " ".join(unescape(re.sub("<[^>]+>", "", html)).split())


def assert_as_it_stood(page, shown):
    staged, values = page.move("copy"), page.values()
    assert staged["copy"].split("\n") == values["log"] == shown["log"]
    assert staged["is_over"] == shown["is_over"]
    for name in ("round", "winner", "waiting_for"):
        assert values[name] == shown[name], name
    # The choice that is suggested may get better, but a roll that is wanted must be the same.
    if values["next_step"] is None:
        assert shown["headline"] in text_of(staged["parts"]["answer"])
        assert (values["next_roll"], values["next_target"]) == (shown["next_roll"], shown["next_target"])
        assert staged["next"] == shown["next"]
    for now, then in zip(values["fighters"], shown["fighters"], strict=True):
        # The conditions spell out FP, posture, stun and shock.
        for name in ("number", "name", "side", "hp", "status", "conditions"):
            assert now[name] == then[name], name


@pytest.mark.sweep
@each_fight
def test_it_opens_as_it_stood(bridge, fight):
    assert_as_it_stood(Page(bridge, fight), fight["shown"])


@pytest.mark.slow
@each_fight
def test_it_undoes_and_redoes(bridge, fight):
    page, hps = Page(bridge, fight), [[], *fight["hp_after_each_tap"]]
    taps = fight["form"]["steps"].count("\n")
    goes_to_the_start = EVERY_TAP or fight["name"] in UNDONE_TO_THE_START
    left = range(0 if goes_to_the_start else max(taps - 3, 0), taps)
    for count in reversed(left):
        page.move("undo")
        if EVERY_TAP or count == left[0] or hps[count] != hps[count + 1]:
            assert page.values()["hp"] == hps[count]
    for _ in left:
        page.move("redo")
    assert_as_it_stood(page, fight["shown"])
    for hp in hps[taps + 1 :]:
        page.move("redo")
        assert page.values()["hp"] == hp


@pytest.mark.slow
@each_fight
def test_it_plays_on_and_comes_back(bridge, fight):
    page, shown = Page(bridge, fight), fight["shown"]
    taps, staged = 1, page.move("type_in", fields={"name": "Latecomer", "side": "Green", "armed": "true"})
    while taps < 4 and staged["next"]:
        needs_a_figure = re.search("type the total|Type the HP", staged["parts"]["prompt"])
        staged, taps = page.move("next", total="3" if needs_a_figure else ""), taps + 1
    values = page.values()
    assert values["steps"] >= shown["steps"] + taps
    assert values["log"][: len(shown["log"]) - 1] == shown["log"][:-1]
    for _ in range(taps):
        page.move("undo")
    assert_as_it_stood(page, shown)
