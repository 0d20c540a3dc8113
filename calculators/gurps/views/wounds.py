"""A wound in words: its arithmetic, and all that follows from it."""

from collections.abc import Iterator

from cornerman.kit import (
    Fact,
    Gauge,
    Note,
    Rules,
    Sum,
    Table,
    Term,
    counted,
    number,
    percent,
    signed,
    unofficial,
)

from ..model.anatomy import Maiming
from ..model.health import (
    DeathRoll,
    Footing,
    Health,
    KnockdownRoll,
    consciousness_target,
    forced_roll,
    is_reeling,
    recovery_roll,
)
from ..model.locations import BEAST_PLACES, Location
from ..model.scene.hands import ARMS, LEGS
from ..model.wounds import Knockback, Wound
from .rolls import or_less
from .working import Labels, as_sum, name_of, spoken
from .wounding import body_notes, multiplied, why_dead

LABELS: Labels = {
    Health.HT: "HT",
    Health.FITNESS: "{}",
    Health.PAIN_THRESHOLD: "{} pain threshold",
    Health.MAJOR_WOUND: "Major wound to the {}",
    Health.JAW: "Crushing blow to the jaw",
    Health.BELOW_ZERO: "At −{}×HP or less",
    Health.HARD_TO_SUBDUE: "Hard to Subdue",
    Health.HARD_TO_KILL: "Hard to Kill",
    Health.BERSERK: "Berserk",
}
KNOCKED_DOWN = "prone, stunned and empty-handed"


def wound_headline(wound: Wound) -> str:
    if not wound.injury:
        return losses(wound) or "No injury"
    return f"{losses(wound)}: {'dead' if wound.dead else maimed(wound) or _severity(wound)}"


def losses(wound: Wound) -> str:
    lost = {"FP lost": wound.fatigue, "injury": wound.injury}
    return " and ".join(f"{amount} {what}" for what, amount in lost.items() if amount)


def wound_facts(wound: Wound) -> list[Fact]:
    left = Fact("HP left", f"{number(wound.victim.hp_now)} of {wound.victim.hp}")
    return [left] if wound.dead else [left, Fact("Shock", signed(wound.shock) if wound.shock else "None")]


def due_facts(wound: Wound) -> Iterator[Fact]:
    """The rolls that the wound calls for at once."""
    if not wound.dead:
        yield Fact("Knockdown roll", or_less(wound.knockdown.roll) if wound.knockdown else "None")
    if due := wound.death_rolls:
        yield Fact(counted(len(due), "death roll"), or_less(due[0].roll))


def maimed(wound: Wound) -> str:
    place = wound.blow.location
    if wound.maiming is Maiming.CRIPPLED and place is Location.EYE:
        return "eye blinded"
    return f"{spoken(place)} {spoken(wound.maiming)}" if wound.maiming else ""


def hp_gauge(title: str, wound: Wound) -> Gauge:
    return Gauge(title, wound.victim.hp_now, wound.victim.hp)


def what_follows(
    rules: Rules, wound: Wound, *, footing: Footing | None = None, knocked_back: Knockback | None = None
) -> list[Table]:
    """The table of a wound's effects. `footing`, if given, is how the rolls left the victim."""
    rows = [
        *(_stun(rules, wound, footing) if footing else _rolls_due(wound)),
        *_knockback(knocked_back),
        *_lasting(rules, wound),
    ]
    return [Table("What follows", ["Effect", "At the table"], rows)] if rows and not wound.dead else []


def wound_working(rules: Rules, wound: Wound) -> Iterator[Sum | Note]:
    blow = wound.blow
    terms = [
        Term("Damage rolled", blow.damage),
        Term(f"Least {spoken(blow.damage_type)} damage", wound.basic_damage - blow.damage, rules.damage),
        Term("DR", -blow.dr, rules.damage),
        Term(f"{name_of(blow.location)}'s own DR", -wound.own_dr, rules.wounds_by_location),
        Term("Armor divisor or chink", blow.dr + wound.own_dr - wound.dr_met, rules.armor_divisors),
    ]
    yield Sum("Past DR", terms, shown_as=str(wound.penetrating))
    if wound.multiplied:
        usual = rules.damage if blow.location is Location.TORSO else rules.wounds_by_location
        yield Note(multiplied(wound), wound.causes[-1].rule if wound.causes else usual)
    yield from body_notes(rules, wound)
    if wound.dead:
        yield why_dead(rules, wound)
    targets = {
        "Knockdown roll": wound.knockdown and wound.knockdown.target,
        "Death roll": wound.death_rolls[0].target if wound.death_rolls else None,
        "To stay conscious": consciousness_target(rules, wound.victim),
    }
    due = {title: target for title, target in targets.items() if target}
    yield from (as_sum(title, target, LABELS) for title, target in due.items())
    if any(target.value < rules.success_roll.lowest_skill for target in due.values()):
        yield unofficial(rules.knockdown.ruling.forced_roll)


def _severity(wound: Wound) -> str:
    return "a major wound" if wound.major else "not a major wound"


def _rolls_due(wound: Wound) -> Iterator[list[str]]:
    if wound.knockdown:
        yield ["Knockdown", _knockdown_terms(wound.knockdown)]
    if due := wound.death_rolls:
        yield ["Death", _death_terms(due[0], len(due))]


def _stun(rules: Rules, wound: Wound, footing: Footing) -> Iterator[list[str]]:
    if footing is Footing.STUNNED:
        recovery = recovery_roll(rules, wound.victim)
        defenses = f"Defenses {signed(rules.knockdown.stunned_defense)}, and more for lying down"
        yield ["Stunned", f"{defenses}. Do Nothing, then roll {or_less(recovery)} to recover."]


def _knockdown_terms(due: KnockdownRoll) -> str:
    out_from = due.unconscious_from
    roll = f"Roll {or_less(due.roll)} now ({percent(due.roll.p_success)})"
    if out_from == due.roll.success_up_to + 1:
        return f"{roll}, or fall unconscious."
    return f"{roll}, or be {KNOCKED_DOWN}.{f' On {out_from} or more, unconscious.' if out_from else ''}"


def _death_terms(due: DeathRoll, count: int) -> str:
    repeats = f", {count} times" if count > 1 else ""
    terms = (
        f"Roll {or_less(due.roll)} now ({percent(due.roll.p_success)}){repeats}, or die. "
        f"A failure by {due.mortal_margin} or less is a mortal wound."
    )
    if due.unaided.success_up_to < due.roll.success_up_to:
        terms += f" A success above {due.unaided.success_up_to} means collapse."
    return terms


def _knockback(knocked_back: Knockback | None) -> Iterator[list[str]]:
    if knocked_back:
        penalty = f" at {signed(knocked_back.to_stay_up)}" if knocked_back.to_stay_up else ""
        yield [
            "Knockback",
            f"{counted(knocked_back.yards, 'yard')}. Roll DX, Acrobatics or Judo{penalty}, or fall.",
        ]


def _lasting(rules: Rules, wound: Wound) -> Iterator[list[str]]:
    if wound.maiming:
        limb = (
            wound.victim.anatomy.wounds_as(wound.blow.location)
            if wound.blow.location not in BEAST_PLACES
            else None
        )
        effect = " It drops any weapon." if limb in ARMS else " They fall." if limb in LEGS else ""
        yield [maimed(wound).capitalize(), f"A major wound.{effect}"]
    if wound.shock:
        yield ["Shock", f"{signed(wound.shock)} to DX and IQ next turn. Defenses are not affected."]
    if is_reeling(rules, wound.victim):
        yield ["Reeling", f"Divide Move and Dodge by {rules.losing_hp.reeling_dodge_divisor}, rounding up."]
    if target := consciousness_target(rules, wound.victim):
        roll = forced_roll(rules, target)
        yield ["Each turn", f"First roll {or_less(roll)} ({percent(roll.p_success)}), or pass out."]
