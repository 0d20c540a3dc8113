"""The odds of a fight on their page. tests/gurps/test_encounter.py has the figures."""

from playwright.sync_api import expect

ODDS = "calculators/gurps/encounter/"
SIDES = "Blue: fencer; Red: 2 thug"


def test_a_link_comes_to_the_commands_answer_and_one_tap_plays_that_fight(player, result):
    player.open(f"{ODDS}?sides={SIDES}&runs=30&seed=5")
    player.sees("Fights played 30", result("gurps/encounter", sides=SIDES, runs=30, seed=5).headline)
    expect(player.button("Stop")).to_have_count(0)
    player.follow("Play this fight").sees("break a tie")
    player.enter_rolls(5, 2, 17)
    player.follow("Odds from here").sees("wins", "Margin")
    [fight] = player.saved("fight")
    assert fight["calculator"] == "gurps/fight"
    player.follow("Play this fight").sees("Thug 1 attacks Fencer")


def test_it_can_be_stopped_and_takes_new_fighters_while_it_runs(player):
    player.open(f"{ODDS}?sides={SIDES}&runs=5000").sees("Margin")
    player.tap("Stop")
    expect(player.answer).to_have_attribute("aria-busy", "false")
    stopped_at = player.answer.inner_text()
    player.tap("Go on")
    expect(player.answer).not_to_have_text(stopped_at, use_inner_text=True)
    player.tap("Add fighters")
    player.tap("Add Guard to Blue")
    expect(player.page.locator(".cm-estimates th", has_text="Guard (Blue)")).to_be_visible()
    player.tap("Let Blue pick targets")
    player.reads("Guard picks the strike")
    player.tap("Stop Blue picking targets")
    expect(player.page.get_by_text("picks the strike").locator("visible=true")).to_have_count(0)
    player.tap("Thug (Red)")
    player.reads("× Thug")


def test_bad_sides_are_refused_and_stay_in_their_box(player):
    player.open(ODDS).page.get_by_text("Sides in words").click()
    player.fill(sides="Blue: fencer; Red: thog").reads("“thog”")
    player.has(sides="Blue: fencer; Red: thog")
    player.fill(sides="Blue: golem; Red: bystander", runs=10).sees("Blue wins 100%", "Fights played 10")


def test_the_odds_stay_on_screen_while_the_sides_change(player):
    player.open(f"{ODDS}?runs=10").page.get_by_text("Sides in words").click()
    player.fill(sides="Blue: golem; Red: bystander").sees("Blue wins 100%")
    player.field("seed").evaluate("(box) => box.scrollIntoView({ block: 'center', behavior: 'instant' })")
    player.page.wait_for_function("scrollY > 200")
    expect(player.answer).to_be_in_viewport(ratio=1)
