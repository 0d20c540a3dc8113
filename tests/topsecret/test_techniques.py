import pytest

from cornerman.kit import Fact, Refusal, Rules

AGENTS = {
    "crushing-blow": {"skill": 60, "wood_inches": 2},
    "disarm": {"skill": 60},
    "feint": {"skill": 60, "follow_up_penalty": 30},
    "incapacitate": {"skill": 60, "level": 2},
    "meditation": {"skill": 70, "technique_penalty": 30},
    "weapon": {"skill": 60, "weapon_skill": 60},
    "weapon-display": {"skill": 60, "weapon_skill": 60, "foe_wil": 51},
    "withstand-blow": {"skill": 60, "damage": 7},
}
"""Each has a first target of 40."""
LUCKY, SUCCESS, FAILURE, BAD = 4, 40, 41, 95
BRUISE, WOUND = {"purpose": "bruise"}, {"purpose": "wound"}


@pytest.fixture
def use(result):
    return lambda name, *rolls, **inputs: result(
        f"topsecret/{name}", rolls=list(rolls), **AGENTS[name] | inputs
    )


@pytest.mark.parametrize(
    ("name", "inputs", "rolls", "headline"),
    [
        ("crushing-blow", {}, [LUCKY], "It breaks; you take no bruise"),
        ("crushing-blow", {}, [SUCCESS], "It breaks; you take 2 bruise"),
        ("crushing-blow", {}, [FAILURE], "It holds; you take 2 bruise"),
        ("crushing-blow", {}, [BAD], "It holds; you take 4 bruise"),
        ("disarm", {}, [LUCKY, 12], "Disarmed, and the foe loses a turn"),
        ("disarm", {}, [SUCCESS, 7], "Disarmed: it lands 7 feet away"),
        ("disarm", {}, [FAILURE], "The foe keeps the weapon"),
        ("disarm", {}, [BAD], "Off balance: you lose a turn"),
        ("disarm", {"weapon_skill": 60}, [BAD, 1], "Your weapon lands 1 foot away"),
        ("feint", {}, [LUCKY, 80], "Follow-up lands: Success"),
        ("feint", {}, [SUCCESS, 71], "Follow-up fails: Failure"),
        ("feint", {}, [FAILURE, 31], "Follow-up fails: Failure"),
        ("feint", {}, [BAD], "Bad Break: you lose next turn"),
        ("meditation", {}, [LUCKY], "Lucky Break: attack at 85"),
        ("meditation", {}, [BAD], "Bad Break: attack at 60"),
        ("meditation", BRUISE, [LUCKY, 6], "You heal 8 bruise"),
        ("meditation", BRUISE | {"damage": 5}, [LUCKY, 6], "You heal 5 bruise"),
        ("meditation", WOUND, [SUCCESS, 3], "You heal 3 wound"),
        ("meditation", WOUND, [FAILURE], "Nothing heals"),
        ("meditation", BRUISE, [BAD, 5], "5 bruise takes 1 hour longer to heal"),
        ("meditation", BRUISE | {"damage": 3}, [BAD, 5], "3 bruise takes 1 hour longer to heal"),
        ("meditation", WOUND, [BAD, 2], "2 wound takes 1 day longer to heal"),
        ("weapon", {}, [LUCKY, 40], "Both attacks hit"),
        ("weapon", {}, [SUCCESS, 31], "Only the first attack hits"),
        ("weapon", {}, [FAILURE, 30], "Only the second attack hits"),
        ("weapon", {}, [FAILURE, BAD], "Both attacks miss"),
        ("weapon", {}, [BAD], "A miss, and no second attack"),
        ("weapon-display", {}, [LUCKY, 5, 27, 27, 26], "The foe recovers after 7 turns"),
        ("weapon-display", {}, [SUCCESS, 51], "The foe ignores the display"),
        ("weapon-display", {}, [SUCCESS, 52, 8, 26], "The foe recovers after 8 turns"),
        ("weapon-display", {}, [SUCCESS, 52, 2, 27], "You get a free attack or action"),
        ("weapon-display", {}, [FAILURE], "The foe attacks at once"),
        ("weapon-display", {}, [BAD, 60], "You keep your weapon, but lose a turn"),
        ("weapon-display", {}, [BAD, 61, 8], "Your weapon lands 8 feet away"),
        ("withstand-blow", {}, [LUCKY], "You take 1 damage"),
        ("withstand-blow", {"damage": 3}, [LUCKY], "You take no damage"),
        ("withstand-blow", {}, [SUCCESS], "You take 3 damage"),
        ("withstand-blow", {}, [FAILURE], "You take 7 damage"),
        ("withstand-blow", {}, [BAD], "You take 9 damage"),
    ],
)
def test_a_story_asks_for_each_roll_and_then_ends(use, name, inputs, rolls, headline):
    for rolled in range(len(rolls)):
        waiting = use(name, *rolls[:rolled], **inputs)
        assert waiting.headline == waiting.next_roll.prompt
    ended = use(name, *rolls, **inputs)
    assert (ended.headline, ended.next_roll) == (headline, None)
    with pytest.raises(Refusal, match="after the end"):
        use(name, *rolls, 1, **inputs)


@pytest.mark.parametrize("name", AGENTS)
def test_the_first_roll_and_its_outcomes_follow_the_modifier(use, name):
    answer = use(name, modifier=-5)
    assert answer.headline.endswith("roll 35 or less")
    assert [row[1] for row in answer.blocks[0].rows] == [
        "00–04 (5%)",
        "05–35 (31%)",
        "36–94 (59%)",
        "95–99 (5%)",
    ]
    assert use(name, 36, modifier=-5).blocks[0].current == 2


@pytest.mark.parametrize(
    ("name", "rolls", "label", "text"),
    [
        ("feint", [], "With no feint", "31%"),
        ("feint", [SUCCESS], "Chance", "71%"),
        ("feint", [BAD], "Follow-up lands", "0%"),
        ("weapon", [LUCKY], "Second hits", "41%"),
        ("weapon", [FAILURE, BAD], "Second hits", "31%"),
        ("weapon", [BAD], "Second attack", "Lost"),
        ("weapon-display", [SUCCESS], "Target", "51"),
        ("weapon-display", [SUCCESS, 52, 2, 27], "Target", "26"),
    ],
)
def test_the_facts_follow_the_dice(use, name, rolls, label, text):
    assert Fact(label, text) in use(name, *rolls).facts


class TestCheck:
    @pytest.mark.parametrize(
        ("score", "roll", "ours", "other"),
        [
            (2, 2, "lucky", "lucky"),
            (2, 3, "lucky", "failure"),
            (50, 50, "success", "success"),
            (50, 51, "failure", "failure"),
            (97, 97, "bad", "success"),
            (97, 98, "bad", "bad"),
        ],
    )
    def test_a_break_overrides_the_score_unless_switched(self, values, score, roll, ours, other):
        outcomes = [
            values("topsecret/check", score=score, roll=roll, breaks_follow_score=switched)["outcome"]
            for switched in (False, True)
        ]
        assert outcomes == [ours, other]

    def test_a_fraction_rounds_before_the_modifier(self, values):
        inputs = {"score": 53, "fraction": "quarter", "modifier": -10}
        assert values("topsecret/check", **inputs)["target"] == 4
        assert values("topsecret/check", **inputs, fractions_round_down=True)["target"] == 3

    def test_it_waits_for_one_roll(self, result):
        assert result("topsecret/check", score=50).next_roll.dice.least == 0
        rolled = result("topsecret/check", score=50, roll=0)
        assert (rolled.headline, rolled.next_roll) == ("Lucky Break on 00", None)

    @pytest.mark.parametrize(
        ("inputs", "headline", "warning"),
        [
            ({"score": 10, "modifier": -20}, "Roll 04 or less", "only a Lucky Break can pass"),
            ({"score": 120}, "Roll 94 or less", "only a Bad Break can fail"),
            (
                {"score": 10, "modifier": -20, "breaks_follow_score": True},
                "No roll can pass",
                "no roll can pass",
            ),
        ],
    )
    def test_an_extreme_target_is_explained(self, result, inputs, headline, warning):
        answer = result("topsecret/check", **inputs)
        assert answer.headline == headline
        assert warning in answer.warnings[0].text

    def test_a_switch_is_mentioned_only_where_it_matters(self, result):
        def mentioned(score):
            answer = result("topsecret/check", score=score, fraction="half", fractions_round_down=True)
            return "other reading" in repr(answer.working)

        assert (mentioned(50), mentioned(51)) == (False, True)


class TestCrushingBlow:
    def test_wood_and_brick_round_up_apart(self, use):
        got = use("crushing-blow", wood_inches=0.5, brick_inches=0.3).values
        assert (got["target"], got["bruise"]) == (30, [0, 3, 3, 6])

    def test_it_needs_something_to_break(self, use):
        with pytest.raises(Refusal) as refusal:
            use("crushing-blow", wood_inches=0)
        (fault,) = refusal.value.faults
        assert (fault.input, fault.rule.slug) == ("wood_inches", "crushing-blow")

    def test_it_warns_when_only_luck_can_pass(self, use):
        assert not use("crushing-blow", wood_inches=5).warnings
        assert "only a Lucky Break" in use("crushing-blow", wood_inches=6).warnings[0].text


class TestFeint:
    def test_it_warns_below_the_useful_level(self, use):
        assert [bool(use("feint", level=level).warnings) for level in (None, 0, 1, 2)] == [
            False,
            True,
            True,
            False,
        ]

    def test_a_warning_is_about_the_roll_that_is_due(self, use):
        before, after = (use("feint", *rolls, skill=20).warnings for rolls in ([], [LUCKY]))
        assert ("only a Lucky Break" in before[0].text, after) == (True, [])

    def test_the_follow_up_may_use_another_score(self, use):
        got = use("feint", follow_up_skill=45).values
        assert (got["target"], got["follow_up_targets"]) == (40, [65, 55, 15])


class TestIncapacitate:
    def test_each_hit_has_its_own_timer_from_the_next_turn(self, use):
        rolls = [SUCCESS, 2, SUCCESS, 2]
        penalties = []
        for _ in range(5):
            answer = use("incapacitate", *rolls)
            penalties.append((answer.values["turn"], answer.values["foe_penalty_now"]))
            rolls = answer.actions[0].sets["rolls"].split(",")
        assert penalties == [(3, -20), (4, -20), (5, -20), (6, -10), (7, 0)]

    def test_a_lucky_break_doubles_the_die_and_the_level(self, use):
        timeline = use("incapacitate", LUCKY, 1, SUCCESS, 1).lead[0]
        assert timeline.rows == [["3–5", "−20"], ["6–7", "−10"], ["8 on", "0"]]

    def test_a_miss_uses_a_turn(self, use):
        answer = use("incapacitate", FAILURE, BAD)
        assert (answer.values["turn"], answer.values["foe_penalty_now"]) == (3, 0)
        assert "−5 on your next initiative" in answer.lead[0].entries[1]
        assert answer.blocks[0].current == 3

    def test_a_turn_cannot_be_skipped_halfway_through_a_hit(self, use):
        assert not use("incapacitate", SUCCESS).actions
        with pytest.raises(Refusal, match="d2"):
            use("incapacitate", SUCCESS, -1)


class TestMeditation:
    @pytest.mark.parametrize(
        ("penalty", "both", "targets"),
        [
            (10, False, [70, 65, 60, 40]),
            (15, False, [65, 62, 55, 35]),
            (20, False, [65, 60, 50, 30]),
            (20, True, [80, 70, 50, 30]),
        ],
    )
    def test_technique_targets(self, use, penalty, both, targets):
        got = use("meditation", technique_penalty=penalty, meditation_gives_both=both).values
        assert (got["attack_targets"], got["technique_targets"]) == ([85, 80, 70, 60], targets)

    def test_values_that_do_not_apply_are_null(self, use):
        assert use("meditation", SUCCESS, damage=4).values["healed"] is None
        healing = use("meditation", SUCCESS, 2, **WOUND).values
        assert (healing["healed"], healing["attack_targets"]) == (2, None)

    def test_wounds_heal_on_the_smaller_die(self, use):
        assert [use("meditation", SUCCESS, **kind).next_roll.dice.name for kind in (BRUISE, WOUND)] == [
            "d6",
            "d3",
        ]


def test_breaks_on_the_second_weapon_attack_change_initiative(use):
    assert use("weapon", SUCCESS, LUCKY).lead[0].entries[-1].startswith("A hit. The foe takes −5")
    assert use("weapon", SUCCESS, BAD).lead[0].entries[-1].startswith("A miss. You take −5")


def test_withstanding_a_technique_shortens_its_effect(use):
    effects = [row[2] for row in use("withstand-blow", duration=5).blocks[0].rows]
    assert [effect.rpartition("lasts ")[2] for effect in effects] == ["2 turns."] * 2 + ["5 turns."] * 2


@pytest.mark.parametrize(("damage", "is_capped"), [(4, True), (5, False)])
def test_healing_is_said_to_be_capped_only_if_the_dice_would_heal_more(use, damage, is_capped):
    told = use("meditation", SUCCESS, 5, **BRUISE, damage=damage).lead[0].entries[-1]
    assert ("all that this fight did" in told) is is_capped


def test_the_usual_penalty_that_the_rules_quote_is_the_one_that_most_techniques_have(book):
    rules = Rules("topsecret", book.games["topsecret"].data)
    usual = [rules.disarm, rules.feint, rules.incapacitate, rules.weapon_display, rules.withstand_blow]
    assert {each.penalty for each in usual} == {rules.fighting_styles.usual_penalty}
