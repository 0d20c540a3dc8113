title: Damage and Injury
names: [wounding multiplier, basic damage]
section: targets
pages: [B378-379]
aliases: [does armor stop it, armor class, zero damage, damage types, wounding modifier, damage resistance, dr armor,
  penetrating damage, minimum damage, "cutting, impaling, crushing, piercing multiplier", cr cut imp pi, cr damage,
  imp damage, wound modifier, large piercing, small piercing, huge piercing]
summary: Take DR off the damage that you roll, and multiply what is left to find the HP lost.

numbers:
  wounding_percent:
    crushing: 100
    cutting: 150
    impaling: 200
    small_piercing: 50
    piercing: 100
    large_piercing: 150
    huge_piercing: 200
    burning: 100
    corrosion: 100
    toxic: 100
    fatigue: 100
  least_crushing: 0
  least_other: 1
  least_injury: 1
  knockback_st_less: 2
  knockback_per_further_yard: -1

glance:
  Injury: (Damage − DR) × multiplier, rounded down; at least {{ least_injury }} if any got through
  Multiplier: >-
    Crushing {{ wounding_percent.crushing|times }}, cutting {{ wounding_percent.cutting|times }}, impaling
    {{ wounding_percent.impaling|times }}
  Piercing: >-
    {{ wounding_percent.piercing|times }}; small {{ wounding_percent.small_piercing|times }}, large
    {{ wounding_percent.large_piercing|times }}, huge {{ wounding_percent.huge_piercing|times }}

steps:
  - >-
    **Roll the damage.** This is basic damage. However low the dice, it is at least {{ least_crushing }} for a crushing
    blow, and {{ least_other }} for any other.
  - "**Subtract the DR** of the place that was hit, after any armor divisor."
  - >-
    **Multiply** by the figure for the type of damage, or [[wounds-by-location|for that place]], and round down.
    Anything that got past DR does at least {{ least_injury }}.
  - >-
    **Take that injury off HP.** Then see to shock, [[knockdown|knockdown]], [[crippling|crippling]] and
    [[losing-hp|what low HP does]].

text: >-
  There are [[damage-types|four more types of damage]]. A blow that flexible armor stops may still do blunt trauma.
  Injury Tolerance, Vulnerability and Damage Reduction each change the injury.

parts:
  - title: Knockback
    names: [Knockback, knockback]
    aliases: [knock back, pushed back, sent flying, pushed a yard, knock him back]
    summary: A crushing blow can drive the victim back, and so can a cut that DR stops.
    glance:
      A yard: For each full ST{{ (-knockback_st_less)|signed }} of basic damage
    text: >-
      The victim then rolls DX, Acrobatics or Judo to stay up, at {{ knockback_per_further_yard|signed }} for each
      yard beyond the first.

examples:
  - title: Through a leather coat
    calculator: injury
    inputs: {damage: 7, type: cutting, dr: 2, hp: 12, ht: 11}
    story: >-
      An axe does {{ inputs.damage }} cutting to Anselm's torso. He has {{ inputs.hp }} HP, and a coat of DR
      {{ inputs.dr }}.
    expect: {injury: 7, hp_after: 5, major_wound: true, shock: -4, knockdown_target: 11}

related: [thrust-damage, swing-damage, unarmed-strikes, hit-locations]
