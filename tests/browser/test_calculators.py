from playwright.sync_api import expect

from harness.visitor import CHOKE_HOLD, CLIPBOARD, COMBINATION, CRITICAL_HITS, FIGHT


def test_critical_hits_follows_each_input_and_keeps_its_answer_on_screen(visitor):
    visitor.open(CRITICAL_HITS).field("skill").fill("10")
    visitor.tap("Raise Skill")
    visitor.field("telegraphic").check()
    visitor.sees("Roll 15 or less", "95.4%", "Critical 3–4")
    link = visitor.calculator.locator(".cm-sum").get_by_role("link", name="Telegraphic Attack")
    expect(link).to_have_attribute("href", f"{visitor.root}gurps/telegraphic-attack/")
    visitor.page.mouse.wheel(0, 600)
    visitor.page.wait_for_function("scrollY > 500")
    expect(visitor.answer).to_be_in_viewport(ratio=1)


def test_a_bad_value_stays_in_place_and_is_explained(visitor):
    visitor.open(CRITICAL_HITS).field("skill").fill("4l")
    visitor.sees("Skill must be a whole number from 1 to 40, not “4l”")
    expect(visitor.field("skill")).to_have_value("4l")
    expect(visitor.field("skill")).to_have_attribute("aria-invalid", "true")
    expect(visitor.calculator.locator(".cm-table")).to_have_count(0)


def test_links_fill_gaps_ignore_strangers_and_keep_text_as_text(visitor):
    visitor.open("calculators/gurps/riposte/?penalty=%E2%88%921&parried=SHIELD&utm_source=x")
    visitor.sees("Parry on 11 or less", "Block")
    expect(visitor.field("skill")).to_have_value("18")
    expect(visitor.field("combat_reflexes")).not_to_be_checked()
    visitor.open("calculators/gurps/riposte/?parried=<img src=x>&combat_reflexes=perhaps")
    visitor.sees("not “<img src=x>”", "true or false, not “perhaps”")
    visitor.open(f"{COMBINATION}?attacks.4.skill=Judo").sees("Give 2 to 3 attacks, not 4")


def test_a_combination_is_built_copied_and_handed_to_the_odds(new_visitor):
    visitor = new_visitor(permissions=CLIPBOARD).open(COMBINATION)
    visitor.tap("Add attack")
    for place, (skill, level, move) in enumerate(
        [("Judo", 20, "grapple"), ("Judo", 20, "throw"), ("Karate", 22, "kick")], 1
    ):
        visitor.field(f"attacks.{place}.skill").fill(skill)
        visitor.field(f"attacks.{place}.skill_level").fill(str(level))
        visitor.field(f"attacks.{place}.move").select_option(move)
    expect(visitor.field("attacks.2.target")).to_be_hidden()
    visitor.field("attacks.3.target").select_option("face")
    visitor.field("master").check()
    visitor.field("points").fill("10")
    visitor.sees("20, 20, 15")
    visitor.tap("Copy")
    assert visitor.clipboard() == "Combination (Judo Grapple/Torso + Judo Throw + Karate Kick/Face)-20+20+15"

    visitor.tap("Remove attack 2")
    expect(visitor.field("attacks.2.skill")).to_have_value("Karate")
    visitor.sees("20, 15")
    visitor.page.get_by_role("link", name="See the odds").click()
    expect(visitor.calculator).to_have_attribute("name", "gurps/combination-odds")
    expect(visitor.field("attacks.2.level")).to_have_value("15")


def test_a_choke_hold_is_played_undone_reloaded_and_shared(new_visitor):
    visitor = new_visitor(permissions=CLIPBOARD).open(FIGHT)
    visitor.sees("roll 40 or less", "59%")
    visitor.enter_rolls(40)
    visitor.sees("roll d6", "73.9%")
    visitor.calculator.locator("[data-entered]").fill("7")
    visitor.tap("Enter")
    visitor.reads("from 1 to 6, not “7”")
    expect(visitor.calculator.locator("[data-entered]")).to_have_value("7")
    visitor.enter_rolls(4, 50)
    visitor.tap("Let go")
    expect(visitor.button("Let go")).to_be_hidden()
    visitor.tap("Undo")
    visitor.tap("Undo")
    visitor.sees("Victim's escape", "56")

    visitor.page.reload()
    visitor.sees("Victim's escape", "56")
    visitor.tap("Copy link")
    new_visitor().open(visitor.clipboard().removeprefix(visitor.root)).sees("Victim's escape", "56")
    visitor.tap("Start over")
    visitor.sees("roll 40 or less")
    visitor.tap("Undo")
    visitor.sees("Victim's escape", "56")


def test_it_rolls_for_you(visitor):
    visitor.open(f"{FIGHT}&rolls=40").tap("Roll d6")
    visitor.sees("Victim's escape")
    assert visitor.field("rolls").input_value() in {f"40,{face}" for face in range(1, 7)}


def test_it_asks_before_choking_an_unconscious_victim(visitor):
    visitor.open(f"{CHOKE_HOLD}?attacker_skill=70&victim_con=22&victim_skill=30&rolls=10,6,50,10,6")
    visitor.enter_rolls(11)
    visitor.sees("unconscious")
    expect(visitor.button("Roll d100")).to_be_hidden()
    visitor.tap("Yes, go on")
    visitor.enter_rolls(10)
    visitor.sees("roll d6")


def test_two_calculators_on_a_rule_page_both_survive_a_jump_and_a_reload(visitor):
    visitor.open("gurps/combinations/").field("points").fill("9")
    visitor.page.locator("[name=defense]").fill("13")
    visitor.page.locator(".cm-jumps").get_by_role("link", name="Rulings").click()
    visitor.page.reload()
    expect(visitor.field("points")).to_have_value("9")
    expect(visitor.page.locator("[name=defense]")).to_have_value("13")


def test_one_python_serves_every_page_of_a_visit(visitor, host):
    visitor.open(CRITICAL_HITS).page.evaluate("window.sameVisit = true")
    visitor.search("strangle").click()
    expect(visitor.calculator).to_have_attribute("name", "topsecret/choke-hold")
    visitor.expect_state("live")
    visitor.page.go_back()
    visitor.sees("Roll 14 or less")
    assert visitor.page.evaluate("window.sameVisit")
    assert sum(path.endswith("runtime.json") for path, _ in host.sent) == 1


def test_a_ruling_is_remembered_shown_in_the_working_and_beaten_by_a_link(visitor):
    visitor.open("rulings/").page.locator("[data-ruling='topsecret/failed_escape_hurts']").check()
    visitor.open(f"{FIGHT}&rolls=40").sees("59%")
    visitor.sees("Switched ruling")
    visitor.tap("Raise Attacker's normal CON")
    assert "failed_escape_hurts=true" in visitor.page.url
    visitor.open(f"{FIGHT}&rolls=40&failed_escape_hurts=false").sees("73.9%")
    visitor.open("topsecret/choke-hold/")
    expect(visitor.field("failed_escape_hurts")).to_be_checked()
    visitor.page.locator("ruling-switch [data-ruling='topsecret/failed_escape_hurts']").uncheck()
    expect(visitor.field("failed_escape_hurts")).not_to_be_checked()


def test_one_house_rule_reaches_the_page_the_search_and_the_answer(visitor, host, house_site):
    host.folders["/table/"] = house_site
    visitor.open("gurps/riposte/?skill=16&penalty=5").sees("Parry on 6 or less")
    visitor.reads("House rule: Riposte, lowest parry: 6 (book: 8).")
    expect(visitor.search("riposte")).to_contain_text("6 (house rule; book: 8)")
    expect(visitor.open(CRITICAL_HITS).field("telegraphic")).to_be_hidden()
    visitor.open(f"{CRITICAL_HITS}?telegraphic=true").sees("turned off by the house rules")
    visitor.field("telegraphic").click()
    visitor.sees("Roll 14 or less")
