"""A fighter's seat and a form's rows, as the attacks of a Combination or a Rapid Strike."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from cornerman.kit import Refusal

from ..characters.combinations import SheetCombination, attack_for, pick_combination
from ..characters.lines import can_make
from ..model.attacks.attack_roll import attempt_at
from ..model.attacks.combinations import BadCombination, is_usable
from ..model.attacks.means import means_of, struck_with
from ..model.attacks.routines import combination_of, series_techniques
from ..model.attacks.series import RAPID_STRIKE_ATTACKS
from ..model.fight.legal_acts import act_menus
from ..model.fight.runs import Planned
from ..model.fight.scenes import FOE, YOU, turn_of, wielding
from ..model.fighters.fighter import Attack
from ..model.fighters.moves import Move
from ..model.fighters.repertoire import techniques_of
from ..model.fighters.techniques import targeted_levels
from ..model.locations import Location
from ..model.scene.grips import with_grips
from ..model.scene.state import Scene
from ..model.scene.steps import RAPID_STRIKE, Act, Grip, Routine, RoutinePart, Where
from ..views.combinations import MESSAGES
from ..views.fight.names import move_name
from ..views.refusals import Blame, refusing
from ..views.working import name_of
from .choices import Choice, choices_of
from .moves import set_up_for
from .seated import Seated, scene_of

NAME = "Combination"
_BLAME: Blame = {
    BadCombination.THROW_WITHOUT_GRAPPLE: "attacks.{place}.attack",
    BadCombination.TOO_FEW_HANDS: "each_hand",
}
_PAID_IN_FULL = 1000
_BY_MOVE = (Move.GRAPPLE, Move.THROW)


def _move_of(attack: Attack) -> str:
    """A grapple or a throw with any skill is the fight's one move of that name."""
    return attack.move if attack.move and attack.move in _BY_MOVE and not attack.rule else attack.name


@dataclass(frozen=True)
class Drilled:
    attacks: list[Attack]
    routine: Routine
    """The Combination. It has no points yet, unless it is the sheet's."""
    is_typed: bool = False

    @property
    def has_known_damage(self) -> bool:
        strikes = (each for each in self.attacks if each.is_a_strike and each.move is not Move.THROW)
        return all(each.dice and each.damage_type for each in strikes)


class Series(NamedTuple):
    scene: Scene
    alone: list[Planned]
    """Each attack as if it were made by itself."""
    plan: list[Planned]


def drilled_by(you: Seated, foe: Seated, rows: int) -> Drilled:
    you.take_training()
    choices = choices_of(you, foe, *(row.attack for row in you.form.values["attacks"])) if you.sheet else []
    return _picked(you, foe, _with_techniques(you, foe, choices), rows) if choices else _typed(you, rows)


def _with_techniques(you: Seated, foe: Seated, choices: list[Choice]) -> list[Choice]:
    """A technique that has a rule is played by it, and is offered at default too."""
    known = series_techniques(you.rules, scene_of(you, foe)[YOU].profile).values()
    offered = [each for each in known if each.rule and not each.rule.hurts_by_contest]

    def played(choice: Choice) -> Choice:
        own = (each for each in offered if each.rule and each.rule.answers_to(choice.name))
        return choice._replace(attack=replace(next(own, choice.attack), level=choice.attack.level))

    listed = [
        played(each) if each.attack.move is Move.TECHNIQUE and not each.attack.rule else each
        for each in choices
    ]
    names = {each.attack.name for each in listed}
    return [*listed, *(Choice(each.name, each.level, each) for each in offered if each.name not in names)]


def as_a_combination(you: Seated, foe: Seated, drilled: Drilled, use: int) -> Series:
    """Reads the menu `points`, and `remaining_penalty`."""
    scene = _opening(you, foe, drilled)
    you.require_training(turn_of(you.rules, scene), fighter=you.rules.combinations)
    with refusing(_BLAME, MESSAGES):
        routine = drilled.routine if drilled.is_typed else _with_points(you, scene, drilled.routine)
        own = combination_of(you.rules, scene[YOU].profile, routine).penalty_left
    left = -you.figure("remaining_penalty", -own)
    scene = scene.amended(YOU, routines={NAME: routine}, shown={NAME: (FOE,) * (use - 1)})
    alone = list(_alone(you, scene, drilled, left))
    return Series(scene, alone, [each.within(NAME, left - own) for each in alone])


def as_a_rapid_strike(you: Seated, foe: Seated, drilled: Drilled) -> Series:
    rules, scene, attacks = you.rules, _opening(you, foe, drilled), drilled.attacks
    you.require_training(turn_of(rules, scene), fighter=rules.rapid_strike)
    if len(attacks) != RAPID_STRIKE_ATTACKS or any(each.move is Move.THROW for each in attacks):
        raise Refusal("rapid_strike", "A Rapid Strike is two attacks, and no throw.", rules.rapid_strike)
    alone = list(_alone(you, scene, drilled, None))
    return Series(scene, alone, [each.within(RAPID_STRIKE) for each in alone])


def _opening(you: Seated, foe: Seated, drilled: Drilled) -> Scene:
    """With a second weapon in the off hand, and after any parry that the first attack needs."""
    first, rule = drilled.routine.parts[0].move, drilled.attacks[0].rule
    scene = set_up_for(you, wielding(scene_of(you, foe), YOU, first), rule)
    main = drilled.attacks[0].item
    for each in drilled.attacks[1:]:
        if main and each.item not in ("", main):
            scene = scene.amended(YOU, grips=with_grips(scene[YOU].grips, Grip(each.item, Where.OFF)))
        else:
            scene = wielding(scene, YOU, each.name)
    if first != Move.THROW and first not in turn_of(you.rules, scene).moves:
        raise Refusal("attacks.1.attack", f"{move_name(first)} cannot be made on this foe. Choose another.")
    return scene


def _alone(you: Seated, scene: Scene, drilled: Drilled, left: int | None) -> Iterator[Planned]:
    """Reads each row's level, which includes the penalty that is `left`, or else a Rapid Strike's."""
    form, now = you.form, turn_of(you.rules, scene)
    menus = act_menus(now)
    for place, (attack, part) in enumerate(zip(drilled.attacks, drilled.routine.parts, strict=True), 1):
        row, grapples = f"attacks.{place}", part.move == Move.GRAPPLE
        # It may have been drilled with a lesser skill than the one that they otherwise grapple with.
        lesser = attack.level - now.me.profile.grapple.level if grapples else 0
        act = Act(move=part.move, foe=FOE, target=part.target, modifier=lesser)
        in_a_series = replace(act, series=RAPID_STRIKE)
        act = replace(act, **{name: menus.options(name, in_a_series)[0] for name in ("facing", "hands")})
        rolled = replace(act, series=RAPID_STRIKE) if left is None else replace(act, modifier=lesser + left)
        own = attempt_at(now, rolled).aim.skill.value
        level = form.figure(f"{row}.level", None if drilled.is_typed else own)
        setups = {"needs_previous": place - 1, "needs_first": 1}
        needs = tuple(at for name, at in setups.items() if form.figure(f"{row}.{name}", False))
        yield Planned(replace(act, modifier=lesser + level - own), needs, form.figure(f"{row}.defense", None))


def _typed(you: Seated, rows: int) -> Drilled:
    """The attacks for a form with no character. Each is at level 0, until its typed level is applied."""
    plain = Attack(name="", level=0, unarmed=True, master=you.figure("master", False))
    attacks = [
        struck_with(replace(plain, name=f"Attack {at}"), you.form.figure(f"attacks.{at}.means", None))
        for at in range(1, rows + 1)
    ]
    you.change(attacks=tuple(attacks))
    routine = Routine(NAME, tuple(RoutinePart(each.name) for each in attacks), _PAID_IN_FULL)
    return Drilled(attacks, routine, is_typed=True)


def _picked(you: Seated, foe: Seated, choices: list[Choice], rows: int) -> Drilled:
    """Reads the menu `combination`, `master`, `each_hand`, and each row's `attack`, `means` and `target`."""
    assert you.sheet
    form, own = you.form, pick_combination(you.rules, you.form, you.sheet, you.fighter, rows)
    in_rows = (form.pick(f"attacks.{at + 1}.attack", choices) for at in range(rows))
    picks = _of_the_sheet(own, choices) if own else list(in_rows)
    if not (chosen := [each for each in picks if each]) or len(chosen) < len(picks):
        raise Refusal("combination", f"{you.sheet.name} has no such attacks. Choose others.")
    attacks = [_take(you, place, each.attack) for place, each in enumerate(chosen, 1)]
    master = you.figure("master", all(each.master for each in attacks if each.move is not Move.THROW))
    if you.is_typed("master"):
        you.change(attacks=tuple(replace(each, master=master) for each in you.fighter.attacks))
    menus, parts = act_menus(turn_of(you.rules, scene_of(you, foe))), []
    for place, (choice, attack) in enumerate(zip(chosen, attacks, strict=True), 1):
        move, usual = _move_of(attack), choice.target or Location.TORSO
        legal = [] if own or move == Move.THROW else menus.options("target", Act(move=move, foe=FOE))
        offered = sorted(filter(None, legal), key=lambda each: each is not usual)
        target = form.pick(f"attacks.{place}.target", offered, lambda each: (name_of(each), None))
        parts.append(RoutinePart(move, target or usual))
    each_hand = you.figure("each_hand", bool(own and own.combination.each_hand))
    return Drilled(attacks, Routine(NAME, tuple(parts), (own and own.entry.points) or 0, each_hand))


def _with_points(you: Seated, scene: Scene, routine: Routine) -> Routine:
    """Offers the cost of each usable number of levels. The sheet's own comes first, or else the cheapest."""
    designed = combination_of(you.rules, scene[YOU].profile, routine)
    technique, count = designed.purchase.technique, len(routine.parts)
    costs = [technique.cost(n) for n in technique.steps if is_usable(technique, count, n, designed.master)]
    costs.sort(key=lambda cost: cost != designed.purchase.used)
    points = you.form.pick("points", costs, lambda cost: (str(cost), None))
    return routine if points is None else replace(routine, points=points)


def _of_the_sheet(own: SheetCombination, choices: list[Choice]) -> list[Choice | None]:
    parts = [step.part for step in own.combination.steps]
    attacks = (attack_for((each.attack for each in choices), part.skill, part.move) for part in parts)
    return [
        Choice("", 0, attack, part.target) if attack else None
        for attack, part in zip(attacks, parts, strict=True)
    ]


def _take(you: Seated, place: int, own: Attack) -> Attack:
    """Reads a row's `means`, and gives the fighter the attack if that changes it."""
    name = f"attacks.{place}.means"
    attack = struck_with(own, you.form.figure(name, means_of(own)))
    if attack != own and attack.move and not can_make(own.skill, attack.move):
        raise Refusal(
            name, f"Attack {place}: a {attack.move} cannot be made with {own.skill}.", you.rules.combat_skills
        )
    if attack != own:
        attack = replace(attack, name=f"{own.name}, as a {attack.move}")
    is_known = attack in (*you.fighter.attacks, *techniques_of(you.rules, you.fighter).values())
    if attack.move not in _BY_MOVE and not is_known:
        you.arm(attack, targeted_levels(you.rules, you.fighter, own))
    return attack
