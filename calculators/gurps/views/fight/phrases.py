"""The fixed wording of a fight. In each, `{who}` and `{other}` are fighters."""

from typing import NamedTuple

from ...model.dice_rolls import Purpose
from ...model.rolls import Outcome
from ...model.scene.events import News
from ...model.scene.steps import Decide, Topic
from ..wounds import KNOCKED_DOWN

PURPOSES = {
    Purpose.TURN_ORDER: "to break a tie in the order",
    Purpose.FRIGHT: "for a Fright Check",
    Purpose.COIN_TOSS: "for the Coin Toss",
    Purpose.CONSCIOUSNESS: "to stay conscious",
    Purpose.ATTACK: "to hit",
    Purpose.DEFENSE: "to defend",
    Purpose.PARRY_STRIKE: "to wound the parried limb",
    Purpose.CONTEST: "in the contest",
    Purpose.RESIST: "to resist",
    Purpose.CRITICAL_TABLE: "on the critical table",
    Purpose.LOCATION: "for the location",
    Purpose.DAMAGE: "for damage",
    Purpose.INJURY: "for injury",
    Purpose.KNOCKDOWN: "against knockdown",
    Purpose.KNOCKBACK: "to stay standing",
    Purpose.DEATH: "to stay alive",
    Purpose.THROWN: "against stun",
    Purpose.STUN: "to recover from stun",
    Purpose.SELF_CONTROL: "to keep from going berserk",
    Purpose.CATCH_FIRE: "against catching fire",
    Purpose.EXHAUSTION: "to act with no FP",
    Purpose.FAST_DRAW: "for Fast-Draw",
    Purpose.KEEP_HOLD: "to keep hold of the weapon",
    Purpose.BREAKAGE: "to see if the weapon breaks",
    Purpose.BALANCE: "to stay up",
    Purpose.DISTANCE: "for the distance",
    Purpose.FLINCH: "not to flinch",
    Purpose.KEEP_AIM: "to keep their aim",
    Purpose.ACROBATICS: "for Acrobatics",
    Purpose.SHIELDING: "to dodge into the way",
    Purpose.MENTAL_STUN: "to come to their senses",
    Purpose.FRIGHT_TABLE: "on the Fright Check Table",
    Purpose.SECONDS: "for the seconds that it lasts",
    Purpose.INITIATIVE: "for initiative",
    Purpose.STAT_BLOCK: "for it",
}
ROLLS = {
    Purpose.ATTACK: "to hit",
    Purpose.DEFENSE: "defense",
    Purpose.DAMAGE: "damage",
    Purpose.CONTEST: "contest",
    Purpose.RESIST: "to resist",
    **dict.fromkeys(
        (Purpose.CONSCIOUSNESS, Purpose.KNOCKDOWN, Purpose.DEATH, Purpose.THROWN, Purpose.STUN), "HT"
    ),
}
"""Names of rolls, short enough to follow "Roll" on a button. Any other roll is named by its dice."""
OUTCOMES = {
    Outcome.CRITICAL_SUCCESS: "a critical success",
    Outcome.SUCCESS: "a success",
    Outcome.FAILURE: "a failure",
    Outcome.CRITICAL_FAILURE: "a critical failure",
}
HIT_OR_MISS = dict(zip(Outcome, ("a critical hit", "a hit", "a miss", "a critical miss"), strict=True))
CUT_SHORT = "Today's rules cannot finish the turn in which this fight was saved, so it ended where it stood."
NEWS = {
    News.CUT_SHORT: CUT_SHORT,
    News.CONDITION_ENDS: "{detail} ends for {who}.",
    News.CANNOT_ROLL: "{who} cannot roll at {detail}, and fails.",
    News.NORMAL_DAMAGE: "The damage is normal.",
    News.HELPLESS: "{who} cannot defend.",
    News.HOLDS: "{who} holds {other} by the {detail}.",
    News.BREAKS_FREE: "{who} breaks free of {other}.",
    News.FALLS: "{who} falls.",
    News.KNOCKED_DOWN: f"{{who}} is knocked down: {KNOCKED_DOWN}.",
    News.KNOCKED_BACK: "Knockback moves {who} {detail} yd.",
    News.STUNNED: "{who} is stunned.",
    News.RECOVERS: "{who} is no longer stunned.",
    News.UNCONSCIOUS: "{who} is unconscious.",
    News.COLLAPSED: "{who} lives, but collapses.",
    News.MORTALLY_WOUNDED: "{who} is mortally wounded, and out of the fight (B423).",
    News.DEAD: "{who} is dead.",
    News.SHIELD_UNREADY: "{who} must ready the shield before it blocks again.",
    News.RIPOSTE_SET: "{who} has set up a Riposte on {other}, at −{detail}.",
    News.FEINT_WORKS: "The Feint works: {other} will defend at −{detail}.",
    News.NOTHING_GAINED: "{who} gains nothing.",
    News.LOSES_OUTRIGHT: "After an All-Out Attack, {who} loses the contest with no roll.",
    News.HURTS_SELF: "The blow meets something hard, and hurts {who} too.",
    News.CHOKES: "{who} is choking, and is down to {detail} FP.",
    News.SPENT: "{who} is out of FP (B426), with {detail} HP.",
    News.SLIPS: "{who} slips, loses the hold and takes the blow in the face.",
    News.HEAVY_BODY: "If {who} parries, {other} counts as a weapon of weight {detail} (B376).",
    News.SERIES_BROKEN: "The Combination ends there.",
    News.LASHES_OUT: "{who} must lash out.",
    News.COVERS_UP: "{who} must cover up.",
    News.NO_KNOCKOUT: "{who} has Supernatural Durability, and stays awake.",
    News.NOTHING_TO_DROP: "{who} used no weapon, so nothing comes of it.",
    News.TIRES: "{who} is down to {detail} FP.",
    News.OUT_FOR_NOW: "{who} is out of the fight, but is Unkillable, and will return.",
    News.BLOWS_UP: "{who} blows up (B137).",
    News.HEALS: "{who} regenerates {detail} HP.",
    News.GOES_BERSERK: "{who} goes berserk, and must make All-Out Attacks until the GM ends it.",
    News.CORRODED: "{who} loses {detail} DR there.",
    News.DROPS: "{who} drops the {detail}.",
    News.BREAKS: "{who}'s {detail} breaks.",
    News.UNREADY: "{who}'s {detail} is unready.",
    News.FLIES: "{who}'s weapon flies {detail} yd.",
    News.DRAWS_FAST: "The draw takes no time, and {who} still has a turn.",
    News.REACHES: "{who} reaches the {detail}, and must still ready it.",
    News.DEAFENED: "{who} is deafened.",
    News.SCARRED: "{who} is scarred.",
    News.CANNOT_FLY: "{who} can no longer fly.",
    News.LOCKS: "{who}'s {detail} is on {other}.",
    News.PINS: "{who} pins {other}.",
    News.PAIN_ONLY: "The limb is crippled already, so {who} loses no HP: shock {detail}.",
    News.HALF_DAMAGE: "At this range the damage is halved.",
    News.HITS: "Shots that hit {other}: {detail}.",
    News.RELOADS: "{who} is reloading. Turns to go: {detail}.",
    News.LOADED: "{who} has reloaded. Shots: {detail}.",
    News.THROWS: "{who} no longer has the {detail}.",
    News.LOSES_AIM: "{who} loses their aim.",
    News.TAKES_THE_BLOW: "{who} takes the blow for {other}.",
    News.SHIELDS_NOBODY: "{who} cannot get in front of {other}.",
    News.FOOLED: "{other} is fooled, and will defend at −{detail}.",
    News.FORESEEN: "{other} sees it coming, and will defend at +{detail}.",
    News.STANDS: "{who} is up in a step, and still has a turn.",
    News.SITS: "{who} gets only as far as sitting.",
    News.FROZEN: "{who} cannot roll to recover for {detail} s.",
    News.STRAINS: "The effort hurts {who}'s {detail}.",
    News.HITS_THE_WEAPON: "{who} does {detail} damage to {other}'s weapon, which is for the GM to apply.",
    News.WORSE_ROLL: "{who} did not have the better roll, and defends at a penalty.",
    News.NO_SURPRISE: "The initiative stuns nobody.",
    News.INITIATIVE: "With its modifiers, {who}'s side has {detail}.",
}


class Call(NamedTuple):
    headline: str
    text: str
    """What the table needs to know. It follows the table's roll, if there is one."""
    pages: str = ""
    nothing: str = "No effect"


TABLE_ROWS = {
    "normal": "The damage is normal.",
    "triple": "Triple damage.",
    "double": "Double damage.",
    "maximum": "The most damage that the dice can do.",
    "maximum_no_dr": "The most damage that the dice can do, and DR is no help.",
    "half_dr": "Only half of DR counts.",
    "half_dr_major_wound": "Only half of DR counts, and any injury is a major wound.",
    "major_wound": "Any injury is a major wound.",
    "double_shock": "Double shock, and a limb goes numb.",
    "drops_everything": "The victim drops everything.",
    "drops_weapon": "The victim drops a weapon.",
    "eye": "It goes for the eye, if it can.",
    "do_nothing": "The victim loses their next turn.",
    "deafens_or_scars": "It deafens or scars, if it gets past DR.",
    "breaks": "The weapon breaks, unless it is a sturdy one.",
    "hits_self": "They hit themselves.",
    "hits_self_lightly": "They hit themselves, for half damage.",
    "off_balance": "They lose their balance.",
    "unready": "The weapon turns in their hand.",
    "drops": "The weapon slips.",
    "flies": "The weapon leaves their hand.",
    "strains_arm": "They strain the arm.",
    "falls": "They lose their footing.",
    "knocked_out": "They knock themselves out.",
    "strains_limb": "They strain themselves.",
    "hits_something_hard": "They hit something hard.",
    "hits_something_lightly": "They graze something hard.",
    "stumbles_past": "They stumble.",
    "trips": "They trip.",
    "drops_guard": "They drop their guard.",
    "tears_muscle": "They tear a muscle.",
}
_READ_IT = "Read what that does in the book, and choose the nearest. Tap a fighter to change anything else."
_READ_THE_HIT = (
    "Choose the nearest to what the book says. If it changes the damage, set that under Modifiers."
)
_CRIPPLED = "It says what a crippled limb can still do."
CALLS = {
    Topic.LEADERSHIP: Call(
        "{who} faces a Fright Check",
        "They have neither a combat skill nor Combat Reflexes. Has their leader made a Leadership roll?",
        nothing="No leader",
    ),
    Topic.FIGHT_OR_NOT: Call("Does {who} fight?", "If so, one die says whether they attack or defend."),
    Topic.FRIGHT_TABLE: Call(
        "{who} is frightened", "Use the Fright Check Table, or rule that they flee.", "B360", "Fights on"
    ),
    Topic.CRITICAL_HIT: Call(
        "Critical hit on {who}", _READ_THE_HIT, "Critical Hit Table, B556", "No other effect"
    ),
    Topic.CRITICAL_HEAD_BLOW: Call(
        "Critical hit on {who}", _READ_THE_HIT, "Critical Head Blow Table, B556", "No other effect"
    ),
    Topic.CRITICAL_MISS: Call("{who} fumbles", _READ_IT, "Critical Miss Table, B556"),
    Topic.UNARMED_CRITICAL_MISS: Call("{who} fumbles", _READ_IT, "Unarmed Critical Miss Table, B556–557"),
    Topic.CRITICAL_DEFENSE: Call("What befalls {who}?", f"The defense was critical. {_READ_IT}", "B381"),
    Topic.MISSED_KICK: Call("Does {who} fall?", "A kick that misses can end in a fall.", "B231", "Stays up"),
    Topic.PIN: Call("Is {who} pinned?", "We could not confirm the kind of contest.", "B370", "Is not pinned"),
    Topic.ESCAPE_A_PIN: Call(
        "Does {who} escape?", "The book has the rule for this.", "B370–371", "Stays pinned"
    ),
    Topic.RESIST_A_THROW: Call(
        "Is {who} thrown?", "The book says what they roll in this Quick Contest.", "MA75", "Resists"
    ),
    Topic.WHICH_LIMB: Call(
        "Where does {who} hit themselves?", "The table says an arm or a leg, and the GM picks."
    ),
    Topic.PICKING_UP: Call(
        "Does {who} have the weapon?", "The GM says how long it takes.", nothing="Not yet"
    ),
    Topic.EXHAUSTED: Call(
        "Does {who} collapse?", "With no FP, they must roll Will, which is not known here.", "B426", "Goes on"
    ),
    Topic.TWIST: Call(
        "Does {who} twist the lock?", "It takes no time, and is a Quick Contest.", nothing="Only holds it"
    ),
    Topic.TECHNIQUE: Call(
        "What does it do to {who}?",
        "Choose the nearest. Tap a fighter to deal injury.",
        "its own page",
        "Something else",
    ),
    Topic.WAIT: Call(
        "Does this set off {who}'s Wait?",
        "It must be what they named. A stop thrust goes first only with the longer reach.",
        nothing="Goes on waiting",
    ),
    Topic.PARRYING_LIMB: Call(
        "Where does {who}'s blow land?",
        "The parry has failed, and left its limb open.",
        nothing="Hits where it was aimed",
    ),
    Topic.LEADER: Call(
        "Does {who} lead their side?", "A side with no leader is slower to act.", nothing="No leader"
    ),
    Topic.CRIPPLED_ARM: Call("Does {who} drop the weapon?", _CRIPPLED, "B421", "Keeps the weapon"),
    Topic.CRIPPLED_LEG: Call("Does {who} fall?", _CRIPPLED, "B421", "Stays up"),
}


def is_read_from_the_book(choice: object) -> bool:
    """Whether the choice is the GM's decision on something that the site leaves to the book."""
    return isinstance(choice, Decide) and bool(CALLS[choice.on].pages)


AMENDED = {
    "hp": "HP",
    "fp": "FP",
    "shock": "Shock",
    "status": "Status",
    "posture": "Posture",
    "side": "Side",
    "attack_modifier": "On every attack",
    "defense_modifier": "On every defense",
    "stunned": "Stunned",
    "pinned": "Pinned",
    "disarmed": "Weapon dropped",
    "shield_unready": "Shield unready",
    "shaky": "Tosses a coin",
    "male": "Male",
    "crippled": "Crippled",
    "berserk": "Berserk",
    "grips": "Weapons",
    "cured": "Conditions ended",
    "clean_slate": "Forget their last turn",
}
"""What the log calls each of the GM's changes. Saved fights hold these words."""
FIELD_LABELS = AMENDED | {
    "attack_modifier": "Modifier to attacks",
    "defense_modifier": "Modifier to defenses",
    "shaky": "Untrained: needs a Coin Toss",
}
