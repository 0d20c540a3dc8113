"""What is typed in the forms of a fighter's sheet, as events."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cornerman.kit import Refusal, Rules
from cornerman.kit.fights.steps import within
from cornerman.kit.typed import whole_number
from cornerman.kit.wording import quoted

from ..model.attacks.combinations import MOST_ATTACKS
from ..model.damage import DamageType
from ..model.dice_rolls import NOBODY
from ..model.errors import AMOUNTS, MODIFIERS
from ..model.fighters.moves import Move
from ..model.locations import Location
from ..model.maneuvers import Posture
from ..model.scene.orders import Aims, Boldness, Flees, Orders, Quarry, Retreats
from ..model.scene.state import Combatant, Scene
from ..model.scene.steps import Afflict, Amend, Grip, Injure, Routine, RoutinePart, Status, Where
from ..views.fight.editor import can_be_crippled_at, grip_key, state_of
from ..views.fight.names import move_name
from ..views.fight.phrases import FIELD_LABELS
from ..views.working import name_of

Fields = Mapping[str, str]
_MENUS: dict[str, Any] = {"status": Status, "posture": Posture, "side": str}


def edits(rules: Rules, scene: Scene, who: int, fields: Fields) -> Iterator[Amend | Injure]:
    """The steps for each field that differs from the fighter's present state."""
    me = scene[who]
    changes: dict[str, Any] = {}
    for name, value in state_of(rules, scene, me).items():
        if name == "crippled":
            given: object = tuple(at for at in can_be_crippled_at(me) if f"crippled.{at}" in fields)
        elif name == "grips":
            given = tuple(_moved_weapons(me, fields)) or value
        elif name == "cured":
            given = tuple(
                dict.fromkeys(
                    each.kind for each in me.conditions if not (each.name or f"has.{each.kind}" in fields)
                )
            )
        elif isinstance(value, bool):
            given = name in fields
        else:
            given = _MENUS[name](fields[name]) if name in _MENUS else _whole(fields, name, FIELD_LABELS[name])
        if given != value:
            changes[name] = given
    if changes:
        yield Amend(who, **changes)
    if lost := _whole(fields, "loses", "The HP lost"):
        yield Injure(who, lost)


def injury_from(who: int, fields: Fields) -> Injure:
    amount = within(fields["amount"], AMOUNTS, "amount", "The damage")
    return Injure(
        who, amount, DamageType(fields["damage_type"]), Location(fields["target"]), fields.get("weakness", "")
    )


def orders_from(scene: Scene, who: int, fields: Fields) -> Iterator[Amend]:
    """The steps that give the form's standing orders. A named foe overrides the usual choice of foe."""
    foe = whole_number(fields["quarry"]) or NOBODY
    for each in _group(scene, who, fields):
        orders = Orders(
            Quarry.WHOEVER_ATTACKS if foe else Quarry(fields["quarry"]),
            foe if foe in scene.foes_of(each) else NOBODY,
            Boldness(fields["boldness"]),
            Aims(fields["aims"]),
            Retreats(fields["retreats"]),
            Flees(fields["flees"]),
        )
        if orders != scene[each].orders:
            yield Amend(each, orders=orders)


def aiming_orders(scene: Scene, fighters: Iterable[int], aims: Aims) -> list[Amend]:
    """The steps that change only that one order."""
    return [Amend(each, orders=scene[each].orders._replace(aims=aims)) for each in fighters]


def condition_from(scene: Scene, who: int, fields: Fields) -> Afflict:
    attack, defense, damage = (
        within(fields[name].strip() or "0", MODIFIERS, name, f"The modifier to {name}")
        for name in ("attack", "defense", "damage")
    )
    turns = within(fields["turns"], AMOUNTS[1:], "turns", "Its turns") if fields["turns"].strip() else None
    return Afflict(_group(scene, who, fields), fields["name"].strip(), attack, defense, damage, turns)


def _group(scene: Scene, who: int, fields: Fields) -> tuple[int, ...]:
    """The fighter, with their side or everyone if the form says so."""
    sides = {"side": {scene[who].side}, "all": scene.sides_in}.get(fields["whom"], set())
    return tuple(each.id for each in scene.fighters if each.id == who or (each.is_in and each.side in sides))


def routine_from(fields: Fields) -> Routine:
    places = (place for place in range(1, MOST_ATTACKS + 1) if fields[f"move.{place}"])
    parts = tuple(RoutinePart(fields[f"move.{n}"], Location(fields[f"target.{n}"])) for n in places)
    aims = ("" if part.move == Move.THROW else f"/{name_of(part.target)}" for part in parts)
    name = " + ".join(move_name(part.move) + aim for part, aim in zip(parts, aims, strict=True))
    return Routine(name, parts, _whole(fields, "points", "Points"), "each_hand" in fields)


def _moved_weapons(me: Combatant, fields: Fields) -> Iterator[Grip]:
    for place, grip in enumerate(me.grips):
        if (key := fields[f"grip.{place}"]) != grip_key(grip):
            where, _, unready = key.partition(" ")
            yield Grip(grip.item, Where(where), is_ready=not unready)


def _whole(fields: Fields, name: str, label: str) -> int:
    """Reads a whole number. A blank is 0, except for HP and FP. Shock and a loss ignore their sign."""
    typed = fields.get(name, "")
    value = whole_number(typed if typed.strip() or name in ("hp", "fp") else 0)
    if value is None:
        raise Refusal(name, f"{label} must be a whole number, not {quoted(typed)}.")
    return abs(value) if name in ("shock", "loses") else value
