"""A scene's page, through the requests that it makes of Python."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from calculators.topsecret.running.script import EXAMPLE
from cornerman.kit.browser import Bridge
from cornerman.kit.fights import director
from harness.fight_page import Page

SAVED = Path(__file__).with_name("scene-version-1.txt")


class ScenePage(Page):
    calculator = "topsecret/scene"

    def choose(self, technique, **fields):
        choices = map(json.loads, self.part("turn").choices)
        wanted = {"technique": technique, **fields}.items()
        return {"choice": json.dumps(next(each for each in choices if each.items() >= wanted))}


@pytest.fixture
def data(book):
    return deepcopy(book.games["topsecret"].data)


def page_of(data, steps=EXAMPLE):
    return ScenePage(Bridge(json.dumps({"topsecret": data}), "/"), steps)


def test_the_menu_gives_each_target_and_chance_or_why_not(data):
    page = page_of(data)
    assert "IncapacitateTarget 55" in page.part("turn").text
    page.move("next", page.choose("meditation"), total="20")
    assert "MeditationOriental Martial Arts only" in page.part("turn").text
    assert "DisarmNot with Basic Melee" in page.part("turn").text
    assert "Meditation +10" in page.part("roster").text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_control_that_is_drawn_can_be_used(data, monkeypatch, seed):
    random, page = Random(seed), page_of(data, f"{EXAMPLE}; Blue: operative")
    monkeypatch.setattr(
        director,
        "random_total",
        lambda dice, _: random.choice([dice.least, random.randint(dice.least, dice.most)]),
    )
    for _ in range(40):
        view = {}
        for _ in range(2):
            choices = [each for each in page.look(**view).part("turn").choices if '"end"' not in each]
            view = {"choice": random.choice(choices)} if choices else view
        if not page.staged["next"]:
            break
        moves = page.look(**view).part("turn").moves
        move = random.choice(moves) if moves and random.random() < 0.3 else {"do": "next"}
        total = "4" if page.staged["next"] == "No damage" else ""
        assert not page.ask(
            move=move | {"total": total} if move["do"] == "next" else move | {"fields": {"by": "-5"}},
            view=view,
        ).refusal
    reopened = page_of(data, page.form["steps"])
    assert (reopened.part("roster").text, reopened.log) == (page.look().part("roster").text, page.log)
    for opens, _ in random.sample(page.look().part("log").views[:-1], 4) + page.part("roster").views:
        editor = page.look(**opens).part("editor")
        for move in editor.moves:
            fields = editor.fields | ({} if move["do"] == "change" else {"amount": "3", "text": "Drugged"})
            fields = {name: text or "1" if name == "total" else text for name, text in fields.items()}
            assert not ScenePage(page.bridge, page.form["steps"]).move(**move, fields=fields).refusal


def test_a_mended_roll_reaches_the_later_targets_and_undo_takes_it_back(data):
    page = page_of(data, "Blue: operative; Red: sentry")
    page.move("next", page.choose("meditation"), total="80").type(90).type(88)
    assert "88 to hit, against 75: Failure" in page.log
    page.move("change", step=4, fields={"total": "20"})
    assert "88 to hit, against 85 (Style skill 75; Meditation's attack bonus +10)" in page.log
    assert "against 75" in page.move("undo").log
    assert "against 85" in page.move("redo").log


def test_the_gm_sets_an_outcome_adjusts_a_roll_and_adds_a_condition(data):
    page = page_of(data)
    page.move("afflict", who=1, fields={"kind": "own", "text": "<b>Drugged", "amount": "−15", "turns": "1"})
    assert "60 or less" in page.part("prompt").text
    assert "<b>Drugged −15" in page.part("roster").text
    page.move("set", page.choose("weapon"), outcome="success").move("modify", fields={"by": "+20"})
    assert "second attack: 46 or less" in page.part("prompt").text
    page.type(46, 3, 2)
    assert "5 bruise" in page.part("roster").text
    assert "Drugged" not in page.part("roster").text


def test_a_scene_saved_as_version_1_opens_as_it_stood_under_other_numbers(data):
    data["rules"]["choke-hold"]["numbers"]["grab_penalty"] = -60
    page = page_of(data, SAVED.read_text(encoding="utf-8"))
    assert "to grab, against 60" in page.log
    assert "Sentry 46/50 CON" in page.part("roster").text
    assert "to escape: 04 or less" in page.part("prompt").text


@pytest.mark.parametrize(
    ("old", "new", "why"), [('"version":1', '"version":2', "later version"), ('"id":2', '"id":9', "damaged")]
)
def test_a_scene_that_cannot_be_opened_says_why(data, old, new, why):
    assert why in page_of(data, SAVED.read_text(encoding="utf-8").replace(old, new)).refusal
