"""The two seats of a duel, each of which both strikes and defends."""

from contextlib import AbstractContextManager
from dataclasses import replace

from cornerman.kit import Handoff

from ..characters.attacks import other_attacks
from ..characters.snapshots import snapshot_of
from ..model.anatomy import BadAim
from ..model.attacks.attack_roll import attempt_at
from ..model.defenses.options import ToDefend, best_defenses
from ..model.duel import Offense, Tactic, having_attacked
from ..model.errors import Breach, Forbidden
from ..model.fight.scenes import FOE, YOU, turn_of, wielding
from ..model.fighters.fighter import Attack
from ..model.fighters.moves import Move
from ..model.fighters.profile import is_held_in_hand, lacking_figures
from ..model.fighters.techniques import TooManyLevels
from ..model.scene.state import Scene
from ..model.scene.steps import Act, Kind, Style
from ..views.refusals import refusing
from ..views.techniques import TOO_MANY_LEVELS
from ..views.victims import BAD_AIM
from .anywhere import take_armor, take_targeted
from .defenses import choose_defense
from .seated import Seated, scene_of


def offenses(you: Seated, foe: Seated) -> tuple[Offense, Offense]:
    seats, rules = {YOU: you, FOE: foe}, you.rules
    picked = {YOU: _pick_attack(you, foe), FOE: _pick_attack(foe, you)}
    attacks = {who: _take_attack(seats[who], picked[who]) for who in seats}
    for who, other in ((YOU, FOE), (FOE, YOU)):
        if seats[who].fighter.ranged_attacks:
            seats[who].warn("Ranged attacks are left out, since this is a melee.")
        seats[who].take_training()
        seats[who].take_body()
        take_armor(seats[who], attacks[other].damage_type)
    scene = scene_of(you, foe)
    for who, attack in attacks.items():
        scene = having_attacked(rules, wielding(scene, who, attack.name), who, attack.name)
    for who, other in ((YOU, FOE), (FOE, YOU)):
        scene = _take_defense(seats[who], scene, who, other, attacks[other])
    return _offense(you, scene, YOU, attacks[YOU]), _offense(foe, scene, FOE, attacks[FOE])


def way_to_play(you: Seated, foe: Seated) -> list[Handoff]:
    """A link to play the duel as a fight, if both are whole characters. It keeps typed values but a
    defense."""
    if not (you.sheet and foe.sheet) or lacking_figures(you.fighter) or lacking_figures(foe.fighter):
        return []
    givers, steps = you.form.layout.givers, []
    for side, seat, seated in (("Blue", "fighter", you), ("Red", "foe", foe)):
        is_changed = any(you.form.is_typed(name) for name in givers if givers[name] == seat)
        named = str(snapshot_of(seated.fighter) if is_changed else seated.sheet)
        # A packed sheet opens with a name for people to read, which could be taken for a step.
        steps.append(f"{side}: {named[max(named.rfind('~1~'), 0) :]}")
    own = ", with their own defenses" * (you.is_typed("defense") or foe.is_typed("defense"))
    return [Handoff(f"Play this fight{own}", "gurps/fight", {"steps": "; ".join(steps)})]


def _pick_attack(seated: Seated, other: Seated) -> Attack:
    """A weapon skill whose weapon is not on the sheet can be picked too, and its damage is then typed."""
    sheet, listed = seated.sheet, seated.fighter.attacks
    skills = other_attacks(seated.rules, sheet, listed, "") if sheet else ()
    lacking = [each for each in skills if not each.unarmed and each.move in (Move.SWING, Move.THRUST)]
    attack, armed = seated.pick_attack(other, lacking), list(filter(is_held_in_hand, (*listed, *lacking)))
    best = max(armed, key=lambda each: each.level, default=None)
    if best and attack.unarmed and best.level >= attack.level and not any(each.dice for each in armed):
        seated.warn(f"The sheet lists no weapon. To fight with {best.name}, pick it and type its damage.")
    return attack


def _take_attack(seated: Seated, own: Attack) -> Attack:
    attack = seated.take_attack(own)
    with _refusing(seated):
        take_targeted(seated, _targeted(seated), attack, attack)
    return attack


def _take_defense(seated: Seated, scene: Scene, who: int, attacker: int, attack: Attack) -> Scene:
    rules = seated.rules
    threat = attempt_at(turn_of(rules, scene, attacker), Act(move=attack.name, foe=who)).threat
    own = best_defenses(rules, scene, ToDefend(who, threat))
    scene = choose_defense(seated, scene, who, threat, stands=seated.form.values[seated.input("stands")])
    chosen = own if seated.is_typed("defense") else best_defenses(rules, scene, ToDefend(who, threat))
    dodges = seated.figure("dodges", any(each.kind is Kind.DODGE for each in chosen))
    profile = scene[who].profile
    return scene.amended(
        who, profile=replace(profile, fighter=replace(profile.fighter, defense_is_dodge=dodges))
    )


def _offense(seated: Seated, scene: Scene, who: int, attack: Attack) -> Offense:
    rules, names = seated.rules, ("target", "telegraphic", "deceptive")
    target, telegraphic, deceptive = (seated.form.values[seated.input(name)] for name in names)
    options = (telegraphic and rules.telegraphic_attack, deceptive and rules.deceptive_attack)
    seated.require_training(
        turn_of(rules, scene, who), **dict(zip(map(seated.input, names[1:]), options, strict=True))
    )
    with _refusing(seated):
        return Offense(rules, scene, who, attack.name, Tactic(target, Style(telegraphic, deceptive)))


def _targeted(seated: Seated) -> str:
    """The name of the Targeted Attack input, which is a list of locations here and one number in Attack."""
    return f"{seated.input('target')}ed"


def _refusing(seated: Seated) -> AbstractContextManager[None]:
    blame: dict[Breach, str] = {
        **dict.fromkeys(BadAim, seated.input("target")),
        TooManyLevels.TARGETED: _targeted(seated),
        **dict.fromkeys(Forbidden, seated.input("deceptive")),
    }
    return refusing(blame, {**BAD_AIM, **TOO_MANY_LEVELS}, whose="Foe" if seated.label == "Foe" else "")
