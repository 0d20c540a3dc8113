"""The scores in each contest: a Feint, a disarm, and those that a move's rule names."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cornerman.kit import Ruling

from ..anatomy import PAIR
from ..attacks.aiming import Attacking
from ..attacks.attack_roll import (
    counter_for,
    series_penalty,
    throw_level,
    throw_penalties,
)
from ..attacks.skill_roll import evaluate_bonus
from ..attacks.turn import Turn, rule_of_hold
from ..attacks.ways import weapon_in_hand, with_technique
from ..defenses.riposte import opening
from ..dice_rolls import Purpose
from ..fighters.fighter import Attack
from ..fighters.repertoire import bought
from ..health import ht_target
from ..injury.effects import afflict
from ..locations import Location
from ..maneuvers import ALL_OUT_ATTACKS, COMMITTED_ATTACKS, attacking_from, to_hit
from ..modifiers import Modifier, Total, Why
from ..play import MoveRule, Need, Prize, Score, Shape, Sides, Words, ruling_named
from ..quick_contest import ContestProcedure, ContestRoll, feint_contest, quick_contest, regular_contest
from ..scene.bout import Bout
from ..scene.conditions import Affliction, Condition, modifiers_from
from ..scene.events import News
from ..scene.fatigue import lost_st, st_now
from ..scene.hands import hampering, striking_hands
from ..scene.reasons import InPlay
from ..scene.state import Combatant, Edge
from ..scene.steps import BEAT, RUSE, Act, Kind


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
    """The contest of an act that has no roll to hit."""
    rules, foe, attack, rule = now.rules, now.scene[act.foe], now.attack(act.move), now.rule(act.move)
    if attack and now.is_feint(act):
        contest, words = _for_a_feint(now, act, attack), Words(Shape.CONTEST)
    else:
        assert rule, "a plain attack is no contest"
        contest, words = move_contest(now, act, rule), rule.words
    reckless, escapes = rules.grappling_after_all_out_attack, Need.HELD in words.needs
    is_exposed = bool(words.contest and words.contest.punishes_recklessness) and not reckless.off
    ours, theirs = (
        contest.ours.plus(Modifier(InPlay.GM, now.me.attack_modifier + act.modifier)),
        contest.theirs,
    )
    if theirs and is_exposed and foe.pose.maneuver in COMMITTED_ATTACKS:
        theirs = theirs.plus(Modifier(InPlay.COMMITTED, reckless.after_committed_attack, reckless))
    if theirs and not escapes and (counter := counter_for(now, act)):
        theirs = theirs.plus(opening(rules, counter.penalty, counter.parried).in_a_contest)
    parts = (*ours.parts, *(theirs.parts if theirs else ()))
    wrestles = not escapes and any(part.reason is InPlay.WRESTLING and part.amount for part in parts)
    rulings = (*contest.rulings, *([rules.wrestling.ruling.where_it_counts] if wrestles else ()))
    return Contest(
        ours, theirs, is_exposed and foe.pose.maneuver in ALL_OUT_ATTACKS, rulings, contest.procedure
    )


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


def settle(bout: Bout, who: int, foe: int, contest: Contest) -> int:
    """Rolls a Quick Contest, and returns the fighter's margin of victory."""
    if contest.outright or not contest.theirs:
        bout.note(News.LOSES_OUTRIGHT, foe)
        return 1
    ours = ContestRoll.against(bout.rules, Purpose.CONTEST, contest.ours, forced=False)
    theirs = ContestRoll.against(bout.rules, Purpose.RESIST, contest.theirs, rulings=contest.rulings)
    return contest.procedure(bout.roller(who), bout.roller(foe), ours, theirs)


def move_contest(now: Turn, act: Act, rule: MoveRule) -> Contest:
    """The contest that a move's rule names. If it names none, the foe resists as for a takedown."""
    rules, me, foe, attack = now.rules, now.me, now.scene[act.foe], now.attack(act.move)
    sides = rule.words.contest or Sides((Score.LEVEL,), (Score.ST, Score.DX, Score.GRAPPLING))

    def total(fighter: Combatant, other: Combatant, score: Score) -> Total:
        profile, clumsy = fighter.profile, _clumsiness(now, fighter)
        match score:
            case Score.LEVEL:
                assert attack, "only a technique has a level"
                penalties = lost_st(rules, now.scene, fighter) if attack.skill == Score.ST else clumsy
                return Total.of(Modifier(Why.SKILL, attack.level), *penalties)
            case Score.ST | Score.WRESTLING_ST:
                return _strength(now, fighter, wrestles=score is Score.WRESTLING_ST)
            case Score.HT:
                return ht_target(rules, fighter.body)
            case Score.DX:
                return Total.of(Modifier(InPlay.DX, profile.dx), *clumsy)
            case Score.ACROBATICS:
                return Total.of(
                    Modifier(InPlay.ACROBATICS, profile.fighter.training.acrobatics or 0), *clumsy
                )
            case Score.GRAPPLING:
                reason = InPlay.GRAPPLING_SKILL if profile.grapple.unarmed_skill else InPlay.DX
                return Total.of(Modifier(reason, profile.grapple.level), *clumsy)
            case Score.PINNING:
                return _strength(now, fighter).plus(*_for_a_pin(now, fighter, other))
            case Score.STRANGLING:
                return _strength(now, fighter).plus(*_for_a_strangle(now, other))
            case Score.GRIP:
                return _strength(now, fighter).plus(*_grip(now, fighter))
            case Score.THROWING:
                changes = (*throw_penalties(now, act), *series_penalty(now, act), *_as_an_attack(now, act))
                return Total.of(Modifier(Why.SKILL, throw_level(now)), to_hit(rules, act.maneuver), *changes)

    ours = _best(*(total(me, foe, each) for each in sides.yours))
    if _is_resisted_by_the_book(now, foe, rule):
        return Contest(ours, None)
    ht_alone = sides.ht_alone_if and getattr(rules.readings, sides.ht_alone_if, False)
    return Contest(
        ours,
        _best(*(total(foe, me, each) for each in ((Score.HT,) if ht_alone else sides.theirs))),
        rulings=(ruling_named(rules, sides.ruling),) if sides.ruling else (),
        procedure=regular_contest if sides.is_regular and now.plays_moves else quick_contest,
    )


def _is_resisted_by_the_book(now: Turn, foe: Combatant, rule: MoveRule) -> bool:
    """In a fight from an earlier release, or for a throw at a foe who is only a typed defense."""
    if Prize.THROWN in rule.words.on_win:
        return not (now.plays_moves and foe.profile.fighter.dx)
    return not now.plays_moves and now.scene.is_pinned(now.me.id)


def twist_contest(now: Turn, attack: Attack, foe: int) -> Contest | None:
    """The contest to twist a lock, on each turn after it is applied."""
    rule = attack.rule
    is_a_lock = rule and rule.shape is Shape.HOLD and rule.words.contest
    return move_contest(now, Act(move=attack.name, foe=foe), rule) if rule and is_a_lock else None


def contest_to_fool(now: Turn, act: Act) -> Contest:
    """The contest that comes before an attack such as a Spinning Kick."""
    attack, foe = now.attack(act.move), act.foe
    assert attack
    ours = Total.of(Modifier(Why.SKILL, attack.level), *_clumsiness(now, now.me))
    return Contest(ours, _best_skill(now, now.scene[foe]))


def contest_to_disarm(now: Turn, attack: Attack, foe: int) -> Contest:
    rules, me, them = now.rules, now.me, now.scene[foe]
    weapon, rule = weapon_in_hand(them) or attack, now.rules.disarm
    ours = Total.of(
        Modifier(Why.SKILL, attack.level),
        with_technique(now, rules.disarming, attack),
        Modifier(Why.RULE, rule.jitte_or_sai * attack.skill.casefold().startswith("jitte"), rule),
        *_clumsiness(now, me),
    )
    held = replace(weapon, skill=Score.DX, level=them.profile.dx) if weapon.ranged else weapon
    theirs = Total.of(
        Modifier(InPlay.DX if weapon.ranged else Why.SKILL, held.level),
        Modifier(
            Why.RULE, bought(rules, them.profile.fighter, rules.retain_weapon, held), rules.retain_weapon
        ),
        Modifier(InPlay.TWO_HANDS, rule.two_handed_foe * weapon.two_handed, rule),
        *_clumsiness(now, them),
    )
    return Contest(_best(ours, _by_st(now, me, ours)), _best(theirs, _by_st(now, them, theirs)))


def _for_a_feint(now: Turn, act: Act, attack: Attack) -> Contest:
    rules, me, foe = now.rules, now.me, now.scene[act.foe]
    trained = Modifier(Why.RULE, bought(rules, me.profile.fighter, rules.feint, attack), rules.feint)
    ours = Total.of(
        Modifier(Why.SKILL, attack.level), *[trained] * bool(trained.amount), *_as_an_attack(now, act)
    )
    theirs = _best_skill(now, foe)
    if act.way == BEAT:
        ours, theirs = _by_st(now, me, ours), _best(theirs, _by_st(now, foe, theirs))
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


def _by_st(now: Turn, fighter: Combatant, skill: Total) -> Total:
    """The skill based on ST, which neither shock nor being held lowers."""
    kept = (each for each in skill.parts if each.reason not in (Attacking.SHOCK, InPlay.GRAPPLED))
    return Total.of(*kept, _based_on(fighter, InPlay.ST_BASED, st_now(now.rules, now.scene, fighter)))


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
    return Total.of(
        Modifier(InPlay.ST, profile.st),
        *lost_st(rules, now.scene, fighter),
        Modifier(InPlay.WRESTLING, profile.wrestling_st * wrestles, rules.wrestling),
    )


def _for_a_pin(now: Turn, fighter: Combatant, other: Combatant) -> Iterator[Modifier]:
    size, rule = now.rules.size_modifier, now.rules.grappling
    larger = max(fighter.body.anatomy.size - other.body.anatomy.size, 0)
    yield Modifier(InPlay.SIZE, larger * size.pin_per_level, size)
    if now.plays_moves and _hands_for_a_pin(now, fighter, other) > _hands_for_a_pin(now, other, fighter):
        yield Modifier(InPlay.FREE_HANDS, rule.pin_more_free_hands, rule)


def _hands_for_a_pin(now: Turn, fighter: Combatant, other: Combatant) -> int:
    """The hands that are free for a pin. One that already holds the other fighter counts."""
    return len(striking_hands(now.scene, fighter)) + now.scene.hands_on(fighter.id, other.id)


def _for_a_strangle(now: Turn, victim: Combatant) -> Iterator[Modifier]:
    rule = now.rules.grappling
    holds = [each for each in now.scene.holds_by(now.me.id, victim.id) if each.location is Location.NECK]
    yield Modifier(
        InPlay.ONE_HAND, rule.one_handed_strangle * (sum(each.hands for each in holds) < PAIR), rule
    )
    for choke in filter(None, (rule_of_hold(now.rules, now.scene, each) for each in holds)):
        yield Modifier(Why.RULE, choke.figures.strangle, choke.page)


def _clumsiness(now: Turn, fighter: Combatant) -> Iterator[Modifier]:
    """The penalties to DX and DX-based skills. Shock counts only on a fighter's own turn."""
    rules = now.rules
    if fighter.id == now.me.id:
        yield Modifier(Attacking.SHOCK, -fighter.shock.size(rules), rules.shock)
    yield hampering(rules, now.scene, fighter.id)
    yield from modifiers_from(rules, fighter.conditions, "attack")
