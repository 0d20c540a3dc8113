import pytest

TARGETED = "gurps/targeted-attack"


@pytest.mark.parametrize(
    ("target", "grapple", "default", "highest", "full_cost"),
    [
        ("torso", False, 15, 15, 0),
        ("leg", False, 13, 14, 2),
        ("vitals", False, 12, 14, 3),
        ("eye", False, 6, 11, 6),
        ("leg", True, 14, 15, 2),
        ("skull", True, 11, 15, 5),
    ],
)
def test_range_and_price(values, target, grapple, default, highest, full_cost):
    got = values(TARGETED, skill=15, target=target, grapple=grapple, points=99)
    assert (got["default_level"], got["max_level"], got["full_cost"]) == (default, highest, full_cost)
    assert got["level"] == highest


def test_one_point_buys_nothing(result):
    answer = result(TARGETED, skill=15, target="neck", points=1)
    assert answer.values["level"] == 10
    assert answer.warnings[0].text == "1 point wasted. The first level takes 2 in all."


@pytest.mark.parametrize("target", ["vitals", "eye"])
def test_some_locations_cannot_be_grappled(refused, target):
    assert refused(TARGETED, skill=15, target=target, grapple=True) == ("target", "hit-locations")
