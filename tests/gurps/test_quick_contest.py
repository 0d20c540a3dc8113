import pytest

from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.modifiers import Modifier, Total, Why
from calculators.gurps.model.quick_contest import ContestRoll, Effort, feint_margin, victory
from cornerman.kit import Rules


@pytest.mark.parametrize(
    ("ours", "theirs", "won_by", "feint"),
    [
        ((True, 5), (True, 2), 3, 3),
        ((True, 2), (True, 2), 0, 0),
        ((True, 2), (False, -3), 5, 2),
        ((False, -1), (False, -4), 3, 0),
        # Skill 20 fails on 17, and so loses to any success.
        ((True, 0), (False, 3), 1, 0),
        ((False, 3), (True, 0), -1, 0),
    ],
)
def test_success_beats_failure_and_otherwise_the_better_margin_wins(ours, theirs, won_by, feint):
    ours, theirs = Effort(*ours), Effort(*theirs)
    assert (victory(ours, theirs), feint_margin(ours, theirs)) == (won_by, feint)


@pytest.mark.parametrize(
    ("skill", "total", "effort"),
    [(12, 12, (True, 0)), (12, 13, (False, -1)), (20, 16, (True, 4)), (20, 17, (False, 3))],
)
def test_a_side_succeeds_on_a_roll_up_to_its_skill_but_never_on_17(book, skill, total, effort):
    rules = Rules("gurps", book.games["gurps"].data)
    asked = ContestRoll.against(rules, Purpose.CONTEST, Total.of(Modifier(Why.SKILL, skill)))
    assert asked.outcome(total) == effort
