"""The manual's examples, followed to the letter."""

import json

import pytest

from cornerman.book.check import checked_book
from cornerman.book.models import Example, GameFile, NumberTable, Relation, Rule, Ruling, Section
from harness.manual import MANUAL, code_blocks, copy_checkout


def test_one_file_adds_a_rule_and_one_a_calculator(tmp_path):
    page = MANUAL / "adding.md"
    checkout, run = copy_checkout(tmp_path)
    (checkout / "rules_data/gurps/sure-footing.yml").write_text("".join(code_blocks(page, "yaml")))
    (checkout / "calculators/gurps/sure_footing.py").write_text(code_blocks(page, "python")[0])
    assert json.loads(run(f"{code_blocks(page, 'sh')[0]} --json"))["values"]["parry"] == 12
    run("cornerman build")
    for built in ("gurps/sure-footing", "calculators/gurps/sure-footing"):
        assert "Parry on 11 or less" in (checkout / "site" / built / "index.html").read_text(encoding="utf-8")


def test_the_sample_house_rules_load(tmp_path):
    (tmp_path / "house.yml").write_text(code_blocks(MANUAL / "house-rules.md", "yaml")[0])
    assert len(checked_book(house_rules=tmp_path / "house.yml").house.changes) == 3


@pytest.mark.parametrize(
    ("page", "model"),
    [
        *(("rule-files.md", each) for each in (Rule, NumberTable, Relation, Ruling, Example)),
        *(("new-game.md", each) for each in (GameFile, Section)),
    ],
)
def test_every_key_is_documented_and_the_required_ones_are_bold(page, model):
    text = (MANUAL / page).read_text(encoding="utf-8")
    for key, field in model.model_fields.items():
        assert (f"**`{key}`**" if field.is_required() else f"`{key}`") in text
