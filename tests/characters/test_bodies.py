"""Body traits, hit locations and armor, from each kind of sheet."""

import json
from copy import deepcopy
from dataclasses import asdict, replace

import pytest

from calculators.gurps.characters import correctables, corrected, describe, fighter_of, read
from calculators.gurps.model.bodies import HUMAN, Anatomy, BodyPart, RandomHit, Vulnerability
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.fighters.armor import Armor
from calculators.gurps.model.locations import BRAIN, TAIL, Location
from calculators.gurps.saving.fighters import SavedFighter
from characters import gca_files
from characters.gca_files import gca
from characters.gcs_files import (
    FORMATS,
    SERGEANT,
    attack,
    bonuses,
    gcs,
    gear,
    humanoid,
    modifier,
    place,
    table,
    trait,
)
from characters.test_entry import entered
from cornerman.kit import Dice, Refusal, Rules, Sheet
from cornerman.kit.stored import restored, stored

CRUSHING, BURNING = frozenset({DamageType.CRUSHING}), frozenset({DamageType.BURNING})
HOUND = table(
    place("skull", -7, "3-4", 8),
    place("face", -5, "5-6", 6),
    place("leg", -2, "7-8", 6, table_name="Foreleg"),
    place("torso", 0, "9-14", 6),
    place("leg", -2, "15-16", 6, table_name="Hindleg"),
    place("tail", -3, "17-18", 5),
)


def sheet_with(version=5, **parts):
    return read(gcs(version, **SERGEANT | {"settings": humanoid(), "equipment": []} | parts))


def having(name, *modifiers, **more):
    return trait(name, modifiers=[modifier(m) if isinstance(m, str) else m for m in modifiers], **more)


SPELLINGS = [
    (having("Injury Tolerance", "Homogenous", "No Blood"), {"substance": "homogenous", "missing": {"blood"}}),
    (having("Injury Tolerance", modifier("Diffuse", disabled=True), "Unliving"), {"substance": "unliving"}),
    (having("Injury Tolerance (No Eyes; No Neck)"), {"missing": {"eyes", "neck"}}),
    (having("Injury Tolerance", notes="Unliving"), {"substance": "unliving"}),
    (having("HOMOGENEOUS"), {"substance": "homogenous"}),
    (having("No Vitals"), {"missing": {"vitals"}}),
    (having("No Head for Figures"), {}),
    (having("Injury Tolerance (Damage Reduction)", levels=3), {"damage_reduction": 3}),
    (having("Injury Tolerance", modifier("Damage Reduction", levels=4)), {"damage_reduction": 4}),
    (having("Damage Reduction /2"), {"damage_reduction": 2}),
    (having("Damage Reduction", "Limited (Fire)", levels=2), {}),
    (having("Fragile", "Brittle", "Unnatural"), {"fragile": {"brittle", "unnatural"}}),
    (having("Unnatural Features"), {}),
    (having("Supernatural Durability"), {"supernatural_durability": True}),
    (having("Unkillable 2"), {"unkillable": 2}),
    (having("Unkillable", levels=3), {"unkillable": 3}),
    (having("Regeneration", "Very Fast"), {"regeneration": "very_fast"}),
    (having("Regeneration (Fast)"), {}),
    (having("Regeneration (Extreme)", "Fatigue Only"), {}),
    (having("Berserk", cr=9), {"berserk": 9}),
    (
        having("Vulnerability", "@Common@", "Wounding x3", replacements={"Common": "Crushing attacks"}),
        {"vulnerabilities": (Vulnerability("Crushing attacks", 3, CRUSHING),)},
    ),
    (having("Vulnerability (Fire ×4)"), {"vulnerabilities": (Vulnerability("Fire", 4, BURNING),)}),
    (having("Vulnerability (Holy fire, x2)"), {"vulnerabilities": (Vulnerability("Holy fire", 2),)}),
    (
        having("Vulnerability to fire and silver x2"),
        {"vulnerabilities": (Vulnerability("fire", 2, BURNING), Vulnerability("silver", 2))},
    ),
]


@pytest.mark.parametrize(("row", "expected"), SPELLINGS, ids=[row["name"] for row, _ in SPELLINGS])
def test_each_spelling_of_a_body_trait_and_its_spelling_in_the_corrections(rules, row, expected):
    for version in FORMATS:
        sheet = sheet_with(version, traits=[row])
        assert fighter_of(rules, sheet).anatomy == Anatomy(**expected)
    shown = next(each.value for each in correctables(rules, sheet) if each.name == "trait:body")
    assert fighter_of(rules, entered(rules, {"name": "It", "body": shown})).anatomy == Anatomy(**expected)
    assert fighter_of(rules, corrected(rules, sheet, {"trait:body": "none"})).anatomy == HUMAN


def test_size_and_gender(rules):
    giantess = fighter_of(rules, sheet_with(profile={"SM": 3, "gender": "Female"}))
    assert (giantess.anatomy, giantess.male) == (Anatomy(size=3), False)
    assert fighter_of(rules, sheet_with(profile={"gender": "M"})).male


def test_a_human_sheet_follows_house_rules_for_hit_locations(book):
    data = deepcopy(book.games["gurps"].data)
    data["rules"]["hit-locations"]["numbers"]["penalty"]["neck"] = -3
    data["rules"]["hit-locations"]["house_changes"]["penalty"] = "The neck is -3."
    assert fighter_of(Rules("gurps", data), sheet_with()).anatomy == HUMAN


def test_a_beast_has_its_own_places_and_no_others(rules):
    hound = fighter_of(rules, sheet_with(settings=HOUND))
    assert hound.anatomy.part(Location.LEG) == BodyPart(place=Location.LEG, penalty=-2, count=4)
    assert hound.anatomy.random_hits[-2:] == (RandomHit(16, Location.LEG, "hindleg"), RandomHit(18, TAIL))
    assert (hound.dr(rules, TAIL), Location.GROIN in hound.anatomy.places) == (5, False)
    assert ([each.name for each in hound.attacks if each.unarmed]) == ["Kick"]
    assert not any(parry.unarmed for parry in hound.parries)
    assert restored(SavedFighter, json.loads(json.dumps(stored(SavedFighter, hound))), "fighter") == hound


def test_hit_locations_can_be_typed_as_the_corrections_spell_them(rules):
    sheet = sheet_with(settings=HOUND)
    shown = next(each.value for each in correctables(rules, sheet) if each.name == "places")
    typed = fighter_of(rules, entered(rules, {"name": "Hound", "places": shown})).anatomy
    own = fighter_of(rules, sheet).anatomy
    assert typed == replace(own, random_hits=tuple(replace(hit, label="") for hit in own.random_hits))


def test_ids_of_its_own_a_nested_table_and_no_torso(rules):
    core = {"locations": [place("brain", -7, "1", 4)]}
    settings = table(
        place("ooze", 0, "1-4", 3, sub_table=core),
        place("tentacle", -2, "5", 1, table_name="Tentacle 1-6"),
        place("leftarm", -2, "6", 2),
        roll="1d",
    )
    blob = fighter_of(rules, sheet_with(settings=settings))
    tentacle = Location("tentacle")
    assert {at: armor.dr for at, armor in blob.armor.items()} == {"torso": 3, BRAIN: 4, tentacle: 1, "arm": 2}
    assert blob.anatomy.part(tentacle) == BodyPart(place=tentacle, penalty=-2, count=6, wounds_as="arm")
    assert (blob.anatomy.part(BRAIN).own_dr, blob.dr(rules, BRAIN)) == (1, 3)
    assert (blob.anatomy.random_dice, [hit.up_to for hit in blob.anatomy.random_hits]) == (Dice(1), [4, 5, 6])


def test_nothing_without_limbs_punches_or_kicks(rules):
    blows = [attack("Brawling", 14, usage, "1d cr") for usage in ("Punch", "Kick", "Bite")]
    settings = table(place("skull", -7, "3-8"), place("torso", 0, "9-18"))
    snake = fighter_of(rules, sheet_with(settings=settings, traits=[trait("Natural Attacks", weapons=blows)]))
    assert [each.name for each in snake.attacks if each.unarmed] == ["Bite"]


def test_a_skull_with_no_dr_gets_none(rules):
    anatomy = fighter_of(rules, sheet_with(settings=humanoid(skull=0))).anatomy
    assert (anatomy.part(Location.SKULL).own_dr, anatomy.places) == (0, HUMAN.places)


def test_one_key_may_name_several_types(rules):
    dr = {"all": 3, "piercing, cutting": 7, "fire": 2, "cold": 5}
    guard = fighter_of(rules, sheet_with(settings=humanoid(torso=dr)))
    found = {kind: guard.dr(rules, Location.TORSO, kind) for kind in DamageType}
    higher = {kind: 10 for kind in DamageType if "piercing" in kind} | {"cutting": 10, "burning": 5}
    assert found == dict.fromkeys(DamageType, 3) | higher


def test_armor_is_flexible_where_every_layer_is(rules):
    def covering(*places):
        return [{"type": "dr_bonus", "locations": list(places), "amount": 2}]

    worn = [
        gear("Mail", features=covering("torso", "arm"), local_notes="Flexible, concealable"),
        gear("Breastplate", features=covering("torso")),
    ]
    hide = having("Damage Resistance", "Tough Skin", features=covering("torso", "leg"))
    sheet = sheet_with(settings=humanoid(torso=6, arm=2, leg=2), equipment=worn, traits=[hide])
    assert set(describe(rules, sheet).values["flexible"]) == {"arm", "leg"}


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("", (12, 5, 12)),
        ("{Split DR: use the lower DR against crushing attacks.}", (12, 5, 12)),
        ("Use the first, higher DR against piercing and cutting; the lower against the rest.", (12, 5, 5)),
        ("Use the higher DR when the toe is hit; the lower at other times.", (5, 5, 5)),
    ],
)
def test_gca_explains_a_split_in_the_notes_of_the_item(rules, note, expected):
    vest = {"name": "Vest", "armordata": {"chardr": "12/5*", "charlocation": "torso", "drnotes": note}}
    content = gca(traits={"equipment": [vest]}, body=gca_files.body(Torso="12/5[note]*"))
    fighter = fighter_of(rules, read(content))
    kinds = (DamageType.CUTTING, DamageType.CRUSHING, DamageType.IMPALING)
    assert tuple(fighter.dr(rules, Location.TORSO, kind) for kind in kinds) == expected
    assert fighter.armor[Location.TORSO].flexible


@pytest.mark.parametrize(
    ("note", "expected"), [("", (12, 5, 5)), ("Use the lower DR against crushing", (12, 5, 12))]
)
def test_a_split_with_no_note_may_be_ruled_ballistic(book, note, expected):
    rules = book.engines["gurps/injury"].rules({"split_dr_as_ballistic": True})
    vest = {"name": "Vest", "armordata": {"chardr": "12/5*", "charlocation": "torso", "drnotes": note}}
    sheet = read(gca(traits={"equipment": [vest]}, body=gca_files.body(Torso="12/5*")))
    kinds = (DamageType.CUTTING, DamageType.CRUSHING, DamageType.IMPALING)
    assert tuple(fighter_of(rules, sheet).dr(rules, Location.TORSO, kind) for kind in kinds) == expected
    inputs = {"fighter": sheet, "damage": 9, "type": "impaling", "split_dr_as_ballistic": True}
    assert book.engines["gurps/injury"].answer(inputs).result.values["injury"] == (0 if note else 8)


def test_a_body_from_gca(rules):
    lines = [("3-8", "Wings", -2), ("9-18", "Torso", 0)]
    rows = {
        f"line{n}": dict(zip(("roll", "location", "penalty"), row, strict=True))
        for n, row in enumerate(lines)
    }
    rage = {"name": "Berserk", "level": 1, "modifiers": [{"name": "You resist on a roll of 9 or less"}]}
    traits = {"advantages": [{"name": "Injury Tolerance", "nameext": "Unliving", "level": 1}, rage]}
    body = fighter_of(rules, read(gca({"Size Modifier": -2}, traits, hitlocationtable=rows))).anatomy
    assert (body.substance, body.berserk, body.size) == ("unliving", 9, -2)
    assert [(part.place, part.count) for part in body.parts] == [("wing", 2), ("torso", 1)]


def test_split_and_flexible_armor_by_hand_and_by_correction(rules):
    mail = Armor(4, {DamageType.CRUSHING: 2}, flexible=True)
    form = {"name": "Ann", "armor.1.dr": "4", "armor.1.split": "2 vs Crushing", "armor.1.flexible": "yes"}
    assert fighter_of(rules, entered(rules, form)).armor[Location.VITALS] == mail
    assert fighter_of(rules, corrected(rules, sheet_with(), {"dr:arm": "4/2*"})).armor[Location.ARM] == mail


@pytest.mark.parametrize(
    ("name", "text"), [("body", "Unliving, Sparkly"), ("places", "torso, 4"), ("armor.1.split", "soft")]
)
def test_words_that_cannot_be_read_are_refused_by_name(rules, name, text):
    with pytest.raises(Refusal) as refusal:
        entered(rules, {"name": "It", "armor.1.dr": "1", name: text})
    assert text.split()[-1] in refusal.value.faults[0].message


def test_only_the_best_shield_counts(rules):
    def shield(name, db):
        bash = attack("Shield", 14, block="14")
        return gear(name, bash, features=bonuses(dodge=db, parry=db, block=db))

    calc = SERGEANT["calc"] | {"dodge": [12, 11, 10, 9, 8]}
    fighter = fighter_of(rules, sheet_with(equipment=[shield("Heater", 2), shield("Targe", 1)], calc=calc))
    assert (fighter.shield_db, fighter.dodge, fighter.block) == (2, 11, 13)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3d(2) pi", ("3d", 2, "piercing", False)),
        ("1d−1 (0.5) CUT", ("1d-1", 0.5, "cutting", False)),
        ("2d burn tbb", ("2d", 1, "burning", True)),
        ("1d+1 tox/point", ("None", 1, "toxic", False)),
    ],
)
def test_divisors_and_types(rules, text, expected):
    blow = fighter_of(rules, sheet_with(equipment=[gear("It", attack("Broadsword", 15, "", text))])).attacks[
        0
    ]
    assert (str(blow.dice), blow.divisor, blow.damage_type, blow.tight_beam) == expected


def test_a_sheet_saved_by_release_1_1_has_no_gap_in_its_armor_and_asks_for_its_file(rules):
    saved = asdict(sheet_with(settings=HOUND))
    sheet = Sheet.from_json({key: saved[key] for key in saved.keys() - {"edition", "body", "flexible"}})
    assert fighter_of(rules, sheet).dr(rules, Location.GROIN) == 6
    assert "open their file again" in describe(rules, sheet).values["warnings"][0]
