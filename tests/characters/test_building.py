"""What a sheet gives the Combination builder, its odds, Targeted Attack and Spend points."""

from dataclasses import replace

import pytest

from characters.gcs_files import attack, gear, skill, technique
from characters.sheets import DUELIST, SHEETS, sheet_of
from cornerman.kit import Handoff, Refusal, Sheet, Skill, Trait, Weapon
from cornerman.kit.inputs import unflatten


@pytest.fixture(scope="module")
def ask(book):
    return lambda name, fighter=DUELIST, **inputs: book.engines[f"gurps/{name}"].answer(
        {"fighter": fighter, **inputs}
    )


def rows(*names):
    return [{"attack": name} for name in names]


def row(answer, place):
    columns = ("skill", "skill_level", "move", "target", "level")
    return [answer.form.figures[f"attacks.{place}.{name}"] for name in columns]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Axe/Mace", ["Axe/Mace", "18", "swing", "torso", ""]),
        ("Rapier", ["Rapier", "17", "thrust", "torso", ""]),
        ("Judo", ["Judo", "16", "grapple", "torso", ""]),
        ("Karate", ["Karate", "15", "punch", "torso", ""]),
        ("DX", ["DX", "12", "punch", "torso", ""]),
        ("Kicking (Karate)", ["Karate", "15", "kick", "torso", "14"]),
        ("TA (Rapier Thrust/Vitals)", ["Rapier", "17", "thrust", "vitals", "16"]),
        ("Judo Throw (Judo)", ["Judo", "16", "throw", "", ""]),
        ("Knee Strike (Karate)", ["Karate Knee Strike", "15", "technique", "torso", ""]),
        ("Arm Lock (Judo)", ["Judo Arm Lock", "18", "technique", "", ""]),
    ],
)
def test_a_pick_sets_its_row(ask, name, expected):
    assert row(ask("combination", attacks=rows("Judo", name)), 2) == expected


@pytest.mark.parametrize(
    ("name", "typed", "level"),
    [
        ("Kicking (Karate)", {"target": "skull"}, "7"),
        ("Kicking (Karate)", {"target": "face"}, "10"),
        ("Kicking (Karate)", {"move": "punch"}, ""),
        ("Kicking (Karate)", {"skill_level": "18"}, ""),
        ("Karate", {"move": "kick"}, "14"),
        ("Rapier", {"target": "vitals"}, "16"),
        ("TA (Rapier Thrust/Vitals)", {"target": "eye"}, ""),
    ],
)
def test_a_rows_level_follows_what_is_typed_in_it(ask, name, typed, level):
    assert row(ask("combination", attacks=[{"attack": name, **typed}, {}]), 1)[-1] == level


@pytest.mark.parametrize(
    ("name", "inputs", "blamed"),
    [
        ("combination", {"attacks": [{}, {"move": "kick"}]}, "attacks.2.move"),
        ("combination-odds", {"attacks": [{}, {"means": "kick"}], "foe": "thug"}, "attacks.2.means"),
        ("targeted-attack", {"grapple": True}, "grapple"),
    ],
)
def test_a_move_that_the_skill_cannot_make_is_refused(ask, name, inputs, blamed):
    with pytest.raises(Refusal) as refusal:
        ask(name, "boxer", **inputs)
    assert [each.input for each in refusal.value.faults] == [blamed]


def test_a_weapon_with_a_bonus_is_no_improved_attack(ask):
    sheet = sheet_of(skills=[skill("Rapier", 16)], equipment=[gear("Heirloom", attack("Rapier", 17))])
    assert ask("combination", sheet).result.values["levels"] == [11, 11]


@pytest.mark.parametrize(("name", "more"), [("combination", {}), ("combination-odds", {"defense": 9})])
@pytest.mark.parametrize(("second", "levels"), [("TA (Rapier Thrust/Vitals)", [14, 13]), ("Karate", [11, 9])])
def test_mastery_must_cover_every_attack(ask, name, more, second, levels):
    assert ask(name, attacks=rows("Rapier", second), **more).result.values["levels"] == levels


def test_other_techniques_are_written_by_name_and_still_pay_for_a_target(ask):
    attacks = [{"attack": "Arm Lock (Judo)"}, {"attack": "Knee Strike (Karate)", "target": "groin"}]
    notation = ask("combination", attacks=attacks).result.values["notation"]
    assert notation == "Combination (Judo Arm Lock + Karate Knee Strike/Groin)-12+6"


def drilling(attacks, level, points):
    skills = [skill("Karate", 15), skill("Judo", 14), skill("Jitte/Sai", 13)]
    skills += [technique("Knee Strike", "Karate", 14)]
    return sheet_of(skills=[*skills, technique(f"Combination ({attacks})", "Karate", level, points=points)])


@pytest.mark.parametrize(
    ("attacks", "points", "levels"),
    [
        ("Karate Punch/Torso + Karate Kick/Leg", 6, [12, 8]),
        ("Jitte/Sai Thrust/Vitals + Karate Knee Strike/Groin", 4, [5, 6]),
        ("Karate Punch/Face + Judo Grapple/Torso + Judo Throw", 10, [4, 8, 8]),
        ("Karate Punch/Torso + Karate Punch/Torso", -5, [9, 9]),
        pytest.param("Karate Punch/Torso + Karate Punch/Face", 4, [12, 7], id="with each hand"),
    ],
)
def test_a_combination_on_the_sheet(book, ask, attacks, points, levels):
    sheet, blank = drilling(attacks, levels[0], points), [{}] * len(levels)
    built = ask("combination", sheet, attacks=blank).result
    assert (built.values["levels"], built.values["points_used"]) == (levels, max(points, 0))
    assert built.values["notation"].startswith(f"Combination ({attacks})")
    odds = ask("combination-odds", sheet, attacks=blank, defense=9)
    assert (odds.result.values["levels"], odds.form.warnings) == (levels, [])
    [link] = [each for each in built.lead if isinstance(each, Handoff)]
    assert ask("combination-odds", **unflatten(link.inputs), defense=9).result.values == odds.result.values


def test_a_combination_that_disagrees_or_cannot_be_read_says_so(ask):
    (differs,) = ask("combination", drilling("Karate Punch + Karate Kick", 3, 6)).form.warnings
    assert "The sheet has it at 3" in differs
    unread = ask("combination", drilling("the old one-two", 12, 6)).form
    assert "build it here: Combination (the old one-two)" in unread.warnings[0]
    assert list(unread.menus) == ["attacks.1.attack", "attacks.2.attack"]


def test_each_combination_on_a_sheet_can_be_picked(ask):
    punches, kicks = (
        f"Combination (Karate {move}/Torso + Karate {move}/Torso)" for move in ("Punch", "Kick")
    )
    written = [technique(punches, "Karate", 10, points=4), technique(kicks, "Karate", 9, points=5)]
    figures = ask(
        "combination", sheet_of(skills=[skill("Karate", 15), *written]), combination=kicks
    ).form.figures
    assert (figures["attacks.1.move"], figures["points"]) == ("kick", "5")


@pytest.mark.parametrize(
    ("written", "level", "first"),
    [
        ("Karate Punch/Face", 4, ["Karate", "15", "punch", "face", ""]),
        ("Karate Kick/Face", 3, ["Karate", "15", "kick", "face", "9"]),
        ("Karate Knee Strike", 8, ["Karate Knee Strike", "14", "technique", "torso", ""]),
        ("Karate Sweep/Leg", 4, ["Karate Sweep", "12", "technique", "leg", ""]),
        ("Karate Sweep", 6, ["Karate Sweep", "12", "technique", "", ""]),
    ],
)
def test_the_parts_of_a_sheets_combination_are_at_the_sheets_levels(ask, written, level, first):
    known = {"Kicking": 14, "Knee Strike": 14, "Sweep": 12}
    known[f"Combination ({written} + Karate Punch/Torso)"] = level
    sheet = sheet_of(skills=[skill("Karate", 15), *(technique(n, "Karate", at) for n, at in known.items())])
    assert row(ask("combination", sheet), 1) == first


def test_a_throw_needs_its_grapple_and_counts_only_its_own_roll(ask):
    answer = ask("combination-odds", attacks=rows("Judo", "Judo Throw (Judo)"), defense=9).result
    grapple, throw = answer.values["p_each"]
    assert throw == pytest.approx(grapple / 2)
    assert "the most that it can be" in answer.warnings[0].text
    with pytest.raises(Refusal, match="needs a grapple"):
        ask("combination-odds", attacks=rows("Karate", "Judo Throw (Judo)"), defense=9)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Judo", {"skill": "16", "grapple": "true", "points": "0"}),
        ("Kicking (Karate)", {"skill": "14", "grapple": "false", "points": "2"}),
        ("TA (Rapier Thrust/Vitals)", {"skill": "17", "grapple": "false", "points": "3", "target": "vitals"}),
        ("TA (Karate Kick/Face)", {"skill": "14", "grapple": "false", "points": "2", "target": "face"}),
        ("TA (Judo Grapple/Neck)", {"skill": "16", "grapple": "true", "points": "4", "target": "neck"}),
    ],
)
def test_targeted_attack(ask, name, expected):
    assert ask("targeted-attack", attack=name).form.figures == {"target": "face"} | expected


def test_points_do_not_follow_a_targeted_attack_to_another_target(ask):
    assert (
        ask("targeted-attack", attack="TA (Rapier Thrust/Vitals)", target="eye").form.figures["points"] == "0"
    )


def test_spend_points_takes_the_skill_that_is_picked_with_its_techniques(ask):
    skills = [
        Skill("Karate", 14, "melee"),
        Skill("Judo", 15, "melee"),
        Skill("Saber", 13, "melee"),
        Skill("Kicking (Karate)", 13, "melee", "Karate"),
        Skill("TA (Karate Kick/Leg)", 12, "melee", "Karate"),
        Skill("TA (Karate Punch/Face)", 11, "melee", "Karate"),
        Skill("TA (Saber Swing/Neck)", 11, "melee", "Saber"),
        Skill("Combination (Karate Punch/Torso + Karate Kick/Leg)", 9, "melee", "Karate"),
    ]
    sheet = Sheet("gurps", "Ines", {"dx": 12}, skills, [Trait("Weapon Master", 1, "Saber")])
    sheet = replace(
        sheet, dice={"thrust": "1d-1"}, weapons=[Weapon("Saber", 13, "Swung", "Saber", "1d+3 cut")]
    )
    bare, armed = (
        ask("spend-points", sheet, attack=each, foe="thug", points=0).form for each in ("Karate", "Saber")
    )
    assert (
        bare.figures.items()
        >= {"style": "karate", "skill": "14", "damage": "1d", "kick_damage": "1d+1"}.items()
    )
    assert bare.figures.items() >= {"kicking": "1", "targeted": "face 2", "targeted_kicks": "leg 1"}.items()
    assert any("Combination (Karate Punch" in each for each in bare.warnings)
    assert armed.figures.items() >= {"style": "weapon_master", "damage": "1d+3", "type": "cutting"}.items()
    assert armed.figures.items() >= {"swung": "true", "targeted": "neck 3", "invested": "4"}.items()


@pytest.mark.sweep
@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
@pytest.mark.parametrize(
    "name", ["combination", "combination-odds", "targeted-attack", "spend-points", "duel"]
)
def test_any_sheet_is_answered_once_its_gaps_are_typed(book, name, sheet):
    engine = book.engines[f"gurps/{name}"]
    inputs = {"fighter": sheet, **engine.calculator.example}
    if (name, sheet.name) == ("combination-odds", "Clerk"):
        with pytest.raises(Refusal, match="cannot use Combinations"):
            engine.answer(inputs)
    else:
        assert engine.answer(inputs).result.headline


def test_a_pick_that_has_gone_from_the_sheet_gives_no_number(ask):
    for name, more in (("combination", {}), ("combination-odds", {"defense": 9})):
        with pytest.raises(Refusal, match="Duelist has no “Whip”"):
            ask(name, attacks=rows("Whip", "Judo"), **more)


@pytest.mark.parametrize(
    ("name", "level"), {"Dancing": 20, "Bow": 14, "Arm Lock (Judo)": 18, "Will": 11}.items()
)
def test_anything_on_the_sheet_may_be_rolled(ask, name, level):
    assert ask("critical-hits", attack=name).result.values["effective_skill"] == level
