"""What winning or losing a move's contest does."""

from typing import assert_never

from ..attacks.attack_roll import damage
from ..attacks.turn import Turn
from ..damage import DamageType
from ..dice_rolls import Purpose
from ..health import ht_target
from ..injury.crippling import is_beyond_use
from ..injury.effects import drop_weapons, fall, leave_to_the_book, stun
from ..injury.harm import hurt, roll_damage, suffer_pain, take_blow
from ..locations import Location
from ..play import MoveRule, Need, Prize, Shape
from ..quick_contest import ContestRoll
from ..scene.bout import Bout
from ..scene.events import News
from ..scene.steps import Act, Effect, Topic
from ..wounding import Blow
from .contests import Contest, contest_for, settle


def play_contest(bout: Bout, now: Turn, act: Act, rule: MoveRule) -> bool:
    """Plays a move that has no roll to hit. Returns whether it works."""
    contest = contest_for(now, act)
    if not contest.theirs or (Prize.PINNED in rule.words.on_win and not now.plays_moves):
        return _ask_the_gm(bout, now, act, rule, contest)
    return prevails(bout, now, act, rule, settle(bout, now.me.id, act.foe, contest))


def prevails(bout: Bout, now: Turn, act: Act, rule: MoveRule, margin: int) -> bool:
    """Applies the fighter's margin of victory, which is below 0 for a loss. Returns whether they won."""
    who, foe = now.me.id, act.foe
    if margin > 0:
        if rule.shape is Shape.BY_HAND:
            leave_to_the_book(bout, foe, Topic.TECHNIQUE)
        for prize in rule.words.on_win:
            _award(bout, now, act, prize, margin)
    elif margin < 0 and rule.words.loser_falls:
        fall(bout, who)
    else:
        bout.note(News.NOTHING_GAINED, who, foe)
    if margin <= 0 and Need.HELD in rule.words.needs and now.plays_moves:
        later = bout.scene.round + bout.rules.grappling.seconds_between_pin_escapes
        for hold in bout.scene.holds_by(foe, who):
            bout.scene = bout.scene.with_holds_changed(
                [hold], tries=hold.tries + 1, next_try=later * hold.pins
            )
    return margin > 0


def roll_its_damage(bout: Bout, now: Turn, act: Act) -> int:
    dealt = damage(now, act)
    assert dealt, "the move has damage"
    return roll_damage(bout, now.me.id, dealt)


def _award(bout: Bout, now: Turn, act: Act, prize: Prize, margin: int) -> None:
    who, foe, at = now.me.id, act.foe, act.target or Location.TORSO
    match prize:
        case Prize.FALLS:
            fall(bout, foe)
        case Prize.STUNNED:
            stun(bout, foe)
        case Prize.DROPS_WEAPON:
            drop_weapons(bout, foe)
        case Prize.SWING_DAMAGE:
            hurt(bout, foe, roll_its_damage(bout, now, act), DamageType.CRUSHING, at)
        case Prize.MARGIN_DAMAGE:
            _twist(bout, who, foe, Blow(margin, DamageType.CRUSHING, at, twists=True))
        case Prize.PINNED:
            bout.note(News.PINS, who, foe)
            bout.scene = bout.scene.with_holds_changed(bout.scene.holds_by(who, foe), pins=True)
        case Prize.STRANGLED:
            if hurt(bout, foe, margin, DamageType.CRUSHING, Location.NECK).penetrating:
                holds = [each for each in bout.scene.holds_by(who, foe) if each.location is Location.NECK]
                bout.scene = bout.scene.with_holds_changed(holds, chokes=True)
        case Prize.THROWN:
            bout.scene = bout.scene.released(who, foe)
            fall(bout, foe)
            body = bout[foe].body
            can_be_stunned = not (body.is_berserk or body.anatomy.supernatural_durability)
            if can_be_stunned and not bout.check(foe, Purpose.THROWN, ht_target(bout.rules, body)):
                stun(bout, foe)
            if act.damaging:
                hurt(bout, foe, roll_its_damage(bout, now, act), DamageType.CRUSHING, at)
        case Prize.LETS_GO:
            bout.scene = bout.scene.released(foe, who)
            bout.note(News.BREAKS_FREE, who, foe)
        case _:
            assert_never(prize)


def _twist(bout: Bout, who: int, foe: int, blow: Blow) -> None:
    """A lock takes a sound limb if there is one. Once it has crippled that, it only hurts."""
    holds = [each for each in bout.scene.holds_by(who, foe) if each.location is blow.location]
    if any(each.has_crippled for each in holds) or is_beyond_use(bout[foe], blow.location):
        suffer_pain(bout, foe, blow)
    elif take_blow(bout, foe, blow).crippled:
        bout.scene = bout.scene.with_holds_changed(holds, has_crippled=True)


def _ask_the_gm(bout: Bout, now: Turn, act: Act, rule: MoveRule, contest: Contest) -> bool:
    """A pin, an escape from one and a throw, as a fight from an earlier release plays them."""
    who, foe = now.me.id, act.foe

    def is_ruled(topic: Topic, effect: Effect, is_likely: bool, about: int = foe) -> bool:
        effects = (effect, Effect.NONE) if is_likely else (Effect.NONE, effect)
        return bout.decide(about, topic, *effects) is effect

    if Prize.THROWN in rule.words.on_win:
        made = bout.roll(who, ContestRoll.against(bout.rules, Purpose.CONTEST, contest.ours, forced=False))
        return is_ruled(Topic.RESIST_A_THROW, Effect.THROWN, made.succeeded) and prevails(
            bout, now, act, rule, 1
        )
    if Prize.PINNED in rule.words.on_win:
        margin = settle(bout, who, foe, contest)
        pins = contest.outright or is_ruled(Topic.PIN, Effect.PINNED, margin > 0)
        bout.scene = bout.scene.with_holds_changed(bout.scene.holds_by(who, foe), pins=pins)
        return pins
    if is_freed := is_ruled(Topic.ESCAPE_A_PIN, Effect.FREED, False, who):
        bout.scene = bout.scene.with_holds_changed(bout.scene.holds_on(who), pins=False)
    return is_freed
