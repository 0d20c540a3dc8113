from cornerman.kit import Sheet
from cornerman.kit.supply import Supplier


def test_a_fill_runs_again_only_for_an_input_that_it_looked_at():
    runs = []

    def fill(rules, sheet, pick):
        runs.append(pick.form.get("target"))
        return {"dr": {"skull": 2}.get(runs[-1], 0), "is_typed": "level" in pick.typed}

    supplier = Supplier(fill, None, Sheet("gurps", "Sora", {}), {}, ())
    assert supplier({"skill": "12"}, {}).inputs["dr"] == "0"
    assert supplier({"skill": "13"}, {}).inputs["dr"] == "0"
    assert supplier({}, {"target": "skull"}).inputs["dr"] == "2"
    assert supplier({"level": ""}, {"target": "skull"}).inputs["is_typed"] == "true"
    assert runs == [None, "skull", "skull"]
