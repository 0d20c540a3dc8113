"""Fighters entered by hand, stock fighters, and corrections to those from a file."""

import pytest

from calculators.gurps.characters import STOCK, correctables, corrected, describe, enter, fighter_of, read
from calculators.gurps.characters.lines import lines_of
from calculators.gurps.model.locations import Location
from characters.gcs_files import SERGEANT, attack, gcs, gear, scores, skill, trait
from cornerman.kit import Dice, Refusal, Sheet, Trait
from cornerman.kit.inputs import inputs_of, parse_all, unflatten

SOLDIER = read(gcs(**SERGEANT))
SWORDSMAN = {"name": "Bran", "st": "13", "dx": "12", "ht": "11"}
SWORDSMAN |= {"skills.1.name": "Broadsword", "skills.1.level": "14"}
SWORDSMAN |= {"weapons.1.name": "Broadsword", "weapons.1.damage": "SW+1 cut, thr + 1 impaling"}


def entered(rules, form):
    return enter(rules, **parse_all(inputs_of(enter, rules), unflatten(form)))


def blows(fighter):
    return {attack.name: (attack.level, str(attack.dice)) for attack in fighter.attacks}


def test_a_name_is_all_that_hand_entry_needs(rules):
    values = describe(rules, entered(rules, {"name": "Thug"})).values
    assert (values["attributes"]["hp"], values["dodge"], values["thrust"]) == (10, 8, "1d-2")
    assert (values["skills"], values["traits"], values["warnings"]) == ([], [], [])
    with pytest.raises(Refusal, match="Name is needed"):
        entered(rules, {})


def test_the_rest_follows_from_attributes_a_skill_and_a_weapon(rules):
    fighter = fighter_of(rules, entered(rules, SWORDSMAN))
    assert (fighter.hp, fighter.basic_speed, fighter.dodge, fighter.parries[0].score) == (13, 5.75, 8, 10)
    assert blows(fighter) == {
        "Broadsword (Swing)": (14, "2d"),
        "Broadsword (Thrust)": (14, "1d+1"),
        "Punch": (12, "1d-1"),
        "Kick": (10, "1d"),
    }
    assert fighter.dr(rules, Location.SKULL) == 0


def test_what_follows_can_be_overridden(rules):
    form = SWORDSMAN | {"hp": "20", "basic_speed": "7", "swing": "3d", "shield_db": "1"}
    fighter = fighter_of(rules, entered(rules, form | {"weapon_master": "Broadsword"}))
    assert (fighter.hp, fighter.dodge, fighter.parries[0].score) == (20, 11, 11)
    assert blows(fighter)["Broadsword (Swing)"] == (14, "3d+7")
    assert fighter_of(rules, entered(rules, form | {"dodge": "6"})).dodge == 6


def test_a_shield_blocks_and_adds_to_each_defense_but_does_not_parry(rules):
    shield = {"skills.2.name": "Shield", "skills.2.level": "13", "weapons.2.name": "Shield", "shield_db": "2"}
    fighter = fighter_of(rules, entered(rules, SWORDSMAN | shield | {"combat_reflexes": "true"}))
    assert (fighter.block, fighter.dodge) == (12, 11)
    assert [(parry.name, parry.score) for parry in fighter.parries] == [
        ("Broadsword", 13),
        ("Bare hands", 12),
    ]
    assert blows(fighter)["Shield"] == (13, "None")


def test_a_weapon_is_refused_if_either_of_two_skills_might_wield_it(rules):
    form = SWORDSMAN | {"skills.2.name": "Spear", "skills.2.level": "12", "weapons.1.name": "Club"}
    with pytest.raises(Refusal, match="No melee skill of this fighter's goes with “Club”"):
        entered(rules, form)


def test_a_weapon_with_no_skill_is_at_its_default(rules):
    knife = {"weapons.1.name": "Large Knife", "weapons.1.damage": "thr imp", "weapons.1.parry": "−1"}
    fighter = fighter_of(rules, entered(rules, SWORDSMAN | knife))
    assert blows(fighter)["Large Knife (Thrust)"] == (8, "1d")
    assert {parry.name: parry.score for parry in fighter.parries}["Large Knife"] == 6


@pytest.mark.parametrize(("name", "parry"), [("Axe", "0U"), ("katana", ""), ("Sword", ""), ("Sabre", "")])
def test_a_skill_named_for_its_weapon_is_the_one_that_wields_it(rules, name, parry):
    form = {"skills.1.name": name, "weapons.1.name": name.title(), "weapons.1.parry": parry}
    sheet = entered(rules, SWORDSMAN | form | {"weapons.1.damage": "sw cut and thr imp"})
    fighter = fighter_of(rules, sheet)
    assert [attack.level for attack in fighter.attacks[:2]] == [14, 14]
    assert (fighter.parries[0].fencing, sheet.notes) == (name == "Sabre", [])


@pytest.mark.parametrize(
    ("skill", "weapon", "told"),
    [
        ("Broadsword", "Shortsword", "Shortsword is at 7, by default from DX."),
        ("Broadsword", "Pistol", "Pistol is taken to use Broadsword."),
        ("Staff", "Quarterstaff", "Quarterstaff parries with no modifier."),
    ],
)
def test_what_is_supposed_of_a_weapon_is_said(rules, skill, weapon, told):
    [note] = entered(rules, SWORDSMAN | {"skills.1.name": skill, "weapons.1.name": weapon}).notes
    assert note.startswith(told)


@pytest.mark.parametrize(
    ("column", "text"),
    [("damage", "lots"), ("damage", "sw+1"), ("parry", "12"), ("reach", "far"), ("skill", "Lute")],
)
def test_a_bad_weapon_is_refused_on_its_field(rules, column, text):
    with pytest.raises(Refusal) as refused:
        entered(rules, SWORDSMAN | {f"weapons.1.{column}": text})
    (fault,) = refused.value.faults
    assert (fault.input, text in fault.message) == (f"weapons.1.{column}", True)


def test_a_fighter_entered_by_hand(rules):
    form = {"name": "Ortiz", "combat_reflexes": "true", "weapon_master": "all", "enhanced_parry": "Knife"}
    skills = ["knife", "Karate", "Kicking (karate)", "Fast-Draw (Knife)", "Sword!", "Cooking"]
    for row, name in enumerate(skills, 1):
        form |= {f"skills.{row}.name": name, f"skills.{row}.level": "15"}
    sheet = entered(rules, form | {"skills.5.use": "melee"})
    assert [(each.use, each.base) for each in sheet.skills] == [
        ("melee", None),
        ("melee", None),
        ("melee", "Karate"),
        ("other", None),
        ("melee", None),
        ("other", None),
    ]
    assert sheet.traits[0] == Trait("Combat Reflexes")
    values = describe(rules, sheet).values
    assert (values["master_with"], values["enhanced_parry"]) == (["knife", "Sword!"], {"knife": 1})
    assert [attack.move for attack in lines_of(rules, sheet) if attack.entry.base] == ["kick"]


@pytest.mark.parametrize("name", STOCK)
def test_a_stock_fighter_lacks_nothing(rules, name):
    sheet = entered(rules, STOCK[name])
    assert describe(rules, sheet).values["warnings"] == []
    assert all(attack.dice and attack.damage_type for attack in fighter_of(rules, sheet).attacks)


def test_a_skill_that_the_site_does_not_know_can_be_marked(rules):
    sheet = read(gcs(**SERGEANT | {"skills": [skill("Katana", 16), skill("Ringen", 15)], "equipment": []}))
    offered = {each.name: each.field for each in correctables(rules, sheet)}
    assert {"melee", "wrestling"} <= offered["kind:Ringen"].options.keys()
    assert fighter_of(rules, sheet).training.melee_skill is None
    marked = corrected(rules, sheet, {"kind:Katana": "melee", "kind:Ringen": "wrestling"})
    fighter = fighter_of(rules, marked)
    assert (fighter.training.melee_skill, fighter.training.unarmed) == (16, {"wrestling": 15})
    assert not any("None of" in text for text in describe(rules, marked).values["warnings"])


def test_a_correction_carries_to_what_depends_on_it(rules):
    fighter = fighter_of(rules, corrected(rules, SOLDIER, {"st": 14, "dx": 13}))
    assert (fighter.hp, fighter.basic_speed, fighter.dodge, fighter.parries[0].score) == (15, 6, 11, 14)
    assert blows(fighter)["Longsword (Swung)"] == (16, "2d+1")


def test_damage_from_another_table_does_not_follow_a_corrected_st_and_says_so(rules):
    sheet = read(gcs(**SERGEANT | {"calc": SERGEANT["calc"] | {"swing": "3d"}}))
    stronger = corrected(rules, sheet, {"st": 14})
    assert stronger.dice == {"thrust": "1d", "swing": "3d"}
    assert [note.partition(",")[0] for note in stronger.notes] == [
        "The damage table in use does not give this sheet's swing"
    ]
    assert corrected(rules, sheet, {"ht": 12}).notes == []


def test_a_figure_that_was_not_known_moves_nothing_when_it_is_given(rules):
    sheet = read(gcs(**SERGEANT | {"attributes": scores(hp=13, basic_speed=5.75)}))
    fighter = fighter_of(rules, corrected(rules, sheet, {"st": 16, "dx": 15}))
    assert (fighter.st, fighter.hp, fighter.basic_speed, fighter.attacks[0].level) == (16, 13, 5.75, 15)


def test_a_corrected_figure_stands(rules):
    changes = {"trait:combat_reflexes": False, "dodge": 12, "dr:torso": 7, "skill:Gone": 9}
    fighter = fighter_of(rules, corrected(rules, SOLDIER, changes))
    assert (fighter.dodge, fighter.block, fighter.dr(rules, Location.TORSO)) == (12, 12, 7)


def test_correcting_a_figure_to_itself_changes_no_number(rules):
    before = fighter_of(rules, SOLDIER)
    for each in correctables(rules, SOLDIER):
        if each.name != "dr:torso":
            assert fighter_of(rules, corrected(rules, SOLDIER, {each.name: each.value})) == before, each.name


def test_a_skill_that_a_weapon_names_is_for_fighting(rules):
    form = SWORDSMAN | {"skills.1.name": "Katana", "weapons.1.name": "Heirloom", "weapons.1.skill": "Katana"}
    assert blows(fighter_of(rules, entered(rules, form)))["Heirloom (Swing)"] == (14, "2d")
    assert entered(rules, SWORDSMAN).skills[0].stands_for == ""


@pytest.mark.parametrize("typed", ["10", "-9"])
def test_a_weapons_parry_is_a_small_modifier(rules, typed):
    with pytest.raises(Refusal, match="weapon's own modifier"):
        entered(rules, SWORDSMAN | {"weapons.1.parry": typed})


def test_enhanced_parry_is_offered_for_correction_with_its_levels(rules):
    sheet = entered(rules, SWORDSMAN | {"enhanced_parry": "Broadsword", "enhanced_parry_levels": "2"})
    offered = {each.name: each.value for each in correctables(rules, sheet)}
    assert (offered["trait:enhanced_parry"], offered["trait:enhanced_parry_levels"]) == ("Broadsword", 2)


def test_a_weapon_master_gains_no_damage_at_default(rules):
    borrowed = {"type": "skill", "name": "Broadsword", "modifier": -1}
    gladius = gear("Gladius", attack(borrowed, 14, "", "1d+2 cut", "sw"))
    sheet = read(gcs(**SERGEANT | {"equipment": [gladius], "traits": [trait("Weapon Master (All)")]}))
    assert corrected(rules, sheet, {"st": 14}).weapons[0].damage == "2d cut"


@pytest.mark.parametrize(("st", "dice"), [(1, ["1d-6", "1d-5"]), (40, ["4d+1", "7d-1"]), (41, [])])
def test_the_ends_of_the_damage_table(rules, st, dice):
    assert list(entered(rules, {"name": "Odd", "st": st}).dice.values()) == dice


def test_a_typed_thrust_beats_the_table(rules):
    fighter = fighter_of(rules, entered(rules, SWORDSMAN | {"thrust": "2d"}))
    assert blows(fighter)["Broadsword (Thrust)"] == (14, "2d+1")


def test_a_corrected_speed_stands_and_damage_moves_by_its_adds(rules):
    sheet = corrected(rules, SOLDIER, {"basic_speed": 7.0, "dx": 14, "st": 11})
    assert sheet.measures["basic_speed"] == 7
    assert sheet.weapons[0].damage == "1d+2 cut"


def test_a_sheet_with_no_st_can_be_corrected(rules):
    assert corrected(rules, Sheet("gurps", "Blank", {}), {"hp": 12}).attributes == {"hp": 12}


def test_a_skill_is_in_doubt_if_it_might_be_for_fighting(rules):
    kinds = {"Katana": "dx/a", "Poetry": "iq/a", "Throwing Art": "dx/h"}
    sheet = read(gcs(skills=[skill(name, difficulty=kind) for name, kind in kinds.items()]))
    offered = {each.name: each.value for each in correctables(rules, sheet) if each.name.startswith("kind:")}
    assert offered == {"kind:Katana": "other"}


def test_a_corrected_skill_moves_the_damage_bonus_that_it_earns(rules):
    fist = gear("Knuckles", attack("Brawling", 14, "", "1d cr", "thr"))
    sheet = read(gcs(**SERGEANT | {"equipment": [fist]}))
    assert corrected(rules, sheet, {"skill:Brawling": 13}).weapons[0].damage == "1d-1 cr"


def test_a_weapon_whose_name_suits_two_skills_is_not_given_to_a_third(rules):
    with pytest.raises(Refusal, match="No melee skill"):
        entered(rules, SWORDSMAN | {"skills.1.name": "Spear", "weapons.1.name": "Katana"})


@pytest.mark.parametrize("calc", [{"thrust": "2d"}, {}], ids=["a die at least", "no thrust before"])
def test_a_corrected_thrust_leaves_a_weapon_usable(rules, calc):
    sheet = read(gcs(calc=calc, equipment=[gear("Stick", attack("Staff", 9, "", "1d cr", "thr"))]))
    assert corrected(rules, sheet, {"thrust": Dice(1)}).weapons[0].damage == "1d cr"
