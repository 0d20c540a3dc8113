"""Injury to unusual bodies and through armor, against an oracle that shares nothing with the model."""

from fractions import Fraction
from math import floor
from random import Random

import pytest

from calculators.gurps.model.bodies import Anatomy, BodyPart, Fragility, Missing, Substance, Vulnerability
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.health import Victim
from calculators.gurps.model.locations import Location
from calculators.gurps.model.wounding import Blow, Changed, Critical
from calculators.gurps.model.wounds import wound
from calculators.gurps.views.wounding import wound_told
from cornerman.kit import Rules

USUAL = {
    "crushing": 1,
    "cutting": Fraction(3, 2),
    "impaling": 2,
    "small_piercing": Fraction(1, 2),
    "piercing": 1,
}
USUAL |= {"large_piercing": Fraction(3, 2), "huge_piercing": 2, "burning": 1, "corrosion": 1, "toxic": 1}
POINTS = ["impaling", "huge_piercing", "large_piercing", "piercing", "small_piercing"]
BY_BODY = {
    "unliving": dict(zip(POINTS, (1, 1, Fraction(1, 2), Fraction(1, 3), Fraction(1, 5)), strict=True)),
    "homogenous": dict(
        zip(
            POINTS,
            (Fraction(1, 2), Fraction(1, 2), Fraction(1, 3), Fraction(1, 5), Fraction(1, 10)),
            strict=True,
        )
    ),
}
PLACES = ["torso", "arm", "hand", "skull", "face", "neck", "vitals", "groin", "tail", "wing"]


def multiplier(body, missing, place, kind):
    if kind in POINTS and (body == "homogenous" or (body == "unliving" and not is_vital(missing, place))):
        return BY_BODY[body][kind]
    if body in ("homogenous", "diffuse") or kind == "toxic":
        return USUAL[kind]
    if is_vital(missing, place):
        return 4 if place == "skull" else 3 if kind in POINTS else 2 if kind == "burning" else USUAL[kind]
    if kind == "corrosion" and place in ("face", "neck", "skull"):
        return Fraction(3, 2)
    if place == "neck":
        return {"crushing": Fraction(3, 2), "cutting": 2}.get(kind, USUAL[kind])
    is_a_limb = place in ("arm", "hand", "tail", "wing")
    return 1 if is_a_limb and kind in POINTS[:3] else USUAL[kind]


def is_vital(missing, place):
    return (place == "skull" and "brain" not in missing) or (place == "vitals" and "vitals" not in missing)


def oracle(body, missing, place, kind, damage, dr, divisor, flexible, weak, reduction, hp):
    damage, dr = max(damage, kind != "crushing"), dr + 2 * (place == "skull")
    dr = floor((dr or divisor < 1) / Fraction(str(divisor)))
    if damage > dr:
        injury = max(1, floor((damage - dr) * multiplier(body, missing, place, kind) * weak))
        injury = max(1, injury // reduction)
    else:
        per = 5 if kind == "crushing" else 10 if kind in ("cutting", *POINTS) else None
        injury = damage // per if flexible and per else 0
    if body == "diffuse":
        injury = min(injury, 1 if kind in POINTS else 2)
    share = {"arm": 2, "wing": 2, "hand": 3, "tail": 3}.get(place)
    if share and injury * share > hp:
        return hp // share + 1, body != "diffuse"
    return injury, False


@pytest.fixture(scope="module")
def rules(book):
    return Rules("gurps", book.games["gurps"].data)


def test_random_blows_on_random_bodies(rules):
    random, seen = Random(1), set()
    for _ in range(4000):
        body, kind, place = (random.choice(list(each)) for each in (Substance, USUAL, PLACES))
        if (kind, place) == ("cutting", "vitals"):
            continue
        missing = frozenset(random.sample([Missing.BRAIN, Missing.VITALS], random.randrange(3)))
        damage, dr, hp = random.randint(0, 25), random.choice((0, 0, 1, 5, 14)), random.randint(4, 40)
        divisor, flexible = random.choice((1, 1, 2, 3, 0.5, 0.2)), random.random() < 0.4
        weak, reduction = random.choice((1, 1, 2, 4)), random.choice((1, 1, 2, 3))
        anatomy = Anatomy(
            substance=body,
            missing=missing,
            damage_reduction=reduction,
            vulnerabilities=(Vulnerability("Silver", weak),),
        )
        blow = Blow(
            damage,
            DamageType(kind),
            Location(place),
            dr,
            flexible=flexible,
            divisor=divisor,
            weakness="Silver",
        )
        found = wound(rules, Victim(hp=hp, ht=10, anatomy=anatomy), blow)
        expected = oracle(body, missing, place, kind, damage, dr, divisor, flexible, weak, reduction, hp)
        assert (found.injury, found.crippled) == expected, (anatomy, blow, hp)
        seen |= {each.reason for each in found.causes}
    assert set(Changed) - seen == {Changed.CRITICAL_DAMAGE, Changed.CRITICAL_DR, Changed.CHINKS}


def hit(rules, damage, kind="crushing", place="torso", injury=0, dr=0, blow=None, **anatomy):
    victim = Victim(hp=10, ht=10, injury=injury, anatomy=Anatomy(**anatomy))
    return wound(rules, victim, Blow(damage, DamageType(kind), Location(place), dr, **(blow or {})))


def test_with_no_brain_only_a_major_wound_to_the_head_calls_for_a_roll_and_at_no_penalty(rules):
    brainless = {"place": "skull", "missing": frozenset({Missing.BRAIN})}
    assert hit(rules, 5, **brainless).knockdown is None
    assert hit(rules, 9, **brainless).knockdown.target.value == 10
    assert hit(rules, 3, "impaling", "eye", missing=brainless["missing"]).crippled


@pytest.mark.parametrize(
    ("anatomy", "damage", "dead", "death_rolls"),
    [
        ({}, 20, False, 1),
        ({"fragile": frozenset({Fragility.UNNATURAL})}, 19, False, 0),
        ({"fragile": frozenset({Fragility.UNNATURAL})}, 20, True, 0),
        ({"unkillable": 1}, 109, False, 0),
        ({"unkillable": 1}, 110, True, 0),
        ({"unkillable": 2}, 110, False, 0),
        ({"supernatural_durability": True}, 99, False, 0),
        ({"supernatural_durability": True}, 100, True, 0),
        ({"supernatural_durability": True, "blow": {"weakness": "Wood"}}, 20, False, 1),
        ({"supernatural_durability": True, "blow": {"weakness": "Wood"}}, 60, True, 0),
    ],
)
def test_when_a_body_dies(rules, anatomy, damage, dead, death_rolls):
    found = hit(rules, damage, **anatomy)
    assert (found.dead, len(found.death_rolls)) == (dead, death_rolls)


def test_the_supernaturally_durable_feel_nothing_and_are_crippled_only_below_0_hp(rules):
    whole, ruined = (
        hit(rules, 9, place="arm", injury=lost, supernatural_durability=True) for lost in (0, 11)
    )
    assert (whole.shock, whole.knockdown, whole.crippled, ruined.crippled) == (0, None, False, True)


def test_one_of_many_limbs_is_crippled_sooner(rules):
    parts = tuple(BodyPart(place=at, count=4) for at in (Location.LEG, Location.FOOT))
    assert [hit(rules, 9, place=at, parts=parts).injury for at in ("leg", "foot")] == [3, 2]


def test_a_skull_with_no_dr_on_the_sheet_gets_none(rules):
    assert hit(rules, 2, place="skull", parts=(BodyPart(place=Location.SKULL, own_dr=0),)).injury == 8


def test_fatigue_damage_comes_off_fp(rules):
    found = hit(rules, 7, "fatigue", "skull")
    assert (found.injury, found.fatigue, found.knockdown) == (0, 5, None)


def test_the_working_names_each_trait_that_changed_a_number(rules):
    weak = (Vulnerability("Piercing", 2, frozenset({DamageType.PIERCING})),)
    traits = {"substance": Substance.UNLIVING, "damage_reduction": 2, "vulnerabilities": weak}
    assert wound_told(hit(rules, 12, "piercing", dr=5, blow={"divisor": 2}, **traits)) == (
        "DR 5 counts as 2 with the armor divisor. DR 2 leaves 10. 10 ×1/3 for piercing to the torso "
        "(Unliving), and ×2 for Vulnerability, is 6 injury, rounded down. Damage Reduction leaves 3."
    )


@pytest.mark.parametrize(("damage", "is_major"), [(4, False), (5, True)])
def test_a_critical_makes_a_major_wound_only_of_damage_that_gets_past_dr(rules, damage, is_major):
    blow = Blow(damage, DamageType.CRUSHING, Location.TORSO, dr=4, critical=Critical(is_major=True))
    assert wound(rules, Victim(hp=12, ht=12), blow).major is is_major
