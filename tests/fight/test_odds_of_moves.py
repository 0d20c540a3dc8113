"""Each move's forecast against icepool, and random fights that reach them all."""

from dataclasses import replace
from random import Random

import icepool
import pytest

from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.defenses.options import ToDefend, defenses_in
from calculators.gurps.model.dice_rolls import Purpose, ToRoll
from calculators.gurps.model.fight import step
from calculators.gurps.model.fight.forecast import forecast
from calculators.gurps.model.fight.legal_acts import act_menus
from calculators.gurps.model.fight.scenes import FOE, face_off
from calculators.gurps.model.fight.trials import act_with, after_a_parry
from calculators.gurps.model.fighters.equipment import with_weapon
from calculators.gurps.model.fighters.fighter import Learned
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import Maneuver, Posture
from calculators.gurps.model.play import Shape, hold_moves, move_rules
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.steps import (
    ACROBATIC,
    BEAT,
    DISARM,
    DUAL_WEAPON,
    RUSE,
    WHIRLWIND,
    Act,
    Amend,
    Defend,
    Grip,
    Kind,
    Means,
    Roll,
    Where,
)
from harness.fights import menus_for, obvious_step, random_step, shooter, stock

D = 3 @ icepool.d6
DEFENSE = 9
PARRY_ROLLS = (Purpose.DEFENSE, Purpose.PARRY_STRIKE, Purpose.DAMAGE, Purpose.BALANCE)


def succeeds(skill):
    return D.map(lambda roll: roll <= 4 or roll <= min(skill, 16)).probability(True)


def is_critical(roll, skill):
    return roll <= 4 or (roll <= 6 and roll <= skill - 10)


def lands(skill, defense=DEFENSE, *, strays=False):
    critical = D.map(lambda roll: is_critical(roll, skill)).probability(True)
    return critical + (succeeds(skill + strays) - critical) * (1 - succeeds(defense))


def wins(ours, theirs):
    """For scores from 4 to 16, where the margins alone decide."""
    return ((ours - D) > (theirs - D)).probability(True)


def injury(dice, dr=1):
    return dice.map(lambda total: max(total - dr, 0)).mean()


def foreseen(rules, key, page, **draft):
    foe = stock(rules, "thug", defense=DEFENSE)
    rule = move_rules(rules)[rules[page]]
    now = after_a_parry(rules, face_off(rules, stock(rules, key), foe), rule)
    return forecast(now, act_with(now, rule, Act(foe=FOE, **draft)))


@pytest.mark.parametrize(
    ("page", "skill", "adds", "dr"),
    [
        ("back-kick", 12, 1, 1),
        ("jump-kick", 12, 2, 1),
        ("axe-kick", 12, 2, 1),
        ("stamp-kick", 11, 2, 0),
        ("knee-strike", 15, 1, 1),
        ("elbow-strike", 14, 0, 1),
        ("uppercut", 15, 1, 1),
        ("head-butt", 15, 0, 1),
        ("exotic-hand-strike", 15, 1, 1),
        ("hammer-fist", 15, -1, 1),
    ],
)
def test_a_strike(rules, page, skill, adds, dr):
    odds = foreseen(rules, "karateka", page).prospects
    dice = icepool.d6 + adds if dr else (icepool.d6 + adds).clip(None, 7)
    assert odds.p_lands == pytest.approx(lands(skill))
    assert odds.mean_injury == pytest.approx(lands(skill) * injury(dice, dr))


@pytest.mark.parametrize(
    ("key", "page", "chance"),
    [
        ("karateka", "eye-poke", lands(7, strays=True)),
        ("karateka", "arm-lock", lands(14)),
        ("karateka", "choke-hold", lands(12, DEFENSE - 2)),
        ("karateka", "push-kick", lands(13)),
        ("karateka", "sweep", lands(13) * wins(13, 12)),
        ("fencer", "counterattack", lands(11, DEFENSE - 1)),
        ("wrestler", "slam", lands(12)),
        ("wrestler", "drop-kick", lands(12)),
        ("wrestler", "shove", lands(11)),
        *(("wrestler", page, wins(10, 12)) for page in ("neck-snap", "wrench-arm", "wrench-leg")),
    ],
)
def test_the_chance_that_it_works(rules, key, page, chance):
    assert foreseen(rules, key, page).chance == pytest.approx(chance)


def test_a_spinning_kick(rules):
    margins = (13 - D) - (12 - D)
    chance = sum(margins.probability(each) * lands(13, DEFENSE - each) for each in margins.outcomes())
    assert foreseen(rules, "karateka", "spinning-kick").chance == pytest.approx(chance)


def ahead(fight, **choice):
    return forecast(Turn(fight.rules, fight.fight.scene, fight.asked), fight.draft(**choice))


def test_a_disarm_and_a_whirlwind(table, rules):
    thug = stock(rules, "thug", defense=DEFENSE)
    won = icepool.map(
        lambda ours, theirs: ours < 18 and (ours <= 16, 16 - ours) > (theirs <= 13, 13 - theirs), D, D
    )
    assert ahead(table(a="fencer", b=thug), way=DISARM).chance == pytest.approx(
        lands(12) * won.probability(True)
    )

    penalties = {3: -7, 4: -7, 5: -5, 9: 0, 10: 0, 11: -3, 15: -4, 16: -4, 17: -5, 18: -5}
    chance = sum(
        D.probability(roll) * lands(11 + penalties.get(roll, -2), strays=roll in (3, 4, 5, 11, 17, 18))
        for roll in D.outcomes()
    )
    fight = table(a="karateka", b=[thug, "wrestler"])
    whirl = ahead(fight, maneuver=Maneuver.ALL_OUT_DOUBLE, series=WHIRLWIND, move="Punch", foe=2)
    assert whirl.chance == pytest.approx(chance)


def test_a_pin(table):
    fight = table(a="wrestler", b="thug").choose(move="grapple").roll(10).do(Defend())
    fight.choose(maneuver=Maneuver.MOVE).choose(move="takedown").roll(8, 12).choose(maneuver=Maneuver.MOVE)
    assert ahead(fight, move="pin").chance == pytest.approx(succeeds(16) * (1 - succeeds(12)))


def having_been_hit(table, defender="karateka", **attack):
    return table(a=defender, b="thug").choose(maneuver=Maneuver.DO_NOTHING).choose(**attack).roll(5)


def every_end(fight, defend, measure):
    """Plays that defense through the fight with every total of each roll, up to the next choice."""

    def ends(position):
        if not isinstance(asked := position.question, ToRoll) or asked.purpose not in PARRY_ROLLS:
            return measure(position.scene)
        if asked.purpose is Purpose.DAMAGE and asked.who == 2:
            return 0
        totals = asked.dice.count @ icepool.d6
        return sum(
            totals.probability(total) * ends(step(fight.rules, position, Roll(asked.purpose, total)))
            for total in totals.outcomes()
        )

    return ends(step(fight.rules, fight.fight, defend))


@pytest.mark.parametrize(
    ("way", "attack", "at_extremity", "to_strike", "dice"),
    [
        ("Aggressive Parry", {"move": "Punch"}, False, 14, icepool.d6 - 3),
        ("Aggressive Parry", {"move": "Punch"}, True, 12, icepool.d6 - 3),
        ("Jam", {"move": "Kick", "target": Location.LEG}, False, 14, icepool.d6 - 2),
        ("Jam", {"move": "Kick", "target": Location.LEG}, True, 12, icepool.d6 - 2),
    ],
)
def test_a_parry_that_strikes_back(table, way, attack, at_extremity, to_strike, dice):
    fight = having_been_hit(table, **attack)
    defend = fight.draft(way=way, means=Means(Kind.PARRY, way), at_extremity=at_extremity)
    assert defenses_in(fight.rules, fight.fight.scene, fight.asked).chance(defend) == pytest.approx(
        succeeds(11)
    )
    # A critical parry goes to the table of critical misses first, which is not played out here.
    parries = succeeds(11) - succeeds(4)
    mean = every_end(fight, defend, lambda scene: scene[2].body.injury)
    assert mean == pytest.approx(parries * succeeds(to_strike) * injury(dice, 0))


def test_a_trip(table):
    fight = having_been_hit(table, move="Slam")
    defend = fight.draft(way="Trip", means=Means(Kind.PARRY, "Trip"))
    falls = every_end(fight, defend, lambda scene: scene[2].posture is Posture.LYING)
    assert falls == pytest.approx((succeeds(10) - succeeds(4)) * (1 - succeeds(10 - 5)))


def test_an_acrobatic_dodge(values):
    got = values("gurps/technique", fighter="thug", foe="boxer", move="Acrobatic Dodge", acrobatics=12)
    assert got["p_works"] == pytest.approx(
        succeeds(12) * succeeds(11 + 2) + (1 - succeeds(12)) * succeeds(11 - 2)
    )


def test_a_burst(table, rules):
    def hits(roll, dodge):
        scored = min(1 + (13 - roll) // 2, 5) * (roll <= 13)
        return scored if roll <= 4 or dodge > DEFENSE else max(scored - 1 - (DEFENSE - dodge), 0)

    gunner, foe = shooter(rules, rate_of_fire=5, recoil=2, shots=5), stock(rules, "thug", defense=DEFENSE)
    odds, through = ahead(table(a=gunner, b=foe), yards=7, shots=5).prospects, icepool.map(hits, D, D)
    assert odds.p_lands == pytest.approx(1 - through.probability(0))
    assert odds.mean_injury == pytest.approx(through.mean() * 2 * injury(icepool.d6))


def all_rounder(rules):
    fighter = stock(rules, "karateka", iq=12, hp=400, fp=400, learned=(Learned("Head Lock", 13, "judo"),))
    return replace(fighter, training=replace(fighter.training, acrobatics=15))


def untried(rules, fight, random, seen):
    """A legal choice that does something new, if there is one."""
    menus, obvious = menus_for(rules, fight), obvious_step(rules, fight, random)
    if isinstance(fight.question, ToDefend):
        drafts = [
            replace(obvious, way=way, means=menus.options("means", replace(obvious, way=way))[0])
            for way in menus.options("way", obvious)
        ]
    else:
        bases = [each for one in menus.varied(obvious, "maneuver") for each in menus.varied(one, "series")]
        moves = [
            menus.settled(each)
            for one in random.sample(bases, min(4, len(bases)))
            for each in menus.varied(one, "move")
        ]
        drafts = [each for one in moves for each in menus.varied(one, "way")]
    new = [each for each in map(menus.settled, drafts) if set(names_in(each)) - seen]
    return random.choice(new) if new else None


def names_in(choice):
    return [getattr(choice, name, "") for name in ("move", "way", "series", "maneuver")]


@pytest.mark.slow
def test_random_legal_fights_reach_every_move(table, rules):
    played = (
        each for each in move_rules(rules).values() if each.shape not in (Shape.BUILT_IN, Shape.BY_HAND)
    )
    wanted = {*(each.name for each in played), "Head Lock", "Shield Rush", "Hunting bow", *hold_moves(rules)}
    wanted |= {ACROBATIC, BEAT, DISARM, DUAL_WEAPON, RUSE, WHIRLWIND, Maneuver.AIM, Maneuver.WAIT}
    fencer = with_weapon(rules, stock(rules, "fencer", hp=400), "rapier")
    others = [stock(rules, key, hp=400) for key in ("wrestler", "guard", "archer")]
    seen = set()
    for seed in range(12):
        random = Random(seed)
        fight = table(a=[fencer, all_rounder(rules)], b=random.sample(others, 2))
        fight = fight.do(Amend(1, grips=(Grip("Rapier", Where.MAIN), Grip("Rapier #2", Where.OFF)))).fight
        for _ in range(150):
            taken = isinstance(fight.question, ToAct | ToDefend) and untried(rules, fight, random, seen)
            taken = taken or grappling(rules, fight, random) or random_step(rules, fight, random)
            seen.update(names_in(taken))
            if (fight := step(rules, fight, taken)).is_over:
                break
        if wanted <= seen:
            return
    pytest.fail(f"never played: {wanted - seen}")


def grappling(rules, fight, random):
    """Some moves need a hold, or a slam or a low blow to answer, which chance alone seldom gives."""
    if not isinstance(fight.question, ToAct) or random.random() < 0.6:
        return None
    move = random.choice(["grapple", "grapple", "takedown", "Slam", "Kick"])
    target = random.choice([Location.NECK, Location.ARM, Location.LEG])
    draft = replace(
        obvious_step(rules, fight, random), maneuver=Maneuver.ATTACK, series="", move=move, target=target
    )
    return act_menus(Turn(rules, fight.scene, fight.question)).settled(draft)
