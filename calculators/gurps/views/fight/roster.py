"""Who is in the fight, in the order of their turns, and all that is remembered about each."""

from collections import Counter
from collections.abc import Iterator

from cornerman.kit import Rules, counted, number, signed
from cornerman.kit.fights import roster
from cornerman.kit.fights.controls import button, grid, labeled, select, switch
from cornerman.kit.tags import Html, joined, tag

from ...model.attacks.skill_roll import evaluate_bonus
from ...model.fight import Fight
from ...model.fight.order import ranked
from ...model.health import consciousness_target, is_reeling
from ...model.maneuvers import ALL_OUT_ATTACKS, Maneuver, Posture
from ...model.scene.fatigue import is_tired
from ...model.scene.state import Combatant, Nerves, Scene
from ...model.scene.steps import Act, Status
from ..combat_fields import MANEUVERS
from ..working import name_of, spoken
from .conditions import condition_name, weapon_marks
from .duels import duel_link
from .names import STATUSES, Names
from .offers import Moment

_REMEMBERED = (
    Maneuver.COMMITTED_DETERMINED,
    Maneuver.COMMITTED_STRONG,
    Maneuver.DEFENSIVE,
    Maneuver.MOVE_AND_ATTACK,
    Maneuver.ALL_OUT_DEFENSE,
    Maneuver.WAIT,
)


def in_order(scene: Scene) -> list[Combatant]:
    """The fighters in turn order, with those who have left last."""
    return sorted(ranked(scene), key=lambda each: each.status is Status.LEFT)


def roster_html(rules: Rules, fight: Fight, names: Names, moment: Moment, root: str) -> Html:
    scene = fight.scene
    acting = moment.actor
    cards = (_card(rules, scene, names, each) for each in in_order(scene))
    one = acting or next((each.id for each in scene.fighters if each.is_in), 0)
    foes = scene.foes_of(one) if one else []
    foe = getattr(moment.choice, "foe", 0) or next(iter(foes), 0)
    return joined(
        roster.roster_html(f"Round {scene.round}" if scene.round else "Fighters", cards, acting),
        tag("div", _side_buttons(fight), class_="cm-buttons cm-sides"),
        one and foe and duel_link(scene, names, one, foe, root),
    )


def _side_buttons(fight: Fight) -> Iterator[Html]:
    """Once it is over, the players' sides may go on to another fight, whoever won."""
    fighters = fight.scene.fighters
    if not fight.is_over:
        for side in dict.fromkeys(each.side for each in fighters if each.is_in):
            yield site_button(side, [each for each in fighters if each.side == side])
        return
    living = [each for each in fighters if each.status not in (Status.DEAD, Status.LEFT)]
    for side in dict.fromkeys(each.side for each in [one for one in living if not one.site_plays] or living):
        yield button(f"Next fight for {side}, wounds and all", {"do": "party", "side": side, "goes_on": True})


def site_button(name: str, fighters: list[Combatant]) -> Html:
    on = not all(each.site_plays for each in fighters)
    move = {"do": "site_plays", "fighters": [each.id for each in fighters], "on": on}
    return button(f"Site plays {name}" if on else f"Take over {name}", move)


def party_form(scene: Scene) -> Iterator[Html]:
    sides = dict.fromkeys(each.side for each in scene.fighters if each.status is not Status.LEFT)
    if not sides:
        yield tag("p", "Add some fighters, and then save them here for another day.", class_="cm-caption")
        return
    yield grid(
        labeled("Save as", tag("input", name="name", maxlength=80, autocomplete="off")),
        select("side", "Who", {"": "Everyone", **{side: f"Only {side}" for side in sides}}, ""),
        switch("wounds", "Keep wounds and FP, and leave out the dead", not scene.has_begun),
        button("Save", {"do": "party"}, submits=True),
    )


def involved(rules: Rules, fight: Fight, names: Names, moment: Moment) -> list[roster.Card]:
    """The cards of the two fighters in this step."""
    targets = (each.foe for each in reversed(fight.steps) if isinstance(each, Act))
    other = moment.choice.foe if isinstance(moment.choice, Act) else next(targets, 0)
    both = list(dict.fromkeys(filter(None, (moment.actor, fight.question.who, other))))[:2]
    return [_card(rules, fight.scene, names, fight.scene[who]) for who in both]


def tally(scene: Scene) -> str:
    present = (each for each in scene.fighters if each.status is not Status.LEFT)
    return roster.tally((each.side, each.profile.fighter.name) for each in present)


def conditions(rules: Rules, scene: Scene, names: Names, me: Combatant) -> list[str]:
    if not me.is_in:
        return [STATUSES[me.status]]
    return [*_of_the_body(rules, scene, me), *_of_holds(scene, names, me), *_of_tactics(rules, names, me)]


def _card(rules: Rules, scene: Scene, names: Names, me: Combatant) -> roster.Card:
    body, marks = me.body, tuple(conditions(rules, scene, names, me))
    health, share = f"{number(body.hp_now)}/{body.hp} HP", body.hp_now / body.hp
    is_low, player = is_reeling(rules, body), "site plays" if me.site_plays else ""
    return roster.Card(me.id, names[me.id], me.side, health, share, is_low, not me.is_in, marks, player)


def _of_the_body(rules: Rules, scene: Scene, me: Combatant) -> Iterator[str]:
    marks = {
        "Stunned": me.stunned,
        f"Shock {signed(-me.shock.size(rules))}": me.shock.size(rules),
        name_of(me.posture): me.posture is not Posture.STANDING,
        "Reeling": is_reeling(rules, me.body),
        "May pass out": consciousness_target(rules, me.body),
        f"{number(me.fp)}/{me.profile.fp} FP": me.fp < me.profile.fp,
        "Tired": is_tired(rules, scene, me),
        "Berserk": me.body.is_berserk,
        **dict.fromkeys(weapon_marks(me), True),
        "Shield unready": me.shield_unready,
        "DR not known": not me.profile.fighter.armor,
        "Untrained": me.nerves is not Nerves.STEADY,
    }
    yield from (mark for mark, applies in marks.items() if applies)
    yield from (f"{name_of(place)} crippled" for place in me.crippled)
    yield from map(condition_name, me.conditions)


def _of_holds(scene: Scene, names: Names, me: Combatant) -> Iterator[str]:
    for hold in scene.holds_by(me.id):
        yield f"Holds {names[hold.victim]} ({spoken(hold.location)}{', 2 hands' if hold.hands > 1 else ''})"
    for hold in scene.holds_on(me.id):
        how = "Pinned" if hold.pins else "Strangled" if hold.chokes else f"{name_of(hold.location)} held"
        how = how if hold.pins else hold.technique or how
        yield f"{how} by {names[hold.holder]}"


def _of_tactics(rules: Rules, names: Names, me: Combatant) -> Iterator[str]:
    pose, edge = me.pose, me.edge
    if edge.aim:
        yield f"Aims at {names[edge.foe]} ({edge.aim})"
    if pose.maneuver in ALL_OUT_ATTACKS or pose.limp:
        yield "No defense"
    if pose.maneuver in _REMEMBERED:
        yield MANEUVERS[pose.maneuver]
    if pose.parries:
        yield f"{counted(len(pose.parries), 'parry', 'parries')} used"
    if pose.blocks:
        yield f"{counted(pose.blocks, 'block')} used"
    if pose.retreated_from:
        yield "Retreated"
    if edge.evaluate:
        yield f"Evaluate {signed(evaluate_bonus(rules, edge.evaluate).amount)} on {names[edge.foe]}"
    if edge.feint:
        yield f"Feint {signed(-edge.feint)} on {names[edge.foe]}"
    yield from (f"Riposte {signed(-each.penalty)} on {names[each.foe]}" for each in edge.counters)
    yield from (f"May throw {names[foe]}" for foe in sorted(edge.may_throw))
    for foes in me.shown.values():
        yield from (f"Combination ×{uses} on {names[foe]}" for foe, uses in Counter(foes).items())
    if me.attack_modifier:
        yield f"Attacks {signed(me.attack_modifier)}"
    if me.defense_modifier:
        yield f"Defenses {signed(me.defense_modifier)}"
