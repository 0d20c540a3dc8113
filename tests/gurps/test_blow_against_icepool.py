"""Attack and Injury, held to a second statement of the rules that shares no code or data with the first."""

from fractions import Fraction
from itertools import product
from math import floor

import icepool
import pytest

THREE_DICE = 3 @ icepool.d6
PENALTY = {
    **{"torso": 0, "arm": -2, "leg": -2, "vitals": -3, "groin": -3, "hand": -4, "foot": -4, "face": -5},
    **{"neck": -5, "skull": -7, "eye": -9, "jaw": -6, "nose": -7, "ear": -7, "spine": -8},
    **{"limb_artery": -5, "neck_artery": -8, "random": 0},
}
HALF = Fraction(1, 2)
MULTIPLIER = {
    **{"crushing": 1, "cutting": 1 + HALF, "impaling": 2},
    **{"small_piercing": HALF, "piercing": 1, "large_piercing": 1 + HALF, "huge_piercing": 2},
}
FORBIDDEN = {
    *(("eye", "crushing"), ("eye", "cutting"), ("vitals", "cutting")),
    *(("limb_artery", "crushing"), ("neck_artery", "crushing")),
}
LEGAL = [pair for pair in product(PENALTY, MULTIPLIER) if pair not in FORBIDDEN]
RANDOM = {
    **{3: "skull", 4: "skull", 5: "face", 6: "leg", 7: "leg", 8: "arm", 9: "torso", 10: "torso"},
    **{11: "groin", 12: "arm", 13: "leg", 14: "leg", 15: "hand", 16: "foot", 17: "neck", 18: "neck"},
}
FACIAL = ("face", "jaw", "nose", "ear")


def multiplier(place, kind):
    if place.endswith("artery"):
        return multiplier("neck" if place == "neck_artery" else "arm", kind) + HALF
    if place in ("skull", "eye"):
        return 4
    if place == "vitals":
        return 1 if kind == "crushing" else 3
    if place == "neck" and kind in ("crushing", "cutting"):
        return MULTIPLIER[kind] + HALF
    if place in ("arm", "leg", "hand", "foot") and kind != "cutting":
        return min(MULTIPLIER[kind], 1)
    return MULTIPLIER[kind]


def hurt(damage, place, kind, dr, hp, ht):
    """The injury, whether it is major, and the target of the knockdown roll if there is one."""
    through = max(damage, 0 if kind == "crushing" else 1) - dr - {"skull": 2, "spine": 3}.get(place, 0)
    injury = max(floor(through * multiplier(place, kind)), 1) if through > 0 else 0
    share = {"arm": 2, "leg": 2, "hand": 3, "foot": 3, "eye": 10, "spine": 1, "nose": 4}.get(place)
    maimed = share is not None and injury > hp / share
    severed = place in ("nose", "ear") and kind == "cutting" and injury >= 2 * (hp // 4 + 1)
    if maimed and place in ("arm", "leg", "hand", "foot"):
        injury = hp // share + 1
    if place == "ear" and kind == "cutting":
        injury = min(injury, hp // 4)
    major = maimed or severed or injury > hp / 2
    shocks = injury >= (hp // 10 if hp >= 20 else 1)
    if not (major or (shocks and place in (*FACIAL, "skull", "eye", "vitals", "spine"))):
        return injury, major, None
    ht -= place == "jaw" and kind == "crushing"
    if major and not severed:
        ht -= 10 if place in ("skull", "eye") else 5 if place in (*FACIAL, "vitals", "groin", "spine") else 0
    return injury, major, ht


def succeeds(total, target):
    return total <= 4 or total <= min(target, 16)


def place_struck(skill, unaided, defense, target):
    """A die of places, with "" for a blow that does not land."""

    def unless_stopped(place):
        return THREE_DICE.map(lambda total: "" if defense is not None and succeeds(total, defense) else place)

    aimed = THREE_DICE.map(RANDOM) if target == "random" else target
    beside = {"limb_artery": "arm", "neck_artery": "neck"}.get(target, "torso")

    def of(total):
        if total <= 4 or (total <= 6 and unaided >= total + 10):
            return aimed
        if succeeds(total, skill):
            return unless_stopped(aimed)
        strays = total == skill + 1 <= 16 and target not in ("torso", "arm", "leg", "hand", "foot", "random")
        return unless_stopped(beside) if strays else ""

    return THREE_DICE.map(of) if skill >= 3 else icepool.Die([""])


def expected(places, damage, kind, dr, hp, ht):
    lands = injury = major = down = Fraction(0)
    for (place, ways), (rolled, more_ways) in product(places.items(), damage.items()):
        if place:
            chance = Fraction(ways * more_ways, places.denominator() * damage.denominator())
            lost, is_major, target = hurt(rolled, place, kind, dr, hp, ht)
            falls = 0 if target is None else THREE_DICE.probability(">", max(4, min(target, 16)))
            lands += chance
            injury += chance * lost
            major += chance * is_major
            down += chance * (1 if lost >= 6 * hp else falls)
    names = ("p_lands", "mean_injury", "p_major_wound", "p_knockdown")
    return pytest.approx(dict(zip(names, map(float, (lands, injury, major, down)), strict=True)), abs=1e-12)


def odds_in(values):
    return {name: values[name] for name in ("p_lands", "mean_injury", "p_major_wound", "p_knockdown")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("count", "adds", "dr", "hp", "ht"), [(1, -2, 0, 9, 10), (3, 2, 3, 23, 13), (4, 0, 0, 8, 12)]
)
def test_every_target_and_type(values, count, adds, dr, hp, ht):
    for target, kind in LEGAL:
        skill = 17 + PENALTY[target]
        inputs = {"damage": f"{count}d{adds:+}", "type": kind, "target": target, "dr": dr, "hp": hp, "ht": ht}
        got = values("gurps/attack", skill=17, defense=9, **inputs)
        places = place_struck(skill, skill, 9, target)
        assert odds_in(got) == expected(places, count @ icepool.d6 + adds, kind, dr, hp, ht), (target, kind)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("maneuver", "to_hit", "adds"),
    [
        *(("attack", 0, 0), ("all_out_determined", 4, 0), ("all_out_strong", 0, 3), ("defensive", 0, -3)),
        *(("committed_determined", 2, 0), ("committed_strong", 0, 1), ("move_and_attack", -4, 0)),
    ],
)
def test_every_maneuver_and_delivery(values, maneuver, to_hit, adds):
    cap = 9 if maneuver == "move_and_attack" else 99
    for skill, (telegraphic, deceptive) in product(range(6, 27, 2), [(False, 0), (True, 0), (False, 2)]):
        unaided = skill - 5 + to_hit - 2 * deceptive
        roll, defense = min(unaided + 4 * telegraphic, cap), 10 + 2 * telegraphic - deceptive
        if deceptive and roll < 10:
            continue
        foe = {"defense": 10, "dr": 4, "hp": 12, "ht": 11}
        way = {"maneuver": maneuver, "telegraphic": telegraphic, "deceptive": deceptive}
        got = values("gurps/attack", skill=skill, damage="3d", type="crushing", target="face", **foe, **way)
        assert (got["roll"], got["foe_defense"]) == (roll, defense)
        places = place_struck(roll, min(unaided, cap), defense, "face")
        assert odds_in(got) == expected(places, 3 @ icepool.d6 + adds, "crushing", 4, 12, 11), (skill, way)


@pytest.mark.slow
def test_injury_at_every_place(values):
    for (target, kind), damage, hp in product(LEGAL, (0, 1, 3, 6, 11), (11, 24)):
        if target != "random":
            got = values("gurps/injury", damage=damage, type=kind, target=target, hp=hp, ht=12)
            if not got["dead"]:
                found = (got["injury"], got["major_wound"], got["knockdown_target"])
                assert found == hurt(damage, target, kind, 0, hp, 12), (target, kind, damage, hp)


def test_the_odds_of_a_defense(values):
    for dodge in range(1, 25):
        chance = THREE_DICE.map(lambda total, score=dodge - 4: succeeds(total, score)).probability(True)
        assert values("gurps/defense", dodge=dodge, stunned=True)["p_dodge"] == pytest.approx(float(chance))
