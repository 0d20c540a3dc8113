"""Opening, entering, correcting, renaming and copying characters."""

import pytest
from playwright.sync_api import expect

from characters.gcs_files import SERGEANT, attack, document, gear, trait
from harness.people import NAME, agent_form, correct, save_agent, with_ysolde, ysolde
from harness.visitor import CHOKE_HOLD, COMBINATION, RIPOSTE


def names(visitor):
    return visitor.page.locator("character-card summary b")


def test_a_sheet_fills_a_riposte_and_its_menu_picks_the_skill(player):
    with_ysolde(player).go(f"{RIPOSTE}?penalty=1").choose("fighter", NAME)
    player.sees("Parry on 14 or less", "Most you can take −6")
    player.fill(db=1, skill=19).calculator.locator("[data-menu]").first.select_option(label="Karate 14")
    player.sees("Parry on 11 or less", "Most you can take −2")
    player.has(enhanced_parry=0, db=1)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"<character/>", "only GCS (.gcs) and GCA 5"),
        (b"[" * 100_000, "nested"),
        (b" " * 21_000_000, "20 MB"),
    ],
    ids=["old", "deep", "huge"],
)
def test_a_file_that_is_no_character_is_explained(player, tmp_path, content, told):
    (tmp_path / "file.gcs").write_bytes(content)
    player.open("characters/").page.locator("input[type=file]").set_input_files(tmp_path / "file.gcs")
    expect(player.page.locator("[data-file-message]")).to_contain_text(told)


def test_a_newer_file_updates_its_character_unless_both_are_kept(player):
    player.open("characters/").upload(ysolde(name=""), "Duelist.gcs").reads("Saved Duelist.")
    player.reads("The sheet gives no HT")
    player.upload(ysolde(saber=21, name="Duelist")).reads("Updated Duelist. Saber 20 → 21.")
    expect(names(player)).to_have_text(["Duelist"])
    player.tap("Keep both")
    both = ["Duelist (Saber 20)", "Duelist (Saber 21)"]
    expect(names(player)).to_have_text(both)
    player.go(RIPOSTE).choose("fighter", both[1]).has(skill=21)


def test_two_creatures_with_one_file_id_stay_two_until_they_are_merged(player):
    player.open("characters/").upload(ysolde(name="Heron")).reads("Saved Heron.")
    correct(player, dodge=11)
    player.upload(ysolde(saber=13, name="Egret")).reads("Merge with Heron")
    expect(names(player)).to_have_text(["Heron", "Egret"])
    player.go(RIPOSTE).choose("fighter", "Egret").choose("foe", "Heron").has(skill=13)

    player.go("characters/").page.locator("character-card [data-do=merge]").last.click()
    player.tap("Merge them")
    expect(names(player)).to_have_text(["Egret"])
    player.go(RIPOSTE).has(skill=13, foe_dodge_score=11)


def test_a_newcomer_never_takes_the_place_of_one_who_was_deleted_in_mid_edit(player):
    save_agent(player.open("characters/"), name="Marlow", con=60, wil=50)
    [marlow] = player.saved("character")
    player.tap("Edit")
    agent_form(player, con=61)
    player.tap("Delete")
    save_agent(player, name="Vesper", con=40, wil=40)
    player.tap("Undo")
    expect(names(player)).to_have_text(["Marlow", "Vesper"])
    assert player.saved("character")[0] == marlow
    player.tap("Go on with Marlow")
    expect(agent_form(player).locator("[name=con]")).to_have_value("61")


@pytest.mark.parametrize("way_in", ["Edit", "Go on with Marlow"])
def test_cancel_leaves_another_tabs_unsaved_edit(player, way_in):
    save_agent(player.open("characters/"), name="Marlow", con=60, wil=50)
    player.tap("Edit")
    con = agent_form(player, con=64).locator("[name=con]")
    other = player.new_tab().open("characters/")
    other.tap(way_in)
    agent_form(other, wil=45)
    other.tap("Cancel")
    other.reads("Go on with Marlow")
    player.page.reload()
    expect(con).to_have_value("64")
    expect(agent_form(player).locator("[name=wil]")).to_have_value("50")


def test_a_name_and_a_correction_outlast_a_newer_file_and_a_copy_is_left_alone(player):
    with_ysolde(player).tap("Rename")
    player.page.keyboard.type("Izzy\n")
    player.tap("Edit")
    dodge = player.page.locator("character-card [name=dodge]")
    dodge.fill("lots")
    player.tap("Save corrections")
    player.reads("not “lots”")
    player.page.reload()
    expect(dodge).to_have_value("lots")
    dodge.fill("11")
    player.tap("Save corrections")
    player.tap("Copy")
    player.upload(ysolde(saber=16)).reads("Updated Izzy.")
    expect(names(player)).to_have_text(["Izzy", "Izzy 2"])
    player.go(RIPOSTE).choose("fighter", "Izzy 2").choose("foe", "Izzy").has(skill=20, foe_dodge_score=11)
    player.choose("fighter", "Izzy").has(skill=16)


def test_the_form_shows_a_figure_that_followed_another_and_can_hold_it_back(player):
    player.open("characters/").upload(document(**SERGEANT)).tap("Edit")
    st, hp = (player.page.locator(f"character-card [name={name}]") for name in ("st", "hp"))
    own = hp.input_value()
    st.fill(str(int(st.input_value()) + 2))
    player.tap("Save corrections")
    player.reads("corrected")
    player.tap("Edit")
    expect(hp).to_have_value(str(int(own) + 2))
    hp.fill(own)
    player.tap("Save corrections")
    expect(hp).to_have_count(0)
    assert player.saved("character")[0]["corrections"]["hp"] == own


def test_two_attacks_with_one_skill_share_its_level(player):
    player.open(COMBINATION).field("attacks.1.skill_level").fill("14")
    expect(player.field("attacks.2.skill_level")).to_have_value("14")
    player.sees("Roll 11, 7")


def test_a_correction_that_hides_a_newer_figure_is_reported(player):
    with_ysolde(player).tap("Edit")
    player.page.get_by_text("Skill levels").click()
    for skill, level in (("Saber", "21"), ("Karate", "15")):
        player.page.locator(f'character-card [name="skill:{skill}"]').fill(level)
    player.tap("Save corrections")
    player.reads("corrected")
    player.upload(ysolde(saber=23)).reads("still stand: Saber 21, where the file now has 23.")
    player.tap("Use the file's")
    assert player.saved("character")[0]["corrections"] == {"skill:Karate": "15"}
    player.page.locator("[data-file-message]").get_by_role("button", name="Undo").click()
    player.reads("edited since")


def test_a_bonus_that_the_file_leaves_out_is_corrected_in_one_tap(player):
    sword = attack("Broadsword", 15, "Swung", "1d+2 cut", "sw")
    master = {"traits": [trait("Weapon Master (Broadsword)")], "equipment": [gear("Sword", sword)]}
    player.open("characters/").upload(document(**SERGEANT | master)).tap("Correct it")
    player.reads("Corrected Sergeant.")
    assert player.saved("character")[0]["corrections"] == {"damage:Sword (Swung)": "1d+4 cut"}


def test_a_saved_combination_opens_with_its_fighter_and_follows_their_levels(player):
    with_ysolde(player).go(COMBINATION).choose("fighter", NAME).fill(points=9).sees("9 of 9")
    player.tap("Save")
    player.reads(f"Saved with {NAME}.")
    player.choose("fighter", "Thug").go("characters/").upload(ysolde(saber=22))
    player.follow("-22+22").sees("Roll 22, 22", "9 of 9")
    expect(player.calculator.locator(".cm-who")).to_have_text(NAME)
    player.tap("Clear the fighter")
    player.sees("Roll 16, 12")


def test_a_move_gives_way_to_a_skill_that_cannot_make_it(player):
    player.open(COMBINATION).field("attacks.1.skill").fill("Rapier")
    expect(player.field("attacks.1.move")).to_have_value("thrust")
    player.sees("Roll 13, 9")
    player.reads("Rapier Thrust/Torso")


def test_choosing_a_fighter_need_not_cost_the_attacks_already_built(player):
    with_ysolde(player).go(COMBINATION).field("attacks.1.skill").fill("Boxing")
    player.choose("fighter", NAME)
    expect(player.field("attacks.1.skill")).to_have_value("Saber")
    player.tap("Keep my attacks")
    expect(player.field("attacks.1.skill")).to_have_value("Boxing")


def test_an_agent_is_entered_by_hand_corrected_and_used(player):
    entry = agent_form(player.open("characters/"), name="Marlow", con=600, wil=50)
    entry.locator("[data-save]").click()
    player.reads("not “600”")
    save_agent(player, con=60)
    player.tap("Edit")
    save_agent(player, con=64)
    expect(entry.locator("[name=name]")).to_have_value("")
    expect(names(player)).to_have_text(["Marlow"])
    player.go(CHOKE_HOLD).choose("foe", "Marlow").has(victim_con=64)


def test_two_tabs_that_edit_one_character_keep_both_edits(player):
    save_agent(player.open("characters/"), name="Marlow", con=60, wil=50)
    other = player.new_tab().open("characters/")
    for tab in (player, other):
        tab.tap("Edit")
    save_agent(player, con=64)
    expect(agent_form(other).locator("[name=con]")).to_have_value("64")
    save_agent(other, wil=45)
    assert [each["sheet"]["attributes"] for each in other.saved("character")] == [{"con": 64, "wil": 45}]


def test_a_half_typed_character_outlasts_the_page_and_another_tab(player):
    entry = agent_form(player.open("characters/"), name="Marlow", con=60)
    other = player.new_tab().open("characters/")
    save_agent(other, name="Vesper", con=50, wil=50)
    player.go("").go("characters/").page.reload()
    expect(entry.locator("[name=con]")).to_have_value("60")
    player.page.close()
    other.tap("Go on with Marlow")
    save_agent(other, wil=40)
    expect(names(other)).to_have_text(["Vesper", "Marlow"])
    assert not other.saved("draft")


def test_a_stock_fighter_is_copied_and_then_edited(player):
    stock = player.open("characters/").page.locator("stock-character[stock=thug]")
    stock.locator("summary").click()
    expect(stock).to_contain_text("Brawling")
    stock.get_by_role("button").click()
    player.tap("Edit")
    expect(player.button("Save changes to Thug")).to_be_visible()


def test_a_character_picked_before_a_failed_load_is_filled_in_on_retry(visitor, host):
    with_ysolde(visitor)
    host.broken["runtime.json"] = 503
    visitor.open(RIPOSTE, "failed").choose("fighter", NAME).expect_state("failed")
    host.broken.clear()
    visitor.tap("Retry")
    visitor.has(skill=20)
