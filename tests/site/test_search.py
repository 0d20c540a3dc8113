import json
import re

import pytest

from cornerman.book import Problems, load_book
from cornerman.site.search import search_index
from harness.queries import FOLDER, answers_in, ranks, results, share_within


@pytest.fixture(scope="module")
def index(book, tmp_path_factory):
    path = tmp_path_factory.mktemp("search") / "entries.json"
    path.write_bytes(search_index(book))
    return path


def firsts(index, queries, **request):
    return [found[0] for found in results(index, queries, **request)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "first", "top_three"),
    [
        ("queries.txt", 0.93, 0.98),
        ("queries-held-out.txt", 0.9, 0.97),
        ("queries-held-out-moves.txt", 0.93, 0.97),
    ],
)
def test_realistic_queries_find_their_page(index, file, first, top_three):
    ranked = ranks(index, FOLDER / file)
    assert share_within(ranked, 1) >= first
    assert share_within(ranked, 3) >= top_three


# The second was written blind, and by chance has 70 of the tuned queries, such as "elbow".
@pytest.mark.parametrize(
    ("file", "shared"), [("queries-held-out.txt", 0), ("queries-held-out-moves.txt", 70)]
)
def test_no_held_out_query_is_added_to_those_tuned_on(file, shared):
    assert len(answers_in(FOLDER / "queries.txt").keys() & answers_in(FOLDER / file).keys()) == shared


def test_each_kind_of_slip_is_forgiven(index):
    wanted = {
        "ripsote": "Riposte",
        "rispote": "Riposte",
        "ripostes": "Riposte",
        "dogde": "Dodge",
        "kickung": "Kicking",
        "eiposte": "Riposte",
        "ar mlock": "Arm Lock",
        "kee strike": "Knee Strike",
        "rapid st": "Rapid Strike",
        "tlgrphc": "Telegraphic Attack",
        "decep": "Deceptive Attack",
        "all out defence": "All-Out Defense",
        "alloutattack": "All-Out Attack",
        "aoa": "All-Out Attack",
        "chokehold": "Choke Hold",
        "two fers": "Twofers",
        "MA 80": "Combinations",
        "b.344": "Success Rolls and Criticals",
        "page 80": "Combinations",
        "which options combine": "What combines in GURPS",
        "chart": "What combines in GURPS",
    }
    assert [each["title"] for each in firsts(index, wanted)] == list(wanted.values())


@pytest.mark.slow
def test_every_rule_calculator_and_topic_is_found_first_by_its_own_title(index):
    entries = json.loads(index.read_bytes())["entries"]
    for game in ("gurps", "topsecret"):
        titles = [e["title"] for e in entries if e["game"] == game and e["kind"] not in ("part", "page")]
        assert [each["title"] for each in firsts(index, titles, only=game)] == titles


def test_the_fights_features_are_found_by_name(index):
    wanted = {
        "standing orders": "manual/fight/#foes-that-play-themselves",
        "parties": "manual/fight/#parties-and-encounters",
        "add a condition": "manual/fight/#stat-blocks-and-conditions",
        "what should i do": "manual/fight/#what-should-i-do",
        "encounter odds": "calculators/gurps/encounter/",
    }
    assert [each["address"] for each in firsts(index, wanted)] == list(wanted.values())


def test_face_and_facing_are_told_apart(index):
    face, facing = firsts(index, ["face", "facing"])
    assert (face["title"], facing["title"]) == ("Face", "Facing")
    assert face["figures"][0] == ["To hit", "−5; from behind, −7"]


def test_the_game_comes_from_the_filter_the_query_or_the_page(index):
    def game(query, **request):
        return firsts(index, [query], **request)[0]["game"]

    assert [game("feint"), game("ts feint"), game("feint", near="topsecret")] == ["gurps", *["topsecret"] * 2]
    assert firsts(index, ["tackle"])[0]["title"] == "Slam", "a rule beats a topic that is not covered"
    assert game("gurps feint", near="topsecret") == "gurps"
    (found,) = results(index, ["damage"], only="topsecret")
    assert {each["game"] for each in found} == {"topsecret"}
    assert game("riposte", only="topsecret") == "gurps"


def test_a_topic_that_is_not_covered_gives_its_page(index):
    (topic,) = firsts(index, ["horseback"])
    assert (topic["title"], topic["kind"]) == ("Mounted combat", "topic")
    assert topic["summary"] == "GURPS Basic Set, 4th edition, p. 396"


def test_a_topic_must_cite_one_of_the_games_books(rules_folder):
    about = rules_folder / "gurps/_game.yml"
    about.write_text(about.read_text(encoding="utf-8").replace("[B396]", "[Q396]"), encoding="utf-8")
    with pytest.raises(Problems, match="Mounted combat"):
        load_book(rules_folder)


def test_figures_follow_the_players_rulings_and_then_the_houses(index, tmp_path):
    def rounding(index, **readings):
        summary = firsts(index, ["quarter check"], readings={"topsecret": readings})[0]["summary"]
        return re.search(r"rounded (\w+)", summary)[1]

    house, house_index = tmp_path / "house.yml", tmp_path / "entries.json"
    house.write_text("rulings: {fractions_round_down: true}")
    house_index.write_bytes(search_index(load_book(house_rules=house)))
    assert [rounding(index), rounding(index, fractions_round_down=True)] == ["up", "down"]
    assert [rounding(house_index), rounding(house_index, fractions_round_down=False)] == ["down", "up"]


def test_a_result_shows_the_row_of_a_table_that_was_asked_for(index):
    swing, in_a_range, bare, jaw, kneeling = firsts(
        index, ["st 13 swing", "swing st28", "swing damage", "jaw penalty", "kneeling"]
    )
    assert swing["figures"] == [["Swing by ST, 13", "2d−1"]]
    assert in_a_range["figures"] == [["Swing by ST, 27-28", "5d+1"]]
    assert bare["figures"] == []
    assert jaw["figures"][0] == ["Penalty to hit, Jaw", "−6"]
    assert kneeling["figures"][0] == ["Penalties by posture, Kneeling", "Attack −2, Defense −2"]


def test_a_common_weapon_is_found_with_its_own_line(index):
    (found,) = firsts(index, ["shortsword damage"])
    assert found["title"] == "Common Melee Weapons"
    name, line = found["figures"][0]
    assert name.startswith("Shortsword")
    assert "sw\u00a0cut" in line


def test_symbols_and_nonsense_find_nothing(index):
    assert results(index, ["*(\\", "zzqqzzqq", "", "__proto__", "q" * 9999]) == [[]] * 5
    # Every JavaScript object has this key. Here it is only a slip for "construct".
    assert firsts(index, ["constructor"])[0]["title"] == "Injury Tolerance"
