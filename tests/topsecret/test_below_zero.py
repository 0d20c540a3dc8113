"""House rules may take dice below zero. No damage, healing, distance or duration follows them there."""

import copy

import pytest
from icepool import Die, d

from cornerman.kit.engine import Engine

LUCKY, SUCCESS, BAD = 0, 20, 99
CHOKE = {"attacker_skill": 70, "victim_con": 10, "victim_skill": 80}
HEALING = {"skill": 70, "technique_penalty": 0, "purpose": "bruise"}
DISPLAY = {"skill": 70, "weapon_skill": 70, "foe_wil": 10}


@pytest.fixture
def with_numbers(book):
    def answer(name, numbers, **inputs):
        game = book.games["topsecret"]
        data = copy.deepcopy(game.data)
        data["rules"][name]["numbers"] |= numbers
        return Engine(game.calculators[f"topsecret/{name}"], data).answer(inputs).result

    return answer


@pytest.mark.parametrize(
    ("name", "number", "inputs", "rolls", "headline"),
    [
        ("meditation", "bruise_healed", HEALING, [SUCCESS, -2], "You heal 0 bruise"),
        ("meditation", "bruise_healed", HEALING, [LUCKY, -3], "You heal 0 bruise"),
        ("meditation", "bruise_healed", HEALING, [LUCKY, -1], "You heal 1 bruise"),
        ("meditation", "bruise_slowed", HEALING, [BAD, -2], "0 bruise takes 1 hour longer to heal"),
        ("disarm", "foe_weapon_feet", {"skill": 70}, [SUCCESS, -2], "Disarmed: it lands 0 feet away"),
        (
            "disarm",
            "own_weapon_feet",
            {"skill": 70, "weapon_skill": 70},
            [BAD, -2],
            "Your weapon lands 0 feet away",
        ),
        ("weapon-display", "dropped_feet", DISPLAY, [BAD, BAD, -2], "Your weapon lands 0 feet away"),
        (
            "weapon-display",
            "display_turns",
            DISPLAY,
            [LUCKY, -2, BAD, LUCKY],
            "The foe recovers after 1 turn",
        ),
    ],
)
def test_an_amount_stops_at_zero(with_numbers, name, number, inputs, rolls, headline):
    assert with_numbers(name, {number: "1d6-4"}, **inputs, rolls=rolls).headline == headline


def test_a_hit_may_wear_off_at_once(with_numbers):
    answer = with_numbers("incapacitate", {"base_turns": "1d6-4"}, skill=70, level=1, rolls=[LUCKY, -3])
    assert [answer.values[name] for name in ("turns", "lucky_turns", "foe_penalty_now")] == [
        [0, 3],
        [0, 6],
        0,
    ]
    (log,) = answer.lead
    assert log.latest.endswith("It wears off at once.")


def test_a_blow_never_heals(with_numbers):
    withstood = with_numbers("withstand-blow", {"bad_extra_damage": -5}, skill=70, damage=2)
    crushed = with_numbers("crushing-blow", {"bruise_per_unit": -1}, skill=70, wood_inches=2)
    assert (withstood.values["damage_taken"], crushed.values["bruise"]) == ([0, 1, 2, 0], [0, 0, 0, 0])


def test_a_choke_never_restores_con(with_numbers):
    numbers = {"full_damage": "1d6-4", "escape_damage": "1d6-4"}
    got = with_numbers("choke-hold", numbers, **CHOKE, rolls=[SUCCESS, -2, SUCCESS, -2]).values
    assert (got["status"], got["victim_con_now"], got["attacker_con_now"]) == ("escaped", 10, 50)


def test_a_choke_that_may_do_no_damage_has_exact_odds(with_numbers):
    def passes(target):
        return d(100) <= max(target, 4) + 1

    def hurt(con, damage, then):
        left = con - max(0, damage)
        state = f"{left} {then}" if left > 0 else "dead"
        for _ in (line for line in (5, 3) if 0 < left <= line < con):
            state = passes(left).if_else(state, "unconscious")
        return state

    def advance(state):
        if " " not in state:
            return state
        con, step = state.split()
        if step == "escape":
            return Die({"escaped": 21, f"{con} squeeze": 74, f"{con} dazed": 5})
        then = "escape" if step == "squeeze" else "squeeze"
        return passes(70).if_else(d(6) - 2, d(3) - 2).map(lambda damage: hurt(int(con), damage, then))

    held = (d(6) - 2).map(lambda damage: hurt(10, damage, "escape"))
    endings = passes(40).if_else(held.map(advance, repeat="inf"), "missed")
    got = with_numbers("choke-hold", {"full_damage": "1d6-2", "weak_damage": "1d3-2"}, **CHOKE).values
    for ending in ("missed", "escaped", "unconscious", "dead"):
        assert got[f"p_{ending}"] == pytest.approx(float(endings.probability(ending)), abs=1e-12)
