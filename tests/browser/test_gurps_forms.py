"""The Martial Arts calculators under a thumb."""

from playwright.sync_api import expect

from harness.visitor import COMBINATION, CRITICAL_HITS, RIPOSTE


def step(player, name, sign):
    player.calculator.locator(f'.cm-stepper:has([name="{name}"]) [data-step="{sign}1"]:is(button)').click()


def test_the_builder_steps_from_the_default_and_offers_only_what_is_legal(player):
    player.open(COMBINATION).fill(**{"attacks.1.skill": "Rapier", "attacks.1.skill_level": 18})
    player.field("attacks.1.move").select_option("thrust")
    player.field("attacks.1.target").select_option("vitals")
    player.sees("Roll 12, 9")
    step(player, "attacks.1.level", "")
    player.has(**{"attacks.1.level": 16})
    player.field("attacks.1.target").select_option("face")
    player.has(**{"attacks.1.level": ""})

    expect(player.field("attacks.2.move").locator("[value=throw]")).to_be_disabled()
    player.fill(**{"attacks.1.skill": "Judo", "attacks.2.skill": "Judo"})
    expect(player.field("attacks.1.move").locator("[value=throw]")).to_be_disabled()
    expect(player.field("attacks.2.move").locator("[value=throw]")).to_be_enabled()
    expect(player.field("attacks.2.target").locator("[value='']")).to_be_disabled()


def test_minus_counts_down_from_what_a_blank_stands_for_or_else_leaves_it(player):
    player.open(RIPOSTE)
    step(player, "foe_defense", "-")
    player.has(foe_defense=11)

    player.go("calculators/gurps/untrained/").sees("Fright Check: 13 or less")
    step(player, "melee_skill", "-")
    step(player, "will", "-")
    player.has(will=9, melee_skill="")


def test_the_sign_may_be_tapped_before_the_digits(player):
    player.open(f"{CRITICAL_HITS}?skill=14&modifier=2").field("modifier").focus()
    player.tap("Change the sign")
    player.page.keyboard.type("4")
    player.has(modifier=-4)


def test_plus_counts_from_a_fraction_as_python_read_it(player):
    player.open("calculators/topsecret/crushing-blow/").fill(wood_inches="3/4").sees("Crushing Blow")
    player.field("wood_inches").press("ArrowUp")
    player.has(wood_inches=1.75)


def test_a_row_of_spend_points_opens_on_the_figure_that_it_showed(player):
    player.open("calculators/gurps/spend-points/?points=9&measure=lands&skill=14&defense=9")
    row = player.calculator.locator("a.cm-opens", has_text="Combination").first
    expect(row.locator("xpath=ancestor::tr")).to_contain_text("69.7%")
    row.click()
    player.sees("69.7% to land a hit")
