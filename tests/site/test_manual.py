"""The manual's examples, followed to the letter."""

import json
import os
import re
import shutil

from cornerman.book.check import checked_book
from harness.site import REPOSITORY, cornerman


def code_blocks(page, language):
    text = (REPOSITORY / "docs/manual" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_one_file_adds_a_rule_and_one_a_calculator(tmp_path):
    checkout = shutil.copytree(
        REPOSITORY, tmp_path / "checkout", ignore=shutil.ignore_patterns(".*", "node_modules")
    )
    (checkout / "rules_data/gurps/sure-footing.yml").write_text("".join(code_blocks("adding.md", "yaml")))
    (checkout / "calculators/gurps/sure_footing.py").write_text(code_blocks("adding.md", "python")[0])
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(checkout / "scripts")}}

    answer = cornerman(*code_blocks("adding.md", "sh")[0].split()[1:], "--json", **options)
    assert json.loads(answer.stdout)["values"]["parry"] == 12
    built = cornerman("build", **options)
    assert built.returncode == 0, built.stderr
    for page in ("gurps/sure-footing", "calculators/gurps/sure-footing"):
        assert "Parry on 11 or less" in (tmp_path / "site" / page / "index.html").read_text(encoding="utf-8")


def test_the_sample_house_rules_load(tmp_path):
    (tmp_path / "house.yml").write_text(code_blocks("house-rules.md", "yaml")[0])
    assert len(checked_book(house_rules=tmp_path / "house.yml").house.changes) == 3
