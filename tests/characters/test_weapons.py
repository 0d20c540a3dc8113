"""What a character holds, carries and is given, in melee and at range."""

import json
from dataclasses import asdict

import pytest

from calculators.gurps.characters import STOCK, corrected, describe, fighter_of, read
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.fighters.armor import Armor
from calculators.gurps.model.fighters.equipment import armor_names, weapon_names, with_armor, with_weapon
from calculators.gurps.model.fighters.fighter import Fighter, Learned, Missile, Quality, Ranged, Weapon
from calculators.gurps.model.fighters.profile import lacking_figures
from calculators.gurps.model.locations import Location
from calculators.gurps.saving.fighters import SavedFighter
from characters.gca_files import gca, mode
from characters.gcs_files import (
    FORMATS,
    SERGEANT,
    attack,
    bonuses,
    document,
    gcs,
    gear,
    modifier,
    scores,
    skill,
    technique,
    trait,
)
from characters.test_entry import entered
from cornerman.kit import Dice, Refusal, Sheet
from cornerman.kit.markup import result_html
from cornerman.kit.stored import restored, stored


def sheet_with(version=5, **parts):
    return read(gcs(version, **SERGEANT | parts))


def person(rules, **form):
    return fighter_of(rules, entered(rules, {"name": "Ida", "st": "12", "dx": "12"} | form))


def uses(fighter, item):
    parries = {parry.name: parry.score for parry in fighter.parries}
    return {
        each.name: (each.level, str(each.dice), parries.get(each.weapon))
        for each in fighter.attacks
        if each.item == item
    }


def tabled(entry, **columns):
    return entry | columns | {"damage": entry["damage"] | columns.get("damage", {})}


def test_a_held_item_is_one_weapon_and_a_shield_or_a_fist_is_none(rules):
    sword = SERGEANT["equipment"][0] | {"modifiers": [modifier("Fine")], "weight": "4 lb"}
    skills = [*SERGEANT["skills"], skill("Fast-Draw", 13, specialization="Sword")]
    fighter = fighter_of(rules, sheet_with(equipment=[sword, SERGEANT["equipment"][1]], skills=skills))
    assert fighter.weapons == (Weapon(name="Longsword", weight=4, quality=Quality.STURDY, fast_draw=13),)
    assert [each.item for each in fighter.attacks] == ["Longsword", "Longsword", "", "", ""]
    assert [each.name for each in fighter.parries if each.item] == ["Longsword"]


def test_a_flail_at_default_is_a_flail_and_an_axe_used_with_flail_skill_is_not(rules):
    def weapon(name, own, other):
        defaults = [{"type": "skill", "name": own}, {"type": "skill", "name": other, "modifier": -4}]
        return gear(name, attack(own, 10, "Swung", "2d cr") | {"defaults": defaults})

    held = [weapon("Nunchaku", "Flail", "Axe/Mace"), weapon("Maul", "Axe/Mace", "Flail")]
    for known in ("Flail", "Axe/Mace"):
        fighter = fighter_of(rules, sheet_with(equipment=held, skills=[skill(known, 14)]))
        assert [(each.flail, each.light_flail) for each in fighter.attacks[:2]] == [
            (True, True),
            (False, False),
        ]


@pytest.mark.parametrize(
    ("needs", "st", "ways"),
    [
        ("10†", 14, [(True, False)]),
        ("10†", 15, [(True, False), (False, True)]),
        ("10†", 20, [(True, False), (False, False)]),
        ("10‡", 14, [(True, True)]),
        ("10‡", 29, [(True, False)]),
        ("10‡", 30, [(True, False), (False, False)]),
        ("10", 30, [(False, False)]),
    ],
)
def test_st_decides_how_many_hands_a_weapon_takes_and_whether_it_stays_ready(rules, needs, st, ways):
    held = gear("Blade", tabled(attack("Broadsword", 15, "Swung", "2d cut", parry="10"), strength=needs))
    fighter = fighter_of(rules, sheet_with(equipment=[held], attributes=scores(st=st, dx=12)))
    assert [(each.two_handed, each.unreadies) for each in fighter.attacks if each.item] == ways
    assert next(each for each in fighter.parries if each.item).two_handed == all(two for two, _ in ways)


@pytest.mark.parametrize("version", FORMATS)
def test_a_weapon_under_other_equipment_has_its_figures_worked_out(rules, version):
    swing = tabled(attack("Broadsword", 0, "Swung", "", "sw"), strength="14", parry="0U", reach="1")
    swing["damage"] |= {"base": "2", "type": "cut"}
    sheet = sheet_with(version, other_equipment=[gear("Cleaver", swing)])
    fighter = fighter_of(rules, sheet)
    # Skill 15, less 2 for ST 12. Parry 9, with Combat Reflexes and DB 2.
    assert uses(fighter, "Cleaver") == {"Cleaver (Swung)": (13, "1d+4", 12)}
    assert (fighter.weapons[-1].carried, fighter.attacks[-1].item) == (False, "Cleaver")
    assert "Cleaver (Swung)" not in [each["name"] for each in describe(rules, sheet).values["attacks"]]
    stronger = fighter_of(rules, corrected(rules, sheet, {"st": 14}))
    assert uses(stronger, "Cleaver") == {"Cleaver (Swung)": (15, "2d+2", 13)}


def test_a_listed_weapon_uses_the_skill_or_its_default(rules):
    trained = person(rules, **{"skills.1.name": "Staff", "skills.1.level": "14", "st": "10"})
    assert uses(with_weapon(rules, trained, "quarterstaff"), "Quarterstaff") == {
        "Quarterstaff (Swing)": (14, "1d+2", 12),
        "Quarterstaff (Thrust)": (14, "1d", 12),
    }
    assert "Staff" not in [each.name for each in with_weapon(rules, trained, "quarterstaff").attacks]
    # DX-6, and 2 less for ST 10 against 12.
    assert uses(with_weapon(rules, trained, "morningstar"), "Morningstar") == {"Morningstar": (4, "1d+3", 5)}


def test_a_listed_weapon_counts_traits_and_no_more_st_than_it_can_bear(rules):
    form = {"skills.1.name": "Knife", "skills.1.level": "14", "st": "19", "combat_reflexes": "yes"}
    master = person(rules, **form, weapon_master="knives", enhanced_parry="all", shield_db="1")
    twice = with_weapon(rules, with_weapon(rules, master, "dagger"), "dagger")
    # Thrust for ST 15 is 1d+1. Parry: 10, the knife's -1, and 1 each for the two traits and the shield.
    assert uses(twice, "Dagger #2") == {"Dagger #2": (14, "1d+2", 12)}
    assert (twice.attacks[0].master, twice.parries[0].knife) == (True, True)


def test_every_listed_thing_can_be_given_to_anyone_and_saved(rules):
    for fighter in (
        Fighter(name="Blank"),
        *(fighter_of(rules, entered(rules, form)) for form in STOCK.values()),
    ):
        for key in weapon_names(rules):
            fighter = with_weapon(rules, fighter, key)
        for key in armor_names(rules):
            fighter = with_armor(rules, fighter, key)
        assert len({each.name for each in fighter.attacks}) == len(fighter.attacks)
        assert {each.weapon for each in fighter.attacks} <= {"", *(each.name for each in fighter.parries)}
        assert all(each.dice and each.damage_type for each in fighter.attacks if each.item and fighter.st)
        assert restored(SavedFighter, json.loads(json.dumps(stored(SavedFighter, fighter))), "it") == fighter


def test_listed_armor_goes_over_what_is_worn(rules):
    mailed = with_armor(rules, person(rules), "mail_shirt")
    assert mailed.armor[Location.VITALS] == Armor(4, {DamageType.CRUSHING: 2}, flexible=True)
    plated = with_armor(rules, with_armor(rules, mailed, "steel_corselet"), "pot_helm")
    assert plated.armor[Location.TORSO] == Armor(10, {DamageType.CRUSHING: 8})
    assert (plated.armor[Location.GROIN].dr, plated.armor[Location.SKULL].dr) == (6, 6)


def test_anyone_can_be_given_a_listed_thing_on_the_characters_page(rules):
    typed = person(rules, **{"weapons.1.name": "large knife", "gear.1.item": "Boots"})
    fixed = fighter_of(
        rules, corrected(rules, sheet_with(), {"gear:weapon:1": "large_knife", "gear:armor:1": "boots"})
    )
    for fighter in (typed, fixed):
        assert uses(fighter, "Large Knife")["Large Knife (Swing)"][:2] == (8, "1d")
        assert fighter.dr(rules, Location.FOOT) == 2


@pytest.mark.parametrize(("printed", "is_gap"), [("1d cut", True), ("1d+2 cut", False), ("1d-1 cut", False)])
def test_damage_that_leaves_out_weapon_master_has_a_correction(rules, printed, is_gap):
    blade = tabled(attack("Broadsword", 15, "Thrust", printed, "thr"), damage={"base": "1", "type": "cut"})
    sheet = sheet_with(equipment=[gear("Blade", blade)], traits=[trait("Weapon Master (Broadsword)")])
    result = describe(rules, sheet)
    assert [note.corrections for note in result.warnings] == [{"damage:Blade (Thrust)": "1d+2 cut"}] * is_gap
    assert ("data-correct" in result_html(result, "")["lead"]) == is_gap
    for note in result.warnings:
        assert not describe(rules, corrected(rules, sheet, note.corrections)).warnings


def test_a_parry_that_leaves_out_a_trait_has_a_correction(rules):
    blade = tabled(attack("Broadsword", 15, "", "1d cut", parry="10"), parry="0")
    sheet = sheet_with(equipment=[gear("Blade", blade)], traits=[trait("Enhanced Parry (Broadsword)")])
    assert [note.corrections for note in describe(rules, sheet).warnings] == [{"parry:Blade": "11"}]


def test_an_early_file_that_prints_no_dodge_can_fight(rules):
    nimble = trait("Enhanced Dodge", features=bonuses(dodge=1))
    parts = {"attributes": scores(st=12, dx=13, ht=11), "traits": [trait("Combat Reflexes"), nimble]}
    early = document(2, **SERGEANT | parts | {"equipment": []})
    del early["calc"]
    sheet = read(json.dumps(early).encode())
    assert lacking_figures(fighter_of(rules, sheet)) == []
    derived = {"hp": 12, "basic_speed": 6, "dodge": 11, "thrust": "1d-1", "swing": "1d+2"}
    assert describe(rules, sheet).values["derived"] == derived


@pytest.mark.parametrize("version", FORMATS)
@pytest.mark.parametrize(
    ("name", "columns", "expected"),
    [
        (
            "Bow",
            {"accuracy": "2", "range": "x15/×20", "shots": "1(2)", "bulk": "-7"},
            Ranged(
                kind=Missile.ARROW, accuracy=2, half_damage=180, max_range=240, shots=1, reload=2, bulk=-7
            ),
        ),
        (
            "Guns",
            {"accuracy": "2+1", "range": "150/1,850", "rate_of_fire": "3", "shots": "6(3i)", "recoil": "2"},
            Ranged(
                kind=Missile.BULLET,
                accuracy=2,
                half_damage=150,
                max_range=1850,
                rate_of_fire=3,
                shots=6,
                reload=3,
                reloads_each=True,
                recoil=2,
            ),
        ),
        (
            "Thrown Weapon",
            {"range": "x0.5/x1.5", "shots": "T(1)", "recoil": "-"},
            Ranged(kind=Missile.THROWN, half_damage=6, max_range=18, shots=1, reload=1),
        ),
        ("Innate Attack", {"range": "100"}, Ranged(kind=Missile.BULLET, max_range=100)),
        ("Guns", {"shots": "8+1(3)"}, Ranged(kind=Missile.BULLET, shots=9, reload=3)),
    ],
)
def test_a_ranged_weapon_from_gcs(rules, version, name, columns, expected):
    shot = attack(name, 14, "", "1d(2) imp") | columns | {"type": "ranged_weapon"}
    sheet = sheet_with(version, equipment=[gear("It", shot)], skills=[skill(name, 14)])
    assert Sheet.from_json(json.loads(json.dumps(asdict(sheet)))).ranged_weapons[0] == sheet.ranged_weapons[0]
    fighter = fighter_of(rules, sheet)
    (found,) = fighter.ranged_attacks
    assert (found.ranged, found.level, found.dice, found.divisor) == (expected, 14, Dice(1), 2)
    assert (found.item, fighter.weapons[0].name, any(each.item for each in fighter.attacks)) == (
        "It",
        "It",
        False,
    )
    (listed,) = describe(rules, sheet).values["ranged_attacks"]
    assert (listed["name"], listed["level"], listed["damage"]) == ("It", 14, "1d(2) imp")


@pytest.mark.parametrize(("accuracy", "is_said"), [("5+2", True), ("5", False), ("+5", False)])
def test_a_scope_is_said_to_be_left_out(rules, accuracy, is_said):
    shot = attack("Guns", 14, "", "7d pi") | {"accuracy": accuracy, "type": "ranged_weapon"}
    sheet = sheet_with(equipment=[gear("Rifle", shot)], skills=[skill("Guns", 14)])
    assert fighter_of(rules, sheet).ranged_attacks[0].ranged.accuracy == 5
    assert any("scope" in each for each in describe(rules, sheet).values["warnings"]) == is_said


def test_a_thrown_axe_from_gca_is_the_axe_that_is_swung(rules):
    fighter = fighter_of(rules, read(gca()))
    assert [(each.item, each.ranged.kind, each.ranged.max_range) for each in fighter.ranged_attacks] == [
        ("Axe", "thrown", 19)
    ]
    assert [each.name for each in fighter.weapons] == ["Axe"]


def test_a_weapon_outside_the_gca_loadout_can_be_picked_up(rules):
    swing = mode("Swing", "Axe/Mace", 14, "2d+1", "cut", charparry="0U", charminst="12‡")
    traits = {"equipment": [{"name": "Great Axe", "attackmodes": [swing]}]}
    fighter = fighter_of(rules, read(gca(traits=traits, loadouts=[{"name": "Town"}], currentloadout="Town")))
    assert uses(fighter, "Great Axe") == {"Great Axe (Swing)": (14, "2d+1", 11)}
    assert (fighter.weapons[0].carried, fighter.attacks[-1].unreadies) == (False, True)


def test_a_bow_by_hand(rules):
    archer = fighter_of(rules, entered(rules, STOCK["archer"]))
    (bow,) = archer.ranged_attacks
    assert (bow.level, str(bow.dice), bow.ranged.max_range, bow.two_handed) == (15, "1d", 220, True)
    for column in ("range", "skill", "damage"):
        with pytest.raises(Refusal) as refusal:
            entered(rules, STOCK["archer"] | {f"ranged.1.{column}": "far"})
        assert refusal.value.faults[0].input == f"ranged.1.{column}"


def test_every_technique_that_could_be_for_fighting_is_learned(rules):
    skills = [
        *(skill(name, 14) for name in ("Judo", "Two-Handed Sword", "Climbing", "Acrobatics", "Tactics")),
        technique("Arm Lock", "Judo", 16),
        technique("Trip", {"type": "parry", "name": "Judo"}, 10),
        technique("Wrench", {"type": "st"}, 11, specialization="Arm"),
        technique("Crane Dance", "Two-Handed Sword", 12),
        technique("Scaling", "Climbing", 13),
    ]
    fighter = fighter_of(rules, sheet_with(skills=skills))
    assert set(fighter.learned) == {
        Learned("Arm Lock", 16, "judo"),
        Learned("Trip", 10, "judo parry"),
        Learned("Wrench (Arm)", 11, "st"),
        Learned("Crane Dance", 12, "two-handed sword"),
    }
    assert set(fighter.training.levels) == {"judo", "two-handed sword", "acrobatics", "tactics"}
