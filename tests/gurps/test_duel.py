"""Who wins, against known answers and against the same duel played out blow by blow."""

import random
from dataclasses import replace
from functools import cache, partial
from itertools import count
from math import ceil

import pytest

from calculators.gurps.characters import read
from calculators.gurps.model.anatomy import CANNOT_AIM
from calculators.gurps.model.attacks.aiming import Declared, aim
from calculators.gurps.model.blows import Harm, land, roll_defense, roll_knockdown
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.dice_rolls import make
from calculators.gurps.model.errors import IllegalChoice
from calculators.gurps.model.fighters.fighter import PainThreshold
from calculators.gurps.model.health import Footing, Victim
from calculators.gurps.model.locations import Location
from calculators.gurps.model.rolls import defense_roll
from characters.gcs_files import attack, gcs, gear, scores, skill
from cornerman.kit import Dice, Loop, Refusal, Step


def fighter(skill, damage, damage_type, defense, hp, ht, **more):
    return {
        "skill": skill,
        "damage": damage,
        "type": damage_type,
        "defense": defense,
        "hp": hp,
        "ht": ht,
    } | more


def against(you, foe):
    return you | {f"foe_{name}": value for name, value in foe.items()}


VETERAN = fighter(14, "1d", "crushing", 10, 12, 12)
RECRUIT = fighter(11, "1d-1", "crushing", 8, 11, 10)
SWORD = fighter(16, "1d+2", "cutting", 11, 12, 12, dr=2, deceptive=2)
CLUB = fighter(13, "2d", "crushing", 10, 14, 11, dr=1, dodges=True)


@pytest.fixture(scope="module")
def rules(book):
    return book.engines["gurps/duel"].rules()


@pytest.fixture
def fight(result):
    return lambda you, foe: result("gurps/duel", **against(you, foe))


def wins(answer):
    return answer.values["p_win_first"], answer.values["p_win_second"]


@pytest.mark.parametrize(
    ("you", "foe", "chances", "headline"),
    [
        (VETERAN, VETERAN, (0.5411467, 0.4588533), "It turns on who strikes first"),
        (VETERAN, RECRUIT, (0.9740144, 0.9582), "You are likelier to win"),
        (RECRUIT, VETERAN, (1 - 0.9582, 1 - 0.9740144), "The foe is likelier to win"),
        (VETERAN | {"target": "face", "telegraphic": True}, RECRUIT, (0.9694599, 0.9555072), None),
        (SWORD, CLUB, (0.8382477, 0.76414), None),
        (VETERAN, RECRUIT | {"dr": 6}, (0, 0), "The foe is likelier to win"),
        (VETERAN | {"dr": 6}, RECRUIT, (1, 1), "You are likelier to win"),
        (VETERAN | {"dr": 6}, RECRUIT | {"dr": 6}, (0, 0), "Neither can hurt the other"),
        (VETERAN | {"skill": 2}, RECRUIT | {"skill": 2}, (0, 0), "Neither can hurt the other"),
    ],
)
def test_known_duels(fight, you, foe, chances, headline):
    answer = fight(you, foe)
    assert wins(answer) == pytest.approx(chances, abs=1e-6)
    assert headline in (None, answer.headline)


def played_out(rules, pair, first):
    """The chance that `pair[0]` wins. A state is both injuries, the striker and their shock."""

    @cache
    def turn(striker, shock, reeling):
        one, other = pair[striker], pair[1 - striker]
        target = Location(one["target"])
        for levels in count(one["deceptive"], -1):
            try:
                declared = Declared(
                    skill=one["skill"], target=target, shock=shock, telegraphic=one["telegraphic"]
                )
                bought = 2 * (one.get("targeted") == f"{target} 2")
                aimed = aim(rules, replace(declared, deceptive=levels, targeted=bought))
                break
            except IllegalChoice:
                continue
        score = ceil(other["defense"] / 2) if reeling and other["dodges"] else other["defense"]
        defense = defense_roll(rules, score + aimed.option.foe_defense.amount)
        pain = next(
            (each for each in PainThreshold if other.get(f"{each}_pain_threshold")), PainThreshold.NORMAL
        )
        body = Victim(hp=other["hp"], ht=other["ht"], pain_threshold=pain)
        harm = Harm(rules, Dice.parse(one["damage"]), DamageType(one["type"]), body, other["dr"])

        def strike(play):
            roll = partial(make, play)
            at = land(roll, rules, aimed, lambda: roll_defense(roll, defense).succeeded).location
            if not at:
                return 0, 0, False
            wound = harm.roll_wound(roll, at)
            falls = roll_knockdown(roll, wound) is not Footing.STEADY
            return wound.injury, -wound.shock, falls or wound.crippled

        return Step(strike, after)

    def after(play, state, outcome):
        (*injuries, striker, _), (injury, shock, drops) = state, outcome
        injuries[1 - striker] += injury
        if drops or injuries[1 - striker] >= pair[1 - striker]["hp"]:
            return "won" if striker == 0 else "lost"
        return (*injuries, 1 - striker, shock)

    def step(state):
        *injuries, striker, shock = state
        hp = pair[1 - striker]["hp"]
        return turn(striker, shock, 3 * (hp - injuries[1 - striker]) < hp)

    loop = Loop(
        (0, 0, first, 0),
        step,
        lambda end: end if isinstance(end, str) else None,
        lambda at: (at[0] + at[1], -at[3]),
    )
    return loop.odds().chance("won".__eq__)


def random_duelist(dice, hp):
    damage_type = dice.choice(list(DamageType)[:4])
    deceptive = dice.choice([0, 0, 1, 2])
    return fighter(
        dice.randint(23, 25) if deceptive else dice.randint(12, 20),
        f"1d{dice.randint(-1, 2):+}",
        damage_type,
        dice.randint(7, 13),
        hp,
        dice.randint(9, 14),
        target=dice.choice([place for place in Location if damage_type not in CANNOT_AIM.get(place, ())]),
        telegraphic=not deceptive and dice.random() < 0.4,
        deceptive=deceptive,
        dodges=dice.random() < 0.5,
        dr=dice.randint(0, 1),
        targeted="face 2",
        **dice.choice([{}, {"high_pain_threshold": True}, {"low_pain_threshold": True}]),
    )


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(16))
def test_the_odds_agree_with_playing_out_every_blow(rules, fight, seed):
    dice = random.Random(seed)
    hps = (21, 4) if seed % 8 == 0 else (dice.randint(4, 9), dice.randint(4, 9))
    you, foe = (random_duelist(dice, hp) for hp in hps)
    answer = fight(you, foe)
    assert wins(answer) == pytest.approx([played_out(rules, (you, foe), at) for at in (0, 1)], abs=1e-12)
    got = answer.values
    best = {
        "target": got["best_target"],
        "telegraphic": got["best"] == "telegraphic",
        "deceptive": got["deceptive_levels"],
    }
    assert got["p_best_first"] == pytest.approx(played_out(rules, (you | best, foe), 0), abs=1e-12)


@pytest.mark.slow
def test_the_best_plan_is_the_best_that_the_form_accepts(fight):
    you, foe = fighter(14, "1d", "impaling", 9, 5, 11), fighter(12, "1d", "crushing", 11, 6, 11, dr=1)
    got, means = fight(you, foe).values, {}
    for target in set(Location) - {Location.SPINE}:
        for telegraphic, deceptive in ((False, 0), (True, 0), (False, 1), (False, 2), (False, 3)):
            plan = {"target": target, "telegraphic": telegraphic, "deceptive": deceptive}
            try:
                means[target, telegraphic, deceptive] = sum(wins(fight(you | plan, foe))) / 2
            except Refusal:
                continue
    best = means[got["best_target"], got["best"] == "telegraphic", got["deceptive_levels"]]
    assert best == pytest.approx(max(means.values()))
    assert best == pytest.approx((got["p_best_first"] + got["p_best_second"]) / 2)
    assert got["gain"] == pytest.approx(best - means["torso", False, 0])
    assert got["gain"] > 0.01


def test_no_plan_aims_at_the_spine_of_a_foe_who_faces_you(fight):
    bare_spine = RECRUIT | {"dr": 9, "other_dr": "spine 0"}
    assert wins(fight(VETERAN | {"target": "spine"}, bare_spine))[0] > 0
    assert fight(VETERAN, bare_spine).values["p_best_first"] == 0


def test_a_tie_goes_to_the_plain_blow(fight):
    got = fight(VETERAN | {"dr": 20}, RECRUIT).values
    assert (got["best_target"], got["best"], got["gain"]) == ("torso", "plain", 0)


def test_the_best_plan_finds_the_gap_in_armor(fight):
    answer = fight(VETERAN, RECRUIT | {"dr": 6, "other_dr": "Legs 0"})
    assert (wins(answer), answer.values["best_target"]) == ((0, 0), "leg")


@pytest.mark.parametrize(
    ("armor", "target", "dr"),
    [
        ("face 2", "jaw", 2),
        ("jaw 1, face 2", "jaw", 1),
        ("feet 2,", "foot", 2),
    ],
)
def test_dr_by_place(fight, armor, target, dr):
    you, foe = VETERAN | {"target": target}, RECRUIT | {"dr": dr, "other_dr": "torso 0"}
    assert wins(fight(you, RECRUIT | {"other_dr": armor})) == wins(fight(you, foe))


def test_armor_on_the_torso_covers_the_vitals(fight):
    assert wins(fight(VETERAN | {"target": "vitals"}, RECRUIT | {"other_dr": "torso 6"})) == (0, 0)


@pytest.mark.parametrize(
    ("change", "blamed", "says"),
    [
        ({"target": "eye"}, "target", "cannot be the target of crushing"),
        ({"deceptive": 3}, "deceptive", "most levels allowed is 2"),
        ({"deceptive": 1, "telegraphic": True}, "deceptive", "both Telegraphic and Deceptive"),
        ({"hp": 101}, "hp", "from 1 to 100"),
        (
            {"high_pain_threshold": True, "low_pain_threshold": True},
            "low_pain_threshold",
            "both High and Low",
        ),
        ({"other_dr": "wing 2"}, "other_dr", "not “wing 2”"),
        ({"targeted": "face"}, "targeted", "levels bought"),
        ({"targeted": "face 4"}, "targeted", "3"),
    ],
)
def test_a_refusal_says_whose_input_is_wrong(fight, change, blamed, says):
    for prefix, pair in (("", (VETERAN | change, VETERAN)), ("foe_", (VETERAN, VETERAN | change))):
        with pytest.raises(Refusal) as refusal:
            fight(*pair)
        (fault,) = refusal.value.faults
        assert (fault.input, "foe" in fault.message[:7].lower()) == (prefix + blamed, bool(prefix))
        assert says in fault.message


@pytest.mark.parametrize(
    "you",
    [fighter(16, "4d", "cutting", 11, 45, 12, dr=4), fighter(20, "2d+2", "impaling", 13, 24, 12, dr=4)],
    ids=["an ogre", "a hero"],
)
def test_against_a_giant_the_shortlist_holds_the_best_of_all_plans(fight, monkeypatch, you):
    giant = fighter(14, "4d", "crushing", 10, 50, 13, dr=3, dodges=True)
    shortlisted = fight(you, giant)
    monkeypatch.setattr("calculators.gurps.model.duel.MOST_WORK", 10**9)
    whole = fight(you, giant)
    assert shortlisted.values == whole.values
    assert whole.values["gain"] > 0
    (said,) = (step for step in shortlisted.working if step not in whole.working)
    assert "ranked roughly" in said.text


def test_a_targeted_attack_is_skill_at_its_own_target_alone(fight):
    trained, face = VETERAN | {"targeted": "face 3"}, {"target": "face"}
    assert wins(fight(trained | face, RECRUIT)) == wins(fight(VETERAN | face | {"skill": 17}, RECRUIT))
    assert wins(fight(trained, RECRUIT)) == wins(fight(VETERAN, RECRUIT))
    assert [fight(you, VETERAN).values["best_target"] for you in (VETERAN, trained)] == ["vitals", "face"]


def test_the_shortest_shortlist_still_weighs_two_plans(fight, table, monkeypatch):
    monkeypatch.setattr("calculators.gurps.model.duel.MOST_WORK", 0)
    monkeypatch.setattr("calculators.gurps.model.duel._SHORTLIST_WORK", 0)
    one = fighter(18, "1d", "impaling", 9, 8, 10)
    rows = table(fight(one, one), "Your chance")
    assert len({(first, second) for name, first, second, _ in rows}) >= 2


def test_characters_meet_the_defenses_that_the_fight_gives_them(values):
    got = values("gurps/duel", fighter="fencer", foe="guard", target="face")
    assert (got["foe_defense"], got["defense"]) == (13, 15)
    got = values("gurps/duel", fighter="fencer", foe="guard", target="face", stands=True, foe_stands=True)
    assert (got["foe_defense"], got["defense"]) == (11, 12)


@pytest.mark.parametrize(
    ("target", "typed", "dr"), [("skull", {}, 5), ("vitals", {"foe_dr": 6}, 6), ("face", {"foe_dr": 6}, 0)]
)
def test_the_dr_shown_is_all_that_the_blow_meets(result, table, target, typed, dr):
    answer = result("gurps/duel", fighter="fencer", foe="guard", target=target, **typed)
    assert table(answer, "One attack")[2][1] == f"{dr} ({target})"


def test_an_untrained_character_has_no_deceptive_attack(refused):
    blamed = refused("gurps/duel", fighter="thug", foe="bystander", foe_skill=16, foe_deceptive=1)
    assert blamed == ("foe_deceptive", "untrained-fighters")


def swordswoman(*equipment):
    attributes = scores(st=12, dx=14, ht=11, hp=12, will=12, basic_speed=6.5)
    skills, calc = (
        [skill("Karate", 15), skill("Broadsword", 16)],
        {"dodge": [9], "thrust": "1d-1", "swing": "1d+2"},
    )
    return read(gcs(attributes=attributes, skills=skills, equipment=list(equipment), calc=calc))


@pytest.mark.parametrize("equipped", [True, False])
def test_a_sword_that_is_carried_is_used_against_mail(book, equipped):
    sword = gear(
        "Broadsword", attack("Broadsword", 16, "Swung", "1d+3 cut", "sw", parry="11"), equipped=equipped
    )
    answer = book.engines["gurps/duel"].answer({"fighter": swordswoman(sword), "foe": "guard"})
    assert (answer.form.figures["damage"], answer.form.figures["type"]) == ("1d+3", "cutting")
    assert not any("lists no weapon" in each for each in answer.form.warnings)


def test_a_weapon_skill_with_no_weapon_on_the_sheet_is_pointed_out_and_can_be_picked(book):
    duel, seats = book.engines["gurps/duel"], {"fighter": swordswoman(), "foe": "guard"}
    bare = duel.answer(seats)
    assert any("To fight with Broadsword" in each for each in bare.form.warnings)
    armed = duel.answer(seats | {"attack": "Broadsword", "damage": "1d+3", "type": "cutting"}).result.values
    assert armed["roll"] == 16
    assert armed["p_win_first"] > bare.result.values["p_win_first"]
