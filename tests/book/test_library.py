import subprocess
import sys

import pytest

from cornerman.library import Problems, load_rules


@pytest.mark.slow
def test_it_gives_the_books_rulings_then_the_houses_then_the_callers(house_file):
    def hurts(**options):
        return load_rules("topsecret", **options).readings.failed_escape_hurts

    assert hurts() is False
    assert hurts(house_rules=str(house_file)) is True
    assert hurts(house_rules=house_file, readings={"failed_escape_hurts": False}) is False


def test_a_bad_argument_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"“gurp” is not a game\. The nearest is “gurps”"):
        load_rules("gurp")
    with pytest.raises(ValueError, match="The nearest is “failed_escape_hurts”"):
        load_rules("topsecret", readings={"failed_escape_hurt": True})
    with pytest.raises(Problems, match=r"none\.yml: cannot be read"):
        load_rules("gurps", house_rules=tmp_path / "none.yml")


def test_a_program_may_have_its_own_package_named_calculators(tmp_path):
    (tmp_path / "calculators.py").write_text("OWNER = 'the bot'")
    program = (
        "from cornerman.library import load_rules\n"
        "from cornerman.games.gurps.model.rolls import success_roll\n"
        "ways = success_roll(load_rules('gurps'), 10).ways_to_succeed\n"
        "import calculators\n"
        "print(ways, calculators.OWNER)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "108 the bot\n", done.stderr
