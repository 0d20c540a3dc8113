"""The Martial Arts calculators under a thumb."""

from playwright.sync_api import expect

from harness.visitor import COMBINATION, RIPOSTE


def step(visitor, name, sign):
    visitor.calculator.locator(f'.cm-stepper:has([name="{name}"]) [data-step="{sign}1"]:is(button)').click()


def test_the_builder_steps_from_the_default_and_offers_only_what_is_legal(visitor):
    visitor.open(COMBINATION).fill(**{"attacks.1.skill": "Rapier", "attacks.1.skill_level": 18})
    visitor.field("attacks.1.target").select_option("vitals")
    visitor.sees("Roll 12, 9")
    step(visitor, "attacks.1.level", "")
    visitor.has(**{"attacks.1.level": 16})
    visitor.field("attacks.1.target").select_option("face")
    visitor.has(**{"attacks.1.level": ""})

    expect(visitor.field("attacks.1.move").locator("[value=throw]")).to_be_disabled()
    expect(visitor.field("attacks.2.move").locator("[value=throw]")).to_be_enabled()
    expect(visitor.field("attacks.2.target").locator("[value='']")).to_be_disabled()


def test_minus_counts_down_from_what_a_blank_stands_for_or_else_leaves_it(visitor):
    visitor.open(RIPOSTE)
    step(visitor, "foe_defense", "-")
    visitor.has(foe_defense=11)

    visitor.go("calculators/gurps/untrained/").sees("Fright Check: 13 or less")
    step(visitor, "melee_skill", "-")
    step(visitor, "will", "-")
    visitor.has(will=9, melee_skill="")


def test_a_row_of_spend_points_opens_the_builder(visitor):
    visitor.open("calculators/gurps/spend-points/?points=9&measure=lands&skill=14&defense=9")
    visitor.calculator.locator("a.cm-opens", has_text="Combination").first.click()
    visitor.sees("Roll 14, 14")
