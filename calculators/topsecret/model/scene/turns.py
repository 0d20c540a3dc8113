"""One agent's turn: the technique's own procedure, and what it leaves in the scene."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from .. import choke, disarm, weapon_display
from ..checks import PASSES, Check, CheckFor, Outcome
from ..crushing_blow import CrushingBlow
from ..feint import Feint
from ..incapacitate import Hit, Incapacitate
from ..meditation import Harm, Healing, Preparation
from ..rolls import outcome_of, passes
from ..scores import Modifier, Reason, other
from ..weapon import WeaponTechnique
from ..withstand_blow import Blow, WithstandBlow
from .acts import AT_A_FOE, choke_to_escape, effects_on, is_a_squeeze
from .bout import Bout, CutShort
from .state import Condition, Kind, Scene, Status, without
from .steps import Act, Chose, Damage, Lost, News, Technique, ToAct, ToDamage

LOST_TURN = Condition(Kind.LOST_TURN, turns=1)
_OUTLAST_THE_FIGHT = (Kind.DROPPED, Kind.OWN)


def play_turn(bout: Bout) -> None:
    act: Act = bout.ask(ToAct(), Act)
    bout.report(Chose(act, is_a_squeeze(bout.scene, act)))
    bout.scene = replace(bout.scene, turn=bout.scene.turn + 1, actor=act.who)
    bout.involved = (act.who, act.at) if act.technique in AT_A_FOE else (act.who,)
    before = bout[act.who].conditions
    with suppress(CutShort):
        turn = _Turn(bout, act)
        turn.play()
        turn.come_round(before)
    if not bout.scene.is_ended:
        was, bout.scene = bout[act.who].conditions, turn_ended(bout.scene, act.who, before)
        for each in before:
            if each in was and each.turns == 1 and each.kind in (Kind.INCAPACITATED, Kind.OWN):
                bout.report(Lost(act.who, each))


def turn_ended(scene: Scene, who: int, before: Iterable[Condition]) -> Scene:
    """Ends an agent's turn, and counts down the timed conditions that they began it with."""
    me = scene[who]
    gained = without(me.conditions, before)
    kept = (
        replace(each, turns=max(each.turns - 1, 0))
        for each in without(me.conditions, gained)
        if each.turns != 1
    )
    return scene.amended(who, conditions=(*kept, *gained), turns=me.turns + 1)


class _Turn:
    def __init__(self, bout: Bout, act: Act) -> None:
        self.bout, self.act, self.rules = bout, act, bout.rules
        self.who, self.foe = act.who, act.at
        agent = bout[act.who].agent
        style = next((each for each in agent.styles if each.name == act.style), None)
        self.skill, self.level = (style.score, style.level or 0) if style else (0, 0)
        self.weapon = next((each.score for each in agent.weapons if each.name == act.weapon), None)
        self.effects = effects_on(bout.scene, act)

    def play(self) -> None:
        plays: dict[Technique, Callable[[], None]] = {
            Technique.ATTACK: self._attack,
            Technique.CHOKE_HOLD: self._choke,
            Technique.CRUSHING_BLOW: self._crushing_blow,
            Technique.DISARM: self._disarm,
            Technique.FEINT: self._feint,
            Technique.INCAPACITATE: self._incapacitate,
            Technique.MEDITATION: self._meditate,
            Technique.WEAPON: self._weapon,
            Technique.WEAPON_DISPLAY: self._display,
            Technique.WITHSTAND_BLOW: self._withstand,
            Technique.ESCAPE: self._escape,
            Technique.HEALING: self._heal,
            Technique.WAIT: lambda: None,
            Technique.END: self._end_the_fight,
        }
        plays[self.act.technique]()

    def come_round(self, before: Iterable[Condition]) -> None:
        """Rolls WIL to recover, at the end of a display and on each later turn of being overawed."""
        bout, who = self.bout, self.who
        for each in before:
            is_due = each.kind is Kind.OVERAWED or (each.kind is Kind.WATCHING and each.turns == 1)
            if not (is_due and each in bout[who].conditions):
                continue
            if passes(bout, weapon_display.recovery_check(self.rules, bout[who].agent.wil or 0)):
                bout.clear(who, each, quietly=True)
                bout.note(News.RECOVERS, who)
            elif each.kind is Kind.WATCHING:
                is_lucky = each.outcome is Outcome.LUCKY
                bout.give(who, Condition(Kind.OVERAWED, other=each.other) if is_lucky else LOST_TURN)

    def _attack(self) -> None:
        own = (
            Modifier(Reason.WEAPON_SKILL, self.weapon) if self.weapon else Modifier(Reason.STYLE, self.skill)
        )
        modifiers = (*self.effects.on_attack(self.rules), other(self.rules, self.act.modifier))
        if outcome_of(self.bout, Check(self.rules, CheckFor.ATTACK, own, *modifiers)) in PASSES:
            self._hit()

    def _hit(self) -> None:
        said: Damage = self.bout.ask(ToDamage(self.foe, self.who), Damage)
        self.bout.hurt(self.foe, self.bout.taken(self.foe, Blow(said.amount)).damage, said.harm)

    def _crushing_blow(self) -> None:
        act = self.act
        impact = CrushingBlow(
            self.rules,
            self.skill,
            wood_inches=act.wood_inches,
            brick_inches=act.brick_inches,
            modifier=act.modifier,
            effects=self.effects,
        ).play(self.bout)
        self.bout.note(News.BREAKS_IT if impact.breaks else News.IT_HOLDS, self.who)
        self.bout.hurt(self.who, impact.bruise, Harm.BRUISE)

    def _disarm(self) -> None:
        bout, effect = self.bout, disarm.Effect
        after = disarm.Disarm(
            self.rules, self.skill, weapon_skill=self.weapon, modifier=self.act.modifier, effects=self.effects
        ).play(bout)
        who = self.who if after.effect in (effect.OWN_WEAPON_LOST, effect.OFF_BALANCE) else self.foe
        if after.effect not in (effect.KEPT, effect.OFF_BALANCE):
            bout.give(who, Condition(Kind.DROPPED, amount=after.feet))
        if after.effect in (effect.DISARMED_AND_STARTLED, effect.OFF_BALANCE):
            bout.give(who, LOST_TURN)

    def _feint(self) -> None:
        check = Feint(self.rules, self.skill, 0, modifier=self.act.modifier, effects=self.effects).check
        outcome = outcome_of(self.bout, check)
        opening = Condition(Kind.FEINT, 1, outcome, self.foe, text=self.act.follow_up or "")
        self.bout.give(self.who, LOST_TURN if outcome is Outcome.BAD else opening)

    def _incapacitate(self) -> None:
        strikes = Incapacitate(
            self.rules, self.skill, self.level, modifier=self.act.modifier, effects=self.effects
        )
        struck = strikes.strike(self.bout, turn=1)
        if not isinstance(struck, Hit):
            if struck.outcome is Outcome.BAD:
                self._slow(self.who, self.rules.incapacitate.bad_initiative)
        elif turns := self.bout.taken(self.foe, Blow(0, len(struck.turns))).turns:
            self.bout.give(self.foe, Condition(Kind.INCAPACITATED, turns))

    def _meditate(self) -> None:
        outcome = Preparation(self.rules, self.skill, 0, modifier=self.act.modifier).play(self.bout).outcome
        if outcome is not Outcome.FAILURE:
            self.bout.give(self.who, Condition(Kind.MEDITATION, outcome=outcome))

    def _weapon(self) -> None:
        attacks = WeaponTechnique(
            self.rules, self.skill, self.weapon or 0, modifier=self.act.modifier, effects=self.effects
        ).play(self.bout)
        if attacks.second is None:
            self.bout.note(News.NO_SECOND_ATTACK, self.who)
        elif attacks.second is Outcome.LUCKY:
            self._slow(self.foe, self.rules.weapon.lucky_foe_initiative)
        elif attacks.second is Outcome.BAD:
            self._slow(self.who, self.rules.weapon.bad_initiative)
        for _ in filter(None, attacks.hits):
            self._hit()

    def _display(self) -> None:
        bout, effect, wil = self.bout, weapon_display.Effect, self.bout[self.foe].agent.wil or 0
        bout.foe_rolls = (CheckFor.RESISTING,)
        begun = weapon_display.WeaponDisplay(
            self.rules, self.skill, self.weapon or 0, wil, modifier=self.act.modifier, effects=self.effects
        ).begin(bout)
        if begun.effect in (effect.FUMBLED, effect.DROPPED):
            bout.give(self.who, LOST_TURN)
        if begun.effect is effect.DROPPED:
            bout.give(self.who, Condition(Kind.DROPPED, amount=begun.feet))
        if begun.foe_watched and begun.turns:
            outcome = Outcome.LUCKY if begun.effect is effect.OVERAWED else Outcome.SUCCESS
            bout.give(self.foe, Condition(Kind.WATCHING, begun.turns, outcome, self.who))
        else:
            bout.note(News.IGNORES_DISPLAY, self.foe)

    def _withstand(self) -> None:
        check = WithstandBlow(
            self.rules, self.skill, Blow(0), modifier=self.act.modifier, effects=self.effects
        ).check
        if (outcome := outcome_of(self.bout, check)) is not Outcome.FAILURE:
            self.bout.give(self.who, Condition(Kind.BRACED, 1, outcome))

    def _choke(self) -> None:
        bout, victim = self.bout, self.bout[self.foe]
        held = victim.has(Kind.CHOKED, self.who)
        bout.foe_rolls = (CheckFor.STAYING_AWAKE,)
        hold = self._hold(self.who, victim.id, held or Condition(Kind.CHOKED, other=self.who))
        hold.attacker_turn(bout, victim.con, grabs=not held, is_awake=victim.is_in)
        if held and held in bout[victim.id].conditions:
            squeezed = replace(held, amount=held.amount + 1)
            bout.change(victim.id, conditions=(*without(bout[victim.id].conditions, [held]), squeezed))

    def _escape(self) -> None:
        held = choke_to_escape(self.bout[self.who], self.act)
        assert held, "only a choked agent may escape"
        self.bout.involved = (self.who, held.other)
        self._hold(held.other, self.who, held).victim_turn(self.bout, self.bout[self.who].con)

    def _hold(self, attacker: int, victim: int, held: Condition) -> choke.Hold:
        """The Hold for this turn. It uses only the skill and effects of the agent whose turn it is."""
        bout, escapes = self.bout, self.who == victim
        is_a_grab = held not in bout[victim].conditions

        def hear(event: object) -> None:
            match event:
                case choke.VictimHurt(con):
                    if is_a_grab:
                        bout.give(victim, held)
                    self._set_con(victim, con)
                    if not con:
                        self._put_out(victim, Status.DEAD, News.DIES)
                case choke.AttackerHurt(con):
                    bout.clear(victim, held)
                    if bout[attacker].agent.con:
                        self._set_con(attacker, con)
                case choke.Victim.PASSES_OUT:
                    self._put_out(victim, Status.UNCONSCIOUS, News.PASSES_OUT)
                case choke.Victim.DISORIENTED:
                    bout.give(victim, LOST_TURN)

        # A Hold's own modifier is for the grab alone.
        effects = replace(self.effects, modifier=self.effects.modifier + self.act.modifier * (not is_a_grab))
        bout.listen = hear
        return choke.Hold(
            self.rules,
            attacker_skill=self.skill,
            attacker_con=bout[attacker].con,
            victim_skill=self.skill,
            victim_con=bout[victim].agent.con or 0,
            modifier=self.act.modifier,
            effects=effects,
            victim_effects=effects,
            withstand=lambda damage: damage if escapes else bout.taken(victim, Blow(damage)).damage,
        )

    def _heal(self) -> None:
        bout, who, harm = self.bout, self.who, self.act.harm or Harm.BRUISE
        taken = getattr(bout[who], harm)
        bout.change(who, has_healed=True)
        recovery = Healing(self.rules, self.skill, harm, damage=taken, modifier=self.act.modifier).play(bout)
        bout.change(who, **{harm: max(getattr(bout[who], harm) - recovery.healed, 0)})
        bout.note(News.HEALS, who, recovery.healed)
        if recovery.slowed:
            bout.give(who, Condition(Kind.SLOW_HEALING, amount=recovery.slowed, text=harm))

    def _end_the_fight(self) -> None:
        for me in self.bout.scene.members:
            self.bout.change(
                me.id, conditions=tuple(each for each in me.conditions if each.kind in _OUTLAST_THE_FIGHT)
            )
        self.bout.scene = replace(self.bout.scene, is_ended=True)

    def _slow(self, who: int, amount: int) -> None:
        self.bout.give(who, Condition(Kind.INITIATIVE, 1, amount=amount))

    def _set_con(self, who: int, con: int) -> None:
        self.bout.change(who, con_lost=(self.bout[who].agent.con or 0) - con)
        self.bout.note(News.AT_CON, who, con)

    def _put_out(self, who: int, status: Status, news: News) -> None:
        self.bout.change(who, status=status)
        self.bout.note(news, who)
