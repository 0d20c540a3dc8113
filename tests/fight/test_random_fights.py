"""Seeded fights of random legal events."""

from itertools import islice
from random import Random

import pytest

from calculators.gurps.characters import STOCK
from calculators.gurps.model.attacks.routines import routine_moves
from calculators.gurps.model.bodies import (
    HUMAN,
    Anatomy,
    BodyPart,
    Fragility,
    Missing,
    RandomHit,
    Substance,
    Vulnerability,
)
from calculators.gurps.model.defenses.options import ToDefend
from calculators.gurps.model.dice_rolls import ToRoll
from calculators.gurps.model.fight import step
from calculators.gurps.model.locations import BEAST_PLACES, Location
from calculators.gurps.model.maneuvers import Posture
from calculators.gurps.model.scene.questions import ToAct, ToDecide, ToLookUp
from calculators.gurps.model.scene.steps import (
    Amend,
    EndTurn,
    Injure,
    Join,
    Learn,
    LetGo,
    Routine,
    RoutinePart,
    Status,
)
from calculators.gurps.running.game import GurpsFight, game_under
from calculators.gurps.running.taps import FightTap
from harness.fights import obvious_step, random_step, stock

ONE_TWO = Routine("One-two", (RoutinePart("Punch", Location.FACE), RoutinePart("Kick")))
HIP_THROW = Routine("Hip throw", (RoutinePart("grapple"), RoutinePart("throw"), RoutinePart("Kick")))


def odd_body(random):
    """Half of them are human."""
    if random.random() < 0.5:
        return HUMAN
    places = random.sample([*list(Location)[:11], *BEAST_PLACES, Location("ooze")], random.randint(1, 8))
    own_table = {
        "parts": tuple(
            BodyPart(place=at, penalty=-random.randrange(5), count=random.choice((1, 2, 6))) for at in places
        ),
        "random_hits": tuple(RandomHit(4 + 2 * row, at) for row, at in enumerate(places)),
    }
    return Anatomy(
        **(own_table if random.random() < 0.6 else {}),
        substance=random.choice(list(Substance)),
        missing=frozenset(random.sample(list(Missing), random.randrange(3))),
        fragile=frozenset(random.sample(list(Fragility), random.randrange(3))),
        vulnerabilities=(Vulnerability("Silver", 2),),
        size=random.randint(-1, 2),
        berserk=random.choice((None, 9)),
        unkillable=random.choice((0, 0, 2)),
    )


def mustered(rules, random):
    tap = FightTap(rules, game_under(rules).empty)
    for who in range(1, random.randint(3, 7)):
        key = random.choice(list(STOCK))
        tap.do(
            Join(
                "ABC"[who % random.choice((2, 3))] if who > 2 else "AB"[who % 2],
                stock(rules, key, anatomy=odd_body(random)),
            )
        )
        moves = routine_moves(rules, tap.position.scene[who].profile)
        if "Punch" in moves:
            tap.do(Learn(who, HIP_THROW if "throw" in moves else ONE_TWO))
    return tap.finish()


def meddling(rules, fight, random):
    who = random.choice(fight.scene.fighters)
    return random.choice(
        [
            Amend(who.id, hp=random.randint(-who.body.hp, who.body.hp)),
            Amend(who.id, stunned=not who.stunned, shock=random.randrange(5)),
            Amend(
                who.id,
                posture=random.choice(list(Posture)),
                disarmed=True,
                fp=random.randint(0, who.profile.fp),
            ),
            Amend(who.id, status=random.choice(list(Status))),
            Amend(who.id, side=random.choice("AB"), clean_slate=True),
            *(
                []
                if isinstance(fight.question, ToRoll | ToLookUp | ToDecide)
                else [Injure(who.id, random.randint(1, 15))] * 2
            ),
            Join(random.choice("AB"), stock(rules, random.choice(list(STOCK)))),
            *(LetGo(hold.holder, hold.victim) for hold in fight.scene.holds),
            *([EndTurn()] if isinstance(fight.question, ToAct | ToDefend) else []),
        ]
    )


def random_journal(rules, random, steps=100):
    journal = mustered(rules, random)
    while journal.steps < steps and not journal.position.is_over:
        tap = FightTap(rules, journal)
        tap.do((meddling if random.random() < 0.06 else random_step)(rules, journal.position, random))
        journal = tap.finish()
    return journal


def state_of(fight):
    """Without the saved form, so that it shows whatever that form forgets."""
    fighters = [vars(each) | {"profile": vars(each.profile)} for each in fight.scene.fighters]
    return vars(fight.scene) | {"fighters": fighters}, fight.question, fight.actor


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_a_random_fight_reopens_at_any_tap_and_can_be_finished(rules, seed):
    random = Random(seed)
    journal = random_journal(rules, random)
    reopened = GurpsFight(rules).read(journal.text)
    assert (reopened.text, reopened.log()) == (journal.text, journal.log())
    for played, read in islice(zip(journal.back(), reopened.back(), strict=True), 0, None, 3):
        assert state_of(read.position) == state_of(played.position)

    fight = reopened.position
    for _ in range(3000):
        if fight.is_over:
            return
        fight = step(rules, fight, obvious_step(rules, fight, random))
    pytest.fail("the obvious choices must end a fight")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_putting_a_step_back_as_it_was_keeps_every_later_one(rules, seed):
    random = Random(seed)
    journal = random_journal(rules, random, 60)
    entry, tap = journal.entry(random.randint(1, journal.steps)), FightTap(rules, journal)
    tap.change(entry, entry.step)
    changed = tap.finish()
    assert (changed.dropped, changed.waiting) == ((), ())
    assert state_of(changed.position) == state_of(journal.position)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_after_any_change_each_later_step_is_kept_or_named(rules, seed):
    random = Random(seed)
    before = random_journal(rules, random, 60)
    rolls = [each for each in before.entries() if each.step.get("on") in ("attack", "defense", "fright")]
    entry, tap = random.choice(rolls), FightTap(rules, before)
    tap.change(entry, {"do": "roll", "on": entry.step["on"], "total": random.randint(3, 18)})
    journal, new_steps, dropped = tap.finish(), 0, 0
    while True:
        dropped += len(journal.dropped)
        if not journal.waiting:
            break
        tap, new_steps = FightTap(rules, GurpsFight(rules).read(journal.text)), new_steps + 1
        tap.do(obvious_step(rules, tap.position, random))
        journal = tap.finish()
    assert journal.steps == before.steps + new_steps - dropped
