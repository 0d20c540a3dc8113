"""What happened, in plain sentences. They are saved with the fight, and never worded again."""

from collections.abc import Iterator
from enum import Enum
from typing import TYPE_CHECKING, Any

from cornerman.kit import Rolled, Sum, number, signed
from cornerman.kit.journal import Sentence, mention

from ...model.attacks.aiming import Hit
from ...model.blows import DamageRoll, HitRoll, LocationRoll
from ...model.defenses.defending import Undefended
from ...model.dice_rolls import Purpose, TargetRoll, ToRoll
from ...model.fighters.moves import Move
from ...model.maneuvers import Facing, Maneuver
from ...model.quick_contest import ContestRoll
from ...model.rolls import Outcome
from ...model.scene.events import (
    Afflicted,
    Chose,
    Corrected,
    Decided,
    Defended,
    News,
    Noted,
    Overruled,
    TableResult,
    Wounded,
)
from ...model.scene.questions import ToAct
from ...model.scene.steps import (
    ACROBATIC,
    DISARM,
    DUAL_WEAPON,
    NO_MORE,
    SHIELD,
    WHIRLWIND,
    Act,
    Adjust,
    Afflict,
    Amend,
    Defend,
    Effect,
    EndTurn,
    Footwork,
    Give,
    Grip,
    Injure,
    Join,
    Kind,
    Learn,
    LetGo,
    Overrule,
    SitePlays,
    Style,
    Surprise,
    Try,
)
from ..blows import place_name
from ..combat_fields import MANEUVERS
from ..defenses import why_barred
from ..orders import unusual_orders
from ..working import spoken
from ..wounding import wound_told
from ..wounds import maimed
from .conditions import WHERE, condition_told, item_name
from .names import (
    EFFECTS,
    FACINGS,
    UNAIMED,
    effort_name,
    move_name,
    series_name,
    style_name,
    way_name,
    worked,
    worked_damage,
)
from .phrases import AMENDED, CALLS, HIT_OR_MISS, NEWS, OUTCOMES, PURPOSES, TABLE_ROWS

if TYPE_CHECKING:
    from ...model.fight.history import Event

GM = "[GM]"
_ASIDES = (News.NORMAL_DAMAGE, News.HELPLESS, News.HEAVY_BODY)


def sentences(event: "Event") -> Iterator[Sentence]:
    match event:
        case Noted(news, who, other, detail):
            shown = detail.replace("_", " ") if isinstance(detail, str) else number(detail)
            shown = str(detail) if news is News.CONDITION_ENDS else shown
            text = NEWS[news].format(who=mention(who), other=mention(other), detail=shown)
            yield Sentence(text, is_upshot=news not in _ASIDES)
        case Chose(asked, act, springs):
            yield Sentence(f"{mention(asked.who)} {_act(asked, act, springs)}.")
        case Defended(who, defend):
            yield Sentence(f"{mention(who)} {_defense(defend)}.")
        case Undefended(who, barred):
            yield Sentence(f"{mention(who)} has n{why_barred('defense', barred).text[1:]}")
        case Rolled(purpose=roll, total=total):
            yield from _roll(roll, total)
        case Overruled(who, Overrule(purpose, outcome, amount)):
            result = _verdict(purpose, outcome) if outcome else amount
            text = f"{GM} {mention(who)}'s roll {PURPOSES[purpose]} is set: {result}."
            yield Sentence(text, is_upshot=_stops_the_blow(purpose, outcome))
        case Wounded():
            if event.wound.injury and not event.as_given:
                yield Sentence("", working=wound_told(event.wound))
            yield Sentence(_wound(event), is_upshot=True)
        case Decided(asked, effect):
            call, who = CALLS[asked.topic], asked.who
            chosen = f"{mention(who)}: {(call.nothing if effect is Effect.NONE else EFFECTS[effect]).lower()}"
            yield Sentence(f"{GM} {chosen} ({call.pages})." if call.pages else f"{chosen}.")
        case Corrected():
            yield Sentence(_correction(event))
        case Afflicted(who, condition):
            yield Sentence(f"{mention(who)}: {condition_told(condition)}.", is_upshot=True)
        case TableResult(_, row):
            yield Sentence(
                TABLE_ROWS.get(row, f"{row.replace('_', ' ').capitalize()}."), is_upshot=row != "normal"
            )


def _act(turn: ToAct, act: Act, springs: bool) -> str:
    rises = "stands and " if act.posture and act.maneuver is not Maneuver.CHANGE_POSTURE else ""
    if act.move == NO_MORE:
        return "attacks no more"
    if not act.move:
        return rises + _quiet(act, springs)
    feints, opens = turn.is_feint(act), turn.opening is None
    aimed = not (
        feints or act.move in UNAIMED or act.way == DISARM or (act.move == Move.THROW and not act.damaging)
    )
    place = f" ({spoken(act.target) if act.target else 'random location'})" if aimed else ""
    is_a_twofer = act.second_foe and act.series != DUAL_WEAPON
    second = f" and {mention(act.second_foe)} ({spoken(act.second_target)})" if is_a_twofer else ""
    extras = [
        opens
        and act.maneuver not in (Maneuver.ATTACK, Maneuver.FEINT)
        and act.series != WHIRLWIND
        and MANEUVERS[act.maneuver],
        act.series and series_name(act.series),
        act.way and way_name(act.way),
        act.yards and f"{act.yards} yd",
        act.shots > 1 and f"{act.shots} shots",
        act.effort and effort_name(act),
        act.style != Style() and style_name(act.style),
        act.facing is not Facing.FRONT and f"from {FACINGS[act.facing].lower()}",
        act.chinks and "at a chink",
        act.weakness and f"as {act.weakness}",
        act.modifier and f"{GM} {signed(act.modifier)}",
    ]
    verb = "feints at" if feints else "struggles with" if act.move in UNAIMED else "attacks"
    how = ", ".join([move_name(act.move), *(str(each) for each in extras if each)])
    return f"{rises}{verb} {mention(act.foe)}{place}{second}: {how}"


def _quiet(act: Act, springs: bool) -> str:
    match act.maneuver:
        case Maneuver.EVALUATE:
            return f"evaluates {mention(act.foe)}"
        case Maneuver.AIM:
            return f"aims at {mention(act.foe)}{', braced' * act.braced}"
        case Maneuver.WAIT:
            return "takes a Wait"
        case Maneuver.CHANGE_POSTURE if springs:
            return "tries an Acrobatic Stand"
        case Maneuver.CHANGE_POSTURE:
            return f"is now {spoken(act.posture)}"
        case Maneuver.ALL_OUT_DEFENSE:
            return f"takes All-Out Defense ({spoken(act.favors) if act.favors else 'double'})"
        case Maneuver.READY:
            hand = " in the off hand" if act.off_hand else ""
            return "takes a Ready maneuver (B366)" + (
                f" for the {act.item}{hand}" if act.item not in ("", SHIELD) else ""
            )
        case Maneuver.MOVE:
            return "flees the fight" if act.flees else "moves"
    return "does nothing, and will not defend" if act.limp else "does nothing"


def _roll(asked: ToRoll[Any], total: int) -> Iterator[Sentence]:
    who, purpose = mention(asked.who), PURPOSES[asked.purpose]
    if isinstance(asked, DamageRoll):
        dice, working = asked.damage.dice, _inline(worked_damage("", asked.damage), from_first=False)
        makes = f", which makes {number(total + dice.adds)}" if dice.adds else ""
        yield Sentence(f"{who} rolls {total} for damage on {number(dice)}", working, f"{makes}.")
    elif isinstance(asked, TargetRoll):
        outcome = asked.roll.outcome(total)
        has_margin = isinstance(asked, ContestRoll) or asked.purpose is Purpose.STAT_BLOCK
        margin = f", margin {signed(asked.roll.skill - total)}" if has_margin else ""
        yield Sentence(
            f"{who} rolls {total} {purpose}, against {number(asked.target.value)}",
            _inline(worked("", asked.target)),
            f": {_verdict(asked.purpose, outcome)}{margin}.",
            _stops_the_blow(asked.purpose, outcome),
        )
    else:
        yield Sentence(f"{who} rolls {total} {purpose}.")
    if isinstance(asked, HitRoll) and asked.outcome(total) is Hit.NEAR_MISS:
        yield Sentence(f"It misses by only 1, and so heads for the {spoken(asked.aim.near_miss)}.")
    if isinstance(asked, LocationRoll):
        yield Sentence(f"It finds the {place_name(asked.outcome(total))}.")


def _verdict(purpose: Purpose, outcome: Outcome) -> str:
    return (HIT_OR_MISS if purpose is Purpose.ATTACK else OUTCOMES)[outcome]


def _stops_the_blow(purpose: Purpose, outcome: Outcome | None) -> bool:
    succeeded = bool(outcome and outcome.succeeded)
    return purpose is (Purpose.DEFENSE if succeeded else Purpose.ATTACK)


def _wound(wounded: Wounded) -> str:
    wound, who = wounded.wound, mention(wounded.who)
    if not wound.injury:
        return wound_told(wound)
    effects = [f"{number(wound.victim.hp_now)} HP left"]
    effects += [f"shock {signed(-wounded.shock)}"] if wound.shock else []
    effects += [maimed(wound) + (" (B421)" if wound.crippled else "")] if wound.maiming else []
    effects += ["a major wound"] if wounded.as_given and wound.major else []
    place = "" if wounded.as_given else f" to the {spoken(wound.blow.location)}"
    return f"{who} takes {wound.injury} injury{place}: {', '.join(effects)}."


def _correction(corrected: Corrected) -> str:
    who = mention(corrected.who)
    match corrected.event:
        case Join(side):
            return f"{who} joins the {side} side."
        case Learn(routine=routine):
            return f"{who} knows the Combination {routine.name}."
        case Give(_, weapon, armor):
            gifts = " and ".join(each.replace("_", " ") for each in (weapon, armor) if each)
            return f"{GM} {who} is given: {gifts}."
        case LetGo(foe=foe):
            return f"{who} lets go of {mention(foe)}."
        case Adjust(purpose, by):
            return f"{GM} {who} rolls at {signed(by)} {PURPOSES[purpose]}."
        case Injure(_, amount, None):
            return f"{GM} {who} is hurt for {amount}."
        case Injure(_, amount, damage_type, target):
            return f"{GM} {who} is hit in the {spoken(target)} for {amount} {spoken(damage_type)}."
        case Surprise(side, is_total):
            return f"{GM} The {side} side is taken by {'total' if is_total else 'partial'} surprise."
        case SitePlays(fighters, on):
            return f"{GM} The site {'plays' if on else 'no longer plays'} {_listed(fighters)}."
        case Afflict(fighters, name, turns=0):
            return f"{GM} {name} ends for {_listed(fighters)}."
        case Afflict(fighters) as step:
            return f"{GM} {_listed(fighters)}: {condition_told(step.condition)}."
        case Try(_, ability, attack):
            return f"{who} tries {ability.name}." if ability else f"{who} tries {attack}, at nobody."
        case EndTurn():
            return f"{GM} {who}'s turn ends here."
        case Amend() as amend:
            given = ((name, getattr(amend, name)) for name in AMENDED)
            changes = [f"{AMENDED[name]}: {_value(value)}" for name, value in given if value is not None]
            if orders := amend.orders:
                unusual = unusual_orders(orders, mention(orders.foe) if orders.foe else "")
                changes.append(f"Orders: {', '.join(unusual) or 'the usual'}")
            return f"{GM} {who} is changed. {'; '.join(changes)}."


def _listed(fighters: tuple[int, ...]) -> str:
    return ", ".join(map(mention, fighters))


def _defense(defend: Defend) -> str:
    if defend.means.kind is None:
        return "makes no defense"
    verb = {Kind.DODGE: "dodge", Kind.PARRY: f"parry ({defend.means.parry})", Kind.BLOCK: "block"}
    extras = [
        defend.way == ACROBATIC and "acrobatically",
        defend.feverish and "feverishly",
        defend.footwork is not Footwork.NONE and f"with a {spoken(defend.footwork)}",
        defend.riposte and "for a Riposte",
        defend.modifier and f"{GM} {signed(defend.modifier)}",
    ]
    return ", ".join([f"tries to {verb[defend.means.kind]}", *(str(each) for each in extras if each)])


def _inline(working: Sum, *, from_first: bool = True) -> str:
    """A number's working, in parentheses. Blank if it has no modifiers."""
    terms = [f"{term.label} {amount}" for term, amount in working.shown_terms]
    if not from_first:
        terms[0] = working.terms[0].label
    return f" ({', '.join(terms)})" if len(terms) > 1 else ""


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Grip):
        return f"{item_name(value.item)} {WHERE[value.where].lower()}{'' if value.is_ready else ', unready'}"
    if isinstance(value, tuple):
        return ", ".join(map(_value, value)) or "none"
    return spoken(value) if isinstance(value, Enum | int) else str(value)
