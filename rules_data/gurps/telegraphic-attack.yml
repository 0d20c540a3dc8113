title: Telegraphic Attack
names: [Telegraphic Attack, Telegraphic]
section: melee-options
optional: true
pages: [MA113]
aliases: [telegraph, telegraphed, obvious attack, wind up, careful attack, easy hit]
summary: Take {{ to_hit|signed }} to hit with a blow so obvious that your foe defends at {{ foe_defense|signed }}.

numbers:
  to_hit: 4
  foe_defense: 2

glance:
  To hit: "{{ to_hit|signed }}"
  Foe's defenses: "{{ foe_defense|signed }}"
  Critical hit: From skill without the {{ to_hit|signed }}

combines:
  evaluate:
    verdict: no_benefit
    note: The bonuses of Evaluate and a Telegraphic Attack do not add together.

rulings:
  - question: Does the {{ to_hit|signed }} count when checking for a critical failure?
    ruling: Yes. Use skill with the bonus.
    why: Only critical hits are excluded from it.
    other: Critical failures also use skill without the Telegraphic bonus.
    switch: telegraphic_fumbles_without_bonus
    also_on: [success-roll]
