from cornerman.kit import Sheet
from cornerman.kit.supply import supplied_by

SORA = Sheet("gurps", "Sora", {})


def test_a_fill_names_the_inputs_that_it_looked_at_whether_or_not_they_were_given():
    def fill(rules, sheet, pick):
        return {"dr": {"skull": 2}.get(pick.form.get("target"), 0), "is_typed": "level" in pick.typed}

    supplied = supplied_by(fill, None, SORA, {}, {"skill": "12"}, form={"target": "skull"})
    assert supplied.inputs == {"dr": "2", "is_typed": "false"}
    assert supplied.reads == ["level", "target"]


def test_a_fill_that_lists_the_inputs_depends_on_them_all():
    supplied = supplied_by(lambda rules, sheet, pick: {"count": len(pick.typed)}, None, SORA, {}, {"a": "1"})
    assert (supplied.inputs, supplied.reads) == ({"count": "1"}, None)
