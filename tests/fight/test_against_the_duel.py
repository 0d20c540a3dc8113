"""Whole fights, held to the duel's assumptions, win as often as the duel says."""

from collections import deque
from dataclasses import replace
from functools import cache, partial
from math import sqrt
from random import Random

import pytest

from calculators.gurps.model.armor import Armor
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.defender import Kind
from calculators.gurps.model.fight.acts import act_menus
from calculators.gurps.model.fight.bout import Bout
from calculators.gurps.model.fight.events import Act, Decide, Defend, Effect, Means, Purpose, Roll, Style
from calculators.gurps.model.fight.injury import injure
from calculators.gurps.model.fight.questions import ToAct, ToDecide, ToGuard
from calculators.gurps.model.fight.repertoire import Repertoire
from calculators.gurps.model.fight.turn import take_turn
from calculators.gurps.model.fighter import Attack, CombatSkills, Fighter, Parry
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Posture
from calculators.gurps.model.moves import Move
from cornerman.kit import Dice, Loop, Step

FIGHTS = 300
NORMAL_DAMAGE = 10
NO_KNOCKBACK = 40


def fighter(side, speed):
    weapon = Attack(
        name="Weapon",
        level=side["skill"],
        move=Move.SWING,
        dice=Dice.parse(side["damage"]),
        damage_type=DamageType(side["type"]),
    )
    return Fighter(
        name="Duelist",
        st=NO_KNOCKBACK,
        dx=10,
        ht=side["ht"],
        hp=side["hp"],
        basic_speed=speed,
        dodge=side["defense"],
        parries=(Parry(name="Guard", score=side["defense"], level=side["skill"]),),
        attacks=(weapon,),
        armor=dict.fromkeys(set(Location) - {Location.SKULL}, Armor(side["dr"])),
        training=CombatSkills(melee_skill=side["skill"]),
    )


class Duelling(Bout):
    """Answers each question as it is asked, which saves replaying the turn after every step."""

    def __init__(self, rules, scene, sides, throw):
        super().__init__(rules, scene, deque(), injure)
        self.sides, self.dice = sides, throw

    def ask(self, question, *kinds):
        self._coming.append(self.answer(question, self.sides[question.who - 1]))
        return super().ask(question, *kinds)

    def answer(self, asked, side):
        match asked:
            case ToAct():
                return self.attack(asked, side)
            case ToGuard():
                return Defend(means=Means(Kind.DODGE) if side["dodges"] else Means(Kind.PARRY, "Guard"))
            case ToDecide():
                return Decide(asked.topic, Effect.NONE)
        if asked.purpose is Purpose.CRITICAL_TABLE:
            return Roll(asked.purpose, NORMAL_DAMAGE)
        return Roll(asked.purpose, self.dice(asked))

    def attack(self, turn, side):
        style = Style(side["telegraphic"], side["deceptive"])
        act = Act(move="Weapon", foe=3 - turn.who, target=Location(side["target"]), style=style)
        menus = act_menus(Repertoire(self.rules, self.scene, turn))
        while act.style.deceptive and menus.settled(act, after="hard_surface") != act:
            act = replace(act, style=Style(deceptive=act.style.deceptive - 1))
        return act


def after_a_turn(rules, scene, sides, throw):
    """The next scene or, once the duel is decided, whether fighter 1 has won."""
    bout = Duelling(rules, scene, sides, throw)
    take_turn(bout)
    foe = bout[3 - bout.scene.actor]
    if foe.stunned or foe.crippled or foe.body.hp_now <= 0 or not foe.is_in:
        return foe.id == 2
    # A duel knows no fumbled Dodge.
    bout.change(foe.id, posture=Posture.STANDING)
    return bout.scene


def side(skill, damage, damage_type, defense, hp, ht, **more):
    usual = {"dr": 0, "target": "torso", "telegraphic": False, "deceptive": 0, "dodges": False}
    return (
        {"skill": skill, "damage": damage, "type": damage_type, "defense": defense, "hp": hp, "ht": ht}
        | usual
        | more
    )


@pytest.fixture
def meeting(table, values):
    """The scene before the first blow, and the duel's chance that `you` win from there."""

    def meet(you, foe, order):
        fight = table(you=fighter(you, 7 if order == "first" else 5), foe=fighter(foe, 6)).fight
        inputs = you | {f"foe_{name}": each for name, each in foe.items()}
        return fight.passages[-1].before, values("gurps/duel", **inputs)[f"p_win_{order}"]

    return meet


@pytest.mark.parametrize(
    ("you", "foe", "order"),
    [
        (
            side(14, "1d", "cutting", 8, 9, 11, deceptive=2, dr=1),
            side(13, "1d+1", "crushing", 9, 10, 12, target="face", telegraphic=True, dodges=True),
            "first",
        ),
        (
            side(13, "1d", "crushing", 9, 11, 12, target="groin", dodges=True),
            side(12, "1d+1", "impaling", 6, 9, 10, target="leg"),
            "second",
        ),
    ],
    ids=["deceptive cuts against the face", "low blows against the leg"],
)
@pytest.mark.slow
def test_seeded_fights_end_as_the_duel_says(rules, meeting, you, foe, order):
    (start, exact), random, won = meeting(you, foe, order), Random(1), 0

    def throw(asked):
        return sum(random.choices(asked.dice.faces, k=asked.dice.count))

    for _ in range(FIGHTS):
        scene = start
        while not isinstance(scene, bool):
            scene = after_a_turn(rules, scene, (you, foe), throw)
        won += scene
    assert won / FIGHTS == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / FIGHTS))


@pytest.mark.slow
def test_every_way_that_a_small_fight_can_go_adds_up_to_the_duel(rules, meeting):
    """A sample shows only a gross fault. This would show a single point of shock gone astray."""
    you = side(13, "1d-3", "crushing", 9, 4, 12, deceptive=1, dodges=True)
    foe = side(12, "1d-3", "cutting", 8, 4, 11, target="neck", telegraphic=True)
    start, exact = meeting(you, foe, "first")
    scenes = {}

    def state_of(scene):
        if isinstance(scene, bool):
            return scene
        state = (
            *(each.body.injury for each in scene.fighters),
            *(each.shock(rules) for each in scene.fighters),
            scene.actor,
        )
        scenes.setdefault(state, scene)
        return state

    def turn(state, play):
        def throw(asked):
            return play.roll(asked, asked.dice, first_alike(asked.roll) if asked.roll else int)

        return state_of(after_a_turn(rules, scenes[state], (you, foe), throw))

    loop = Loop(
        state_of(start),
        cache(lambda state: Step(partial(turn, state), lambda play, state, after: after)),
        lambda state: state if isinstance(state, bool) else None,
        lambda state: state[0] + state[1],
    )
    assert loop.odds().chance(bool) == pytest.approx(exact, abs=1e-12)


@cache
def first_alike(roll):
    """Reads a total as the first that has the same outcome, keeping a miss by 1 apart."""

    def kind(total):
        return roll.outcome(total), total == roll.skill + 1

    return lambda total: next(each for each in roll.dice.ways if kind(each) == kind(total))
