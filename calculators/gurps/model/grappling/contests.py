"""The moves that are settled by a Quick Contest: Feint, and what is done in or against a hold."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cornerman.kit import Ruling

from ..attacks.aiming import Attacking
from ..attacks.attack_roll import (
    attempt_at,
    counter_for,
    series_penalty,
    throw_damage,
    throw_level,
    throw_penalties,
)
from ..attacks.skill_roll import evaluate_bonus
from ..attacks.turn import Turn, rule_of_hold
from ..attacks.ways import weapon_in_hand, with_technique
from ..damage import DamageType
from ..defenses.riposte import opening
from ..dice_rolls import Purpose
from ..fighters.fighter import Attack
from ..fighters.moves import Special
from ..fighters.repertoire import bought
from ..health import ht_target
from ..injury.effects import afflict, fall, stun
from ..injury.harm import hurt, roll_damage
from ..locations import Location
from ..maneuvers import ALL_OUT_ATTACKS, COMMITTED_ATTACKS, attacking_from, to_hit
from ..modifiers import Modifier, Total, Why
from ..play import MoveRule, Score, Shape, Sides
from ..quick_contest import ContestProcedure, ContestRoll, feint_contest, quick_contest, regular_contest
from ..scene.bout import Bout
from ..scene.conditions import Affliction, Condition, modifiers_from
from ..scene.events import News
from ..scene.fatigue import halved_by_fatigue, is_tired
from ..scene.hands import hampering, striking_hands
from ..scene.reasons import InPlay
from ..scene.state import Combatant, Edge, Hold
from ..scene.steps import BEAT, RUSE, Act, Effect, Kind, Topic
from ..strikes import gets_through


@dataclass(frozen=True)
class Contest:
    ours: Total
    theirs: Total | None
    """The foe's score. None if only the book has it."""
    outright: bool = False
    """The foe loses with no roll."""
    rulings: tuple[Ruling, ...] = ()
    procedure: ContestProcedure = quick_contest


def contest_for(now: Turn, act: Act) -> Contest:
    contest, foe = _scores(now, act), now.scene[act.foe]
    ours = contest.ours.plus(Modifier(InPlay.GM, now.me.attack_modifier + act.modifier))
    theirs = contest.theirs and contest.theirs.plus(*_against_the_foe(now, act))
    reckless = _is_exposed(now, act) and foe.pose.maneuver in ALL_OUT_ATTACKS
    parts = (*ours.parts, *(theirs.parts if theirs else ()))
    wrestles = any(part.reason is InPlay.WRESTLING and part.amount for part in parts)
    ruled = (
        (now.rules.wrestling.ruling.where_it_counts,) if wrestles and act.move != Special.BREAK_FREE else ()
    )
    return Contest(ours, theirs, reckless, (*contest.rulings, *ruled), contest.procedure)


def feint(bout: Bout, now: Turn, act: Act) -> Edge:
    margin = settle(bout, now.me.id, act.foe, contest_for(now, act))
    if margin and act.way == BEAT:
        lowered = Condition(
            Affliction.BEATEN,
            defense=-margin,
            foe=now.me.id,
            guard=guard_to_beat(now, act.foe) or "",
            rule=now.rules.beat.slug,
        )
        afflict(bout, act.foe, lowered)
        return Edge(foe=act.foe)
    bout.note(News.FEINT_WORKS if margin else News.NOTHING_GAINED, now.me.id, act.foe, margin)
    return Edge(foe=act.foe, feint=margin)


def guard_to_beat(now: Turn, foe: int) -> Kind | None:
    """The defense that a Beat can target: one that met the fighter's attack, or the weapon just parried."""
    met = (each for each in reversed(now.me.edge.clashes) if each.foe == foe and each.kind is not Kind.DODGE)
    return next((Kind.PARRY if each.is_own else each.kind for each in met), None)


def throw_after_a_parry(bout: Bout, now: Turn, act: Act) -> bool:
    thrown = gets_through(bout, act, attempt_at(now, act))
    if thrown:
        _land_the_throw(bout, now, act)
    return thrown


def wrestle(bout: Bout, now: Turn, act: Act) -> bool:
    """Plays a move in or against a hold. Returns whether it works."""
    who, foe = now.me.id, act.foe
    if act.move == Special.BREAK_FREE and bout.scene.is_pinned(who) and not now.plays_moves:
        freed = bout.decide(who, Topic.ESCAPE_A_PIN, Effect.NONE, Effect.FREED) is Effect.FREED
        if freed:
            bout.scene = bout.scene.with_holds_changed(bout.scene.holds_on(who), pins=False)
        return freed
    if act.move == Special.THROW:
        return _throw(bout, now, act)
    contest = contest_for(now, act)
    margin = settle(bout, who, foe, contest)
    if act.move == Special.PIN:
        return _pin(bout, now, foe, contest, margin)
    if margin <= 0 and act.move == Special.BREAK_FREE and now.plays_moves:
        _tighten(bout, bout.scene.holds_by(foe, who))
    if margin <= 0:
        if margin < 0 and act.move == Special.TAKEDOWN:
            fall(bout, who)
        else:
            bout.note(News.NOTHING_GAINED, who, foe)
    elif act.move == Special.TAKEDOWN:
        fall(bout, foe)
    elif act.move == Special.BREAK_FREE:
        bout.scene = bout.scene.released(foe, who)
        bout.note(News.BREAKS_FREE, who, foe)
    elif hurt(bout, foe, margin, DamageType.CRUSHING, Location.NECK).penetrating:
        on_the_neck = [hold for hold in bout.scene.holds_by(who, foe) if hold.location is Location.NECK]
        bout.scene = bout.scene.with_holds_changed(on_the_neck, chokes=True)
    return margin > 0


def _tighten(bout: Bout, holds: list[Hold]) -> None:
    """Records a failed try to break free, and when a pinned victim may try again."""
    later = bout.scene.round + bout.rules.grappling.seconds_between_pin_escapes
    for hold in holds:
        bout.scene = bout.scene.with_holds_changed([hold], tries=hold.tries + 1, next_try=later * hold.pins)


def _land_the_throw(bout: Bout, now: Turn, act: Act) -> None:
    bout.scene = bout.scene.released(now.me.id, act.foe)
    fall(bout, act.foe)
    body = bout[act.foe].body
    can_be_stunned = not (body.is_berserk or body.anatomy.supernatural_durability)
    if can_be_stunned and not bout.check(act.foe, Purpose.THROWN, ht_target(bout.rules, body)):
        stun(bout, act.foe)
    if act.damaging and act.target:
        amount = roll_damage(bout, now.me.id, throw_damage(now))
        hurt(bout, act.foe, amount, DamageType.CRUSHING, act.target)


def settle(bout: Bout, who: int, foe: int, contest: Contest) -> int:
    """Rolls a Quick Contest, and returns the fighter's margin of victory."""
    if contest.outright or not contest.theirs:
        bout.note(News.LOSES_OUTRIGHT, foe)
        return 1
    ours = ContestRoll.against(bout.rules, Purpose.CONTEST, contest.ours, forced=False)
    theirs = ContestRoll.against(bout.rules, Purpose.RESIST, contest.theirs, rulings=contest.rulings)
    return contest.procedure(bout.roller(who), bout.roller(foe), ours, theirs)


def _pin(bout: Bout, now: Turn, foe: int, contest: Contest, margin: int) -> bool:
    who = now.me.id
    effects = (Effect.PINNED, Effect.NONE) if margin > 0 else (Effect.NONE, Effect.PINNED)
    if now.plays_moves:
        pinned = margin > 0
        bout.note(News.PINS if pinned else News.NOTHING_GAINED, who, foe)
    else:
        pinned = contest.outright or bout.decide(foe, Topic.PIN, *effects) is Effect.PINNED
    bout.scene = bout.scene.with_holds_changed(bout.scene.holds_by(who, foe), pins=pinned)
    return pinned


def _throw(bout: Bout, now: Turn, act: Act) -> bool:
    contest = contest_for(now, act)
    if contest.theirs:
        thrown = settle(bout, now.me.id, act.foe, contest) > 0
        if not thrown:
            bout.note(News.NOTHING_GAINED, now.me.id, act.foe)
    else:
        ours = ContestRoll.against(bout.rules, Purpose.CONTEST, contest.ours, forced=False)
        made = bout.roll(now.me.id, ours).succeeded
        effects = (Effect.THROWN, Effect.NONE) if made else (Effect.NONE, Effect.THROWN)
        thrown = bout.decide(act.foe, Topic.RESIST_A_THROW, *effects) is Effect.THROWN
    if thrown:
        _land_the_throw(bout, now, act)
    return thrown


def _scores(now: Turn, act: Act) -> Contest:
    rules, scene, me, foe = now.rules, now.scene, now.me, now.scene[act.foe]
    attack = now.attack(act.move)
    if attack and now.is_feint(act):
        return _for_a_feint(now, act, attack)
    if attack and attack.rule:
        return technique_contest(now, attack, attack.rule, act.foe)
    match act.move:
        case Special.THROW:
            judo = Modifier(Why.SKILL, throw_level(now))
            penalties = (*throw_penalties(now, act), *series_penalty(now, act), *_as_an_attack(now, act))
            ours = Total.of(judo, to_hit(rules, act.maneuver), *penalties)
            if not (now.plays_moves and foe.profile.fighter.dx):
                return Contest(ours, None)
            return Contest(ours, _for_a_takedown(now, foe), rulings=(rules.judo_throw.ruling.resisted_by,))
        case Special.TAKEDOWN:
            return Contest(_for_a_takedown(now, me), _for_a_takedown(now, foe))
        case Special.BREAK_FREE:
            is_left = scene.is_pinned(me.id) and not now.plays_moves
            return Contest(
                _strength(now, me), None if is_left else _strength(now, foe).plus(*_grip(now, foe))
            )
        case Special.STRANGLE:
            holds = [hold for hold in scene.holds_by(me.id, foe.id) if hold.location is Location.NECK]
            penalty = 0 if sum(hold.hands for hold in holds) > 1 else rules.grappling.one_handed_strangle
            chokes = filter(None, (rule_of_hold(rules, scene, hold) for hold in holds))
            ours = _strength(now, me).plus(
                Modifier(InPlay.ONE_HAND, penalty, rules.grappling),
                *(Modifier(Why.RULE, each.figures.strangle, each.page) for each in chokes),
            )
            return Contest(ours, _best(_strength(now, foe), ht_target(rules, foe.body)))
    procedure = regular_contest if now.plays_moves else quick_contest
    return Contest(_for_a_pin(now, me, foe), _for_a_pin(now, foe, me), procedure=procedure)


def technique_contest(now: Turn, attack: Attack, rule: MoveRule, foe: int) -> Contest:
    """A technique's contest. If its rule names no scores, the foe resists as for a takedown."""
    sides = rule.words.contest or Sides((Score.LEVEL,), (Score.ST, Score.DX, Score.GRAPPLING))
    ht_alone = sides.ht_alone_if and getattr(now.rules.readings, sides.ht_alone_if, False)

    def total(fighter: Combatant, score: Score) -> Total:
        profile, clumsy = fighter.profile, tuple(_clumsiness(now, fighter))
        match score:
            case Score.LEVEL:
                return Total.of(
                    Modifier(Why.SKILL, attack.level), *(() if attack.skill == Score.ST else clumsy)
                )
            case Score.ST:
                return _strength(now, fighter, wrestles=False)
            case Score.HT:
                return ht_target(now.rules, fighter.body)
            case Score.DX:
                return Total.of(Modifier(InPlay.DX, profile.dx), *clumsy)
            case Score.ACROBATICS:
                return Total.of(
                    Modifier(InPlay.ACROBATICS, profile.fighter.training.acrobatics or 0), *clumsy
                )
            case Score.GRAPPLING:
                return Total.of(Modifier(InPlay.GRAPPLING_SKILL, profile.grapple.level), *clumsy)

    theirs = (total(now.scene[foe], each) for each in ((Score.HT,) if ht_alone else sides.theirs))
    ruled = (now.rules.neck_snap.ruling.resisted_by,) if sides.ht_alone_if else ()
    return Contest(_best(*(total(now.me, each) for each in sides.yours)), _best(*theirs), rulings=ruled)


def twist_contest(now: Turn, attack: Attack, foe: int) -> Contest | None:
    """The contest to twist a lock, on each turn after it is applied."""
    rule = attack.rule
    is_a_lock = rule and rule.shape is Shape.HOLD and rule.words.contest
    return technique_contest(now, attack, rule, foe) if rule and is_a_lock else None


def contest_to_fool(now: Turn, attack: Attack, foe: int) -> Contest:
    """The contest that comes before an attack such as a Spinning Kick."""
    ours = Total.of(Modifier(Why.SKILL, attack.level), *_clumsiness(now, now.me))
    return Contest(ours, _best_skill(now, now.scene[foe]))


def contest_to_disarm(now: Turn, attack: Attack, foe: int) -> Contest:
    rules, me, them = now.rules, now.me, now.scene[foe]
    weapon, rule = weapon_in_hand(them) or attack, now.rules.disarm
    ours = Total.of(
        Modifier(Why.SKILL, attack.level),
        with_technique(now, rules.disarming, attack),
        Modifier(Why.RULE, rule.jitte_or_sai * attack.skill.casefold().startswith("jitte"), rule),
        _based_on(me, InPlay.ST_BASED, max(me.profile.st, me.profile.dx)),
        *_clumsiness(now, me),
    )
    held = replace(weapon, skill=Score.DX, level=them.profile.dx) if weapon.ranged else weapon
    theirs = Total.of(
        Modifier(InPlay.DX if weapon.ranged else Why.SKILL, held.level),
        Modifier(
            Why.RULE, bought(rules, them.profile.fighter, rules.retain_weapon, held), rules.retain_weapon
        ),
        Modifier(InPlay.TWO_HANDS, rule.two_handed_foe * weapon.two_handed, rule),
        _based_on(them, InPlay.ST_BASED, max(them.profile.st, them.profile.dx)),
        *_clumsiness(now, them),
    )
    return Contest(ours, theirs)


def _for_a_feint(now: Turn, act: Act, attack: Attack) -> Contest:
    rules, me, foe = now.rules, now.me, now.scene[act.foe]
    trained = Modifier(Why.RULE, bought(rules, me.profile.fighter, rules.feint, attack), rules.feint)
    ours = Total.of(
        Modifier(Why.SKILL, attack.level), *[trained] * bool(trained.amount), *_as_an_attack(now, act)
    )
    theirs = _best_skill(now, foe)
    if act.way == BEAT:
        ours = ours.plus(_based_on(me, InPlay.ST_BASED, me.profile.st))
        theirs = _best(theirs, theirs.plus(_based_on(foe, InPlay.ST_BASED, foe.profile.st)))
    elif act.way == RUSE:
        fighter = foe.profile.fighter
        ours = ours.plus(_based_on(me, InPlay.IQ_BASED, me.profile.fighter.iq or 0))
        tactics = Total.of(Modifier(InPlay.TACTICS, fighter.training.levels.get("tactics", 0)))
        theirs = _best(theirs, theirs.plus(_based_on(foe, InPlay.PER_BASED, fighter.per or 0)), tactics)
    return Contest(ours, theirs, rulings=(rules.feint.ruling.foes_roll,), procedure=feint_contest)


def _best_skill(now: Turn, fighter: Combatant) -> Total:
    best = max(fighter.profile.dx, fighter.profile.fighter.training.melee_skill or 0)
    return Total.of(Modifier(InPlay.BEST_SKILL, best), *_clumsiness(now, fighter))


def _based_on(fighter: Combatant, reason: InPlay, attribute: int) -> Modifier:
    """The modifier that bases a skill on another attribute in place of DX."""
    return Modifier(reason, attribute - fighter.profile.dx)


def _best(*totals: Total) -> Total:
    return max(totals, key=lambda total: total.value)


def _grip(now: Turn, holder: Combatant) -> Iterator[Modifier]:
    """The holder's bonuses against the fighter's try to break free."""
    rule, holds = now.rules.grappling, now.scene.holds_by(holder.id, now.me.id)
    has_both = sum(hold.hands for hold in holds) > 1
    if any(hold.pins for hold in holds):
        yield Modifier(InPlay.PINNING, rule.pin_hold if has_both else rule.one_handed_pin_hold, rule)
        yield Modifier(InPlay.STUNNED, rule.stunned_pin_hold * holder.stunned, rule)
    else:
        yield Modifier(InPlay.TWO_HANDS, rule.two_handed_hold * has_both, rule)
    for hold in holds:
        if lock := rule_of_hold(now.rules, now.scene, hold):
            yield Modifier(Why.RULE, lock.figures.escape, lock.page)
            yield Modifier(InPlay.FAILED_TRIES, lock.figures.failed_escape * hold.tries, lock.page)


def _as_an_attack(now: Turn, act: Act) -> Iterator[Modifier]:
    me = now.me
    yield evaluate_bonus(now.rules, me.edge.evaluate if me.edge.foe == act.foe else 0)
    yield attacking_from(now.rules, act.posture or me.posture)
    yield from _clumsiness(now, me)


def _strength(now: Turn, fighter: Combatant, *, wrestles: bool = True) -> Total:
    rules, profile = now.rules, fighter.profile
    tired = [halved_by_fatigue(rules, profile.st)] if is_tired(rules, now.scene, fighter) else []
    return Total.of(
        Modifier(InPlay.ST, profile.st),
        *tired,
        Modifier(InPlay.WRESTLING, profile.wrestling_st * wrestles, rules.wrestling),
    )


def _for_a_pin(now: Turn, fighter: Combatant, other: Combatant) -> Total:
    rule, larger = now.rules.size_modifier, fighter.body.anatomy.size - other.body.anatomy.size
    has_more = now.plays_moves and _hands_for_a_pin(now, fighter, other) > _hands_for_a_pin(
        now, other, fighter
    )
    return _strength(now, fighter).plus(
        Modifier(InPlay.SIZE, max(larger, 0) * rule.pin_per_level, rule),
        Modifier(InPlay.FREE_HANDS, now.rules.grappling.pin_more_free_hands * has_more, now.rules.grappling),
    )


def _hands_for_a_pin(now: Turn, fighter: Combatant, other: Combatant) -> int:
    """The hands that are free for a pin. One that already holds the other fighter counts."""
    return len(striking_hands(now.scene, fighter)) + now.scene.hands_on(fighter.id, other.id)


def _for_a_takedown(now: Turn, fighter: Combatant) -> Total:
    grapple = fighter.profile.grapple
    skill = Modifier(InPlay.GRAPPLING_SKILL if grapple.unarmed_skill else InPlay.DX, grapple.level)
    return max(
        _strength(now, fighter), Total.of(skill, *_clumsiness(now, fighter)), key=lambda total: total.value
    )


def _clumsiness(now: Turn, fighter: Combatant) -> Iterator[Modifier]:
    """The penalties to DX and DX-based skills. Shock counts only on a fighter's own turn."""
    rules = now.rules
    if fighter.id == now.me.id:
        yield Modifier(Attacking.SHOCK, -fighter.shock.size(rules), rules.shock)
    yield hampering(rules, now.scene, fighter.id)
    yield from modifiers_from(rules, fighter.conditions, "attack")


def _is_exposed(now: Turn, act: Act) -> bool:
    """Whether the rule on resisting after an All-Out or Committed Attack applies to this act."""
    return act.move in (Special.TAKEDOWN, Special.PIN) and not now.rules.grappling_after_all_out_attack.off


def _against_the_foe(now: Turn, act: Act) -> Iterator[Modifier]:
    rule, foe = now.rules.grappling_after_all_out_attack, now.scene[act.foe]
    if _is_exposed(now, act) and foe.pose.maneuver in COMMITTED_ATTACKS:
        yield Modifier(InPlay.COMMITTED, rule.after_committed_attack, rule)
    if act.move != Special.BREAK_FREE and (counter := counter_for(now, act)):
        yield opening(now.rules, counter.penalty, counter.parried).in_a_contest
