"""The search, held to a brute force that prices by hand and takes its odds from the model of a blow."""

from functools import cache
from itertools import product
from pathlib import Path

import pytest

from calculators.gurps.characters import read
from calculators.gurps.model.attacks.aiming import Declared, aim, deliveries
from calculators.gurps.model.blows import Harm, prospects
from calculators.gurps.model.damage import DamageType
from calculators.gurps.model.health import Victim
from calculators.gurps.model.locations import Location
from calculators.gurps.model.play import Shape, move_rules
from calculators.gurps.model.rolls import defense_roll
from characters.gcs_files import attack, gcs, gear, scores, skill, technique
from cornerman.kit import Dice, Steps
from cornerman.kit.inputs import unflatten

SPEND = "gurps/spend-points"
RULES = Path(__file__).parents[2] / "rules_data" / "gurps"
FOE = {"hp": 12, "ht": 11, "defense": 9}
KARATEKA = {"style": "karate", "skill": 13, "dx": 13, "damage": "1d", **FOE}
FENCER = {
    "skill": 16,
    "damage": "1d+1",
    "type": "impaling",
    "master": True,
    **FOE,
    "dr": 3,
    "other_dr": "eye 0",
}
BRAWLER = {"style": "brawling", "skill": 10, "dx": 10, "invested": 1, "damage": "2d-1", "hp": 8, "ht": 9}
SWORDSMAN = {
    "style": "weapon_master",
    "skill": 14,
    "dx": 13,
    "damage": "2d",
    "type": "cutting",
    **FOE,
    "defense": 12,
}
SWORDSMAN["defense_bonus_stacks"] = True
VETERAN = KARATEKA | {"damage": "1d+1", "kicking": 1, "targeted": "face 2", "targeted_kicks": "skull 1"}
HELD = {("face", "punch"): 2, ("skull", "kick"): 1}
"""The veteran's Targeted Attacks."""
FIGHTERS = [KARATEKA, FENCER, BRAWLER, SWORDSMAN, VETERAN]
TWO_ARTS = read(
    gcs(
        attributes=scores(st=11, dx=12, ht=11, hp=11, will=10, basic_speed=5.75),
        skills=[skill("Brawling", 14), skill("Shortsword", 13), technique("Knee Strike", "Brawling", 13)],
        equipment=[
            gear(
                "Shortsword",
                attack("Shortsword", 13, "Swung", "1d+1 cut", "sw"),
                attack("Shortsword", 13, "Thrust", "1d-1 imp", "thr"),
            )
        ],
        calc={"dodge": [8], "thrust": "1d-1", "swing": "1d+1"},
    )
)
CHARACTERS = [
    {"fighter": "karateka", "foe": "thug"},
    {"fighter": "boxer", "foe": "fencer"},
    {"fighter": TWO_ARTS, "foe": "thug"},
    {"fighter": TWO_ARTS, "foe": "thug", "attack": "Brawling"},
]

PENALTIES = {
    "torso": 0,
    "arm": 2,
    "leg": 2,
    "vitals": 3,
    "groin": 3,
    "hand": 4,
    "foot": 4,
    "face": 5,
    "neck": 5,
}
PENALTIES |= {"skull": 7, "eye": 9, "jaw": 6, "nose": 7, "ear": 7, "limb_artery": 5, "neck_artery": 8}
BARRED = {"crushing": ("eye", "limb_artery", "neck_artery"), "cutting": ("eye", "vitals"), "impaling": ()}
MIXED = ("torso", "vitals", "face", "neck", "skull")
UNARMED = ("karate", "brawling")
DAMAGE_STEPS = {"karate": (0, 1), "brawling": (2,), "weapon_master": (1, 2)}
"""The levels over DX at which each die gains 1."""


def hard(levels, surcharge=0):
    return levels and levels + 1 + surcharge


def every_way_to_spend(fighter, budget, mixing=()):
    """Each as its price, the kinds that it buys, and the turn: its attacks, and the bonuses to defend.

    A turn repeats one strike. Or, with `mixing`, it is any run of strikes at those targets.
    """
    style, kind = fighter.get("style"), fighter.get("type", "crushing")
    divisor = 2 if fighter.get("master") or style == "weapon_master" else 1
    skill_prices = (0, 1, 3, 7, 11) if fighter.get("invested") == 1 else (0, 4, 8)
    turns = [(0, 0, (0,), False), (0, -6 // divisor, (0, 0), False)]
    for attacks, penalty, needs_fists in ((2, -6, False), (3, -12, False), (2, -4, True), (3, -9, True)):
        bonuses = (0, 3, 6 if fighter.get("defense_bonus_stacks") else 3)[:attacks]
        usable = range(attacks == 3 and divisor == 1, 1 - penalty // divisor)
        turns += [(hard(each, attacks), each + penalty // divisor, bonuses, needs_fists) for each in usable]
    has, moves = fighter.get("kicking", 0), ("punch", "kick") if style in UNARMED else ("thrust",)
    held = HELD if fighter is VETERAN else {}
    aims = [(at, move) for at in mixing or PENALTIES for move in moves if at not in BARRED[kind]]
    for (raised, for_skill), turn, lead in product(enumerate(skill_prices), turns, aims):
        for_turn, hurry, bonuses, needs_fists = turn
        skill, dice = fighter["skill"], Dice.parse(fighter["damage"])
        dice += dice.count * sum(
            skill < fighter["dx"] + step <= skill + raised for step in DAMAGE_STEPS.get(style, ())
        )
        kicks, most = range(has, 3) if lead[1] == "kick" else [has], (PENALTIES[lead[0]] + 1) // 2
        for kicking, aiming in product(kicks, range(held.get(lead, 0), most + 1)):
            prices = {
                "skill": for_skill,
                "combination": for_turn,
                "kicking": hard(kicking) - hard(has),
                "targeted_attack": hard(aiming) - hard(held.get(lead, 0)),
            }
            if (price := sum(prices.values())) > budget:
                continue
            levels = {
                aim: skill + raised + hurry - PENALTIES[aim[0]] + (held | {lead: aiming}).get(aim, 0)
                for aim in aims
            }
            rolls = {
                (at, move): (dice + (move == "kick"), at, level + (kicking - 2) * (move == "kick"))
                for (at, move), level in levels.items()
            }
            for parts in product(aims if mixing else [lead], repeat=len(bonuses)):
                if lead in parts and not (needs_fists and sum(move == "punch" for _, move in parts) < 2):
                    yield (
                        price,
                        {name for name in prices if prices[name]},
                        (tuple(map(rolls.get, parts)), bonuses),
                    )


def judge(rules, fighter):
    victim, kind = Victim(hp=fighter["hp"], ht=fighter["ht"]), DamageType(fighter.get("type", "crushing"))
    bare = {Location.EYE: 0} if "other_dr" in fighter else {}
    harm = cache(lambda dice: Harm(rules, dice, kind, victim, fighter.get("dr", 0), bare))

    @cache
    def tries(dice, target, level, bonus):
        found = []
        for declared in deliveries(rules, Declared(skill=level + PENALTIES[target], target=Location(target))):
            aimed = aim(rules, declared)
            scores = (
                [fighter["defense"] + bonus + aimed.option.foe_defense.amount] if "defense" in fighter else []
            )
            found.append(prospects(rules, aimed, [defense_roll(rules, each) for each in scores], harm(dice)))
        return found

    @cache
    def worth(measure, attacks, bonuses, failures=0):
        if not attacks:
            return 0
        hit, failed = (worth(measure, attacks[1:], bonuses, failures + more) for more in (0, 1))
        return max(
            (1 - each.p_lands) * failed
            + {
                "lands": each.p_lands,
                "injury": each.mean_injury + each.p_lands * hit,
                "knockdown": each.p_knockdown + (each.p_lands - each.p_knockdown) * hit,
            }[measure]
            for each in tries(*attacks[0], bonuses[failures])
        )

    return worth


@pytest.mark.sweep
@pytest.mark.parametrize("fighter", FIGHTERS, ids=lambda each: each["damage"])
def test_the_search_finds_all_that_brute_force_finds(book, values, fighter):
    """It may find more, since brute force mixes only a few targets. The next test checks what it finds."""
    worth = judge(book.engines[SPEND].rules(), fighter)
    spends = [*every_way_to_spend(fighter, 11), *every_way_to_spend(fighter, 7, MIXED)]
    for measure in ("lands", "injury", "knockdown"):
        ways = [(price, kinds, worth(measure, *turn)) for price, kinds, turn in spends]
        for budget in (7, 11):
            assert_is_the_best_of(ways, budget, values(SPEND, **fighter, measure=measure, points=budget))


def assert_is_the_best_of(ways, budget, got):
    for points, worth in enumerate(got["by_budget"][: budget + 1]):
        assert worth >= max(each for price, _, each in ways if price <= points) - 1e-8, points
    assert got["best"]["points"] == got["by_budget"].index(got["worth"])
    for row in got["ranking"]:
        bought = {kind for kind, levels in row["levels"].items() if levels}
        best = max(each for price, kinds, each in ways if kinds <= bought and price <= budget)
        is_mixed = any(each != row["parts"][0] for each in row["parts"])
        assert row["worth"] == pytest.approx(best, abs=1e-8) or (is_mixed and row["worth"] > best), row
    assert got["ranking"][0] == got["best"]
    assert [row["worth"] for row in got["ranking"]] == sorted(
        (row["worth"] for row in got["ranking"]), reverse=True
    )


@pytest.mark.sweep
@pytest.mark.parametrize("measure", ["lands", "injury", "knockdown"])
@pytest.mark.parametrize(
    "fighter",
    [*FIGHTERS, KARATEKA | {"kick_defense": 6}, *CHARACTERS],
    ids=lambda each: each.get("damage", "characters"),
)
def test_each_row_opens_a_calculator_with_the_same_figure(result, opened_figure, fighter, measure):
    answer = result(SPEND, **fighter, measure=measure, points=8 if "foe" in fighter else 16)
    for row, (cell, *_) in zip(answer.values["ranking"], answer.lead[0].rows, strict=True):
        assert opened_figure(cell.opens, measure) == pytest.approx(row["worth"], abs=1e-8), row


def test_the_best_combination_opens_in_the_builder(result, values):
    answer = result(SPEND, **VETERAN | {"defense": ""}, points=20)
    best, link = answer.values["best"], answer.lead[1]
    built = values(link.calculator, **unflatten(link.inputs))
    assert (built["levels"], built["points_wasted"]) == ([best["roll"]] * best["attacks"], 0)


def test_a_kick_may_meet_a_defense_of_its_own(values):
    def best(**scores):
        answer = values(SPEND, **KARATEKA | scores, kicking=2, points=4)
        return answer["best"]["move"], answer["worth"]

    assert best(defense=16, kick_defense=6) == best(defense=6) != best(defense=16)


def test_the_chart_has_a_line_for_each_kind_under_that_of_the_best_mix(result):
    [chart] = [block for block in result(SPEND, **KARATEKA, points=5).lead if isinstance(block, Steps)]
    mix, *alone = chart.lines.values()
    assert (len(alone), len(mix), chart.marked) == (4, 21, 5)
    for line in alone:
        assert line == sorted(line)
        assert all(each <= best for each, best in zip(line, mix, strict=True))


def test_a_target_of_the_players_own_is_kept_to(values, refused):
    assert {row["target"] for row in values(SPEND, **KARATEKA, points=9, target="leg")["ranking"]} == {"leg"}
    assert refused(SPEND, **KARATEKA, points=9, target="eye") == ("target", "wounds-by-location")


@pytest.mark.parametrize("held", [{"kicking": 3}, {"targeted": "face 4"}, {"targeted_kicks": "torso 1"}])
def test_a_technique_past_its_limit_is_refused(refused, held):
    assert refused(SPEND, **KARATEKA, points=9, **held)[0] in held


@pytest.mark.parametrize(
    ("style", "skill", "invested"),
    [("brawling", 12, 1), ("brawling", 13, 2), ("brawling", 15, 8), ("boxing", 12, 2), ("karate", 10, 1)],
)
def test_the_points_in_a_bare_handed_skill_follow_from_dx(values, style, skill, invested):
    student = KARATEKA | {"style": style, "skill": skill, "dx": 12, "points": 3}
    assert values(SPEND, **student) == values(SPEND, **student, invested=invested)
    assert (values(SPEND, **student) == values(SPEND, **student, invested=4)) == (invested > 4)


def test_what_the_house_rules_turn_off_is_never_advised(rule_data, changed_result):
    for slug in ("combinations", "targeted-attack", "rapid-strike"):
        rule_data["rules"][slug]["off"] = True
    ranking = changed_result(SPEND, **FENCER, points=40).values["ranking"]
    assert [(row["attacks"], row["levels"]["targeted_attack"]) for row in ranking] == [(1, 0), (1, 0)]


@pytest.mark.parametrize(
    ("change", "said"),
    [({"points": 1}, "The first gain takes 2 points"), ({"points": 20, "dr": 30}, "may need more damage")],
)
def test_points_that_do_nothing_are_kept(result, change, said):
    answer = result(SPEND, **KARATEKA | change)
    assert (answer.headline, answer.values["best"]["points"]) == ("Save the points", 0)
    assert said in answer.warnings[0].text


def test_armor_on_the_face_covers_its_parts(values):
    def worth(other_dr):
        return values(SPEND, **KARATEKA, points=0, target="nose", other_dr=other_dr)["worth"]

    assert worth("face 3") == worth("nose 3") < worth("face 3, nose 0") == worth("")


def test_a_whole_budget_can_go_on_skill_and_a_finished_technique_is_accepted(values):
    student = {"skill": 10, "damage": "1d", "defense": 12, "hp": 10, "ht": 10, "targeted": "face 3"}
    found = values("gurps/spend-points", points=40, measure="lands", target="torso", **student)
    assert (40, 10) in [(each["points"], each["levels"]["skill"]) for each in found["ranking"]]


def test_every_skill_is_weighed_unless_one_is_picked_or_typed_over(book, values):
    seats = {"fighter": TWO_ARTS, "foe": "thug", "points": 12, "measure": "lands"}
    picks = ("Brawling", "Shortsword (Swung)", "Shortsword (Thrust)")
    each = [values(SPEND, **seats, attack=pick)["by_budget"] for pick in picks]
    assert values(SPEND, **seats)["by_budget"] == pytest.approx(list(map(max, *each)))
    assert (
        values(SPEND, **seats)["best"]["skill"],
        values(SPEND, **seats | {"measure": "injury"})["best"]["skill"],
    ) == ("Brawling", "Shortsword")
    typed = book.engines[SPEND].answer(seats | {"skill": 9})
    assert typed.result.values["best"]["skill"] == "Shortsword"
    assert any("only Shortsword" in each for each in typed.form.warnings)


def test_an_average_technique_costs_a_point_a_level(result, values):
    seats = {"fighter": TWO_ARTS, "foe": "thug", "attack": "Brawling", "target": "torso", "points": 1}
    answer = result(SPEND, **seats)
    best = answer.values["best"]
    assert (best["points"], best["levels"]["technique"], best["roll"]) == (1, 1, 14)
    assert answer.headline == f"Best: {best['attack']}"


def test_each_techniques_page_gives_the_difficulty_that_it_is_priced_at(book):
    for page, rule in move_rules(book.engines[SPEND].rules()).items():
        if rule.shape is Shape.STRIKE:
            text = (RULES / f"{page.slug}.yml").read_text()
            assert ("Average †" in text, "Hard †" in text) == (
                rule.words.is_average,
                not rule.words.is_average,
            ), page


def test_a_mixed_turn_is_advised_where_it_does_better_and_opens_in_the_builder(result, values):
    answer = result(SPEND, fighter="boxer", foe="fencer", points=8)
    best, link = answer.values["best"], answer.lead[1]
    assert len({(each["attack"], each["target"]) for each in best["parts"]}) > 1
    assert values(link.calculator, **unflatten(link.inputs))["levels"] == [
        each["roll"] for each in best["parts"]
    ]


def test_a_large_foe_adds_nothing_to_the_levels_on_the_sheet(result, values):
    giant = read(
        gcs(
            attributes=scores(st=30, dx=9, ht=12, hp=30, basic_speed=5),
            profile={"SM": 3},
            calc={"dodge": [8]},
        )
    )
    answer = result(SPEND, fighter="karateka", foe=giant, points=19)
    levels = values("gurps/combination", **unflatten(answer.lead[1].inputs))["levels"]
    assert levels == [each["roll"] - 3 for each in answer.values["best"]["parts"]]


def test_a_shot_is_weighed_at_its_range_and_opens_in_attack(result, values):
    bow = {"fighter": "archer", "foe": "thug", "attack": "Hunting bow", "range": 20}
    best = values("gurps/spend-points", **bow, points=8)["best"]
    assert (best["skill"], best["levels"]["skill"], best["attacks"]) == ("Bow", 2, 1)
    shot = values("gurps/attack", **bow, skill=15 + 2, target=best["target"])
    assert (shot["roll"], shot["mean_injury"]) == (best["roll"], pytest.approx(best["worth"]))
    opens = result("gurps/spend-points", **bow, points=8).lead[0].rows[0][0].opens
    assert values(opens.calculator, **opens.inputs)["mean_injury"] == pytest.approx(best["worth"])
