"""A GURPS fight on its page. tests/fight has the rules, and all that Python draws."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.axe import AXE, FAULTS
from harness.people import martial_artist
from harness.visitor import BRAWL

DUEL = f"{BRAWL}?steps=Blue:+fencer;+Red:+thug"


def next_tap(visitor):
    return visitor.page.locator("[data-next]")


def card(visitor, name):
    return visitor.page.locator(".cm-roster button", has_text=name)


def rewritten(record, old, new):
    return json.loads(json.dumps(record).replace(old, new, 1))


def test_four_taps_from_home_to_a_fight_that_the_obvious_tap_finishes(player):
    player.open("").follow("Run a fight").sees("Karateka attacks Thug 1")
    player.follow("New")
    player.tap("Add Guard to Blue")
    player.tap("Add Bystander to Red")
    player.sees("Fright Check")
    for _ in range(200):
        if not next_tap(player).count():
            break
        expect(next_tap(player)).to_be_in_viewport(ratio=1)
        next_tap(player).click()
        player.sees("")
    player.sees("side wins")
    [fight] = player.saved("fight")
    assert (fight["name"], fight["isOver"]) == ("Guard v. Bystander", True)


def test_typed_dice_keep_the_keypad_and_an_impossible_roll_stays_in_its_box(player):
    box = player.open(DUEL).page.locator("[data-entered]")
    box.focus()
    player.page.keyboard.type("10\n14\n7\n")
    player.reads("A roll of 1d must be from 1 to 6, not “7”.")
    expect(box).to_have_value("7")
    player.page.keyboard.type("4")
    player.tap("Enter 4")
    player.sees("Thug takes 4 injury", "Thug attacks Fencer")
    expect(box).to_be_focused()


def test_rolls_typed_ahead_of_python_are_not_taken_for_a_die_that_was_refused(player):
    box = player.open(DUEL).page.locator("[data-entered]")
    box.evaluate("(box) => [10, 19, 4].forEach((roll) => { box.value = roll; box.form.requestSubmit() })")
    player.reads("must be from 3 to 18, not “19”. Not entered: 4.")
    player.sees("Thug defends")
    expect(box).to_have_value("19")


def test_a_choice_changes_the_odds_and_is_what_gets_rolled(player):
    player.open(DUEL).field("target").select_option(label="Vitals · lands 35.2%")
    player.page.get_by_text("Modifiers, GM").click()
    player.fill(modifier="-1").sees("Skill 12")
    player.enter_rolls(12)
    player.page.get_by_role("radio", name="Parry (Cudgel)").check()
    player.reads("Thug rolls 3d to parry: 9 or less.")
    player.has(modifier="")
    player.tap("Copy the log")
    player.reads("Copied the log.")
    assert "against 12 (Skill 16, Vitals −3, GM's modifier −1): a hit" in player.clipboard()


def test_the_gm_changes_a_fighter_and_undo_survives_a_reload(player):
    card(player.open(DUEL), "Thug").click()
    editor = player.page.get_by_role("dialog", name="Thug")
    editor.get_by_label("HP, of 12").fill("99")
    player.tap("Apply")
    player.reads("HP must be from")
    expect(editor.get_by_label("HP, of 12")).to_have_value("99")
    editor.get_by_label("HP, of 12").fill("10")
    editor.get_by_label("Deal injury").fill("7")
    player.tap("Apply")
    expect(card(player, "Thug")).to_contain_text("3/12 HP Red Shock −4 Reeling")
    player.tap("Undo")
    expect(card(player, "Thug")).to_contain_text("12/12 HP")
    player.page.reload()
    player.sees("Fencer attacks")
    player.tap("Redo")
    expect(card(player, "Thug")).to_contain_text("3/12 HP")


def test_any_button_in_a_fighters_dialog_applies_all_that_was_typed_there(player):
    card(player.open(DUEL), "Thug").click()
    editor = player.page.get_by_role("dialog", name="Thug")
    editor.get_by_label("HP, of 12").fill("7")
    expect(player.button("Apply")).to_be_in_viewport(ratio=1)
    editor.get_by_text("Darkness, a spell").click()
    editor.get_by_label("To attacks", exact=True).fill("-3")
    player.tap("Site plays Thug")
    expect(editor.locator("[data-fault]")).to_contain_text("name")
    editor.get_by_label("Condition", exact=True).fill("Smoke")
    player.tap("Add the condition")
    expect(card(player, "Thug")).to_contain_text("7/12 HP")
    expect(card(player, "Thug")).to_contain_text("Smoke")
    player.tap("Undo")
    expect(card(player, "Thug")).to_contain_text("12/12 HP")


def test_a_roll_from_turns_back_is_mended_and_the_later_turns_stay(player):
    page = player.open(f"{DUEL};+10;+14;+4;+12;+10;+14;+3").page
    expect(card(player, "Thug")).to_contain_text("6/12")
    page.get_by_role("button", name="Fencer rolls 4 for damage").click()
    page.get_by_label("The dice showed").fill("3")
    player.tap("Change it")
    expect(card(player, "Thug")).to_contain_text("8/12")
    expect(page.locator(".cm-story")).to_contain_text("Round 2, Fencer")
    page.reload()
    player.tap("Undo")
    expect(card(player, "Thug")).to_contain_text("6/12")


def test_two_tabs_play_one_fight_and_the_home_and_pinned_pages_lead_back_to_it(player):
    player.open(DUEL).enter_rolls(10)
    other = player.new_tab().open("").follow("Resume Fencer v. Thug")
    other.sees("Thug defends")
    player.answer.get_by_text("12/12 HP").click()
    player.reads("Apply")
    other.enter_rolls(14)
    player.sees("Fencer rolls for damage")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    player.go("pinned/").follow("Open the fight").sees("Fencer rolls for damage")
    assert len(player.saved("fight")) == 1


def test_a_typed_fighters_name_stays_text(player):
    player.open(f"{BRAWL}?new=1").page.get_by_text("Type a few numbers").click()
    player.fill(name="<b>Ogre</b>", hp="x").tap("Add")
    player.reads("HP must be a whole number")
    player.fill(hp="25").tap("Add")
    expect(card(player, "<b>Ogre</b>")).to_contain_text("25/25 HP")


def test_a_turn_that_cannot_be_replayed_keeps_its_log_and_ends_where_it_stood(player):
    player.open(DUEL).enter_rolls(10, 14)
    player.put(rewritten(*player.saved("fight"), "retreat", "duck"))
    player.page.reload()
    player.sees("Thug rolls 14 to defend", "Thug attacks Fencer")
    player.enter_rolls(10)
    player.sees("Fencer defends")
    assert ["duck" in each["choices"]["typed"]["steps"] for each in player.saved("fight")] == [True]


def test_a_switch_that_came_after_a_fight_began_does_not_reach_it(player):
    switch = "telegraphic_fumbles_without_bonus"
    player.open(DUEL).enter_rolls(10)
    [fight] = player.saved("fight")
    player.put(rewritten(fight, switch, "another"))
    player.open(f"{BRAWL}?fight={fight['id']}&{switch}=true").sees("Thug defends")
    expect(player.field(switch)).not_to_be_checked()


def test_a_fight_moves_to_another_phone_and_goes_on_there_with_no_signal(player, new_visitor, host):
    player.open(DUEL).enter_rolls(10, 14)
    address = player.page.url.removeprefix(player.root)
    with player.go("backup/").page.expect_download() as download:
        player.page.locator("[data-export]").locator("visible=true").first.click()

    other = new_visitor(offline_copy=True).open(address)
    other.reads("That fight is not saved on this device.")
    other.go("backup/").upload(download.value.path().read_bytes())
    other.reads("Fights: 1.")
    other.wait_until_ready_offline()
    host.down = True
    other.open(address).enter_rolls(4)
    other.sees("Thug takes 4 injury")


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_axe_finds_nothing_in_a_fight_under_way(player, width, scheme):
    player.page.set_viewport_size({"width": width, "height": 640})
    player.page.emulate_media(color_scheme=scheme)
    player.page.add_init_script(AXE)
    player.open(f"{DUEL};+Red:+guard;+10;+14;+6;+13")
    assert player.page.evaluate(FAULTS, True) == []
    player.enter_rolls(10)
    player.tap("Add fighters")
    assert player.page.evaluate(FAULTS, True) == []
    card(player, "Thug").click()
    player.reads("Apply")
    assert player.page.evaluate(FAULTS, True) == []


def test_an_imported_martial_artist_parries_locks_sweeps_and_chokes_with_an_archer_at_her_side(player):
    play_a_martial_artist(player, martial_artist(), "Tamsin")


def play_a_martial_artist(player, file, name):
    """She must be faster than the stock archer, and have Judo and Arm Lock-17."""

    def pick(menu, text):
        option = player.field(menu).locator("option", has_text=text).first
        player.field(menu).select_option(option.get_attribute("value"))

    def passes(who):
        player.sees(who)
        pick("maneuver", "Do Nothing")
        player.tap("Do Nothing")

    player.open("characters/").upload(file, "sheet.gcs").reads(f"Saved {name}.")
    player.open(BRAWL).follow("New")
    for who in (f"{name} to Blue", "Archer to Blue", "Guard to Red"):
        player.tap(f"Add {who}")
    player.tap("Done adding")
    player.sees(f"{name} attacks Guard")
    player.page.get_by_text("More moves").click()
    player.page.get_by_role("searchbox", name="Search: More moves").fill("slam")
    expect(player.page.locator("#fight-moves label:visible")).to_have_text(
        [re.compile(r"^Slamlands [\d.]+%both")]
    )
    pick("move", "Sweep")
    player.sees("Works")
    player.enter_rolls(10, 16, 8, 12)
    player.sees("Guard falls", "Archer attacks Guard")
    pick("yards", "15")
    player.reads("to hit Guard: 10 or less")
    player.enter_rolls(12)
    pick("maneuver", "Attack")
    player.sees("Guard attacks")
    player.enter_rolls(8)
    player.page.get_by_role("radio", name="Parry (Judo)").check()
    player.reads("to parry")
    player.enter_rolls(9)
    pick("move", "Arm Lock")
    player.sees("Skill 17")
    player.enter_rolls(10, 15)
    player.sees("Arm Lock is on Guard")
    passes("Archer")
    passes("Guard")
    player.sees("twist the lock")
    player.enter_rolls(12, 11)
    player.sees("Guard takes 4 injury to the arm")
    player.tap("Let go of Guard")
    player.sees(f"{name} attacks Guard")
    pick("move", "Choke Hold")
    player.enter_rolls(10, 14)
    player.sees("Choke Hold is on Guard")
    assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert "[GM]" not in player.page.locator("rule-calculator").text_content()


def test_advice_is_taken_with_one_tap_and_then_rolled(player):
    player.open(DUEL).tap("What should I do?")
    offer = player.page.locator(".cm-offer", has_text="Mighty Blows")
    expect(offer).to_contain_text("Costs 1 FP.")
    player.page.evaluate(AXE)
    assert player.page.evaluate(FAULTS) == []
    offer.click()
    expect(offer).to_be_hidden()
    player.reads("Fencer rolls 3d to hit Thug: 11 or less.")
    next_tap(player).click()
    expect(player.page.locator(".cm-story")).to_contain_text("Mighty Blows")


def test_a_party_is_saved_started_in_two_taps_carried_on_and_backed_up(player):
    page = player.open(f"{BRAWL}?new=1").page
    player.tap("Add Guard to Blue")
    page.get_by_label("Add at a time").select_option("2")
    player.tap("Add Thug to Red")
    player.tap("Site plays Red")
    player.sees("The site plays Thug 1, Thug 2.")
    card(player, "Guard").click()
    page.get_by_label("HP, of 12").fill("7")
    player.tap("Apply")
    expect(card(player, "Guard")).to_contain_text("7/12 HP")
    page.get_by_text("Parties and encounters").click()
    page.get_by_label("Save as").fill("<b>Alley")
    player.tap("Save")
    player.reads("Saved <b>Alley.")

    with player.go("backup/").page.expect_download() as download:
        player.tap("Export to a file")
    backup = download.value.path().read_bytes()
    exported = json.loads(backup)
    [party] = [each for each in exported["records"] if each["kind"] == "party"]
    player.forget_everything().open("backup/")
    player.upload(exported | {"records": [rewritten(party, "Blue", 'Blue\\",\\"x\\":\\"')]})
    player.reads("has a key that this release does not know, “x”")
    player.upload(backup).reads("imported 2 of its 2 things")

    player.go("").follow("Run a fight").follow("Start <b>Alley").sees("Thug 1 rolls to break a tie")
    expect(card(player, "Thug 2")).to_contain_text("site plays")
    player.tap("Let the site play")
    player.sees("Guard attacks")
    card(player, "Guard").click()
    player.tap("DX 11")
    player.sees("Guard tries DX.")
    for thug in ("Thug 1", "Thug 2"):
        card(player, thug).click()
        player.tap("Leave the fight")
        expect(card(player, thug)).to_contain_text("Left the fight")
    player.tap("Next fight for Blue, wounds and all")
    player.sees("Who is fighting?")
    expect(page.locator(".cm-roster li")).to_have_text(["Guard 7/12 HP Blue"])
    page.go_back()
    player.sees("The Blue side wins")
    assert player.saved("party") == [party]
    page.get_by_text("Parties and encounters").click()
    player.follow("Odds of <b>Alley").sees("wins", "Margin")
