title: Riposte
section: defense-options
optional: true
pages: [MA124]
aliases: [counter, parry and counter, parry then attack, minimum parry, min parry 8, lower my parry, strike back,
  hit back, counter attack after a parry, parry penalty for a counter, parry and stab, punish his attack]
summary: Parry at a penalty of your choosing, and your foe suffers it when defending against your counterattack.

numbers:
  lowest_parry: 8
  other_defense_divisor: 2

glance:
  Your Parry: Any penalty, down to {{ lowest_parry }} (count skill and Enhanced Parry only)
  Foe, same penalty: That hand's Parry; Block if you parried a shield; Dodge if a kick, bite or slam
  Foe's other defenses: "{{ other_defense_divisor|fraction|capitalize }} of it, fractions dropped; Quick Contests too"

steps:
  - >-
    **Declare it before you roll**, and pick the penalty. Your Parry from skill and Enhanced Parry alone must stay at
    {{ lowest_parry }} or more. The Parry printed on a character sheet includes other bonuses, so start from skill.
  - >-
    **Add all other modifiers, and parry.** A retreat is allowed, though a foe who then steps back may leave you out
    of reach.
  - >-
    **If the parry fails**, the blow hits as usual and you gain nothing. You may still attack on your turn, if you
    are fit to.
  - >-
    **If it works**, make your next turn's first attack on that foe, with the weapon that parried. Any other attack,
    such as a kick or shield bash after a sword parry, gets nothing.
  - >-
    **The foe takes your full penalty on one defense**, set by what you parried (below), and
    {{ other_defense_divisor|fraction }} of it on the others. Drop the fraction. They may use whichever defense is then best.

text: |
  | You parried | Full penalty on |
  |---|---|
  | A hand, or a weapon in one hand | Parry with that hand |
  | An attack made with both hands | Parry with either hand |
  | A shield | Block |
  | A kick, bite, slam or other unarmed attack without the hands | Dodge |

  A Parry with the other hand takes the smaller penalty, unless the attack used both. So does a Quick Contest that
  the foe rolls in place of an active defense, as against a takedown or a like grappling move.

  Your parry pushes the foe's weapon aside or spoils their guard, and you begin the counter early at the cost of
  your own safety. The bigger the penalty, the more you stake on the counter, and the worse it can go wrong.

  **When to use it.** It pays best in three cases:

  - You outclass your foe.
  - Your bonuses pile up: Combat Reflexes, a shield, a weapon that adds to Parry.
  - The foe is in trouble already, perhaps kneeling or on poor footing.

  **After a Feint.** Win a Feint on your turn, parry at a penalty on the foe's, and counter on your next: the foe
  takes both penalties. Much can fail over those two turns, but the payoff is huge.

combines:
  deceptive-attack:
    verdict: barred
    note: A Riposte is already a Deceptive Attack, paid for with defense in place of skill. You cannot add another.
  feint:
    verdict: allowed
    note: The penalties of a Feint and a Riposte add together.
  retreat:
    verdict: allowed
    note: You may Retreat on the parry of a Riposte, but the foe may then step out of reach.
  combinations:
    verdict: allowed
    note: By our unofficial ruling, a Riposte reaches every part of a Combination.
    one_source: true

examples:
  - title: Saber and buckler
    calculator: riposte
    inputs: {skill: 18, penalty: 3, combat_reflexes: true, db: 1}
    story: >-
      Ysolde has Saber-{{ inputs.skill }}, Combat Reflexes and a shield of DB {{ inputs.db }}. She meets a bandit's
      one-handed cut with a Riposte at {{ -inputs.penalty }}.
    expect: {base_parry: 12, max_penalty: 4, parry: 11, foe_parry: -3, foe_dodge: -1}

rulings:
  - id: into_a_combination
    question: When the counterattack is a Combination, which parts gain from the Riposte?
    ruling: All of them.
    why: MA109 counts a Combination as one attack.
    one_source: true
    also_on: [combinations]
  - id: feint_in_contest
    question: Does a Feint add to the Riposte's penalty in a Quick Contest, such as a takedown?
    ruling: No. Only the Riposte's smaller penalty applies.
    why: The text adds the two together for active defenses, and carries only the Riposte over to contests.
    also_on: [feint]

related: [parry, enhanced-parry, combat-reflexes, shield-db, quick-contest]
