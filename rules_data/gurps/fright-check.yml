title: Fright Check
section: rolls
pages: [B360, B204]
aliases: [fear roll, terror, morale, will roll, rule of 14, heat of battle, fearlessness, leadership bonus,
  fright check table, fright table, horror, scary monster, sanity, courage, bravery, nerve, fear check]
summary: Roll against Will to keep your nerve; however high the total, it counts as {{ highest_target }} at most.

lead:
  calculator: untrained

numbers:
  highest_target: 13
  in_combat: 5
  fearlessness_per_level: 1
  leadership: 1

glance:
  Roll: Will, capped at {{ highest_target }} after all modifiers
  Modifiers: >-
    In combat {{ in_combat|signed }}; Combat Reflexes {{ rules.combat_reflexes.fright_bonus|signed }}; Fearlessness
    {{ fearlessness_per_level|signed }} a level; Leadership {{ leadership|signed }} †

text: For what a failure does, see the book.
rulings:
  - id: too_low
    question: What if modifiers take a Fright Check below {{ rules.success_roll.lowest_skill }}?
    ruling: It fails, with no roll.
    why: The text lets only an active defense be rolled that low, and a check that is not rolled is not passed.
    also_on: [untrained-fighters]

related: [untrained-fighters]
