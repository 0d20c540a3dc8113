"""The terms and notes that show how a target was reached."""

from cornerman.kit import Note, Rule, Rules, Term, number

from .checks import Check, share


def share_term(rules: Rules, label: str, score: int, divisor: int) -> Term:
    text = f"{label} {score} ÷ {divisor}"
    if score % divisor:
        text += f", rounded {'down' if rules.readings.fractions_round_down else 'up'} (ruling)"
    return Term(text, share(rules, score, divisor), rules.check)


def blend_terms(rules: Rules, skill: int, weapon_skill: int, divisor: int) -> list[Term]:
    """The score of an agent who uses a fighting style and a weapon together."""
    return [
        share_term(rules, "Style", skill, divisor),
        share_term(rules, "Weapon skill", weapon_skill, divisor),
    ]


def modifier_term(rules: Rules, modifier: int) -> Term:
    return Term("Other modifiers", modifier, rules.check)


def ruling(text: str, rule: Rule) -> Note:
    return Note(f"Ruling (unofficial): {text}", rule)


def target_warnings(rules: Rules, check: Check) -> list[Note]:
    """Says so when the breaks alone decide a check."""
    at_target = f"At a target of {number(check.target)},"
    if not check.passing_rolls:
        return [Note(f"{at_target} no roll can pass.", rules.check)]
    if not check.rolls["success"]:
        text = f"{at_target} only a Lucky Break can pass."
    elif check.rolls["bad"] and not check.rolls["failure"]:
        text = f"{at_target} only a Bad Break can fail."
    else:
        return []
    if check.target != check.passing_rolls[-1]:
        text += " By our unofficial ruling, a break overrides the score."
    return [Note(text, rules.check)]
