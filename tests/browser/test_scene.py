"""A Top Secret scene on its page. tests/topsecret has the rules, and all that Python draws."""

from playwright.sync_api import expect


def test_meditation_a_feint_into_incapacitate_and_a_choke_need_no_arithmetic(player):
    page = player.open("calculators/topsecret/scene/?new=1").page
    assert page.viewport_size["width"] == 360

    def use(technique, target):
        tile = page.locator(".cm-tiles label", has_text=technique)
        expect(tile).to_contain_text(f"Target {target}")
        tile.click()
        expect(page.locator("[data-part=prompt]")).to_contain_text(f"{target} or less")

    def roll(*totals):
        for total in totals:
            page.locator("[data-entered]").fill(str(total))
            player.tap(f"Enter {total}")

    player.tap("Add Operative to Blue")
    player.tap("Add Sentry to Red")
    player.tap("Done adding")
    use("Meditation", 45)
    roll(20, 90)
    player.sees("Operative attacks Sentry")
    use("Feint", 65)
    roll(30, 90)
    player.sees("Operative strikes at Sentry's joints", "85")
    roll(80, 2)
    player.sees("Sentry attacks Operative", "35")
    roll(40)
    player.sees("Operative attacks Sentry")
    use("Choke Hold", 60)
    roll(55, 6)
    player.sees("Sentry tries to escape")
    page.reload()
    player.sees("Sentry tries to escape", "44/50 CON", "Incapacitated −10, 4 turns")
    for _ in range(4):
        roll(50, 70, 6)
    player.sees("Sentry rolls to stay awake", "20")
    roll(60)
    player.sees("Sentry passes out", "Unconscious")
    expect(page.locator("[data-next]")).to_have_text("End the fight")
