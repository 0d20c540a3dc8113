"""From the home page of a small phone to an answer."""

from playwright.sync_api import expect


def link(visitor, name):
    return visitor.page.locator("article").get_by_role("link", name=name).first


def test_the_first_screen_offers_search_tasks_both_games_and_what_was_used_last(visitor):
    visitor.open("")
    expect(visitor.page.locator("recently-used")).to_be_hidden()
    link(visitor, "Defend yourself").tap()
    visitor.field("retreat").check()
    visitor.sees("Dodge: roll 12 or less")

    visitor.go("")
    for selector in (".cm-find", ".cm-tasks", ".cm-games", "recently-used a"):
        expect(visitor.page.locator(selector)).to_be_in_viewport(ratio=1)
    visitor.page.locator("recently-used a").tap()
    visitor.sees("Dodge: roll 12 or less")

    visitor.go("").page.evaluate(
        "for (const key in localStorage) if (/recent/.test(key)) localStorage[key] = '{'"
    )
    visitor.go("gurps/shock/").go("")
    expect(visitor.page.locator("recently-used a")).to_have_text(["Shock"])


def test_the_menu_opens_on_a_page_that_has_no_sidebar(visitor):
    visitor.open("").page.get_by_title("Menu").tap()
    expect(visitor.page.get_by_role("link", name="Top Secret", exact=True)).to_be_in_viewport()


def test_a_leads_answer_is_on_the_first_screen_and_follows_the_player(visitor):
    visitor.open("gurps/telegraphic-attack/")
    expect(visitor.answer).to_be_in_viewport(ratio=1)
    for wordier in ("gurps/combinations/", "topsecret/choke-hold/"):
        expect(visitor.go(wordier).answer).to_be_in_viewport(ratio=1)
    visitor.go("gurps/retreat/").sees("Dodge: roll 12 or less")
    visitor.calculator.get_by_role("link", name="Dodge", exact=True).tap()
    expect(visitor.page.locator("h1")).to_have_text("Dodge")
    visitor.sees("Dodge: roll 12 or less")


def test_a_blow_between_two_stock_fighters_is_played_out(visitor):
    visitor.open("calculators/gurps/attack/").choose("fighter", "Guard").choose("foe", "Boxer")
    visitor.has(defense=9)
    visitor.field("target").select_option("neck")
    visitor.sees("Roll 8 or less")
    visitor.enter_rolls(8, 14, 5, 13)
    visitor.sees("16 injury: a major wound")
    visitor.tap("Next blow, at −4 HP")
    visitor.sees("Roll 8 or less")
    visitor.has(hp_now=-4, defense=7)
