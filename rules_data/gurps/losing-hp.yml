title: Reeling, Collapse and Death
names: []
section: injury
pages: [B419, B423, B426]
aliases: [low hp, negative hp, zero hp, 0 hp, hit point thresholds, general injury, out of hp, below zero hp,
  hp thresholds, hp left, -1 hp, in the negatives, wound thresholds, health levels]
summary: As your HP fall you slow down, then fight to stay awake, and then to stay alive.

lead:
  calculator: injury
  inputs: {hp_now: 5}

numbers:
  reeling_divisor: 3
  reeling_dodge_divisor: 2
  consciousness_per_hp_below: -1
  dead_at_multiple: 5
  mortal_wound_margin: 2
  hp_per_fp: 1

glance:
  Under HP/{{ reeling_divisor }}: "{{ reeling_dodge_divisor|fraction|capitalize }} Move and Dodge, rounded up"
  0 or less: HT each turn or pass out; {{ consciousness_per_hp_below|signed }} per full HP below 0
  −1×HP to −{{ dead_at_multiple - 1 }}×HP: HT at each, or die. By {{ mortal_wound_margin }} or less, a mortal wound
  −{{ dead_at_multiple }}×HP: Dead

parts:
  - title: Reeling
    names: [reeling]
    aliases: [half dodge, half move, one third hp, badly wounded, under a third, 1/3 hp, dodge halved, low health,
      badly hurt, slowed by wounds, dodge at low hp, below 1/3, bloodied]
    summary: >-
      With less than {{ reeling_divisor|fraction }} of your HP left, you have {{ reeling_dodge_divisor|fraction }} your
      Move and Dodge, rounded up.
  - title: Staying Conscious
    aliases: [consciousness roll, pass out, unconscious, stay awake, faint, 0 hp, stay up, keep fighting at zero,
      ht roll each turn, collapse, fall unconscious, hp hits zero, remain conscious, keel over, ht roll at zero]
    summary: At 0 HP or less, begin each turn with a HT roll to stay conscious.
    text: >-
      The roll is at {{ consciousness_per_hp_below|signed }} for each whole multiple of your HP that you are below
      zero. You may skip it on a turn when you Do Nothing and make no defense.
  - title: Death Rolls and Mortal Wounds
    names: [death roll, mortal wound]
    aliases: [death check, dying, am i dead, death save, mortally wounded, -5xhp, -1xhp, instant death, survive,
      killed, death threshold, roll or die, automatic death, finish him off, overkill, fatal wound, -5 x hp, -2xhp,
      -3xhp, -4xhp]
    summary: Roll HT to survive the moment that you reach −1×HP, and again at each further multiple.
    text: |
      A blow that takes you past several of these lines means a roll for each. At −{{ dead_at_multiple }}×HP you die
      with no roll.

      A failure by {{ mortal_wound_margin }} or less is a mortal wound: you live, but your fight is over. For what
      comes after, see the book (B423).
  - title: Fatigue Below Zero
    aliases: [negative fp, out of fatigue]
    summary: Once your FP are gone, each one more that you lose also costs {{ hp_per_fp }} HP. FP go no lower than −1×FP. †
    text: For what else low FP do, see [[fatigue]].

examples:
  - title: One wound too many
    calculator: injury
    inputs: {damage: 8, type: impaling, hp: 11, hp_now: 3, ht: 12}
    story: Anselm is down to {{ inputs.hp_now }} of his {{ inputs.hp }} HP when a spear does {{ inputs.damage }} impaling.
    expect: {injury: 16, hp_after: -13, death_rolls: 1, consciousness_target: 11}

rulings:
  - id: reeling_with_a_shield
    question: Does reeling also reduce the shield's DB and Combat Reflexes in a Dodge?
    ruling: Yes. The whole Dodge on the sheet is reduced, and a retreat or any other modifier comes after.
    why: The rule names only Dodge, and a sheet prints that as one figure.

related: [knockdown, toughness, do-nothing, fatigue, unkillable, fragile]
