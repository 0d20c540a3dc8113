"""An attack as its dice are rolled, in the fight's words, and the way on to the next blow."""

from collections.abc import Iterator, Sequence
from typing import Any

from cornerman.kit import Action, Block, Note, Replay, Rolled, number, replay, signed
from cornerman.kit.wording import spelt

from ..model.attacks.aiming import Hit
from ..model.attacks.turn import Turn
from ..model.blows import DamageRoll, HitRoll
from ..model.dice_rolls import Purpose, TargetRoll, ToRoll
from ..model.fight.policy import policy
from ..model.fight.scenes import FOE, YOU, play_attack
from ..model.health import Footing
from ..model.injury.crippling import crippled_parts
from ..model.injury.critical_hits import table_for
from ..model.locations import Location
from ..model.maneuvers import Posture
from ..model.quick_contest import ContestRoll
from ..model.rolls import Outcome
from ..model.scene.events import Decided, Defended, News, Noted, Wounded
from ..model.scene.hands import is_disarmed
from ..model.scene.state import Combatant, Scene
from ..model.scene.steps import Act, Effect, Kind
from ..model.wounds import knockback
from . import wounds
from .fight.log import sentences
from .fight.names import EFFECTS, STATUSES, Names
from .fight.phrases import CALLS, PURPOSES
from .rolls import or_less
from .working import spoken

_FOES_ROLLS = {
    Purpose.DEFENSE: "Foe defends",
    Purpose.KNOCKDOWN: "Foe's knockdown roll",
    Purpose.DEATH: "Foe's death roll",
}
_FRESH = {
    "hp_now": "",
    "foe_posture": Posture.STANDING.value,
    "foe_stunned": "false",
    "foe_disarmed": "false",
    "foe_shield_unready": "false",
    "foe_crippled": "",
    "foe_off_side": "false",
    "fp_now": "",
}
_SPENT = {"evaluate": "0", "aim": "0", "feint": "0", "rolls": ""}


class Story:
    def __init__(self, now: Turn, act: Act, rolls: Sequence[int]) -> None:
        self._now, self._rules, self._is_a_strike = now, now.rules, bool(now.strike(act.move))
        self._is_unarmed = not (attack := now.attack(act.move)) or attack.unarmed
        self._target = act.target or Location.TORSO
        self._played: Replay[ToRoll[Any], Any, Scene] = replay(
            lambda play: play_attack(play, now, act), rolls, policy(now.rules)
        )
        self._events: Sequence[Any] = self._played.events
        self._rolled = [each for each in self._events if isinstance(each, Rolled)]
        self.after = self._played.outcome
        """The scene after every roll has been made."""
        self.next_roll = self._played.next_roll(_prompt)
        hurt = (each.wound for each in self._events if isinstance(each, Wounded) and each.who == FOE)
        self.wound = next(hurt, None)
        self._knocked_down = Noted(News.KNOCKED_DOWN, FOE) in self._events

    @property
    def headline(self) -> str:
        if not self.after:
            return self.next_roll.prompt if self.next_roll else ""
        news = [each for each in self._events if isinstance(each, Noted)]
        if news and not (self.wound or self._is_a_strike):
            return " ".join(map(self._told, news)).removesuffix(".")
        if not (wound := self.wound):
            rolls = (
                each.purpose.outcome(each.total) for each in self._rolled if isinstance(each.purpose, HitRoll)
            )
            hit = next(rolls, Hit.MISS)
            return "The foe stops it" if hit.threatens else f"A {spoken(hit)}"
        if not (wound.injury or wound.fatigue):
            return "It lands, but does no injury"
        effects = [wounds.maimed(wound), "down and stunned" * self._knocked_down]
        if not (foe := self.after[FOE]).is_in:
            effects = [STATUSES[foe.status].lower()]
        worst = ", ".join(filter(None, effects)) or "a major wound" * wound.major
        return f"{wounds.losses(wound)}: {worst}" if worst else wounds.losses(wound)

    def blocks(self) -> Iterator[Block]:
        yield from self._played.log(self._told)
        if not (wound := self.wound):
            return
        if self.after and self.after[FOE].is_in:
            foe = self.after[FOE].profile.fighter
            # With their DX known, the knockback has been played.
            shove = knockback(self._rules, foe.st, wound) if foe.st and not foe.dx else None
            footing = Footing.STUNNED if self._knocked_down else Footing.STEADY
            yield from wounds.what_follows(self._rules, wound, footing=footing, knocked_back=shove)
        yield wounds.hp_gauge("Foe's HP", wound)

    def warnings(self) -> Iterator[Note]:
        """Notes on whatever the site leaves to the GM."""
        rules = self._rules
        for event in self._events:
            if isinstance(event, Rolled) and (note := self._critical(event)):
                yield note
            elif isinstance(event, Decided):
                call, who = CALLS[event.asked.topic], Names(self._now.scene)[event.asked.who]
                assumed = (call.nothing if event.effect is Effect.NONE else EFFECTS[event.effect]).lower()
                yield Note(f"{call.headline.format(who=who)} See {call.pages}. Assumed here: {assumed}.")
            elif self._hurts_a_stranger(event):
                blow = event.wound.blow
                harm = f"{blow.damage} {spoken(blow.damage_type)}"
                yield Note(
                    f"Your {spoken(blow.location)} takes {harm}, less its DR. †", rules.unarmed_strikes
                )

    def actions(self) -> Iterator[Action]:
        foe = (self.after or self._now.scene)[FOE]
        if self.after and self._rolled and foe.is_in:
            me = self.after[YOU]
            shock = me.shock.size(self._rules) if me.profile.fighter.hp else 0
            if me.is_in and not (me.stunned or is_disarmed(me)):
                sets = _state_of(foe) | _SPENT | {"shock": str(shock), "posture": me.posture.value}
                yield Action(f"Next blow, at {number(foe.body.hp_now)} HP", sets)
        if _state_of(foe) != _FRESH and (self.after or not self._rolled):
            yield Action("Fresh foe", _FRESH | _SPENT)

    def _told(self, event: Any) -> str:
        is_a_bare_score = isinstance(event, Defended) and event.defend.means.kind is Kind.SCORE
        if is_a_bare_score or isinstance(event, Decided) or self._hurts_a_stranger(event):
            return ""
        names = Names(self._now.scene)
        told = (each.worded([names[YOU], names[FOE]], in_full=not each.text) for each in sentences(event))
        return " ".join(told)

    def _hurts_a_stranger(self, event: object) -> bool:
        """Whether the event wounds an attacker with no sheet, whose HP and DR are not known."""
        return isinstance(event, Wounded) and event.who == YOU and not self._now.me.profile.fighter.hp

    def _critical(self, rolled: Rolled[Any]) -> Note | None:
        rules, asked, outcome = self._rules, rolled.purpose, rolled.purpose.outcome(rolled.total)
        if outcome is Hit.CRITICAL:
            at = self.wound.blow.location if self.wound else self._target
            table = table_for(rules, self._now.scene[FOE].body.anatomy, at)
            dice = rules.critical_results.dice.table_dice
            return Note(f"This counts normal damage. For more, roll {dice} on the {table.title}.", table)
        if outcome is Hit.CRITICAL_MISS:
            table = rules.unarmed_critical_miss_table if self._is_unarmed else rules.critical_miss_table
            return Note(f"Roll on the {table.title}.", table)
        if asked.purpose is Purpose.DEFENSE and outcome is Outcome.CRITICAL_FAILURE:
            text = "A foe who dodged falls. A Parry is a critical miss. A shield must be readied again. †"
            return Note(text, rules.critical_results)
        return None


def _prompt(asked: ToRoll[Any]) -> str:
    if isinstance(asked, HitRoll):
        return f"Roll {or_less(asked.roll)}"
    if isinstance(asked, DamageRoll):
        adds = f" (we add the {signed(asked.damage.adds)})" if asked.damage.adds else ""
        return f"{'Damage' if asked.who == YOU else 'Damage to you'}: roll {asked.dice}{adds}"
    title = f"{'Foe rolls' if asked.who == FOE else 'Roll'} {PURPOSES[asked.purpose]}"
    title = _FOES_ROLLS.get(asked.purpose, title) if asked.who == FOE else title
    if isinstance(asked, ContestRoll):
        return f"{title}, against {number(asked.target.value)}"
    return f"{title}: {or_less(asked.roll)}" if isinstance(asked, TargetRoll) else title


def _state_of(foe: Combatant) -> dict[str, str]:
    """The foe's state, as inputs for the Attack calculator."""
    crippled, off_side = crippled_parts(foe)
    return {
        "hp_now": str(foe.body.hp_now) if foe.body.injury else "",
        "foe_posture": foe.posture.value,
        "foe_stunned": spelt(foe.stunned),
        "foe_disarmed": spelt(is_disarmed(foe)),
        "foe_shield_unready": spelt(foe.shield_unready),
        "foe_crippled": ", ".join(crippled),
        "foe_off_side": spelt(off_side),
        "fp_now": str(foe.fp) if foe.fp != foe.profile.fp else "",
    }
