"""What the fight is waiting for, as the table needs to hear it: who, what, at what odds, and why."""

from dataclasses import replace

from cornerman.kit import Fact, Note, Rules, Sum, number, percent, signed, unofficial

from ...model.fight import Fight, Misstep, step
from ...model.fight.events import Act, Choice, Decide, Defend, Effect, Purpose
from ...model.fight.guards import Guards
from ...model.fight.missteps import MOST_STEPS, Fault
from ...model.fight.questions import Standstill, ToAct, ToDecide, ToGuard, ToRoll
from ...model.fight.repertoire import Repertoire
from ..rolls import or_less
from ..working import spoken
from .acting import acting
from .guarding import guarding
from .names import EFFECTS, Names, worked, worked_damage
from .offers import Menu, Moment, Option
from .phrases import CALLS, PURPOSES, ROLLS
from .refusals import TOO_LONG


def moment_of(rules: Rules, fight: Fight, names: Names, draft: Choice | None) -> Moment:
    if fight.steps >= MOST_STEPS and not fight.is_over:
        return Moment("This fight is full", notes=[TOO_LONG])
    match fight.question, draft:
        case ToAct() as turn, Act() as act:
            moment = acting(Repertoire(rules, fight.scene, turn), names, act)
        case ToGuard() as asked, Defend() as defend:
            moment = guarding(Guards(rules, fight.scene, asked), names, defend)
        case ToDecide() as asked, Decide() as decide:
            moment = _deciding(asked, names, decide)
        case ToRoll() as asked, _:
            moment = _rolling(asked, names)
        case Standstill(), _:
            return _standstill(fight)
        case _:
            raise Misstep(Fault.NOT_WANTED)
    who = fight.question.who
    holding = {hold.victim: names[hold.victim] for hold in fight.scene.holds_by(who) if moment.choice}
    moment = replace(moment, who=who, actor=fight.passages[-1].actor, holding=holding)
    coming = step(rules, fight, moment.choice).question if moment.choice else fight.question
    if not isinstance(coming, ToRoll):
        question = f"{moment.headline} " if moment.headline.endswith("?") else ""
        return replace(moment, prompt=f"{question}No roll is needed.", next=moment.next or "Go on")
    if coming.dice is None:
        return replace(moment, roll=coming, prompt=_from_the_book(coming), next=moment.next or "Set it")
    label = f"Roll {ROLLS.get(coming.purpose, coming.dice.name)}"
    return replace(moment, roll=coming, prompt=_prompt(coming, names, moment.choice), next=label)


def _prompt(asked: ToRoll, names: Names, choice: Choice | None) -> str:
    """It names the foe or the defense, since a keypad may hide all else."""
    assert asked.dice
    purpose = PURPOSES[asked.purpose]
    if isinstance(choice, Act) and asked.purpose is Purpose.ATTACK:
        purpose = f"{purpose} {names[choice.foe]}"
    elif isinstance(choice, Defend) and choice.means.kind and asked.purpose is Purpose.DEFENSE:
        purpose = f"to {spoken(choice.means.kind)}"
    adds = asked.damage.dice.adds if asked.damage else 0
    terms = f": {or_less(asked.roll)}" if asked.roll else f" (we add the {signed(adds)})" if adds else ""
    return f"{names[asked.who]} rolls {asked.dice.name} {purpose}{terms}."


def _from_the_book(asked: ToRoll) -> str:
    if asked.purpose is Purpose.INJURY:
        return "The type of this damage is not known. Type the HP lost, which count as a wound to the torso."
    bonus = sum(each.amount for each in asked.bonuses)
    with_it = f", with {signed(bonus)} for this attack" if bonus else ""
    return f"Look up this blow's damage (B404, MA71–81), and type the total{with_it}."


def _rolling(asked: ToRoll, names: Names) -> Moment:
    facts, working = [], list[Sum | Note](map(unofficial, asked.rulings))
    if asked.target and asked.roll:
        facts = [Fact("Roll", or_less(asked.roll)), Fact("Succeeds", percent(asked.roll.p_success))]
        working.insert(0, worked("Target", asked.target))
    if asked.damage:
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
