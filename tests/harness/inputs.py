"""Hypothesis strategies made from a calculator's declared inputs."""

from hypothesis import strategies as st

from calculators.gurps.running.odds import RUNS
from cornerman.kit import Choice, DiceText, Measure, Menu, Number, Refusal, Rolls, Rows, Seat, Switch, Text

JUNK = st.one_of(
    st.text(max_size=12),
    st.integers(),
    st.floats(),
    st.booleans(),
    st.none(),
    st.lists(st.integers(-5, 120), max_size=6),
    st.lists(st.dictionaries(st.text(max_size=5), st.integers(), max_size=2), max_size=4),
)


def values_of(field):
    match field:
        case Number() if field is RUNS:
            return st.integers(1, 3)
        case Number():
            return st.integers(field.least, field.most)
        case Measure():
            return st.floats(field.least, field.most).map(lambda value: round(value, 3))
        case Switch():
            return st.booleans()
        case Choice():
            return st.sampled_from(list(field.options))
        case Text():
            return st.sampled_from(["Karate", "Jitte/Sai", "<script>x</script>"])
        case DiceText():
            return st.builds("{}d{:+}".format, st.integers(1, 20), st.integers(-99, 99))
        case Rows():
            return st.lists(inputs_for(field.columns), min_size=field.least, max_size=field.most)
        case Seat() | Menu():
            return st.none()
        case Rolls():
            return st.just([])
    raise TypeError(f"no strategy for {field}")


def inputs_for(inputs):
    return st.fixed_dictionaries(
        {each.name: values_of(each.field) for each in inputs if each.required},
        optional={each.name: values_of(each.field) for each in inputs if not each.required},
    )


@st.composite
def example_with_changes(draw, engine):
    """Where inputs must agree with each other, few that are wholly random are legal."""
    changed = draw(st.lists(st.sampled_from(engine.inputs), max_size=3))
    return {**engine.calculator.example, **{each.name: draw(values_of(each.field)) for each in changed}}


@st.composite
def games_of(draw, engine):
    """Inputs in range and, where the calculator asks for dice, some of them rolled."""
    inputs = draw(inputs_for(engine.inputs) | example_with_changes(engine))
    if any(isinstance(each.field, Rolls) for each in engine.inputs):
        inputs["rolls"] = []
        for _ in range(draw(st.integers(0, 12))):
            wanted = (result := result_or_none(engine, inputs)) and result.next_roll
            if not wanted:
                break
            inputs["rolls"].append(draw(st.integers(wanted.dice.least, wanted.dice.most)))
    return inputs


def result_or_none(engine, inputs):
    try:
        return engine.answer(inputs).result
    except Refusal:
        return None
