"""Whirling a weapon, so that a foe stops to watch."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from cornerman.kit import Odds, Play, Rules, odds

from .checks import Check, CheckFor, Outcome
from .effects import NO_EFFECTS, Effects
from .rolls import Amount, Purpose, amount_of, outcome_of, passes
from .scores import Modifier, Reason, blend, other, share_of, technique


class Effect(StrEnum):
    OVERAWED = auto()
    """The foe has yet to recover from a Lucky Break, and tries again next turn."""
    FREE_ACTION = auto()
    RECOVERED = auto()
    IGNORED = auto()
    ATTACKED = auto()
    FUMBLED = auto()
    DROPPED = auto()


@dataclass(frozen=True)
class Reaction:
    effect: Effect
    turns: int = 0
    """How long the foe watched."""
    feet: int = 0
    """How far a dropped weapon flew."""

    @property
    def gives_free_action(self) -> bool:
        return self.effect in (Effect.OVERAWED, Effect.FREE_ACTION)

    @property
    def foe_watched(self) -> bool:
        return self.gives_free_action or self.effect is Effect.RECOVERED


DisplayPlay = Play[Purpose, Effect]


def recovery_check(rules: Rules, wil: int) -> Check:
    return Check(
        rules, CheckFor.RECOVERING, share_of(rules, Reason.WIL, wil, rules.weapon_display.wil_divisor)
    )


class WeaponDisplay:
    def __init__(
        self,
        rules: Rules,
        skill: int,
        weapon_skill: int,
        foe_wil: int,
        *,
        modifier: int = 0,
        effects: Effects = NO_EFFECTS,
    ) -> None:
        score = blend(rules, skill, weapon_skill, rules.weapon_display.blend_divisor)
        penalty = effects.on_technique(rules, technique(rules.weapon_display, rules.weapon_display.penalty))
        self.check = Check(rules, CheckFor.DISPLAY, *score, *penalty, other(rules, modifier))
        self.resist = Check(rules, CheckFor.RESISTING, Modifier(Reason.WIL, foe_wil))
        self.recover = recovery_check(rules, foe_wil)
        self.keep_weapon = Check(rules, CheckFor.KEEPING_WEAPON, *score, *effects.on_style(rules))
        self._turns = rules.weapon_display.dice.display_turns
        self._feet = rules.weapon_display.dice.dropped_feet

    @cached_property
    def first_reactions(self) -> Odds[Reaction]:
        return odds(self._first_reaction)

    def play(self, play: DisplayPlay) -> Reaction:
        reaction = self._first_reaction(play)
        while reaction.effect is Effect.OVERAWED:
            play.tell(Effect.OVERAWED)
            reaction = self._try_to_recover(play, reaction.turns + 1, Effect.OVERAWED)
        return reaction

    @property
    def p_watches(self) -> float:
        return self.first_reactions.chance(lambda reaction: reaction.foe_watched)

    @property
    def p_free_action(self) -> float:
        return self.first_reactions.chance(lambda reaction: reaction.gives_free_action)

    def begin(self, play: DisplayPlay) -> Reaction:
        """Rolls the display. If the foe watches, the effect returned applies should they fail to recover."""
        match outcome_of(play, self.check):
            case Outcome.LUCKY:
                return self._watch(play, Effect.OVERAWED)
            case Outcome.SUCCESS if passes(play, self.resist):
                return Reaction(Effect.IGNORED)
            case Outcome.SUCCESS:
                return self._watch(play, Effect.FREE_ACTION)
            case Outcome.FAILURE:
                return Reaction(Effect.ATTACKED)
            case Outcome.BAD:
                return self._fumble(play)

    def _first_reaction(self, play: DisplayPlay) -> Reaction:
        begun = self.begin(play)
        return self._try_to_recover(play, begun.turns, begun.effect) if begun.gives_free_action else begun

    def _watch(self, play: DisplayPlay, unless_recovered: Effect) -> Reaction:
        return Reaction(unless_recovered, amount_of(play, Amount.WATCHING_TURNS, self._turns))

    def _try_to_recover(self, play: DisplayPlay, turns: int, otherwise: Effect) -> Reaction:
        return Reaction(Effect.RECOVERED if passes(play, self.recover) else otherwise, turns)

    def _fumble(self, play: DisplayPlay) -> Reaction:
        play.tell(Effect.FUMBLED)
        if passes(play, self.keep_weapon):
            return Reaction(Effect.FUMBLED)
        return Reaction(Effect.DROPPED, feet=amount_of(play, Amount.DROPPED_FEET, self._feet))
