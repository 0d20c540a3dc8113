"""The site's own choices: standing orders, a sensible default, and whole fights sampled with them."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from calculators.gurps.characters import STOCK
from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.defenses.options import ToDefend, defenses_in
from calculators.gurps.model.fight.forecast import forecast
from calculators.gurps.model.fight.legal_acts import act_menus
from calculators.gurps.model.fight.policy import policy
from calculators.gurps.model.fight.sampled import SampledBout, play_out
from calculators.gurps.model.fighters.armor import Armor
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Maneuver
from calculators.gurps.model.scene.bout import Bout
from calculators.gurps.model.scene.orders import Aims, Boldness, Flees, Orders, Quarry, Retreats
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.steps import Amend, Footwork, Grip, Status, Where
from cornerman.kit import sample
from harness.fights import Table, random_step, stock

PLATE = {at: Armor(12) for at in (Location.TORSO, Location.GROIN, Location.VITALS)}


def random_orders(random):
    kinds = {"quarry": Quarry, "boldness": Boldness, "aims": Aims, "retreats": Retreats, "flees": Flees}
    return Orders(
        **{name: random.choice(list(kind)) for name, kind in kinds.items() if random.random() < 0.3}
    )


def skirmish(rules, random):
    """Stock fighters with random orders, some way into a fight of random choices."""
    sides = {side: random.choices(list(STOCK), k=random.randint(1, 3)) for side in ("Blue", "Red", "Green")}
    table = Table(rules, **sides)
    for each in table.fight.scene.fighters:
        table.do(Amend(each.id, orders=random_orders(random)))
    for _ in range(random.choice((0, 30, 60))):
        if not table.fight.is_over:
            table.do(random_step(rules, table.fight, random))
    return table.fight.start


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_remembering_changes_no_sampled_fight(rules, seed):
    scene, memory = skirmish(rules, Random(seed)), {}

    def ends(bout_of):
        fights = sample(lambda play: play_out(bout_of(play), 30), seed, policy(rules))
        return [(end.round, end.holds, [vars(each) for each in end.fighters]) for end in islice(fights, 8)]

    assert ends(lambda play: SampledBout(play, rules, scene, memory)) == ends(
        lambda play: Bout(play, rules, scene)
    )


@pytest.mark.slow
@pytest.mark.parametrize("key", ["thug", "karateka", "guard"])
def test_the_default_beats_its_twin_who_chooses_at_random(rules, key):
    random, obvious = Random(1), policy(rules)

    def choose(question, scene):
        choice = obvious(question, scene)
        if question.who == 1 or not isinstance(question, ToAct | ToDefend):
            return choice
        if isinstance(question, ToAct):
            menus = act_menus(Turn(rules, scene, question))
        else:
            menus = defenses_in(rules, scene, question).menus
        for name in [name for name, _ in menus.alternatives(choice)]:
            choice = menus.settled(random.choice(menus.varied(choice, name)), name)
        return choice

    scene = Table(rules, Blue=key, Red=key).fight.start
    ends = islice(sample(lambda play: play_out(Bout(play, rules, scene), 60), 1, choose), 25)
    assert sum(end.sides_in == {"Blue"} for end in ends) >= 20


@pytest.mark.parametrize("key", [key for key in STOCK if key != "bystander"])
@pytest.mark.parametrize("armor", [PLATE, {at: Armor(4) for at in Location}], ids=["plate", "mail"])
def test_an_attack_that_cannot_hurt_is_not_repeated_by_one_who_has_another(rules, key, armor):
    obvious, harmless = policy(rules), []

    def injury(now, act):
        odds = forecast(now, act)
        return odds and odds.prospects and odds.prospects.mean_injury

    def choose(question, scene):
        choice = obvious(question, scene)
        if isinstance(question, ToAct) and question.who == 1:
            now = Turn(rules, scene, question)
            if injury(now, choice) == 0 and now.me.habit:
                menus = act_menus(now)
                moves = [each for each in menus.varied(choice, "move") if each.move in now.me.profile.strikes]
                aims = (aim for each in moves for aim in menus.varied(menus.settled(each), "target"))
                harmless.extend(each for each in aims if each.target and injury(now, each))
        return choice

    scene = Table(rules, Blue=key, Red=stock(rules, "boxer", armor=armor, hp=30)).fight.start
    next(sample(lambda play: play_out(Bout(play, rules, scene), 6), 1, choose))
    assert not harmless


def test_a_fighter_draws_a_weapon_that_is_far_better_than_their_hands(rules):
    table = Table(rules, Blue="fencer", Red="guard")
    table.do(Amend(1, grips=(Grip("Rapier", Where.CARRIED),)))
    assert (table.draft().maneuver, table.draft().item) == (Maneuver.READY, "Rapier")


def test_an_archer_shoots_unless_a_blow_is_far_better(rules):
    def first_move(archer, foe):
        return Table(rules, Blue=replace(archer, basic_speed=9), Red=foe).draft().move

    archer = stock(rules, "archer")
    assert first_move(archer, "thug") == first_move(archer, "guard") == "Hunting bow"
    assert first_move(replace(archer, attacks=stock(rules, "golem").attacks[-2:]), "golem") != "Hunting bow"


def test_an_armored_torso_is_given_up_after_one_try(rules):
    table = Table(rules, Blue="karateka", Red=stock(rules, "wrestler", armor=PLATE))
    assert table.draft().target is Location.TORSO
    table.choose().roll(17).choose(maneuver=Maneuver.DO_NOTHING)
    assert table.draft().target not in PLATE


@pytest.mark.parametrize(
    ("orders", "foe"),
    [(Orders(), 2), (Orders(Quarry.WEAKEST), 3), (Orders(Quarry.STRONGEST), 4), (Orders(foe=4), 4)],
)
def test_orders_pick_the_foe(rules, orders, foe):
    foes = [stock(rules, "thug", hp=hp, basic_speed=hp / 4) for hp in (12, 9, 15)]
    assert Table(rules, Blue="fencer", Red=foes).do(Amend(1, orders=orders)).draft().foe == foe


@pytest.mark.parametrize(
    ("boldness", "maneuver"),
    [
        (Boldness.CAUTIOUS, Maneuver.DEFENSIVE),
        (Boldness.STEADY, Maneuver.ATTACK),
        (Boldness.BOLD, Maneuver.COMMITTED_STRONG),
        (Boldness.RECKLESS, Maneuver.ALL_OUT_STRONG),
    ],
)
def test_orders_pick_the_maneuver(rules, boldness, maneuver):
    table = Table(rules, Blue="fencer", Red="thug").do(Amend(1, orders=Orders(boldness=boldness)))
    assert table.draft().maneuver is maneuver


@pytest.mark.parametrize(
    ("ours", "theirs"), [("guard", "guard"), ("fencer", "guard"), ("karateka", "thug"), ("archer", "guard")]
)
def test_picked_targets_do_the_most_that_any_plain_strike_can(rules, ours, theirs):
    table = Table(rules, Blue=stock(rules, ours, basic_speed=9), Red=theirs)
    picked = table.do(Amend(1, orders=Orders(aims=Aims.FOR_MOST_INJURY))).draft()
    now = Turn(rules, table.fight.scene, table.fight.question)
    menus, plain = act_menus(now), [name for name, each in now.me.profile.strikes.items() if not each.rule]
    acts = [picked, *(each for each in menus.varied(picked, "move") if each.move in plain)]
    for name in ("target", "style"):
        acts = [each for act in acts for each in menus.varied(menus.settled(act), name)]
    most = max(forecast(now, each).prospects.mean_injury for each in acts if each.target)
    assert forecast(now, picked).prospects.mean_injury == pytest.approx(most)


@pytest.mark.parametrize(
    ("retreats", "hp", "footwork"),
    [
        (Retreats.ALWAYS, 12, Footwork.RETREAT),
        (Retreats.WHEN_HURT, 12, Footwork.NONE),
        (Retreats.WHEN_HURT, 11, Footwork.RETREAT),
        (Retreats.NEVER, 11, Footwork.NONE),
    ],
)
def test_orders_say_when_to_retreat(rules, retreats, hp, footwork):
    table = Table(rules, Blue="fencer", Red="thug").do(Amend(2, hp=hp, orders=Orders(retreats=retreats)))
    assert table.choose().roll(10).draft().footwork is footwork


@pytest.mark.parametrize(
    ("flees", "stays_at", "leaves_at"),
    [(Flees.WHEN_HURT, 10, 9), (Flees.WHEN_REELING, 4, 3), (Flees.AT_ZERO, 1, 0)],
)
def test_orders_say_when_to_flee(rules, flees, stays_at, leaves_at):
    table = Table(rules, Blue="fencer", Red="thug").do(Amend(1, hp=stays_at, orders=Orders(flees=flees)))
    assert not table.draft().flees
    table.do(Amend(1, hp=leaves_at)).choose()
    if leaves_at <= 0:
        table.roll(8)
    assert table[1].status is Status.FLED
    assert table.fight.is_over


def test_a_torso_that_is_barely_hurt_is_given_up_too(rules):
    """Only a kick's blunt trauma gets through this vest."""
    vest = {at: Armor(37, {DamageType.CRUSHING: 7}, flexible=True) for at in PLATE}
    table = Table(rules, Blue="guard", Red=stock(rules, "thug", armor=vest, basic_speed=1))
    table.choose(move="Kick").roll(12, 5).choose(maneuver=Maneuver.DO_NOTHING)
    assert (table.draft().move, table.draft().target in PLATE) == ("Broadsword (Swing)", False)


def test_a_power_is_used_if_it_is_far_better(rules):
    [bow] = stock(rules, "archer").ranged_attacks
    breath = replace(bow, name="Breath", item="", dice=bow.dice + 20)
    table = Table(rules, Blue=stock(rules, "boxer", ranged_attacks=(breath,)), Red="thug")
    table.choose().roll(16).choose(maneuver=Maneuver.DO_NOTHING)
    assert table.draft().move == "Breath"
