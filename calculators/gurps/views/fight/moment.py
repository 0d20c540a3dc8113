"""What the fight is waiting for, as the table needs to hear it: who, what, at what odds, and why."""

from dataclasses import replace
from typing import Any

from cornerman.kit import Fact, Note, Rules, Sum, number, percent, signed, unofficial
from cornerman.kit.journal import MOST_STEPS, TOO_LONG, Journal

from ...model.attacks.turn import Turn
from ...model.blows import DamageRoll
from ...model.defenses.options import ToDefend, defenses_in
from ...model.dice_rolls import Purpose, TargetRoll, ToRoll
from ...model.errors import Fault
from ...model.fight import Fight, Misstep, step
from ...model.quick_contest import ContestRoll
from ...model.scene.questions import Standstill, ToAct, ToDecide, ToLookUp
from ...model.scene.steps import Act, Choice, Decide, Defend, Effect
from ..rolls import or_less
from ..working import spoken
from .acting import acting
from .defending import defending
from .names import EFFECTS, Names, worked, worked_damage
from .offers import Menu, Moment, Option
from .phrases import CALLS, CUT_SHORT, PURPOSES, ROLLS, is_read_from_the_book


def moment_of(rules: Rules, journal: Journal[Fight], names: Names, draft: Choice | None) -> Moment:
    if journal.steps >= MOST_STEPS and not journal.position.is_over:
        return Moment("This fight is full", notes=[TOO_LONG])
    fight = journal.position
    moment = _waiting_for(rules, fight, names, draft)
    if is_the_sites(fight, moment.choice):
        note = f"The site plays {names[moment.who]}. You may choose for them, or type the roll."
        moment = replace(moment, notes=[note, *moment.notes], next="Let the site play")
    return replace(moment, notes=[CUT_SHORT, *moment.notes]) if fight.is_cut_short else moment


def is_the_sites(fight: Fight, choice: Choice | None) -> bool:
    """Whether the site answers unasked. What only the book has is left to the GM."""
    asked = fight.question
    is_in_the_book = isinstance(asked, ToLookUp) or is_read_from_the_book(choice)
    return bool(asked.who) and fight.scene[asked.who].site_plays and not is_in_the_book


def _waiting_for(rules: Rules, fight: Fight, names: Names, draft: Choice | None) -> Moment:
    if isinstance(fight.question, Standstill):
        return _standstill(fight)
    moment, who = question_of(rules, fight, names, draft), fight.question.who
    holding = {hold.victim: names[hold.victim] for hold in fight.scene.holds_by(who) if moment.choice}
    moment = replace(moment, who=who, actor=fight.actor, holding=holding)
    if fight.scene.round == 1 and not fight.steps:
        moment = replace(moment, sides_to_surprise=sorted(fight.scene.sides_in))
    coming = step(rules, fight, moment.choice).question if moment.choice else fight.question
    roll = coming if isinstance(coming, ToRoll | ToLookUp) else None
    if roll is None or is_read_from_the_book(moment.choice):
        question = f"{moment.headline} " if moment.headline.endswith("?") else ""
        asks = "Choose, and go on." if is_read_from_the_book(moment.choice) else "No roll is needed."
        return replace(moment, roll=roll, prompt=question + asks, next=moment.next or "Go on")
    if isinstance(roll, ToLookUp):
        return replace(moment, roll=roll, prompt=_from_the_book(roll), next=moment.next or "Set it")
    label = f"Roll {ROLLS.get(roll.purpose, roll.dice.name)}"
    return replace(moment, roll=roll, prompt=_prompt(roll, names, moment.choice), next=label)


def question_of(rules: Rules, fight: Fight, names: Names, draft: Choice | None) -> Moment:
    match fight.question, draft:
        case ToAct() as turn, Act() as act:
            return acting(Turn(rules, fight.scene, turn), names, act)
        case ToDefend() as asked, Defend() as defend:
            return defending(
                defenses_in(rules, fight.scene, asked), fight.scene, fight.scene[asked.who], names, defend
            )
        case ToDecide() as asked, Decide() as decide:
            return _deciding(asked, names, decide)
        case ToRoll() as asked, _:
            return _rolling(asked, names)
        case ToLookUp() as asked, _:
            return Moment(f"{names[asked.who]} rolls {PURPOSES[asked.purpose]}")
    raise Misstep(Fault.NOT_WANTED)


def _prompt(asked: ToRoll[Any], names: Names, choice: Choice | None) -> str:
    """The prompt for a roll. It names the foe or the defense, since a keypad may hide everything else."""
    purpose = PURPOSES[asked.purpose]
    if isinstance(choice, Act) and asked.purpose is Purpose.ATTACK:
        purpose = f"{purpose} {names[choice.foe]}"
    elif isinstance(choice, Defend) and choice.means.kind and asked.purpose is Purpose.DEFENSE:
        purpose = f"to {spoken(choice.means.kind)}"
    terms = f": {or_less(asked.roll)}" if isinstance(asked, TargetRoll) else ""
    if isinstance(asked, ContestRoll):
        terms = f", against {number(asked.target.value)}"
    if isinstance(asked, DamageRoll) and asked.damage.adds:
        terms = f" (we add the {signed(asked.damage.adds)})"
    return f"{names[asked.who]} rolls {asked.dice.name} {purpose}{terms}."


def _needed(asked: TargetRoll[Any]) -> Fact:
    """The number to roll. A contest shows the whole score, since its margin matters."""
    if isinstance(asked, ContestRoll):
        return Fact("Rolls against", number(asked.target.value))
    return Fact("Roll", or_less(asked.roll))


def _from_the_book(asked: ToLookUp) -> str:
    if asked.purpose is Purpose.INJURY:
        return "The type of this damage is not known. Type the HP lost, which count as a wound to the torso."
    bonus = sum(each.amount for each in asked.bonuses)
    with_it = f", with {signed(bonus)} for this attack" if bonus else ""
    return f"Look up this blow's damage (B404, MA71–81), and type the total{with_it}."


def _rolling(asked: ToRoll[Any], names: Names) -> Moment:
    facts, working = [], list[Sum | Note](map(unofficial, asked.rulings))
    if isinstance(asked, TargetRoll):
        facts = [_needed(asked), Fact("Succeeds", percent(asked.roll.p_success))]
        working.insert(0, worked("Target", asked.target))
    if isinstance(asked, DamageRoll):
        facts = [Fact("Damage", number(asked.damage.dice))]
        working.insert(0, worked_damage("Damage", asked.damage))
    return Moment(f"{names[asked.who]} rolls {PURPOSES[asked.purpose]}", facts=facts, working=working)


def _deciding(asked: ToDecide, names: Names, decide: Decide) -> Moment:
    call = CALLS[asked.topic]
    labels = EFFECTS | {Effect.NONE: call.nothing}
    options = [
        Option(labels[each], replace(decide, effect=each), each is decide.effect) for each in asked.effects
    ]
    rolled = f"The roll was {asked.table_roll}. " if asked.table_roll else ""
    return Moment(
        call.headline.format(who=names[asked.who]),
        choice=decide,
        notes=[f"Left to the book ({call.pages}). {rolled}{call.text}" if call.pages else call.text],
        menus=[Menu("effect", "The GM's call" if call.pages else "Choose", options, shown="all")],
        next=labels[decide.effect],
    )


def _standstill(fight: Fight) -> Moment:
    if not fight.is_over:
        return Moment("Who is fighting?", notes=["Add fighters to two sides, and the fight begins."])
    side = next(iter(fight.scene.sides_in), None)
    return Moment(
        f"The {side} side wins" if side else "Nobody is left standing",
        facts=[Fact("Rounds", str(fight.scene.round))] if fight.scene.round else [],
        notes=["To play on, undo, add a fighter, or tap one to put them back in."],
    )
