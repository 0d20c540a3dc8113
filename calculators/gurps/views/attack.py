"""One attack: its odds before the dice, and its story once they are rolled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cornerman.kit import Fact, Form, Note, Refusal, Result, Rules, Sum, Table, number, percent, unofficial

from ..model.attacks.aiming import Aim
from ..model.attacks.attack_roll import damage
from ..model.attacks.shooting import is_halved
from ..model.attacks.turn import Turn
from ..model.attacks.ways import committed_defense
from ..model.blows import Prospects
from ..model.defenses.options import ToDefend, defenses_in
from ..model.fight.forecast import Forecast, forecast
from ..model.fight.legal_acts import act_menus
from ..model.health import is_reeling
from ..model.locations import Location
from ..model.maneuvers import ALL_OUT_ATTACKS, COMMITTED_ATTACKS, Maneuver, rule_of
from ..model.rolls import Outcome
from ..model.scene.hands import is_disarmed
from ..model.scene.steps import Act, Kind
from . import wounds
from .attack_story import Story
from .defenses import why_barred
from .fight.acting import facts_of, working_of
from .fight.names import means_name, style_name, worked, worked_damage
from .rolls import roll_headline, totals_of
from .tactics import option_name
from .trial import contest_scores
from .working import spoken


def answer(now: Turn, act: Act, rolls: Sequence[int], form: Form) -> Result:
    rules, foe = now.rules, now.scene[act.foe]
    (ahead, aim, odds), story = _foreseen(now, act), Story(now, act, rolls)
    wound = story.wound
    defense = ahead.defenses[0].score.value if ahead.defenses else None
    dealt = damage(now, act)
    facts = [
        Fact("Foe defends", "No" if defense is None else number(defense)),
        Fact("Lands", percent(odds.p_lands)),
        Fact("Mean injury", f"{odds.mean_injury:.1f}"),
        Fact("Knockdown", percent(odds.p_knockdown)),
    ]
    return Result(
        values={
            "roll": aim.skill.value,
            "foe_defense": defense,
            "p_lands": odds.p_lands,
            "mean_injury": odds.mean_injury,
            "p_major_wound": odds.p_major_wound,
            "p_knockdown": odds.p_knockdown,
            "p_crippled": odds.p_crippled,
            "damage": dealt and str(dealt.dice),
            "contest": contest_scores(ahead),
            "injury": wound.injury if wound else 0 if story.after and rolls else None,
            "hp_after": wound and wound.victim.hp_now,
        },
        headline=story.headline if aim.roll.can_roll else roll_headline(aim.roll),
        facts=wounds.wound_facts(wound) if wound else facts,
        warnings=[*_warnings(ahead, aim), *_armor_assumed(rules, aim, form), *story.warnings()],
        lead=list(story.blocks()),
        working=[*_working(ahead, aim), *(wounds.wound_working(rules, wound) if wound else ())],
        blocks=[(_aims if now.ranged(act.move) else _deliveries)(now, act), _odds_table(aim, odds)],
        next_roll=story.next_roll,
        actions=list(story.actions()),
        blanks={"hp_now": foe.body.hp},
    )


def answer_for_a_move(now: Turn, act: Act, rolls: Sequence[int], _: Form) -> Result:
    """For a move with no damage roll of its own to weigh, such as a lock, a sweep or a takedown."""
    ways = {each.style: forecast(now, each) for each in (*act_menus(now).varied(act, "style"), act)}
    ahead, story = ways[act.style], Story(now, act, rolls)
    assert ahead, "the move was fitted to the scene"
    if ahead.chance is None:
        raise Refusal("foe", "That is a contest against the foe's own scores. Choose a foe.")
    first = ahead.attempt.aim.skill if ahead.attempt else ahead.contest and ahead.contest.ours
    rows = [[style_name(style), percent(each.chance or 0)] for style, each in ways.items() if each]
    table = Table("Ways to make this attack", ["Attack", "Works"], rows, current=list(ways).index(act.style))
    wound, dealt, scores = story.wound, damage(now, act), contest_scores(ahead)
    later = (
        scores
        and not (ahead.contest or ahead.then)
        and Fact("Later contest", " v. ".join(map(number, scores)))
    )
    return Result(
        values={
            "roll": first and first.value,
            "foe_defense": ahead.defenses[0].score.value if ahead.defenses else None,
            "p_lands": ahead.chance,
            **dict.fromkeys(("mean_injury", "p_major_wound", "p_knockdown", "p_crippled")),
            "damage": dealt and str(dealt.dice),
            "contest": scores,
            "injury": wound.injury if wound else 0 if story.after and rolls else None,
            "hp_after": wound and wound.victim.hp_now,
        },
        headline=story.headline,
        facts=wounds.wound_facts(wound) if wound else [*facts_of(ahead), *([later] if later else [])],
        warnings=list(story.warnings()),
        lead=list(story.blocks()),
        working=[*working_of(ahead), *map(unofficial, ahead.rulings)],
        blocks=[table] * (len(rows) > 1),
        next_roll=story.next_roll,
        actions=list(story.actions()),
        blanks={"hp_now": now.scene[act.foe].body.hp},
    )


def _foreseen(now: Turn, act: Act) -> tuple[Forecast, Aim, Prospects]:
    ahead = forecast(now, act)
    if not (ahead and ahead.attempt and ahead.prospects):
        raise Refusal("attack", "That attack cannot be made just now. Choose another.")
    return ahead, ahead.attempt.aim, ahead.prospects


def _warnings(ahead: Forecast, aim: Aim) -> Iterator[Note]:
    rules, foe = ahead.now.rules, ahead.now.scene[ahead.act.foe]
    if not aim.roll.can_roll:
        yield Note(f"Below skill {rules.success_roll.lowest_skill}, you may not roll.", rules.success_roll)
    if not any(each.kind is Kind.SCORE for each in ahead.defenses):
        return
    if is_reeling(rules, foe.body):
        text = "The foe is reeling. If their defense is a Dodge, it must be the reduced score."
        yield Note(text, rules.losing_hp)
    if foe.stunned or is_disarmed(foe):
        text = "Check the typed defense: a dropped weapon cannot parry, nor a stunned foe retreat."
        yield Note(text, rules.knockdown)


def _armor_assumed(rules: Rules, aim: Aim, form: Form) -> Iterator[Note]:
    dr, elsewhere = form.values["dr"], dict(form.values["other_dr"])
    if elsewhere.get(aim.target, dr) != dr and (form.is_typed("dr") or not form.values["foe"]):
        other = f"the {spoken(aim.target)} DR {elsewhere[aim.target]}"
        yield Note(f"DR {dr} is counted, but “Foe's DR elsewhere” gives {other}.", rules.damage)
    is_given = form.values["foe"] or form.values["torso_dr"] is not None or Location.TORSO in elsewhere
    if dr and aim.near_miss is Location.TORSO and not is_given:
        text = (
            f"A miss by 1 hits the torso, which is taken to have DR {dr} too. If not, give “Foe's torso DR”."
        )
        yield Note(text, rules.hit_locations)


def _working(ahead: Forecast, aim: Aim) -> Iterator[Sum | Note]:
    now, act, rules = ahead.now, ahead.act, ahead.now.rules
    assert ahead.attempt
    if ahead.then and ahead.then.theirs:
        scores = f"{number(ahead.then.ours.value)} against {number(ahead.then.theirs.value)}"
        yield Note(f"First comes a Quick Contest, {scores}. The odds count its effect on the defense.")
    yield worked("Your roll", aim.skill)
    if ahead.harm and (shot := now.ranged(act.move)) and is_halved(rules, shot, act.yards or 0):
        yield Note("At this range the damage is halved.", rules.range)
    for each in ahead.defenses:
        yield worked(f"Foe's {'defense' if each.kind is Kind.SCORE else means_name(each.means)}", each.score)
    options = defenses_in(rules, now.scene, ToDefend(act.foe, ahead.attempt.threat))
    if bars := [
        each.barred for each in options.all(options.best).values() if each.barred and not ahead.defenses
    ]:
        yield why_barred("defense", bars[0])
    if (dealt := damage(now, act)) and dealt.dice != dealt.base:
        yield worked_damage("Damage", dealt)
    if price := _price(now, act):
        yield Note(price, rule_of(rules, act.maneuver))
    if act.style.telegraphic and now.me.edge.feint:
        yield Note(rules.telegraphic_attack.relation(rules.feint).note, rules.telegraphic_attack)
    text = "The odds are over all tries, misses included. A critical hit counts as normal damage."
    yield Note(text, rules.critical_results)
    if aim.near_miss:
        text = f"A roll of {aim.roll.skill + 1} hits the {spoken(aim.near_miss)} instead."
        yield Note(text, rules.hit_locations)
    yield from map(unofficial, (*ahead.rulings, *(options.rulings(options.best) if ahead.defenses else ())))


def _price(now: Turn, act: Act) -> str:
    maneuver = act.maneuver
    if maneuver in ALL_OUT_ATTACKS:
        return "You have no defense until your next turn."
    if maneuver in COMMITTED_ATTACKS:
        own = number(committed_defense(now, act))
        return f"You then defend at {own}, with no retreat, and not with what you attacked with."
    return "You then cannot parry or retreat." if maneuver is Maneuver.MOVE_AND_ATTACK else ""


def _deliveries(now: Turn, act: Act) -> Table:
    ways, rows = act_menus(now).varied(act, "style"), []
    for _, aim, odds in (_foreseen(now, way) for way in ways):
        name = option_name(aim.option)
        rows.append([name, percent(odds.p_lands), f"{odds.mean_injury:.1f}", percent(odds.p_knockdown)])
    current = ways.index(act) if act in ways else None
    return Table("Ways to make this attack", ["Attack", "Lands", "Injury", "Down"], rows, current=current)


def _aims(now: Turn, act: Act) -> Table:
    """A table of what each turn of Aim gains."""
    rule, edge, rows = now.rules.aim, now.me.edge, []
    most = 1 + (rule.per_further_turn and -(-rule.most_further // rule.per_further_turn))
    for turns in range(most + 1):
        scene = now.scene.amended(now.me.id, edge=replace(edge, aim=turns))
        _, aim, odds = _foreseen(Turn(now.rules, scene, now.asked), act)
        rows.append([str(turns), number(aim.skill.value), percent(odds.p_lands), f"{odds.mean_injury:.1f}"])
    return Table("What Aim buys", ["Turns", "Roll", "Lands", "Injury"], rows, current=min(edge.aim, most))


def _odds_table(aim: Aim, odds: Prospects) -> Table:
    roll = aim.roll
    rows = [
        [f"Critical hit, on {totals_of(roll, Outcome.CRITICAL_SUCCESS)}", percent(roll.p_critical_success)],
        ["Your roll succeeds", percent(roll.p_success)],
        ["The blow lands", percent(odds.p_lands)],
        ["A major wound", percent(odds.p_major_wound)],
        *([["A part is crippled", percent(odds.p_crippled)]] if odds.p_crippled else []),
        ["The foe goes down", percent(odds.p_knockdown)],
        [f"Critical miss, on {totals_of(roll, Outcome.CRITICAL_FAILURE)}", percent(roll.p_critical_failure)],
    ]
    return Table("All the odds", ["Result", "Chance"], rows, folded=True)
