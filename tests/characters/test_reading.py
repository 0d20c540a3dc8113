import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.gurps.characters import describe, questions, read
from calculators.gurps.characters.lines import lines_of
from characters.gcs_files import FORMATS, container, document, gcs, modifier, skill, technique, trait, weapon
from cornerman.kit import Refusal, Sheet, Skill, Trait
from cornerman.kit.plain import as_text

DUELLIST = {
    "skills": [
        container("skill", skill("Rapier", 18), container("skill", skill("Brawling", 15))),
        technique("Kicking", "Brawling", 14),
        skill("Guns", 13, tech_level="4", specialization="Pistol"),
        skill("Dancing", 12),
    ],
    "traits": [
        container("trait", trait("Combat Reflexes"), trait("Luck")),
        trait("Enhanced Parry (Rapier)", levels=2),
        trait("Weapon Master (Rapier)", modifiers=[modifier("One weapon")]),
    ],
    "equipment": [weapon("melee", {"Rapier": 0})],
}


def skills_of(*rows, **parts):
    return read(gcs(skills=list(rows), **parts)).skills


@pytest.mark.parametrize("version", [*FORMATS, 6])
def test_every_format_gives_the_same_sheet(version):
    sheet = read(gcs(version, **DUELLIST))
    assert (sheet.name, sheet.attributes, sheet.skills, sheet.traits) == (
        "Inigo",
        {"st": 11, "dx": 14, "will": 12, "shield_db": 0},
        [
            Skill("Rapier", 18, "melee"),
            Skill("Brawling", 15, "melee"),
            Skill("Kicking (Brawling)", 14, "melee", "Brawling"),
            Skill("Guns/TL4 (Pistol)", 13, "ranged"),
            Skill("Dancing", 12),
        ],
        [Trait("Combat Reflexes"), Trait("Enhanced Parry", 2, "Rapier"), Trait("Weapon Master", 1, "Rapier")],
    )


def test_a_sheet_survives_storage():
    stored = json.dumps(asdict(read(gcs(**DUELLIST))))
    assert json.dumps(asdict(Sheet.from_json(json.loads(stored)))) == stored


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor(encoding):
    # In UTF-16, these hold the bytes of a quote and of a bracket.
    name = "Íñigo •" + "孛" * 150
    content = gcs(profile={"name": name, "title": "孛" * 500})
    assert read(content.decode().replace("\n", "\r\n").encode(encoding)).name == name


@pytest.mark.parametrize(
    ("profile", "name"),
    [
        ({}, "Unnamed fighter"),
        ({"name": 7}, "Unnamed fighter"),
        ({"name": "<b>Bob</b> & *co*"}, "<b>Bob</b> & *co*"),
        ({"name": " Two\nlines\x1b\ud800"}, "Two lines"),
        ({"name": "x" * 5000}, "x" * 200),
    ],
)
def test_names(profile, name):
    assert read(json.dumps(document(profile=profile)).encode()).name == name


@pytest.mark.parametrize("level", [None, 0, -3, 922337203685477, float("nan"), "-", True, [12]])
def test_a_skill_without_a_usable_level_is_left_out(level):
    assert skills_of(skill("Judo", level), skill("Knife", 11)) == [Skill("Knife", 11, "melee")]


def test_striking_st_counts_for_damage_only():
    sheet = read(gcs(calc={"striking_st_bonus": 2}))
    assert (sheet.attributes["st"], questions.striking_st(sheet)) == (11, 13)
    assert questions.striking_st(read(gcs())) == 11


@pytest.mark.parametrize("version", FORMATS)
def test_disabled_rows_and_their_children_are_off(version):
    traits = [
        trait("Combat Reflexes", disabled=True),
        container("trait", container("trait", trait("Trained by a Master")), disabled=True),
        trait("Weapon Master", type="trait_container"),
        trait("Fearlessness", levels=3),
    ]
    sheet = read(gcs(version, traits=traits, skills=[container("skill", skill("Judo"), disabled=True)]))
    assert (sheet.skills, sheet.traits) == ([], [Trait("Fearlessness", 3)])


@pytest.mark.parametrize(
    ("row", "name", "base"),
    [
        (technique("Feint", {"type": "skill", "name": {"qualifier": "Judo"}}), "Feint (Judo)", "Judo"),
        (technique("Feint", "@Skill@", replacements={"Skill": "Saber"}), "Feint (Saber)", "Saber"),
        (technique("Feint", "@W | A | B@", replacements={"W|A|B": "Saber"}), "Feint (Saber)", "Saber"),
        (technique("Trip", {"type": "parry", "name": "Judo"}), "Trip (Judo Parry)", "Judo Parry"),
        (technique("Neck Snap", {"type": "st"}), "Neck Snap (ST)", "ST"),
        (technique("TA (Judo Grapple/Arm)", "Judo"), "TA (Judo Grapple/Arm)", "Judo"),
        (technique("Odd", {}), "Odd", ""),
        (skill("Lore", specialization="@What@", optional_specialization="Orcs"), "Lore (@What@, Orcs)", None),
    ],
)
def test_names_and_bases(row, name, base):
    assert [(each.name, each.base) for each in skills_of(row)] == [(name, base)]


@pytest.mark.parametrize("version", FORMATS)
def test_use_comes_from_the_name_then_weapons_then_tags(version):
    skills = [
        skill("Fast-Draw", specialization="Sword", tags=["Melee Combat"]),
        skill("Karate Art", tags=["Melee Combat"]),
        skill("Sword!"),
        skill("Gun!"),
        skill("Smith"),
        skill("Chainsaw", tags=["Melee Combat"]),
        technique("Feint", "Sword!"),
    ]
    equipment = [weapon("melee", {"Sword!": 0, "Smith": -3}), weapon("ranged", {"Gun!": 0, "Sword!": 0})]
    uses = [each.use for each in read(gcs(version, skills=skills, equipment=equipment)).skills]
    assert uses == ["other", "other", "melee", "ranged", "other", "melee", "melee"]


BONUS = {"selection_type": "weapons_with_required_skill", "name": {"compare": "is", "qualifier": "Staff"}}


@pytest.mark.parametrize(
    ("row", "levels", "covers"),
    [
        (trait("Enhanced Parry (@Skill@)", replacements={"Skill": "Staff"}, levels=1), 1, "Staff"),
        (trait("Enhanced Parry (@Skill@)", levels=1), 1, ""),
        (trait("enhanced parry 2: Staff"), 2, "Staff"),
        (trait("Enhanced Parry (Staff)", levels=1, calc={"current_level": 3}), 3, "Staff"),
        (trait("Enhanced Parry", levels=1, points_per_level=10), 1, "All parries"),
        (trait("Weapon Master", notes="Staff"), 1, "Staff"),
        (trait("Weapon Master", modifiers=[modifier("One weapon", features=[BONUS])]), 1, "Staff"),
        (
            trait(
                "Weapon Master",
                replacements={"Class": "Swords"},
                modifiers=[modifier("Small class", local_notes="@Class@"), modifier("All", disabled=True)],
            ),
            1,
            "Swords",
        ),
    ],
)
def test_what_a_trait_covers(row, levels, covers):
    assert [(each.levels, each.covers) for each in read(gcs(traits=[row])).traits] == [(levels, covers)]


@pytest.mark.parametrize(
    "row", [trait("Weapon Mastery"), trait("No Combat Reflexes"), trait("Fearlessness", can_level=True)]
)
def test_lookalike_and_level_0_traits_are_left_out(row):
    assert read(gcs(traits=[row])).traits == []


def places(value):
    """Every (list or object, key) in a document."""
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("@|()/ 1TAq"),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["name", "calc", "level", "children", "qualifier"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


@settings(max_examples=200)
@given(data=st.data())
@pytest.mark.slow
def test_a_mangled_file_gives_a_sheet_or_a_refusal(rules, data):
    mangled = document(data.draw(st.sampled_from(FORMATS)), **DUELLIST)
    for parent, key in data.draw(st.lists(st.sampled_from(list(places(mangled))), max_size=6)):
        parent[key] = data.draw(JUNK)
    content = json.dumps(mangled).encode()
    if data.draw(st.booleans()):
        cut = data.draw(st.integers(0, len(content)))
        content = content[:cut] + data.draw(st.binary(max_size=3)) + content[cut + 1 :]
    try:
        sheet = read(content)
    except Refusal:
        return
    assert all(each.name and type(each.level) is int and each.level > 0 for each in sheet.skills)
    assert as_text(describe(rules, sheet)).encode().startswith(sheet.name.encode())
    lines_of(rules, sheet)
