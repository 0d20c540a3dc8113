"""Standing orders in words."""

from collections.abc import Iterator

from ..model.scene.orders import Aims, Boldness, Flees, Orders, Quarry, Retreats

QUARRIES = {
    Quarry.WHOEVER_ATTACKS: "Whoever attacks them",
    Quarry.WEAKEST: "The foe with the fewest HP",
    Quarry.STRONGEST: "The foe with the most HP",
}
BOLDNESS = {
    Boldness.CAUTIOUS: "Cautiously (Defensive Attack)",
    Boldness.STEADY: "Steadily (Attack)",
    Boldness.BOLD: "Boldly (Committed Attack)",
    Boldness.RECKLESS: "Recklessly (All-Out Attack)",
}
AIMS = {
    Aims.AS_BEFORE: "Where they did last, or the torso",
    Aims.FOR_MOST_INJURY: "Wherever does most injury",
}
RETREATS = {Retreats.ALWAYS: "Whenever they can", Retreats.WHEN_HURT: "Once hurt", Retreats.NEVER: "Never"}
FLEES = {
    Flees.NEVER: "Never",
    Flees.WHEN_HURT: "Once hurt",
    Flees.WHEN_REELING: "Once reeling",
    Flees.AT_ZERO: "At 0 HP",
}


def unusual_orders(orders: Orders, foe: str = "") -> Iterator[str]:
    """A phrase for each order that is not the default. `foe` is the name of the foe that the orders pick."""
    usual = Orders()
    if foe:
        yield f"attacks {foe} first"
    if orders.quarry is not usual.quarry:
        yield f"attacks {_lowered(QUARRIES[orders.quarry])}"
    if orders.boldness is not usual.boldness:
        yield f"fights {_lowered(BOLDNESS[orders.boldness])}"
    if orders.aims is not usual.aims:
        yield "picks the strike, target and option that do most injury"
    if orders.retreats is not usual.retreats:
        yield "never retreats" if orders.retreats is Retreats.NEVER else "retreats only once hurt"
    if orders.flees is not usual.flees:
        yield f"flees {_lowered(FLEES[orders.flees])}"


def _lowered(words: str) -> str:
    return words[0].lower() + words[1:]
