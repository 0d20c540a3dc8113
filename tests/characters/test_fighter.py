import pytest

from calculators.gurps.characters import describe, questions, read
from calculators.gurps.characters.coverage import covers
from calculators.gurps.characters.lines import lines_of
from characters.gcs_files import gcs, skill, technique, trait
from cornerman.kit import Skill, Trait

LEVELS = {"Karate": 13, "Judo": 14, "Rapier": 17, "Shield": 16, "Axe/Mace": 12, "Two-Handed Axe/Mace": 11}
LEVELS |= {"Force Sword": 10, "Bow": 18}
WEAPONS = ["Rapier", "Shield", "Axe/Mace", "Two-Handed Axe/Mace", "Force Sword"]


def sheet_with(*traits, skills=()):
    rows = [*(skill(name, level) for name, level in LEVELS.items()), *skills]
    return read(gcs(skills=rows, traits=list(traits)))


def named(skills):
    return [each.name for each in skills]


def test_lists_run_best_first_without_techniques_or_repeats(rules):
    sheet = sheet_with(skills=[technique("Feint", "Rapier", 20), skill("Judo", 9)])
    assert named(questions.melee_skills(sheet))[:4] == ["Rapier", "Shield", "Judo", "Karate"]
    assert named(questions.parrying_skills(sheet))[:2] == ["Rapier", "Judo"]
    assert questions.grappling_skills(rules, sheet) == [Skill("Judo", 14, "melee")]
    assert named(questions.ranged_skills(sheet)) == ["Bow"]


def test_art_and_sport_skills():
    arts = ["Judo Sport", "Karate Art", "Combat Sport (Two-Handed Sword)", "Combat Art or Sport (Staff)"]
    others = ["Throwing Art", "Sports (Golf)", "Fine Art", "Combat Sport (Bow)"]
    assert named(questions.art_skills(sheet_with(skills=[skill(name) for name in arts + others]))) == arts


@pytest.mark.parametrize(
    ("name", "covered"),
    [
        ("Weapon Master (Rapier)", ["Rapier"]),
        ("Weapon Master (Rapier and Buckler)", ["Rapier", "Shield"]),
        ("Weapon Master (Rapier/Shield)", ["Rapier", "Shield"]),
        ("Weapon Master (All fencing weapons)", ["Rapier"]),
        ("Weapon Master (Swords)", ["Rapier"]),
        ("Weapon Master (Axes)", ["Axe/Mace"]),
        ("Weapon Master (Axe/Mace)", ["Axe/Mace"]),
        ("Weapon Master (Two-Handed Axe/Mace)", ["Two-Handed Axe/Mace"]),
        ("Weapon Master (All weapons)", WEAPONS),
        ("Weapon Master (All, except Rapier)", []),
        ("Weapon Master (Knightly weapons)", []),
        ("Weapon Master", []),
        ("Trained By A Master", ["Rapier", "Shield", "Judo", "Karate", *WEAPONS[2:]]),
    ],
)
def test_mastery(name, covered):
    sheet = sheet_with(trait(name))
    assert [s.name for s in questions.melee_skills(sheet) if questions.is_master(sheet, s)] == covered


def test_enhanced_parries_add_up_where_they_apply():
    levels = {"Rapier": 2, "Bare hands": 4, "All parries": 1}
    sheet = sheet_with(*(trait(f"Enhanced Parry ({what})", levels=n) for what, n in levels.items()))
    found = {each.name: questions.enhanced_parry(sheet, each) for each in questions.parrying_skills(sheet)}
    assert (found["Rapier"], found["Judo"], found["Karate"], found["Axe/Mace"]) == (3, 5, 5, 1)


def test_techniques_become_attacks(rules):
    techniques = [
        technique("Kicking", "Karate", 13),
        technique("Targeted Attack (Rapier Thrust/Vitals)", "Rapier", 16),
        technique("TA (@S@ Swing / Eyes)", "@S@", 8, replacements={"S": "Axe/Mace"}),
        technique("TA (Karate Kick/Face)", "Kicking", 11),
        technique("Targeted Attack", "Judo", 12, specialization="Grapple/Neck"),
        technique("TA (Bow/Eye)", "Bow", 14),
        technique("Back Kick", "Karate", 10),
        technique("Arm Lock", "Judo", 7),
        technique("Judo Throw", "Judo", 6),
        technique("Feint", "Rapier", 19),
        technique("TA (Karate Spit/Nose)", "Karate"),
        technique("TA (Rapier Thrust/Chinks)", "Rapier"),
        technique("TA (Judo Grapple/Eye)", "Judo"),
        technique("Targeted Attack", "Rapier"),
    ]
    attacks = [each for each in lines_of(rules, sheet_with(skills=techniques)) if each.entry.base]
    assert [(each.skill.name, each.move, each.target, each.entry.level) for each in attacks] == [
        ("Rapier", "thrust", "vitals", 16),
        ("Karate", "kick", "torso", 13),
        ("Judo", "grapple", "neck", 12),
        ("Karate", "kick", "face", 11),
        ("Karate", "technique", "torso", 10),
        ("Axe/Mace", "swing", "eye", 8),
        ("Judo", "technique", None, 7),
        ("Judo", "throw", None, 6),
    ]


def test_the_description_leads_with_combat_and_folds_the_rest(rules):
    tables = describe(rules, sheet_with(trait("Enhanced Parry (Rapier)"), skills=[skill("Dancing")])).blocks
    assert (tables[0].rows[0], tables[0].folded) == (["Rapier", "17", "?", "12F"], False)
    assert (tables[-1].rows, tables[-1].folded) == ([["Dancing", "12"]], True)


def test_the_description_warns_of_what_the_calculators_will_miss(rules):
    def warnings(sheet):
        return " ".join(note.text for note in describe(rules, sheet).warnings)

    assert "names none" not in warnings(sheet_with(trait("Weapon Master (Bow)")))
    assert "(Knightly weapons) names none" in warnings(sheet_with(trait("Weapon Master (Knightly weapons)")))
    assert "gives no ST, DX, HT, Will" in warnings(read(gcs(attributes=[])))


def test_mastery_of_a_skill_covers_its_techniques():
    assert covers(Trait("Weapon Master", 1, "Rapier"), Skill("Lunge", 14, "melee", "Rapier"))


def test_a_master_of_all_weapons_is_one_only_in_melee():
    assert not covers(Trait("Weapon Master", 1, "All"), Skill("Bow", 14, "ranged"))
