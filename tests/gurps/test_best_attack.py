BEST = "gurps/best-attack"


def test_the_ranking_runs_from_best_to_worst(result, table):
    rows = table(result(BEST, skill=14, defense=12), "Keeping")
    assert [row[0] for row in rows] == ["Deceptive −2/−1", "Deceptive −4/−2", "Plain", "Telegraphic"]


def test_an_untrained_fighter_is_offered_only_what_is_allowed(result, table):
    answer = result(BEST, skill=16, defense=13, untrained=True)
    assert answer.values["best"] == "plain"
    assert [row[0] for row in table(answer, "Keeping")] == ["Plain", "Telegraphic"]
    assert [row[0] for row in table(answer, "At a price")] == ["All-Out (Determined)", "All-Out (Double)"]


def test_a_master_strikes_rapidly_at_half_the_penalty(result, table):
    # At 10 against 10, each of the two lands 56 times in 216.
    rapid = table(result(BEST, skill=13, defense=10, master=True), "At a price")[0]
    assert rapid == ["Rapid Strike", "45.1%", "−3 to each attack"]


def test_options_that_are_off_are_left_out(rule_data, changed_result, table):
    for slug in ("telegraphic-attack", "committed-attack"):
        rule_data["rules"][slug]["off"] = True
    answer = changed_result(BEST, skill=7, defense=6)
    assert (answer.values["best"], answer.values["p_telegraphic"]) == ("plain", None)
    assert not any(row[0].startswith("Committed") for row in table(answer, "At a price"))


def test_each_cell_of_the_map_is_that_pairs_answer(result, values):
    [chart] = result(BEST, skill=12, defense=10).blocks
    current = []
    for skill, *cells in chart.rows:
        for defense, cell in zip(chart.columns[1:], cells, strict=True):
            got = values(BEST, skill=skill, defense=defense)
            assert cell.text == f"{got['best'][0].upper()}{got['deceptive_levels'] or ''}"
            current += [(skill, defense)] * cell.current
    assert current == [("12", "10")]


def test_a_free_deceptive_attack_still_ends(rule_data, changed_result):
    rule_data["rules"]["deceptive-attack"]["numbers"]["to_hit_per_level"] = 0
    assert changed_result(BEST, skill=12, defense=10).values["deceptive_levels"] == 6


def test_a_house_rule_caps_the_deceptive_levels(values, rule_data, changed_result, table):
    assert values(BEST, skill=24, defense=14)["deceptive_levels"] == 5
    rule_data["rules"]["deceptive-attack"]["numbers"]["most_levels"] = 2
    answer = changed_result(BEST, skill=24, defense=14)
    assert answer.values["deceptive_levels"] == 2
    assert all("−4/−2" in row[0] for row in table(answer, "At a price"))


def test_modifiers_count_before_the_floor_of_a_deceptive_attack(values):
    assert values(BEST, skill=16, modifier=-5, defense=12) == values(BEST, skill=11, defense=12)
