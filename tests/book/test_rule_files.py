import shutil

import pytest

from calculators.gurps.model.play import read_play
from cornerman.book import Problems, load_book
from cornerman.book.check import checked_book
from cornerman.kit import Refusal, Rules
from harness.site import cornerman

RULE = "title: Stomp\nsection: tactics\nsummary: Stamp on a foe.\n"


def problems_in(folder):
    with pytest.raises(Problems) as raised:
        checked_book(folder)
    return [str(problem) for problem in raised.value.problems]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("alaises: [tread]", "alaises: is not a known key. The nearest is “aliases”."),
        (
            "parts: [{title: A, summary: B, glanse: {}}]",
            "parts.1.glanse: is not a known key. The nearest is “glance”.",
        ),
        ("title: Again", "title: is given twice; it is also on line 1."),
        ("text:", "text: is empty."),
        ("steps: Just one", "steps: must be a list."),
        ("numbers: {bonus: lots}", "numbers.bonus: must be a whole number"),
        ("numbers: {title: 1}", "numbers.title: is a reserved word"),
        ("numbers: {bonus: 1}", "numbers.bonus: is read by no prose and no calculator."),
        ("related: [disam]", "related.1: “disam” is not a rule of this game. The nearest is “disarm”."),
        ("text: See [[disam]].", "text: “disam” is not a rule of this game."),
        ("text: See [[choke-hold#feer]].", "text: “feer” is not a part of choke-hold."),
        ("text: See [this](../nowhere/).", "text: has a broken link"),
        ("text: It is {{ bonus }}.", "text: “bonus” is not under numbers."),
        ("text: It is {{ rules.disam.penalty }}.", "text: “disam” is not a rule of this game."),
        ("text: A{% if readings.failed %}B{% endif %}", "text: “failed” is not a ruling's switch."),
        ("text: It is {{ 1 // 0 }}.", "text: has a broken template: integer division"),
        ("text: It is {{ bonus.", "text: has a broken template"),
        (
            "text: It is {{ rules.disarm.penality|signed }}.",
            "text: “penality” is not a number of disarm. The nearest is “penalty”.",
        ),
        ("pages: [XY12]", "pages.1: “XY” is not one of the game's books."),
        (
            "catalog: {columns: {st: {pattern: '[0-9]+', like: '10'}}, rows: {Axe: {st: [9, lots]}}}",
            "catalog: gives “Axe” the st “lots”, which must be like “10”.",
        ),
        (
            "catalog: {columns: {st: {pattern: '[0-9]+', like: '10'}}, rows: {Axe: {ts: 9}}}",
            "catalog: must give “Axe” these and no others: st.",
        ),
        ("format: 2", "format: must be 1."),
        ("rulings: [{question: Q, ruling: R, why: W, other: O}]", "rulings.1: needs both"),
        (
            "rulings: [{question: Q, ruling: R, why: W, other: O, switch: s}]",
            "rulings.1.switch: is read by no calculator",
        ),
        ("text: a: b", "is not valid YAML"),
        ("text: " + "[" * 100, "is nested deeper than the limit of 20"),
        ("text: *elsewhere", "uses a YAML alias"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_reported_with_its_file_line_and_key(rules_folder, line, told):
    shutil.rmtree(rules_folder / "gurps")  # The smaller game is much quicker to check.
    (rules_folder / "topsecret/stomp.yml").write_text(f"{RULE.replace('tactics', 'basics')}{line}\n")
    [problem] = problems_in(rules_folder)
    assert problem.startswith(f"rules_data/topsecret/stomp.yml:4: {told}")


@pytest.mark.parametrize("command", ["check", "build"])
@pytest.mark.slow
def test_every_fault_is_reported_at_once_and_without_a_traceback(rules_folder, command):
    (rules_folder / "gurps/stomp.yml").write_text(f"{RULE}colour: red\ntext: '{{{{ x }}}}'\nrelated: [y]\n")
    edit(rules_folder / "topsecret/feint.yml", "section:", "sektion:")
    done = cornerman(command, "--rules", rules_folder, cwd=rules_folder.parent)
    assert done.returncode == 1
    for told in (
        "stomp.yml:4: colour",
        "stomp.yml:5: text",
        "stomp.yml:6: related.1",
        "feint.yml",
        "sektion",
    ):
        assert told in done.stderr
    assert "Traceback" not in done.stderr
    assert not (rules_folder.parent / "site").exists()


@pytest.mark.slow
def test_a_file_saved_on_windows_with_typeset_numbers_loads(rules_folder):
    text = f"\ufeff{RULE}\nnumbers:\n  penalty: –4\naliases: [no]\ntext: At {{{{ penalty|signed }}}}.\n"
    (rules_folder / "gurps/stomp.yml").write_bytes(text.replace("\n", "\r\n").encode())
    rule = checked_book(rules_folder).games["gurps"].rules["stomp"]
    assert (rule.numbers, rule.aliases, rule.text) == ({"penalty": -4}, ["no"], "At −4.")


def test_a_table_row_may_share_its_name_with_a_method_of_dict(rules_folder):
    text = RULE + "numbers: {penalty: {items: -2}}\ntext: At {{ penalty.items }}.\n"
    (rules_folder / "gurps/stomp.yml").write_text(text)
    assert load_book(rules_folder).games["gurps"].rules["stomp"].text == "At −2."


def test_a_file_that_cannot_be_read_is_the_only_one_blamed(rules_folder):
    edit(rules_folder / "gurps/untrained-fighters.yml", "\nsection:", "\n\tsection:")
    edit(rules_folder / "topsecret/disarm.yml", "\nsection:", "\n\tsection:")
    files = [problem.partition(":")[0] for problem in problems_in(rules_folder)]
    assert files == ["rules_data/gurps/untrained-fighters.yml", "rules_data/topsecret/disarm.yml"]


def test_a_misplaced_file_is_not_passed_over(rules_folder):
    (rules_folder / "gurps/stomp.yaml").write_text(RULE)
    assert problems_in(rules_folder)[0].startswith("rules_data/gurps/stomp.yaml: is not where a rule goes")


def test_a_number_that_a_calculator_reads_keeps_its_kind(rules_folder):
    edit(rules_folder / "gurps/riposte.yml", "lowest_parry: 8", "lowest_parry: 2d6")
    told = "numbers.lowest_parry: must be a whole number, as it is in the book."
    assert any(
        each.startswith("rules_data/gurps/riposte.yml:") and told in each
        for each in problems_in(rules_folder)
    )


@pytest.mark.slow
def test_changing_a_number_changes_the_prose_and_the_answer_and_fails_the_example(rules_folder):
    edit(rules_folder / "gurps/riposte.yml", "lowest_parry: 8", "lowest_parry: 5")
    book = load_book(rules_folder)
    assert "down to 5" in " ".join(book.games["gurps"].rules["riposte"].glance.values())
    assert book.engines["gurps/riposte"].answer({"skill": 16, "penalty": 0}).result.values["max_penalty"] == 6
    [problem] = problems_in(rules_folder)
    assert "examples.1.expect.max_penalty: expects 4, but gurps/riposte gives 7." in problem


def test_calculators_enforce_the_relations_that_the_chart_shows(rules_folder):
    edit(
        rules_folder / "gurps/riposte.yml", "feint:\n    verdict: allowed", "feint:\n    verdict: No benefit"
    )
    book = load_book(rules_folder)
    assert book.games["gurps"].relations["feint"]["riposte"].verdict == "no_benefit"
    values = book.engines["gurps/riposte"].answer({"skill": 16, "penalty": 2, "feint": 3}).result.values
    assert values["foe_parry"] == -2


@pytest.mark.parametrize(
    ("play", "numbers", "told"),
    [
        ({"shape": "flourish"}, {}, "play.shape must be one of strike"),
        ({"shape": "ram"}, {}, "only for one of its “moves”"),
        ({"moves": ["trip"]}, {}, "needs a name and a “shape”"),
        ({"moves": {"trip": {"shape": "strike"}}}, {}, "only a technique can have"),
        ({"moves": {"trip": {"shape": "contest"}}}, {}, "needs a “contest”"),
        ({"shape": "strike", "use": "foot"}, {}, "“use”"),
        ({"shape": "strike"}, {"default": {"karate": -1}, "damge": 1}, "“damge”"),
        ({"shape": "strike"}, {"damage": 1}, "needs a “default”"),
        ({"shape": "contest"}, {"default": {"st": 0}}, "needs a “contest”"),
    ],
)
def test_a_technique_that_cannot_be_played_is_refused(book, play, numbers, told):
    data = book.games["gurps"].data
    rules = Rules("gurps", data | {"rules": {"sweep": data["rules"]["sweep"] | {"numbers": numbers}}})
    with pytest.raises(Refusal, match=told):
        read_play(rules, rules.sweep, play)
