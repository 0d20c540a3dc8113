"""Seeded fights of random legal events."""

from random import Random

import pytest

from calculators.gurps.characters import STOCK
from calculators.gurps.model.fight import Fight, play, rewound, step
from calculators.gurps.model.fight.events import (
    Amend,
    EndTurn,
    Injure,
    Join,
    Learn,
    LetGo,
    Routine,
    RoutinePart,
    Special,
    Status,
)
from calculators.gurps.model.fight.questions import ToAct, ToDecide, ToGuard, ToRoll
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Posture
from harness.fights import obvious_event, random_event, stock

ONE_TWO = Routine("One-two", (RoutinePart("Punch", Location.FACE), RoutinePart("Kick")))
HIP_THROW = Routine(
    "Hip throw", (RoutinePart(Special.GRAPPLE), RoutinePart(Special.THROW), RoutinePart("Kick"))
)


def mustered(rules, random):
    events = []
    for who in range(1, random.randint(3, 7)):
        key = random.choice(list(STOCK))
        events += [Join("ABC"[who % random.choice((2, 3))] if who > 2 else "AB"[who % 2], stock(rules, key))]
        events += [Learn(who, HIP_THROW if key == "karateka" else ONE_TWO)]
    return play(rules, Fight(), events)


def meddling(rules, fight, random):
    who = random.choice(fight.scene.fighters)
    return random.choice(
        [
            Amend(who.id, hp=random.randint(-who.body.hp, who.body.hp)),
            Amend(who.id, stunned=not who.stunned, shock=random.randrange(5)),
            Amend(who.id, posture=random.choice(list(Posture)), disarmed=who.profile.has_weapon),
            Amend(who.id, status=random.choice(list(Status))),
            Amend(who.id, side=random.choice("AB"), clean_slate=True),
            *(
                []
                if isinstance(fight.question, ToRoll | ToDecide)
                else [Injure(who.id, random.randint(1, 15))] * 2
            ),
            Join(random.choice("AB"), stock(rules, random.choice(list(STOCK)))),
            *(LetGo(hold.holder, hold.victim) for hold in fight.scene.holds),
            *([EndTurn()] if isinstance(fight.question, ToAct | ToGuard) else []),
        ]
    )


def random_states(rules, seed, steps=120):
    random = Random(seed)
    states = [mustered(rules, random)]
    while len(states) < steps and not states[-1].is_over:
        pick = meddling if random.random() < 0.06 else random_event
        states.append(step(rules, states[-1], pick(rules, states[-1], random)))
    return states


@pytest.mark.parametrize("seed", range(12))
def test_a_random_fight_undoes_redoes_and_can_be_finished(rules, seed):
    states, random = random_states(rules, seed), Random(seed)
    fight = states[-1]
    events = list(fight.events)
    assert play(rules, Fight(), events) == fight
    for earlier in random.sample(states, min(len(states), 4)):
        undone = rewound(rules, fight, earlier.steps)
        assert undone == earlier
        assert play(rules, undone, events[earlier.steps :]) == fight

    while not fight.is_over:
        fight = step(rules, fight, obvious_event(rules, fight, random))
        assert fight.steps < 3000, "the obvious choices must end a fight"
