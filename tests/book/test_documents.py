"""Any YAML file: text that needs quotes, and more faults than anyone would read."""

from io import BytesIO

import pytest

from cornerman.book import Problems, load_book, problems
from cornerman.book.documents import parse_document
from cornerman.book.house_file import read_house_rules


@pytest.fixture
def house_rules(ready_book):
    return lambda text, encoding="utf-8": read_house_rules(
        parse_document(BytesIO(text.encode(encoding)), "house.yml"), ready_book
    )


def refusal(read, *arguments):
    with pytest.raises(Problems) as raised:
        read(*arguments)
    return str(raised.value)


@pytest.mark.parametrize(
    ("name", "quoted"),
    [
        *(
            (name, f'"{name}"')
            for name in ("Us: the sequel", "Us:", "[GM] table", "*Stars*", "@home", "'Tis us")
        ),
        ('"Iron" Mike\'s', "'\"Iron\" Mike''s'"),
    ],
)
def test_text_that_needs_quotes_is_refused_with_a_cure_that_works(house_rules, name, quoted):
    told = refusal(house_rules, f"format: 1\nname: {name}\nrulings:\n")
    assert told.startswith("house.yml:2: ")
    assert "quotes around it" in told
    assert quoted in told
    assert house_rules(f"name: {quoted}").name == name


@pytest.mark.parametrize("name", ["{{ us }} too", "*us"])
def test_text_that_yaml_takes_for_something_else_is_refused(house_rules, name):
    assert "quotes around" in refusal(house_rules, f"name: {name}")


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("Table #2", "Table"),
        ("table # 2", "table"),
        ("Thursday #ours", "Thursday"),
        ("#1 Dojo", ""),
        ("🥋 Café #2", "🥋 Café"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_that_is_cut_short_opens_with_a_cure_that_works(house_rules, caplog, name, read, encoding):
    assert house_rules(f"format: 1\r\nname: {name}\r\n", encoding).name == read
    assert house_rules(f'name: "{name}"').name == name
    [warning] = caplog.messages
    assert warning.startswith("Warning: house.yml:2: name: is cut short")
    assert f'"{name}"' in warning


@pytest.mark.parametrize("name", ["&Friends", "!Bang Club", "[GM]", "{GM}"])
def test_a_name_that_yaml_garbles_opens_with_a_warning(house_rules, caplog, name):
    assert house_rules(f"name: {name}\nturn_off: gurps/riposte").turned_off == {"gurps/riposte"}
    [warning] = caplog.messages
    assert "house.yml:1: name: " in warning
    assert "quotes around it" in warning


def test_comments_are_still_comments(house_rules, caplog):
    house = house_rules(
        "name: C# club # 2 tables\n"
        "numbers: #1 change\n"
        "  gurps/riposte:\n"
        "    lowest_parry: 7 #8 in the book\n"
        "  topsecret/choke-hold:\n"
        "    weak_damage: 1d4 #1d6 before\n"
        "rulings:\n"
        "  failed_escape_hurts: Yes #agreed\n"
        "turn_off:\n"
        "  - GURPS/Riposte #nobody liked it\n"
    )
    assert (house.name, len(house.changes), house.turned_off) == ("C# club", 2, {"gurps/riposte"})
    assert not caplog.messages


def test_cut_prose_is_warned_of_once_and_the_rules_that_ship_have_none(rules_folder, house_file, caplog):
    (rules_folder / "gurps/stomp.yml").write_text("title: Stomp\nsection: tactics\nsummary: See table #3.\n")
    assert load_book(rules_folder, house_file).games["gurps"].rules["stomp"].summary == "See table"
    [warning] = caplog.messages
    assert "stomp.yml:3: summary: is cut short" in warning


def test_a_control_character_is_named(house_rules):
    told = refusal(house_rules, "format: 1\nname: \x1b[2J")
    assert told == r"house.yml:2: holds the control character \x1b. Remove it."


@pytest.fixture
def searches(monkeypatch):
    """Each search for the nearest name, which is the slow part of a refusal."""
    made, search = [], problems.get_close_matches
    monkeypatch.setattr(problems, "get_close_matches", lambda *a, **k: made.append(a) or search(*a, **k))
    return made


@pytest.mark.parametrize(
    ("heading", "line"),
    [("format: 1", "key{}: 1"), ("numbers:", "  gurps/rule{}: {{}}"), ("turn_off:", "- gurps/rule{}")],
)
def test_of_thousands_of_faults_only_the_first_few_are_worded(house_rules, searches, heading, line):
    told = refusal(house_rules, "\n".join([heading, *map(line.format, range(2000))])).splitlines()
    assert [each.split(":")[1] for each in told[:-1]] == [str(number) for number in range(2, 12)]
    assert told[-1] == "house.yml: and 1,990 more."
    assert len(searches) == 10


def test_one_files_many_faults_do_not_hide_anothers(rules_folder, searches):
    links = ", ".join(f"rule{number}" for number in range(2000))
    (rules_folder / "gurps/a.yml").write_text(f"title: A\nsection: tactics\nsummary: A.\nrelated: [{links}]")
    (rules_folder / "gurps/b.yml").write_text("title: B\nsection: tactics")
    told = refusal(load_book, rules_folder).splitlines()
    assert told[10:] == [
        "rules_data/gurps/a.yml: and 1,990 more.",
        "rules_data/gurps/b.yml: summary: is missing.",
    ]
    assert len(searches) == 10


def test_a_file_of_too_many_values_is_not_read_to_its_end(house_rules):
    assert "more than the limit of 20,000 values" in refusal(house_rules, "turn_off: [" + "a," * 400_000)
