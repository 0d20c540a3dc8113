import json
import shutil

import pytest

from cornerman.book import Problems, load_book
from cornerman.kit import Rules, unofficial

STOMP = """\
title: Stomp
section: techniques
summary: Stamp on a foe.
numbers: {bonus: 5}
outcomes:
  success: The foe takes **{{ bonus }}** more; see [[disarm]].
  failure: You {% if readings.stomp_standing %}stumble{% else %}miss{% endif %}.
rulings:
  - {id: boots, question: "Do boots help?", ruling: "Yes, by {{ bonus }}.", why: Weight.}
  - id: prone
    question: Must the foe be down?
    ruling: "Yes."
    why: Reach.
    other: You may stomp on a standing foe.
    switch: stomp_standing
  - {question: "Is it fair?", ruling: "No.", why: Never cited.}
"""


@pytest.fixture
def data_of(rules_folder):
    shutil.rmtree(rules_folder / "gurps")

    def load(rule=STOMP, house=""):
        (rules_folder / "topsecret/stomp.yml").write_text(rule)
        (house_file := rules_folder.parent / "house.yml").write_text(house)
        return json.loads(json.dumps(load_book(rules_folder, house_file).games["topsecret"].data))

    return load


def test_a_ruling_and_an_outcome_are_plain_text(data_of):
    data = data_of()
    stomp = Rules("topsecret", data).stomp
    assert stomp.outcome.success == "The foe takes 5 more; see Disarm."
    note = unofficial(stomp.ruling.boots)
    assert (note.text, note.rule) == ("Ruling (unofficial): Do boots help? Yes, by 5.", stomp)
    assert "Is it fair?" not in str(data)


@pytest.mark.parametrize(
    ("house", "readings", "switched"),
    [
        ("", None, False),
        ("", {"stomp_standing": True}, True),
        ("rulings: {stomp_standing: true}", None, True),
        ("rulings: {stomp_standing: true}", {"stomp_standing": False}, False),
    ],
)
def test_a_ruling_follows_its_switch_or_else_the_house(data_of, house, readings, switched):
    rules = Rules("topsecret", data_of(house=house), readings)
    ruling = rules.stomp.ruling.prone
    assert rules.readings.stomp_standing is ruling.switched is switched
    assert ruling.text == ("You may stomp on a standing foe." if switched else "Yes.")
    assert rules.stomp.outcome.failure == ("You stumble." if switched else "You miss.")
    assert "unofficial" in unofficial(ruling).text


def test_a_number_may_be_named_ruling_or_outcome(data_of):
    stomp = Rules("topsecret", data_of(STOMP.replace("bonus: 5", "bonus: 5, ruling: 2, outcome: 3"))).stomp
    assert (stomp.ruling + 1, stomp.outcome) == (3, 3)
    assert stomp.ruling.boots.text == "Yes, by 5."


def test_two_rulings_of_a_rule_cannot_share_an_id(data_of):
    with pytest.raises(Problems, match=r"stomp\.yml:10: rulings\.2\.id: is already the id"):
        data_of(STOMP.replace("id: prone", "id: boots"))
