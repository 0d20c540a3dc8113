"""One seat of a calculator, as the model's Fighter."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cornerman.kit import Form, Refusal, Rule, Rules, Sheet, number, remembered

from ..characters.fighter import fighter_of
from ..characters.warnings import no_fighting_skill
from ..model.anatomy import BadAim, check_aim, struck_on_a_near_miss
from ..model.attacks.aiming import BadAttack
from ..model.attacks.attack_roll import attempt_at, throw_level
from ..model.attacks.means import means_of, struck_with
from ..model.attacks.threat import Threat
from ..model.attacks.turn import Turn
from ..model.damage import DamageType
from ..model.dice_rolls import NOBODY
from ..model.errors import Breach, Forbidden
from ..model.fight.policy import obvious_act
from ..model.fight.scenes import YOU, armed_for_melee, face_off, turn_of, wielding
from ..model.fighters.armor import Armor, bare_dr, with_what_they_cover
from ..model.fighters.fighter import (
    Attack,
    CombatSkills,
    Fighter,
    Missile,
    PainThreshold,
    Ranged,
    UnarmedSkill,
)
from ..model.fighters.moves import Move
from ..model.fighters.techniques import TooManyLevels, targeted_levels, with_attack
from ..model.fighters.training import has_full_options
from ..model.locations import Location
from ..model.play import MoveRule, Shape, hold_moves
from ..model.scene.state import Hold, Scene
from ..model.scene.steps import Act
from ..views.blows import MESSAGES
from ..views.fight.names import move_name
from ..views.refusals import refusing
from ..views.techniques import TOO_MANY_LEVELS

T = TypeVar("T")
TYPED_ATTACK = Attack(name="Attack", level=0, move=Move.SWING)
TYPED_SHOT = Attack(name="Shot", level=0, ranged=Ranged(kind=Missile.BULLET))
_BLAME: dict[Breach, str] = {
    **dict.fromkeys(Forbidden, "deceptive"),
    **dict.fromkeys(BadAim, "target"),
    BadAttack.MANEUVER_IS_OFF: "maneuver",
}
_fighter_of = remembered(fighter_of)
_MASTERY = 99
"""A melee skill that is above any DX."""


class Seated:
    """Each `take_` method lays some of the inputs over `fighter`, and leaves the rest of them whole.

    It names inputs as Attack does. `prefix` and `renamed` give this seat's own names for them, and one that
    the seat does not give is skipped.
    """

    def __init__(self, rules: Rules, form: Form, seat: str, prefix: str = "", **renamed: str) -> None:
        self.rules = rules
        self.form = form
        self.sheet: Sheet | None = form.values[seat]
        self.label = form.layout.seats[seat].label
        nobody = Fighter(name=self.label, training=CombatSkills(melee_skill=_MASTERY))
        self.fighter = _fighter_of(rules, self.sheet) if self.sheet else nobody
        self._seat, self._prefix, self._renamed = seat, prefix, renamed

    def input(self, name: str) -> str:
        return self._renamed.get(name, self._prefix + name)

    def gives(self, name: str) -> bool:
        return self.form.layout.givers.get(self.input(name)) == self._seat

    def is_typed(self, name: str) -> bool:
        """Whether an input was typed. With no character seated, a default counts as typed."""
        return self.gives(name) and (not self.sheet or self.form.is_typed(self.input(name)))

    def figure(self, name: str, own: T | None) -> T:
        """What was typed, or else the sheet's `own` figure, which the page then shows."""
        found: Any = self.form.figure(self.input(name), own) if self.gives(name) else own
        return found  # type: ignore[no-any-return]

    def change(self, **fields: Any) -> None:
        self.fighter = replace(self.fighter, **fields)

    def warn(self, text: str) -> None:
        self.form.warn(f"{self.label}: {text}")

    def warn_if_unskilled(self) -> None:
        if self.sheet and (warning := no_fighting_skill(self.sheet)):
            self.warn(warning)

    def pick_attack(
        self,
        foe: "Seated",
        others: Sequence[Attack] = (),
        *,
        techniques: Callable[[MoveRule], bool] = lambda _: False,
        needs_damage: bool = True,
    ) -> Attack:
        """Reads the menu `attack`. It lists the fight's default attack first and `others` last.

        Between them come the techniques and moves in a hold that `techniques` allows."""
        if not self.sheet:
            return TYPED_ATTACK
        self.warn_if_unskilled()
        now = turn_of(self.rules, scene_of(self, foe))
        usual = obvious_act(now).move
        strikes = sorted(now.me.profile.strikes.values(), key=lambda each: each.name != usual)
        if not needs_damage:
            # A fight passes over a weapon whose damage is not known, however good its skill.
            level = strikes[0].level if strikes else 0
            strikes.sort(key=lambda each: -each.level if each.level > level and not each.dice else 0)
        offered = [
            *(
                each
                for each in strikes
                if each.name in turn_of(self.rules, wielding(now.scene, YOU, each.name)).moves
            ),
            *(each for each in _other_moves(now) if each.rule and techniques(each.rule)),
            *others,
        ]
        chosen = self.form.pick(
            self.input("attack"), offered, lambda each: (move_name(each.name), each.level)
        )
        return chosen or TYPED_ATTACK

    def pick_shot(self) -> Attack:
        """Reads the menu `attack`, which lists the fighter's ranged attacks."""
        shots = self.fighter.ranged_attacks
        if self.sheet and not shots:
            raise Refusal(
                "range", f"{self.fighter.name} has no ranged attack. Clear the range, or the attacker."
            )
        return (self.sheet and self.form.pick(self.input("attack"), shots)) or TYPED_SHOT

    def take_attack(self, own: Attack, target: Location | None = Location.TORSO) -> Attack:
        """Reads skill, damage, type, divisor, means, master and targeted. The attack's name can then be a
        move."""
        if own.rule and not own.is_a_strike:
            return own
        attack = replace(
            struck_with(own, self.figure("means", means_of(own))),
            level=self.figure("skill", own.level or None) or own.level,
            dice=self.figure("damage", own.dice),
            damage_type=self.figure("type", own.damage_type),
            master=self.figure("master", own.master),
            divisor=self.figure("divisor", own.divisor),
        )
        bought = targeted_levels(self.rules, self.fighter, own) if own in self.fighter.attacks else {}
        levels = self.figure("targeted", bought.get(target, 0) if target else 0)
        if attack != own or own not in self.fighter.attacks or self.is_typed("targeted"):
            bought |= {target or Location.TORSO: levels}
            with refusing({TooManyLevels.TARGETED: self.input("targeted")}, TOO_MANY_LEVELS):
                self.arm(attack, bought)
        return attack

    def arm(self, attack: Attack, targeted: Mapping[Location, int]) -> None:
        self.fighter = with_attack(self.rules, self.fighter, attack, targeted)

    def take_training(self) -> None:
        """Reads the input `untrained`."""
        dx, skills = self.fighter.dx, self.fighter.training
        trained = not dx or has_full_options(self.rules, dx, skills.melee_skill, skills.art_skill)
        own = not (trained or self.rules.untrained_fighters.off)
        if (untrained := self.figure("untrained", own)) != own or not dx:
            self.change(training=replace(skills, melee_skill=0 if untrained else _MASTERY, art_skill=None))

    def require_training(self, now: Turn, **options: Rule | int | None) -> None:
        """Refuses the first of these inputs whose option is barred to an untrained fighter."""
        for name, rule in options.items():
            if isinstance(rule, Rule) and not (rule.off or now.may_use(rule)):
                message = (
                    f"{self.fighter.name} has no melee skill at DX or better, so cannot use {rule.title}."
                )
                raise Refusal(name, message, self.rules.untrained_fighters)

    def take_body(self) -> None:
        """Reads hp, ht, st, male, fitness, hard_to_kill, hard_to_subdue and the two pain thresholds."""
        fighter, traits = self.fighter, self.fighter.traits
        pain = traits.pain_threshold
        high = self.figure("high_pain_threshold", pain and pain is PainThreshold.HIGH)
        low = self.figure("low_pain_threshold", pain and pain is PainThreshold.LOW)
        if high and low:
            message = f"The {self.label.lower()}'s pain threshold cannot be both High and Low. Clear one."
            raise Refusal(self.input("low_pain_threshold"), message, self.rules.pain_threshold)
        pain = PainThreshold.HIGH if high else PainThreshold.LOW if low else PainThreshold.NORMAL
        self.change(
            **self._figures(fighter, "hp", "ht", "st", "male"),
            traits=replace(
                traits,
                pain_threshold=pain,
                **self._figures(traits, "fitness", "hard_to_kill", "hard_to_subdue"),
            ),
        )

    def take_armor(self, target: Location | None, damage_type: DamageType | None) -> None:
        """Reads dr, at the target, then torso_dr and other_dr. With no sheet, dr serves everywhere else."""
        rules, fighter, place = self.rules, self.fighter, target or Location.TORSO
        dr = self.figure("dr", fighter.dr(rules, place, damage_type))
        elsewhere = dict[Location, int](self.figure("other_dr", ()))
        torso = self.figure("torso_dr", fighter.dr(rules, Location.TORSO, damage_type))
        strays = target and struck_on_a_near_miss(target) is Location.TORSO
        if strays and torso is not None and self.is_typed("torso_dr"):
            elsewhere[Location.TORSO] = torso
        typed = {} if self.sheet else dict.fromkeys(Location, dr or 0)
        typed |= with_what_they_cover(elsewhere.items())
        if self.is_typed("dr") and (target or place not in elsewhere):
            typed[place] = dr
        armor = {
            at: replace(
                fighter.armor.get(at, Armor(0)), dr=n + bare_dr(rules, at, fighter.anatomy), against={}
            )
            for at, n in typed.items()
        }
        self.change(armor={**fighter.armor, **armor})

    def wounded(self, scene: Scene, who: int, hp_now: int | None, fp_now: int | None = None) -> Scene:
        scene, body = scene if fp_now is None else scene.amended(who, fp=fp_now), scene[who].body
        if hp_now is not None and hp_now > body.hp:
            above = f"HP now, {number(hp_now)}, cannot be above their full HP of {body.hp}"
            raise Refusal(self.input("hp_now"), f"The {self.label.lower()}'s {above}.")
        return scene if hp_now is None else scene.amended(who, body=replace(body, injury=body.hp - hp_now))

    def _figures(self, record: object, *names: str) -> dict[str, Any]:
        return {name: self.figure(name, getattr(record, name)) for name in names}


def _other_moves(now: Turn) -> list[Attack]:
    """The techniques that strike, best first, and then all else that one foe can be made to roll against."""
    known = (each for each in now.techniques.values() if each.rule and each.rule.shape is not Shape.BY_HAND)
    profile, judo = now.me.profile, now.me.profile.unarmed(UnarmedSkill.JUDO)
    levels = {Shape.GRAPPLE: profile.grapple.level, Shape.CONTEST: 0}
    levels |= {Shape.THROW: throw_level(now)} if judo else {}
    can_hold = profile.fighter.dx and profile.fighter.anatomy.has_arms
    holds = (
        Attack(name=name, level=levels[rule.shape], unarmed=True, rule=rule)
        for name, rule in hold_moves(now.rules).items()
        if can_hold and rule.shape in levels and not rule.page.off
    )
    return sorted((*known, *holds), key=lambda each: (not each.is_a_strike, -each.level))


def scene_of(fighter: Seated, *foes: Seated) -> Scene:
    """A scene with the fighter as YOU and the foe as FOE, on the fighter's turn."""
    scene = face_off(fighter.rules, fighter.fighter, *(each.fighter for each in foes))
    return armed_for_melee(fighter.rules, scene, YOU)


def threat_of(now: Turn, act: Act) -> Threat:
    """The act's Threat. An illegal attack is refused, on the input `target`, `deceptive` or `maneuver`."""
    with refusing(_BLAME, MESSAGES):
        threat = attempt_at(now, act).threat
        rule = threat.attack and threat.attack.rule
        if act.target and threat.attack and threat.attack.damage_type and not (rule and rule.words.targets):
            check_aim(now.rules, act.target, threat.attack.damage_type)
    return threat


def grappled(scene: Scene, who: int) -> Scene:
    """The scene with this fighter held by the torso, by somebody who is not in it."""
    return replace(scene, holds=(*scene.holds, Hold(NOBODY, who, Location.TORSO, hands=1)))
