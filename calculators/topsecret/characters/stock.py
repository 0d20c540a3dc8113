"""Example agents, so that a newcomer need enter none. Their figures are our own."""

from collections.abc import Mapping


def _form(
    name: str, con: int, wil: int, style: tuple[str, int, int], weapon: tuple[str, int] | None = None
) -> dict[str, str]:
    """An agent's inputs for the hand-entry form, as in a query string."""
    inputs: dict[str, object] = {"name": name, "con": con, "wil": wil}
    inputs |= zip(("styles.1.style", "styles.1.score", "styles.1.level"), style, strict=True)
    inputs |= zip(("weapons.1.name", "weapons.1.score"), weapon or (), strict=False)
    return {key: str(value) for key, value in inputs.items()}


STOCK: Mapping[str, Mapping[str, str]] = {
    "operative": _form("Operative", 60, 60, ("oriental_martial_arts", 75, 3), ("Tonfa", 66)),
    "enforcer": _form("Enforcer", 70, 45, ("wrestling", 65, 2)),
    "prizefighter": _form("Prizefighter", 65, 50, ("boxing", 68, 2)),
    "sentry": _form("Sentry", 50, 40, ("basic_melee", 45, 0), ("Club", 48)),
}
