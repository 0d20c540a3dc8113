"""The words for a defense's modifiers, and for what rules one out."""

from cornerman.kit import Note, Sum

from ..model.attacks.combination_play import AgainstCombination
from ..model.defenses.barred import Bar, Barred
from ..model.defenses.riposte import Riposting
from ..model.defenses.scores import Defending
from ..model.maneuvers import Maneuver, Stance
from ..model.modifiers import Total
from .combat_fields import MANEUVERS
from .working import Labels, as_sum

LABELS: Labels = {
    AgainstCombination.SEEN_BEFORE: "Has seen it before",
    AgainstCombination.RHYTHM_BROKEN: "An attack failed",
    Riposting.IN_FULL: "Riposte",
    Riposting.IN_PART: "Riposte, in part",
    Stance.POSTURE: "{}",
    Defending.SCORE: "{}",
    Defending.REELING: "Reeling",
    Defending.STUNNED: "Stunned",
    Defending.GRAPPLED: "Grappled",
    Defending.RETREAT: "Retreat",
    Defending.FOOTWORK: "{} instead",
    Defending.EXTRA_PARRY: "Parry number {} this turn",
    Defending.EXTRA_BLOCK: "Block number {} this turn",
    Defending.BARE_HANDS: "Bare hands against a weapon",
    Defending.BOXING_A_KICK: "Boxing against a kick",
    Defending.FROM_THE_SIDE: "From the side",
    Defending.OWN_RIPOSTE: "To Riposte",
    Defending.TRAINED_LIMB: "Against Judo or Karate",
    Defending.NO_SHIELD: "Shield out of use",
    Defending.FLAIL: "Against a flail",
    Defending.OFF_HAND: "Off hand",
    Defending.FEVERISH: "Feverish Defense",
    Defending.DROP: "Dodge and Drop",
    Defending.THROWN: "Against a thrown weapon",
    Defending.DUAL_WEAPONS: "Dual-Weapon Attack",
}
_BARS = {
    Bar.ALL_OUT_ATTACK: "after an All-Out Attack",
    Bar.FROM_BEHIND: "against an attack from behind",
    Bar.MOVE_AND_ATTACK: "after a Move and Attack",
    Bar.COMMITTED_ATTACK: "after that Committed Attack",
    Bar.UNBALANCED: "with an unbalanced weapon that has attacked",
    Bar.FLAIL: "with a fencing weapon against a flail",
    Bar.KNIFE: "with a knife against a flail",
    Bar.TOO_HEAVY: "against a blow that weighs more than Basic Lift allows",
    Bar.HOLDING: "with an arm that is holding on",
    Bar.BLOCK_SPENT: "again this turn",
    Bar.RIPOSTE_TOO_DEEP: "with so large a Riposte",
    Bar.STUNNED: "while stunned",
    Bar.GRAPPLED: "while grappled",
    Bar.POSTURE: "while kneeling or sitting",
    Bar.MISSILE: "against that kind of missile",
    Bar.LAST_MOVE: "after that kick",
    Bar.LEG_SPENT: "with a leg again this turn",
    Bar.TOO_STRONG: "against a foe whose ST is over your Basic Lift",
    Bar.TURNED_OFF: "under these house rules",
}


def why_barred(what: str, barred: Barred) -> Note:
    """A note on why something is barred. `what` names it, such as "Parry" or "retreat"."""
    return Note(f"No {what} {_BARS[barred.bar]}.", barred.rule)


def combat_sum(title: str, total: Total, labels: Labels = LABELS) -> Sum:
    """As `as_sum`, with a maneuver under its full name."""
    named = (each.detail for each in total.parts if isinstance(each.detail, Maneuver))
    return as_sum(title, total, {**labels, Stance.MANEUVER: MANEUVERS[next(named, Maneuver.ATTACK)]})
