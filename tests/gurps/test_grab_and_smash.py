import pytest

GRAB = "gurps/grapple-and-strike"
WALL = "gurps/kiss-the-wall"
TWOFER = "gurps/twofer"

GRABBER = {
    "grapple_skill": 14,
    "strike_skill": 15,
    "grapple_target": "torso",
    "strike_target": "torso",
    "damage": "1d",
}
RAMMER = {"st": 13, "dx": 12, "skill": "dx", "target": "face"}
WRESTLER = {"st": 21, "dx": 12, "skill": "wrestling", "skill_level": 16}


@pytest.mark.parametrize(
    ("held", "struck", "bonus"),
    [
        ("hand", "hand", True),
        ("torso", "spine", True),
        ("face", "skull", True),
        ("skull", "eye", True),
        ("leg", "limb_artery", True),
        ("neck", "neck_artery", True),
        ("skull", "ear", False),
        ("groin", "torso", False),
        ("neck", "limb_artery", False),
        ("torso", "face", False),
    ],
)
def test_the_bonus_needs_the_held_location(values, held, struck, bonus):
    got = values(GRAB, **GRABBER | {"grapple_target": held, "strike_target": struck})
    assert (got["strong_bonus"], got["damage"]) == (bonus, "1d+2" if bonus else "1d")


@pytest.mark.parametrize(("usual", "dealt"), [("1d-2", "1d"), ("2d+2", "2d+4"), ("3d-1", "3d+2")])
def test_the_bonus_is_the_better_of_flat_and_per_die(values, usual, dealt):
    assert values(GRAB, **GRABBER | {"damage": usual})["damage"] == dealt


def test_a_long_swing_loses_skill_and_damage_and_earns_no_bonus(values):
    got = values(GRAB, **GRABBER, thrusting=False, reach=2)
    assert (got["grapple_roll"], got["strike_roll"], got["damage"]) == (14, 7, "1d-2")


def test_an_eye_cannot_be_grabbed(refused):
    assert refused(GRAB, **GRABBER | {"grapple_target": "eye"}) == ("grapple_target", "hit-locations")


def test_thrust_damage_rises_by_one_for_every_two_st(values):
    for st in range(1, 41):
        step = (st - 1) // 2
        dice, adds = (1, step - 6) if st <= 18 else (2 + (step - 9) // 4, (step - 9) % 4 - 1)
        assert values(WALL, **RAMMER | {"st": st})["damage"] == f"{dice}d{adds:+}".removesuffix("+0")


@pytest.mark.parametrize(
    ("skill", "level", "damage"),
    [
        ("dx", 20, "2d"),
        ("brawling", 13, "2d"),
        ("brawling", 14, "2d+2"),
        ("sumo", 12, "2d"),
        ("sumo", 13, "2d+2"),
        ("wrestling", 14, "2d+4"),
    ],
)
def test_skill_adds_damage_for_each_die(values, skill, level, damage):
    got = values(WALL, st=21, dx=12, skill=skill, skill_level=level, target="neck")
    assert (got["roll"], got["damage"]) == (7 if skill == "dx" else level - 5, damage)


def test_the_other_reading_flattens_only_the_wrestling_bonus(values):
    flat = WRESTLER | {"target": "face", "flat_wrestling_bonus": True}
    assert values(WALL, **flat)["damage"] == "2d+2"
    assert values(TWOFER, **flat, method="ram", second_target="arm")["damage"] == "2d+2"
    assert values(WALL, **flat | {"skill": "brawling", "st": 29})["damage"] == "3d+3"


def test_a_critical_miss_costs_the_same_damage(result, table):
    rows = table(result(WALL, **RAMMER | {"target": "skull"}, hard_surface=True), "What happens")
    assert rows[-1][0] == "Critical miss on 15–18 (9.3%)"
    assert "1d+1" in rows[-1][1]


def test_a_foe_on_the_ground_defends_worse(result):
    assert result(WALL, **RAMMER, victim_lying=True).facts[-1].text == "−5 / −4"


@pytest.mark.parametrize(
    ("change", "blamed"),
    [
        ({"target": "foot"}, ("target", "kiss-the-wall")),
        ({"target": "neck", "victim_lying": True}, ("target", "kiss-the-wall")),
        ({"skill": "sumo"}, ("skill_level", None)),
    ],
)
def test_illegal_rams(refused, change, blamed):
    assert refused(WALL, **RAMMER | change) == blamed


@pytest.mark.parametrize(
    ("method", "targets", "grapples", "roll", "damage"),
    [
        ("grapple_both", ("skull", "skull"), [8, 8], 16, "2d"),
        ("grapple_both", ("torso", "face"), [12, 9], 16, "2d-1"),
        ("ram", ("skull", "skull"), None, 9, "2d+5"),
        ("ram", ("skull", "arm"), None, 9, "2d+4"),
        ("ram", ("arm", "foot"), None, 12, "2d+4"),
    ],
)
def test_twofers(values, method, targets, grapples, roll, damage):
    got = values(TWOFER, **WRESTLER, method=method, target=targets[0], second_target=targets[1])
    assert got == {"grapple_rolls": grapples, "roll": roll, "damage": damage}


def test_the_grapples_may_use_another_skill(values):
    got = values(
        TWOFER, **WRESTLER, method="grapple_both", target="arm", second_target="torso", grapple_skill=19
    )
    assert (got["grapple_rolls"], got["roll"]) == ([14, 15], 16)


def test_illegal_twofers(refused):
    eye = refused(TWOFER, **WRESTLER, method="grapple_both", target="arm", second_target="eye")
    assert eye == ("second_target", "hit-locations")
    foot = refused(TWOFER, **WRESTLER, method="ram", target="foot", second_target="arm")
    assert foot == ("target", "kiss-the-wall")


@pytest.mark.parametrize(("skill", "grapples"), [("brawling", 4), ("dx", 4), ("sumo", 6), ("wrestling", 6)])
def test_brawling_serves_for_the_ram_but_not_for_the_grapples(result, skill, grapples):
    skulls = {"method": "grapple_both", "target": "skull", "second_target": "skull"}
    answer = result(TWOFER, **skulls, st=13, dx=12, skill=skill, skill_level=14)
    assert answer.values["grapple_rolls"] == [grapples] * 2
    assert answer.values["roll"] == (12 if skill == "dx" else 14)
    assert answer.blanks == {"grapple_skill": grapples + 8}


@pytest.mark.parametrize(
    ("strength", "dealt"),
    [
        ({"st": 13}, "1d+2"),
        ({"st": 13, "damage_modifier": -1}, "1d+1"),
        ({"st": 13, "thrusting": False}, "2d-1"),
        ({"st": 13, "thrust": "2d"}, "2d+2"),
        ({"st": 13, "thrust": "2d", "thrusting": False}, "2d-1"),
        ({"st": 13, "damage_modifier": 3, "damage": "1d-3"}, "1d-1"),
    ],
)
def test_the_strike_takes_its_damage_from_st_unless_it_is_given(values, strength, dealt):
    assert values(GRAB, **GRABBER | {"damage": None} | strength)["damage"] == dealt


def test_st_that_gives_no_damage_is_refused_until_the_damage_is_given(values, refused):
    assert refused(GRAB, **GRABBER | {"damage": None}) == ("st", "thrust-damage")
    assert refused(WALL, **RAMMER | {"st": 41}) == ("st", "thrust-damage")
    assert values(WALL, **RAMMER | {"st": 41}, thrust="5d")["damage"] == "5d"
