"""The game that the manual adds works in a browser, with no JavaScript of its own."""

from playwright.sync_api import expect


def test_it_is_found_and_answers_for_its_own_characters(visitor, host, extended_site):
    host.folders["/table/"] = extended_site
    entry = visitor.open("characters/").page.locator("character-entry[game=pit-fight]")
    entry.locator("[data-by-hand]").evaluate("(fold) => { fold.open = true }")
    entry.locator("[name=name]").fill("Moll")
    entry.locator("[name=grit]").fill("11")
    entry.locator("[data-save]").click()
    expect(entry.locator("[data-form-message]")).to_contain_text("Saved")

    visitor.search("pit fight wild swing").click()
    visitor.choose("fighter", "Moll").sees("Roll 9 or less")
    visitor.choose("fighter", "Docker").sees("Roll 5 or less")
