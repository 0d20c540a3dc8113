"""For random characters and legal choices, the calculators that plan ahead give the fight's own figures."""

import random
from dataclasses import replace
from html import unescape
from itertools import islice
from math import sqrt
from urllib.parse import parse_qsl, urlsplit

import pytest

from calculators.gurps.characters import STOCK, fighter_of, read
from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.bodies import HUMAN
from calculators.gurps.model.fight.forecast import forecast
from calculators.gurps.model.fight.legal_acts import act_menus
from calculators.gurps.model.fight.policy import obvious_act, policy
from calculators.gurps.model.fight.scenes import FOE, YOU, armed_for_melee, face_off, turn_of
from calculators.gurps.model.fight.turn import play_on
from calculators.gurps.model.maneuvers import Posture
from calculators.gurps.model.scene.bout import Bout
from calculators.gurps.model.scene.questions import ToAct
from calculators.gurps.model.scene.steps import RAPID_STRIKE, Act, Footwork, Routine, RoutinePart
from calculators.gurps.running.script import journal_of
from calculators.gurps.views.fight.duels import duel_link
from calculators.gurps.views.fight.names import Names, move_name
from calculators.gurps.views.working import name_of
from characters.gcs_files import SERGEANT, attack, gcs, gear, scores, skill
from cornerman.kit import Handoff, Sheet, odds, sample
from cornerman.kit.loading import load_character

AXEMAN = gcs(
    attributes=scores(st=12, dx=11, ht=11, hp=12, will=10, basic_speed=5.5),
    skills=[skill("Axe/Mace", 16)],
    equipment=[gear("Axe", attack("Axe/Mace", 16, "Swung", "1d+3 cut", "sw", parry="11U"))],
    calc={"dodge": [6]},
)
"""His best defense is a Parry that he loses by attacking."""


@pytest.fixture(scope="module")
def rules(book):
    return book.engines["gurps/fight"].rules()


@pytest.fixture(scope="module")
def sheets(rules):
    stock = [load_character("gurps", rules, name, "fighter") for name in STOCK if name != "bystander"]
    return [*stock, read(gcs(**SERGEANT)), read(AXEMAN)]


@pytest.fixture
def meeting(rules, sheets):
    """The seats' inputs and the scene, for two characters. The foe may have chosen to stand."""

    def meet(dice):
        pair, stands = [dice.choice(sheets), dice.choice(sheets)], dice.random() < 0.3
        scene = face_off(rules, *(fighter_of(rules, each) for each in pair))
        scene = armed_for_melee(rules, scene, YOU)
        scene = scene.amended(FOE, usual_footwork=Footwork.NONE) if stands else scene
        return {"fighter": pair[0], "foe": pair[1], "foe_stands": stands}, scene

    return meet


def random_strike(dice, now, *fields):
    known = (each for each in now.me.profile.strikes.values() if each.dice and each.damage_type)
    strikes = [each.name for each in known if not each.rule]
    act = Act(move=dice.choice(strikes), foe=now.foes[0])
    for name in fields:
        options = list(filter(None, act_menus(now).options(name, act)))
        act = replace(act, **{name: dice.choice(options[: dice.choice([1, 4, 20])])})
    return act


class Harmless:
    """Plays the fight with wounds put off, as Spend points does, and notes which attacks land."""

    def __init__(self, monkeypatch):
        self.landed = []
        monkeypatch.setattr("calculators.gurps.model.strikes.strike_home", self._land)
        monkeypatch.setattr("calculators.gurps.model.strikes.after_the_wound", lambda *_, **__: None)
        monkeypatch.setattr("calculators.gurps.model.defenses.defending._wound_the_limb", lambda *_: None)
        monkeypatch.setattr("calculators.gurps.model.defenses.defending._fumble", lambda *_: None)
        monkeypatch.setattr("calculators.gurps.model.strikes.keep_balance", lambda *_: None)

    def _land(self, *_, **__):
        self.landed[-1] = True

    def turn(self, rules, scene, acts):
        usual = policy(rules)

        def choose(asked, state):
            if not isinstance(asked, ToAct):
                return usual(asked, state)
            self.landed.append(False)
            act_menus(Turn(rules, state, asked)).check(act := acts[len(self.landed) - 1])
            return act

        def procedure(play):
            self.landed = []
            play_on(Bout(play, rules, replace(scene, actor=FOE), plain_criticals=True))
            return tuple(self.landed)

        return procedure, choose


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
def test_a_run_with_wounds_left_out_lands_as_the_fight_plays_it(rules, values, meeting, monkeypatch, seed):
    dice = random.Random(seed)
    inputs, scene = meeting(dice)
    is_rapid, use = seed % 3 == 0, dice.randint(1, 3)
    series = RAPID_STRIKE if is_rapid else "Drill"
    acts = [
        replace(random_strike(dice, turn_of(rules, scene), "target"), series=series)
        for _ in range(2 + (seed == 1))
    ]
    routine = Routine(series, tuple(RoutinePart(act.move, act.target) for act in acts), points=6)
    scene = scene.amended(
        YOU, routines={} if is_rapid else {series: routine}, shown={series: (FOE,) * (use - 1)}
    )
    rows = [{"attack": move_name(act.move), "target": name_of(act.target)} for act in acts]
    inputs |= {"rapid_strike": True} if is_rapid else {"points": 6, "use": use}
    got = values("gurps/combination-odds", **inputs, attacks=rows, unhurt=True)

    procedure, choose = Harmless(monkeypatch).turn(rules, scene, acts)
    exact = odds(procedure, policy=choose)
    assert got["p_each"] == pytest.approx(
        [exact.chance(lambda way, at=at: way[at]) for at in range(len(acts))]
    )
    assert (got["p_any"], got["p_all"]) == pytest.approx((exact.chance(any), exact.chance(all)))
    sampled = sum(map(any, islice(sample(procedure, seed, choose), 200))) / 200
    assert sampled == pytest.approx(got["p_any"], abs=4 * sqrt(0.25 / 200))


@pytest.mark.parametrize("seed", range(12))
def test_the_builder_and_targeted_attack_give_the_fights_roll(rules, values, meeting, seed):
    dice = random.Random(seed)
    inputs, scene = meeting(dice)
    # Neither has a foe, so they are for a human shape of the fighter's own size.
    anatomy = replace(HUMAN, size=scene[YOU].body.anatomy.size)
    scene = scene.amended(FOE, body=replace(scene[FOE].body, anatomy=anatomy))
    act = random_strike(dice, now := turn_of(rules, scene), "target")
    roll, own = forecast(now, act).attempt.aim.roll.skill, now.me.profile.strikes[act.move]
    aimed = values(
        "gurps/targeted-attack", fighter=inputs["fighter"], attack=move_name(act.move), target=act.target
    )
    row = {"attack": own.skill, "move": own.move, "target": act.target}
    built = values("gurps/combination", fighter=inputs["fighter"], attacks=[row, row], points=99)
    assert (aimed["level"], built["levels"]) == (roll, [roll, roll])


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(9))
def test_each_way_to_spend_points_opens_on_the_same_figure(result, opened_figure, meeting, seed):
    dice = random.Random(seed)
    measure, (inputs, _) = ("lands", "injury", "knockdown")[seed % 3], meeting(dice)
    answer = result("gurps/spend-points", **inputs, measure=measure, points=dice.randint(4, 19))
    for row, (cell, *_) in zip(answer.values["ranking"], answer.lead[0].rows, strict=True):
        assert opened_figure(cell.opens, measure) == pytest.approx(row["worth"], abs=1e-8), row


def duel_of(rules, scene, acts):
    """The fight, held to a duel's terms: its procedure gives whether YOU win."""
    usual = policy(rules)

    def choose(asked, state):
        if not isinstance(asked, ToAct):
            return usual(asked, state)
        act = acts[asked.who]
        styles = act_menus(Turn(rules, state, asked)).options("style", act)
        return (
            act if act.style in styles else replace(act, style=styles[-1] if len(styles) > 2 else styles[0])
        )

    def procedure(play):
        bout = Bout(play, rules, replace(scene, actor=FOE), plain_criticals=True)
        while True:
            play_on(bout)
            foe = bout[3 - bout.scene.actor]
            if foe.stunned or foe.crippled or foe.body.hp_now <= 0 or not foe.is_in:
                return foe.id == FOE
            bout.change(foe.id, posture=Posture.STANDING)

    return procedure, choose


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_a_duel_has_the_fights_blows_and_is_won_as_often(rules, values, meeting, monkeypatch, seed):
    dice = random.Random(seed)
    inputs, scene = meeting(dice)
    acts = {who: random_strike(dice, turn_of(rules, scene, who), "target", "style") for who in (YOU, FOE)}
    for prefix, act in zip(("", "foe_"), acts.values(), strict=True):
        chosen = {"attack": move_name(act.move), "target": act.target, **vars(act.style)}
        inputs |= {prefix + name: value for name, value in chosen.items()}
    got = values("gurps/duel", **inputs)

    # What a duel leaves out.
    monkeypatch.setattr("calculators.gurps.model.defenses.defending._wound_the_limb", lambda *_: None)
    monkeypatch.setattr("calculators.gurps.model.defenses.defending._fumble", lambda *_: None)
    monkeypatch.setattr("calculators.gurps.model.injury.harm.hurting_yourself", lambda *_: 0)
    attacked = frozenset({scene[FOE].profile.strikes[acts[FOE].move].weapon})
    later = scene.amended(FOE, pose=scene[FOE].pose._replace(attacked_with=attacked))
    blow = forecast(turn_of(rules, later), acts[YOU])
    assert (got["roll"], got["foe_defense"]) == (blow.attempt.aim.roll.skill, blow.defenses[0].score.value)
    assert (got["p_lands"], got["mean_injury"]) == (blow.prospects.p_lands, blow.prospects.mean_injury)
    if max(got["mean_injury"], got["foe_mean_injury"]) > 0.5:
        procedure, choose = duel_of(rules, scene, acts)
        won = sum(islice(sample(procedure, seed, choose), 100)) / 100
        exact = got["p_win_first"]
        assert won == pytest.approx(exact, abs=0.02 + 3.5 * sqrt(exact * (1 - exact) / 100))


def test_an_unbalanced_weapon_parries_only_the_first_blow_of_a_duel(values):
    def duel(**more):
        return values("gurps/duel", fighter="guard", foe=read(AXEMAN), foe_stands=True, foe_hp=1, **more)

    own, dodging = duel(), duel(foe_defense=6, foe_dodges=True)
    assert own["foe_defense"] == 6
    assert own["p_win_first"] < dodging["p_win_first"]
    assert own["p_win_second"] == pytest.approx(dodging["p_win_second"])


@pytest.mark.slow
def test_with_no_other_choice_each_takes_the_fights_obvious_attack(book, rules, sheets):
    for fighter, foe in zip(sheets, reversed(sheets), strict=True):
        scene = face_off(rules, fighter_of(rules, fighter), fighter_of(rules, foe))
        obvious = obvious_act(turn_of(rules, armed_for_melee(rules, scene, YOU)))
        for name, menu in (("duel", "attack"), ("combination-odds", "attacks.1.attack")):
            form = book.engines[f"gurps/{name}"].answer({"fighter": fighter, "foe": foe}).form
            assert form.menus[menu].chosen == move_name(obvious.move)


def test_the_duel_says_that_it_leaves_out_a_bow(book):
    form = book.engines["gurps/duel"].answer({"fighter": "thug", "foe": "archer"}).form
    assert form.warnings == ["Foe: Ranged attacks are left out, since this is a melee."]


def test_a_fight_goes_to_the_duel_and_back_with_its_whole_fighters(rules, result):
    scene = journal_of(rules, "Blue: fencer; Red: guard; Red: guard").position.scene
    address = unescape(str(duel_link(scene, Names(scene), 1, 3, "/")).split('href="')[1].split('"')[0])
    inputs = dict(parse_qsl(urlsplit(address).query))
    assert [Sheet.unpacked(inputs[seat], seat).name for seat in ("fighter", "foe")] == ["Fencer", "Guard 2"]
    answer = result("gurps/duel", **inputs, target="face")
    assert answer.values == result("gurps/duel", fighter="fencer", foe="guard", target="face").values

    [back] = [each for each in answer.lead if isinstance(each, Handoff)]
    fighters = [
        each.profile.fighter for each in journal_of(rules, back.inputs["steps"]).position.scene.fighters
    ]
    assert fighters == [scene[1].profile.fighter, replace(scene[3].profile.fighter, name="Guard 2")]
