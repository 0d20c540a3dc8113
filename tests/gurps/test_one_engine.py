"""Each calculator gives the fight's own figures, for random pairs of characters and random legal choices.

To add a calculator, take the `bout` fixture. Its `fight` is a real one, at the first fighter's first turn.
"""

from dataclasses import dataclass, replace
from itertools import islice
from math import sqrt
from random import Random

import pytest

from calculators.gurps.characters import STOCK, fighter_of, read
from calculators.gurps.model.attacks.turn import Turn
from calculators.gurps.model.defenses.options import defenses_in
from calculators.gurps.model.dice_rolls import Purpose
from calculators.gurps.model.fight import Fight, play, step, suggestion
from calculators.gurps.model.fight.forecast import forecast
from calculators.gurps.model.fight.legal_acts import act_menus
from calculators.gurps.model.fight.policy import policy
from calculators.gurps.model.fight.scenes import FOE, play_attack
from calculators.gurps.model.locations import Location
from calculators.gurps.model.maneuvers import ATTACKS, Maneuver, Posture
from calculators.gurps.model.rolls import Outcome
from calculators.gurps.model.scene.events import Wounded
from calculators.gurps.model.scene.hands import is_armed
from calculators.gurps.model.scene.steps import Act, Amend, Footwork, Injure, Join, Overrule, Style
from calculators.gurps.views.fight.names import move_name
from characters.gcs_files import SERGEANT, gcs
from cornerman.kit import Rules, Sheet
from cornerman.kit.loading import load_character
from cornerman.kit.sampling import sample

SEEDS = range(24)
HIT = Overrule(Purpose.ATTACK, Outcome.SUCCESS)


@dataclass
class Bout:
    rules: Rules
    random: Random
    fighter: Sheet
    foe: Sheet
    fight: Fight

    @property
    def seats(self):
        return {"fighter": self.fighter, "foe": self.foe}

    @property
    def now(self):
        return Turn(self.rules, self.fight.scene, self.fight.question)

    def take(self, *steps):
        for each in steps:
            self.fight = step(self.rules, self.fight, each)

    def vary(self, act, name, allowed=lambda _: True):
        """The act with a random legal option in one of the fight's menus."""
        menus = act_menus(self.now)
        return menus.settled(self.random.choice([*filter(allowed, menus.varied(act, name))]), name)

    def strike(self):
        """A random legal one, whose damage is known."""
        strikes, act = self.now.me.profile.strikes, suggestion(self.rules, self.fight)
        act = self.vary(act, "maneuver", lambda it: it.maneuver in set(ATTACKS) - {Maneuver.ALL_OUT_FEINT})
        act = self.vary(act, "move", lambda it: it.move in strikes and strikes[it.move].dice)
        act = replace(act, modifier=self.random.randint(-2, 4))
        for name in ("facing", "target", "style"):
            act = self.vary(act, name)
        return act

    def hurt_the_foe(self):
        """Gives what it did as Attack's inputs."""
        hp = self.random.randint(1, self.fight.scene[FOE].body.hp)
        posture = self.random.choice([Posture.STANDING, *Posture])
        stunned = self.random.random() < 0.2
        disarmed = is_armed(self.fight.scene[FOE]) and self.random.random() < 0.3
        self.take(Amend(FOE, hp=hp, posture=posture, stunned=stunned, disarmed=disarmed))
        return {"hp_now": hp, "foe_posture": posture, "foe_stunned": stunned, "foe_disarmed": disarmed}


@pytest.fixture(scope="module")
def rules(book):
    return Rules("gurps", book.games["gurps"].data)


@pytest.fixture(scope="module")
def sheets(rules):
    """All but the bystander, whose fight opens with fear."""
    stock = (
        load_character("gurps", rules, name, "fighter")
        for name in STOCK
        if name not in ("bystander", "drake", "swarm")
    )
    return [*stock, read(gcs(**SERGEANT))]


@pytest.fixture(params=SEEDS)
def bout(request, rules, sheets):
    random = Random(request.param)
    ours, theirs = random.choices(sheets, k=2)
    quickest = replace(fighter_of(rules, ours), basic_speed=20)
    fight = play(rules, Fight(), [Join("Blue", quickest), Join("Red", fighter_of(rules, theirs))])
    return Bout(rules, random, ours, theirs, fight)


def inputs_for(act: Act):
    chosen = {name: getattr(act, name) for name in ("maneuver", "facing", "modifier")}
    return chosen | vars(act.style) | {"attack": move_name(act.move), "target": act.target or "random"}


def figures(ahead):
    defense = ahead.defenses[0].score.value if ahead.defenses else None
    return {"roll": ahead.attempt.aim.skill.value, "foe_defense": defense, **vars(ahead.prospects)}


def test_attack_assumes_the_obvious_step(bout, values):
    act = suggestion(bout.rules, bout.fight)
    expected, shot = figures(forecast(bout.now, act)), {"range": act.yards} if act.yards else {}
    assert values("gurps/attack", **bout.seats, **shot).items() >= expected.items()


def test_attack_gives_the_forecast_of_any_strike(bout, values):
    foe, act = bout.hurt_the_foe(), bout.strike()
    found = values("gurps/attack", **bout.seats, **foe, **inputs_for(act))
    assert found.items() >= figures(forecast(bout.now, act)).items()


@pytest.mark.sweep
def test_sampling_a_strike_agrees_with_its_forecast(bout):
    bout.hurt_the_foe()
    now, act, runs = bout.now, bout.strike(), 400
    before, expected = now.scene[FOE].body.injury, forecast(now, act).prospects.mean_injury
    scenes = islice(sample(lambda dice: play_attack(dice, now, act), 1, policy(bout.rules)), runs)
    injuries = [scene[FOE].body.injury - before for scene in scenes]
    mean = sum(injuries) / runs
    spread = sqrt(sum((each - mean) ** 2 for each in injuries) / runs)
    assert abs(mean - expected) <= 4 * spread / sqrt(runs) + 0.1


def test_best_attack_is_the_best_in_the_fights_menu(bout, values):
    act = bout.strike()
    act = act_menus(bout.now).settled(Act(move=act.move, foe=FOE, target=act.target, modifier=act.modifier))
    chances = {it.style: forecast(bout.now, it).chance for it in act_menus(bout.now).varied(act, "style")}
    asked = {name: inputs_for(act)[name] for name in ("attack", "target", "modifier")}
    found = values("gurps/best-attack", **bout.seats, **asked)
    assert (found["p_plain"], found["p_best"]) == (chances[Style()], max(chances.values()))
    assert chances[Style(found["best"] == "telegraphic", found["deceptive_levels"])] == found["p_best"]


def test_defense_is_the_fights_best(bout, values):
    act = replace(bout.strike(), modifier=0)
    act = act_menus(bout.now).settled(act)
    ahead, seats = forecast(bout.now, act), {"fighter": bout.foe, "foe": bout.fighter}
    found = values(
        "gurps/defense", **seats, foe_attack=move_name(act.move), facing=act.facing, **vars(act.style)
    )
    assert [found[key] for key in [found["best"]] if key] == [each.score.value for each in ahead.defenses]


def test_injury_is_the_fights_wound(bout, values):
    hp_now, act = bout.hurt_the_foe()["hp_now"], bout.strike()
    kind, amount = bout.now.me.profile.strikes[act.move].damage_type, bout.random.randint(1, 14)
    target = act.target or "torso"
    bout.take(Injure(FOE, amount, kind, Location(target)))
    [wound] = [each.wound for each in bout.fight.told if isinstance(each, Wounded)]
    seats = {"fighter": bout.foe, "foe": bout.fighter, "foe_attack": move_name(act.move)}
    found = values("gurps/injury", **seats, damage=amount, target=target, hp_now=hp_now)
    expected = (wound.injury, wound.victim.hp_now, wound.shock, wound.p_fails_knockdown)
    assert (found["injury"], found["hp_after"], found["shock"], found["p_knockdown"]) == expected


def test_a_riposte_and_its_counter_are_the_fights(bout, values):
    """Here the foe makes the Riposte, since the first fighter attacks first."""
    act = suggestion(bout.rules, bout.fight)
    if act.yards or bout.fight.scene[FOE].profile.fighter.ranged_attacks:
        pytest.skip("An archer has no Riposte, and an arrow gives none.")
    bout.take(act, HIT)
    options = defenses_in(bout.rules, bout.fight.scene, bout.fight.question)
    stands = replace(options.best, footwork=Footwork.NONE)
    means = bout.random.choice([each for each in options.legal(stands) if each.parry])
    defend = bout.random.choice(options.menus.varied(replace(stands, means=means), "riposte"))
    bout.take(defend, Overrule(Purpose.DEFENSE, Outcome.SUCCESS))
    if getattr(bout.fight.question, "purpose", None) is Purpose.PARRY_STRIKE:
        bout.take(Overrule(Purpose.PARRY_STRIKE, Outcome.FAILURE))
    found = values(
        "gurps/riposte", fighter=bout.foe, foe=bout.fighter, parrying=means.parry, penalty=defend.riposte
    )
    assert found["parry"] == options.all(defend)[means].score.value
    if defend.riposte:
        assert found["p_counter"] == forecast(bout.now, suggestion(bout.rules, bout.fight)).chance
