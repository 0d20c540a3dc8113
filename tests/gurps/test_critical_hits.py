CRITICAL_HITS = "gurps/critical-hits"


def test_evaluate_stops_at_three_turns(values):
    assert values(CRITICAL_HITS, skill=10, evaluate=5)["effective_skill"] == 13


def test_telegraphic_replaces_evaluate_and_says_so(result):
    answer = result(CRITICAL_HITS, skill=13, evaluate=3, telegraphic=True)
    assert answer.values["effective_skill"] == 17
    assert answer.values["critical_success_up_to"] == 4
    assert "do not add" in answer.warnings[0].text


def test_the_relation_decides_whether_evaluate_adds(rule_data, changed_result):
    rule_data["rules"]["telegraphic-attack"]["relations"]["evaluate"]["verdict"] = "allowed"
    assert (
        changed_result(CRITICAL_HITS, skill=10, evaluate=2, telegraphic=True).values["effective_skill"] == 16
    )


def test_the_other_reading_keeps_the_bonus_out_of_critical_failures(values):
    attack = {"skill": 13, "telegraphic": True}
    assert values(CRITICAL_HITS, **attack)["critical_failure_from"] == 18
    assert (
        values(CRITICAL_HITS, **attack, telegraphic_fumbles_without_bonus=True)["critical_failure_from"] == 17
    )


def test_an_attack_below_three_has_no_critical_ranges(values):
    got = values(CRITICAL_HITS, skill=2)
    assert (got["can_roll"], got["critical_success_up_to"], got["p_critical_failure"]) == (False, None, 0)


def test_a_defense_cannot_be_telegraphic(refused):
    blamed = refused(CRITICAL_HITS, skill=10, telegraphic=True, active_defense=True)
    assert blamed == ("telegraphic", "telegraphic-attack")


def test_evaluate_is_left_out_of_a_defense_and_the_answer_says_so(result):
    answer = result(CRITICAL_HITS, skill=10, evaluate=3, active_defense=True)
    assert answer.values["effective_skill"] == 10
    assert "left out" in answer.warnings[0].text


def test_a_house_rule_past_the_dice_gives_no_backward_range(rule_data, changed_result, table):
    rule_data["rules"]["success-roll"]["numbers"] |= {"always_fails_from": 19, "always_succeeds_up_to": 2}
    answer = changed_result(CRITICAL_HITS, skill=20)
    assert (answer.values["p_success"], answer.values["critical_failure_from"]) == (1, None)
    assert answer.facts[-1].text == "Never"
    rows = table(answer, "By effective skill")
    assert (rows[0][2], rows[-1][3]) == ("never · 0%", "never · 0%")
