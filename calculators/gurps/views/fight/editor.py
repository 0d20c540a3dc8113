"""One fighter's sheet in a fight, where the GM changes them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cornerman.kit import Rules
from cornerman.kit.fights.controls import button, fold, grid, labeled, number_box, select, switch
from cornerman.kit.tags import Html, joined, tag

from ...model.attacks.combinations import MOST_ATTACKS
from ...model.attacks.routines import routine_moves
from ...model.damage import DamageType
from ...model.errors import LONGEST_NAME, MODIFIERS
from ...model.fight import Fight
from ...model.fighters.equipment import armor_names, weapon_names
from ...model.locations import Location
from ...model.maneuvers import Posture
from ...model.scene.state import Combatant, Nerves, Scene
from ...model.scene.steps import Ability, Grip, Status
from ..orders import AIMS, BOLDNESS, FLEES, QUARRIES, RETREATS
from ..working import name_of
from .conditions import WHERE, condition_told, item_name
from .duels import duel_link
from .names import SIDES, STATUSES, Names, move_name
from .phrases import FIELD_LABELS
from .roster import site_button
from .stat_block import stat_block

GRIPS = {
    **{str(where): text for where, text in WHERE.items()},
    "main unready": "Unready",
    "off unready": "Unready, in the off hand",
}
_CAN_BE_CRIPPLED = (Location.ARM, Location.LEG, Location.HAND, Location.FOOT, Location.EYE, Location.SPINE)
_TARGETS = {str(at): name_of(at) for at in Location}
_DUELS_OFFERED = 6


def editor_html(rules: Rules, fight: Fight, who: int, skills: Sequence[Ability], root: str) -> Html:
    scene, names = fight.scene, Names(fight.scene)
    if not 1 <= who <= len(scene.fighters):
        return joined()
    me = scene[who]
    held = dict.fromkeys(hold.victim for hold in scene.holds_by(who))
    frees = [(f"Let go of {names[foe]}", who, foe) for foe in held]
    frees += {(f"Free from {names[hold.holder]}", hold.holder, who) for hold in scene.holds_on(who)}
    leave = {"do": "amend", "who": who, "status": Status.LEFT}
    return joined(
        tag("h2", names[who], id="fight-edited"),
        stat_block(rules, fight, me, skills),
        tag("form", _state_form(rules, scene, me), novalidate=True, id=f"fight-edit-{who}"),
        tag(
            "div",
            (button(label, {"do": "let_go", "who": holder, "foe": foe}) for label, holder, foe in frees),
            site_button(names[who], [me]),
            me.status is not Status.LEFT and button("Leave the fight", leave),
            class_="cm-buttons",
        ),
        fold(
            "Standing orders", tag("form", _orders_form(scene, names, me), novalidate=True), id="fight-orders"
        ),
        fold(
            "Darkness, a spell or another condition", _condition_forms(scene, names, me), id="fight-afflict"
        ),
        fold(
            "An arrow, a fall or other damage", tag("form", _damage_form(me), novalidate=True), id="fight-hit"
        ),
        fold("Give a weapon or armor", tag("form", _gift_form(rules, me), novalidate=True), id="fight-give"),
        fold("Add a Combination", tag("form", _routine_form(rules, me), novalidate=True), id="fight-teach"),
        (duel_link(scene, names, who, foe, root) for foe in scene.foes_of(who)[:_DUELS_OFFERED]),
    )


def can_be_crippled_at(me: Combatant) -> list[Location]:
    anatomy = me.body.anatomy
    return [at for at in anatomy.places if anatomy.wounds_as(at) in _CAN_BE_CRIPPLED]


def grip_key(grip: Grip) -> str:
    return f"{grip.where}{'' if grip.is_ready else ' unready'}"


def state_of(rules: Rules, scene: Scene, me: Combatant) -> dict[str, Any]:
    """A fighter's editable state, by the fields of an Amend. Those that cannot apply are left out."""
    return {
        "hp": me.body.hp_now,
        "status": me.status,
        "posture": me.posture,
        "shock": me.shock.size(rules),
        "stunned": me.stunned,
        **({"grips": me.grips} if me.grips else {}),
        **({"berserk": me.body.is_berserk} if me.body.anatomy.berserk is not None else {}),
        **({"cured": ()} if any(not each.name for each in me.conditions) else {}),
        **({"shield_unready": me.shield_unready} if me.profile.fighter.block is not None else {}),
        **({"pinned": scene.is_pinned(me.id)} if scene.holds_on(me.id) else {}),
        "fp": me.fp,
        "side": me.side,
        "attack_modifier": me.attack_modifier,
        "defense_modifier": me.defense_modifier,
        "shaky": me.nerves is not Nerves.STEADY,
        "male": me.body.male,
        "clean_slate": False,
        "crippled": tuple(at for at in can_be_crippled_at(me) if at in me.crippled),
    }


def _state_form(rules: Rules, scene: Scene, me: Combatant) -> Iterator[Html]:
    menus: dict[str, Mapping[Any, str]] = {
        "status": STATUSES,
        "posture": {each: name_of(each) for each in Posture},
        "side": {side: side for side in (*SIDES, me.side)},
    }

    def control(name: str, value: Any) -> Html:
        if name == "crippled":
            return joined(
                switch(f"crippled.{at}", f"{name_of(at)} crippled", at in value)
                for at in can_be_crippled_at(me)
            )
        if name == "grips":
            return joined(
                select(f"grip.{place}", item_name(each.item), GRIPS, grip_key(each))
                for place, each in enumerate(value)
            )
        if name == "cured":
            kinds = {each.kind: condition_told(each) for each in me.conditions if not each.name}
            return joined(switch(f"has.{kind}", text, True) for kind, text in kinds.items())
        if isinstance(value, bool):
            return switch(name, FIELD_LABELS[name], value)
        if name in menus:
            return select(name, FIELD_LABELS[name], menus[name], value)
        if name == "hp":
            return joined(
                number_box(name, f"HP, of {me.body.hp}", value, least=-1, hint="Set with no rolls."),
                number_box("loses", "Deal injury", hint="Shock and rolls follow."),
            )
        return number_box(name, FIELD_LABELS[name], value, least=0 if name == "shock" else -1)

    state = state_of(rules, scene, me)
    controls, usual = [control(*each) for each in state.items()], list(state).index("fp")
    yield grid(controls[:usual])
    yield fold("More", grid(controls[usual:]), id="fight-more")
    yield button("Apply", {"do": "edit", "who": me.id}, primary=True, submits=True)


def _orders_form(scene: Scene, names: Names, me: Combatant) -> Iterator[Html]:
    orders = me.orders
    foes = {str(foe): f"{names[foe]} first" for foe in scene.foes_of(me.id)}
    yield tag("p", "The site follows these, and so do the red button and the odds.", class_="cm-caption")
    quarry = str(orders.foe) if str(orders.foe) in foes else orders.quarry
    yield select("quarry", "Attacks", {**QUARRIES, **foes}, quarry)
    yield select("boldness", "Fights", BOLDNESS, orders.boldness)
    yield select("aims", "Strikes", AIMS, orders.aims)
    yield select("retreats", "Retreats", RETREATS, orders.retreats)
    yield select("flees", "Flees", FLEES, orders.flees)
    yield select("whom", "Orders for", _groups(names, me))
    yield button("Give the orders", {"do": "order", "who": me.id}, submits=True)


def _condition_forms(scene: Scene, names: Names, me: Combatant) -> Iterator[Html]:
    for name, told in {each.name: condition_told(each) for each in me.conditions if each.name}.items():
        sharing = [one.id for one in scene.fighters if any(each.name == name for each in one.conditions)]
        ends = {"do": "afflict", "name": name, "turns": 0}
        yield tag("p", told)
        yield tag(
            "div",
            button(f"End {name}", ends | {"fighters": [me.id]}),
            len(sharing) > 1 and button(f"End {name} for everyone", ends | {"fighters": sharing}),
            class_="cm-buttons",
        )
    least = MODIFIERS[0]
    yield tag(
        "form",
        grid(
            labeled("Condition", tag("input", name="name", maxlength=LONGEST_NAME, autocomplete="off")),
            select("whom", "Put it on", _groups(names, me)),
            number_box("attack", "To attacks", least=least),
            number_box("defense", "To defenses", least=least),
            number_box("damage", "To damage", least=least),
            number_box("turns", "Turns it lasts", hint="Blank: the fight."),
        ),
        button("Add the condition", {"do": "name_condition", "who": me.id}, submits=True),
        novalidate=True,
    )


def _groups(names: Names, me: Combatant) -> dict[str, str]:
    return {"one": names[me.id], "side": f"All of {me.side}", "all": "Everyone"}


def _damage_form(me: Combatant) -> Iterator[Html]:
    weaknesses = me.body.anatomy.weaknesses
    yield grid(
        number_box("amount", "Damage, before DR"),
        select("damage_type", "Type", {each: name_of(each) for each in DamageType}),
        select("target", "Where", {at: name_of(at) for at in me.body.anatomy.places}),
        weaknesses
        and select(
            "weakness",
            "Weakness that it hits",
            {"": "An ordinary blow"} | {each: each for each in weaknesses},
        ),
    )
    yield button("Hit them", {"do": "hit", "who": me.id}, submits=True)


def _gift_form(rules: Rules, me: Combatant) -> Iterator[Html]:
    yield grid(
        select("weapon", "Weapon", {"": "None", **weapon_names(rules)}),
        select("armor", "Armor", {"": "None", **armor_names(rules)}),
    )
    yield button("Give", {"do": "equip", "who": me.id}, submits=True)


def _routine_form(rules: Rules, me: Combatant) -> Iterator[Html]:
    moves = {move: move_name(move) for move in routine_moves(rules, me.profile)}
    for place in range(1, MOST_ATTACKS + 1):
        offered = {"": "None", **moves} if place == MOST_ATTACKS else moves
        yield grid(
            select(f"move.{place}", f"Attack {place}", offered),
            select(f"target.{place}", f"Target {place}", _TARGETS),
        )
    yield grid(number_box("points", "Points spent", 0), switch("each_hand", "One with each hand", False))
    yield button("Add", {"do": "teach", "who": me.id}, submits=True)
