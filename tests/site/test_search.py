import pytest

from harness.queries import FOLDER, ranks, share_within, titles_found


@pytest.mark.parametrize("file", ["queries.txt", "queries-held-out.txt"])
def test_realistic_queries_find_their_rule(site, file):
    ranked = ranks(site, FOLDER / file)
    assert share_within(ranked, 1) >= 0.8
    assert share_within(ranked, 3) >= 0.9


def test_each_kind_of_slip_is_forgiven(site):
    wanted = {
        "ripsote": "Riposte",
        "ripostes": "Riposte",
        "all out defence": "All-Out Defense",
        "aoa": "All-Out Attack",
        "chokehold": "Choke Hold",
        "two fers": "Twofers",
        "MA 80": "Combinations",
        "b.344": "Success Rolls and Criticals",
        "page 80": "Combinations",
        "top secret feint": "Feint",
    }
    assert [titles[0] for titles in titles_found(site, wanted)] == list(wanted.values())


def test_every_rule_is_found_first_by_its_own_title(site, book):
    titles = [rule.title for game in book.games.values() for rule in game.rules.values()]
    assert [found[0] for found in titles_found(site, titles)] == titles


def test_symbols_and_nonsense_find_nothing(site):
    assert titles_found(site, ["*(\\", "zzqqzzqq"]) == [[], []]
