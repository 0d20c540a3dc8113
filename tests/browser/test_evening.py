"""A GM's evening, on a phone with no signal: the odds beforehand, and then foes that play themselves."""

import re

from playwright.sync_api import expect

from characters.gcs_files import attack, document, gear, humanoid, scores, skill, trait

MOST_TAPS = 500


def adventurer(name, weapon, its_skill, level, damage, *, st, speed, dr):
    """A GCS file."""
    return document(
        profile={"name": name},
        attributes=scores(st=st, dx=13, iq=11, ht=12, will=12, per=11, hp=st, fp=12, basic_speed=speed),
        skills=[skill(its_skill, level), skill("Stealth", 12)],
        traits=[trait("Combat Reflexes")],
        equipment=[gear(weapon, attack(its_skill, level, "Swung", damage, "sw", reach="1"), pounds=4)],
        settings=humanoid(torso=dr, vitals=dr),
    ) | {"id": f"A{name}"}


PARTY = {
    "Maren": adventurer("Maren", "Falchion", "Broadsword", 16, "2d+1 cut", st=13, speed=6.5, dr=4),
    "Odo": adventurer("Odo", "Maul", "Two-Handed Axe/Mace", 15, "2d+4 cr", st=15, speed=6, dr=5),
    "Pell": adventurer("Pell", "Hanger", "Shortsword", 17, "2d-1 cut", st=12, speed=7, dr=2),
}


def test_three_characters_learn_their_odds_against_six_foes_and_fight_them_to_the_end(new_visitor, host):
    gm = new_visitor(offline_copy=True).open("")
    gm.wait_until_ready_offline()
    host.down = True
    page = gm.go("characters/").page
    for name, sheet in PARTY.items():
        gm.upload(sheet, f"{name}.gcs").reads(f"Saved {name}.")

    gm.go("calculators/gurps/encounter/").follow("New").sees("Add fighters to two sides")
    for name in PARTY:
        gm.tap(f"Add {name} to Blue")
    page.get_by_label("Add at a time").select_option("6")
    gm.tap("Add Thug to Red")
    gm.tap("Done adding")
    gm.sees("Blue wins", "Margin")
    expect(page.locator(".cm-estimates th", has_text="Thug 6 (Red)")).to_be_visible()
    expect(page.locator(".cm-estimates th", has_text="Pell (Blue)")).to_be_visible()

    gm.follow("Play this fight").sees("Thug 1 rolls to break a tie")
    gm.tap("Site plays Red")
    gm.tap("Let the site play")
    gm.sees("Pell attacks")
    taps, red_button = 0, page.locator("[data-next]")
    while red_button.count():
        headline = gm.answer.locator(".cm-headline").inner_text()
        assert next(word for word in re.findall(r"\w+", headline) if word in ("Thug", *PARTY)) in PARTY
        expect(red_button).to_be_in_viewport(ratio=1)
        red_button.click()
        gm.sees("")
        taps += 1
        assert taps < MOST_TAPS
    gm.sees("side wins")
    [fight] = gm.saved("fight")
    assert fight["isOver"]
    print(f"{taps} taps for the players' choices, in {fight['summary']['round']} rounds")
