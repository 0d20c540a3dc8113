import pytest

from cornerman.kit import Refusal


@pytest.mark.parametrize(
    ("calculator", "prefix"),
    [("gurps/attack", ""), ("gurps/spend-points", ""), ("gurps/duel", ""), ("gurps/duel", "foe_")],
)
def test_a_type_written_after_the_dice_must_agree_with_the_menu(book, values, calculator, prefix):
    def answer(damage, kind):
        example = book.engines[calculator].calculator.example
        return values(calculator, **{**example, f"{prefix}damage": damage, f"{prefix}type": kind})

    assert answer("1d+2 cut", "CUT") == answer("1d+2", "cutting")
    with pytest.raises(Refusal, match="says impaling, but the damage type is cutting") as refused:
        answer("1d+2 imp", "cutting")
    assert [fault.input for fault in refused.value.faults] == [f"{prefix}damage"]
