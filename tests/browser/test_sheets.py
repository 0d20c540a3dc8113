"""Files in the browser, and what a picked sheet does to a form beyond its numbers."""

from playwright.sync_api import expect

from characters.gca_files import gca
from characters.gcs_files import gcs, skill, technique
from harness.visitor import COMBINATION


def with_sheet(player, address, *skills):
    player.open("characters/").upload(gcs(skills=list(skills)), "inigo.gcs").reads("Inigo")
    player.go(address).expect_state("live")
    return player.choose("fighter", "Inigo")


def test_each_kind_of_file_gets_a_card_of_its_own(player):
    player.open("characters/").upload(gcs(), "inigo.gcs").reads("Saved Inigo")
    player.upload(gca(), "asa.gca5").reads("Saved Åsa & co")
    expect(player.page.locator("character-card")).to_have_count(2)


def test_a_sheet_in_another_language_warns_in_the_calculator(player):
    with_sheet(player, "calculators/gurps/best-attack/", skill("Espada Ancha", 16))
    player.reads("Fighter: None of this fighter's skills is known here")


def test_a_combination_on_the_sheet_brings_its_rows(player):
    name = "Combination (Karate Punch/Face + Karate Punch/Torso + Karate Kick/Leg)"
    with_sheet(player, COMBINATION, skill("Karate", 16), technique(name, "Karate", 5, points=10))
    player.calculator.get_by_role("combobox", name="Combination").select_option(name)
    player.has(**{"points": 10, "attacks.3.move": "kick", "attacks.3.target": "leg"})
    player.reads(f"{name}-5+10+6")
