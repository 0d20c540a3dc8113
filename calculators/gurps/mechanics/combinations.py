"""What a Combination may hold, and its penalty."""

from cornerman.kit import Rules, Sum, Term

from .masters import for_a_master

FEWEST_ATTACKS, MOST_ATTACKS = 2, 3
MOVES = {
    **{move: move.capitalize() for move in ("punch", "kick", "thrust", "swing", "grapple", "throw")},
    "technique": "Other technique",
}
"""Any other technique, such as a Knee Strike, goes in place of the skill, at its own level."""


def combination_penalty(rules: Rules, count: int, master: bool, each_hand: bool = False) -> Sum:
    if each_hand:
        label = f"{count} attacks, one with each hand"
        two, three = (
            rules.combinations.each_hand_two_attack_penalty,
            rules.combinations.each_hand_three_attack_penalty,
        )
    else:
        label = f"{count} attacks"
        two, three = rules.combinations.two_attack_penalty, rules.combinations.three_attack_penalty
    full = two if count == 2 else three
    terms = [Term(label, full, rules.combinations)]
    if master and not (each_hand and rules.readings.masters_keep_each_hand_penalty):
        terms.append(Term("Master", for_a_master(rules, full) - full, rules.trained_by_a_master))
    return Sum("Combination penalty", terms, is_modifier=True)
