title: Untrained Fighters
names: [Untrained Fighter, untrained fighter]
section: tactics
optional: true
pages: [MA113]
aliases: [unskilled, no combat skill, noncombatant, civilian, bystander, novice, amateur, never been in a fight,
  no training, commoner, ordinary person, cannot fight, non fighter]
summary: People with no combat training may panic, act at random, and cannot use the finer maneuvers.

numbers:
  coin_toss_die: 1d
  attacks_up_to: 3
  art_default: -3

glance:
  No combat skill or Combat Reflexes: >-
    Fright Check at {{ rules.fright_check.in_combat|signed }}, then a Coin Toss each turn
  Full options: Melee skill at DX, or Art or Sport at DX{{ (-art_default)|signed }}
  Art or Sport in combat: "{{ art_default|signed }}"

text: |
  Someone who has never learned to fight puts friends at risk as well as themselves. These rules are optional: they
  buy realism with extra bookkeeping.

  There are two tests of training, and a fighter can pass one and fail the other.

  - **Fear and the Coin Toss** are avoided by any combat skill, or by Combat Reflexes. An Art or Sport skill counts
    {% if readings.any_art_skill_avoids_fear %}at any level{% else %}from DX{{ (-art_default)|signed }}{% endif %}.
  - **The full range of maneuvers and options** takes a melee skill at DX or better.

parts:
  - title: Fear
    aliases: [civilian panics, panic, scared, afraid, freeze up, run away, drop weapon and flee, first fight,
      untrained fright check, scared npc]
    summary: >-
      Anyone who has no combat skill and lacks Combat Reflexes rolls a Fright Check at
      {{ rules.fright_check.in_combat|signed }} as the fight begins.
    glance:
      Failure: Fright Check Table, or drop weapons and flee
    steps:
      - Roll when play changes to turn-by-turn time (see Time During Adventures in the book).
      - >-
        Take Will, add {{ rules.fright_check.in_combat|signed }} for the heat of battle, and add the bonus for
        Leadership if whoever leads the group made that roll.
      - >-
        A failure goes to the book's Fright Check Table. The GM may skip the table, and have the character let go
        of any weapon and run.

  - title: Coin Toss
    names: [Coin Toss]
    aliases: [coin flip, random action, fight or flight, flail wildly, attack or defend roll, back away,
      heads or tails, 1d attack or defend, untrained random action]
    summary: >-
      An untrained fighter who passes the Fright Check and joins in rolls {{ coin_toss_die }} every turn:
      {{ attacks_up_to }} or less attacks, {{ attacks_up_to + 1 }} or more defends.
    glance:
      "{{ attacks_up_to }} or less on {{ coin_toss_die }}": >-
        All-Out Attack on the closest threat, {{ rules.all_out_attack.determined_to_hit|signed }} to hit
      "{{ attacks_up_to + 1 }} or more": >-
        All-Out Defense, backing away; Dodge {{ rules.all_out_defense.increased_defense|signed }}
    text: |
      This is an option for those who had to check for Fear. Having passed, they need not turn and run: they may
      withdraw by one Move maneuver after another. One who stays to fight rolls afresh as each turn of theirs begins.

      - **{{ attacks_up_to }} or less: All-Out Attack (Determined)**, an unwitting way of making up for poor skill.
        The target is the closest enemy who is a threat. Threats to the fighter come first, then threats to a
        Dependent, then to an Ally, then to a fellow adventurer, and last to a bystander.
      - **{{ attacks_up_to + 1 }} or more: All-Out Defense (Increased Dodge)**, backing away from the closest enemy.
        With a weapon or shield ready, Increased Parry or Increased Block will also do.

  - title: Limited Maneuver Selection
    aliases: [barred maneuvers, who can feint, minimum skill for options, restricted options, skill at dx,
      untrained maneuvers, untrained options]
    summary: The finer maneuvers and options need a melee combat skill at DX or better.
    glance:
      Barred: Committed, Defensive or Deceptive Attack, Feint, Defensive Grip, Rapid Strike
    text: |
      Below that level:

      - **Barred maneuvers:** Committed Attack, Defensive Attack and Feint.
      - **Barred options:** Deceptive Attack, Defensive Grip, Rapid Strike and other combat options like them.
      - **Still allowed:** Telegraphic Attack. It is open to all, and the unskilled are the likeliest to use it.

      | Points needed | Easy | Average | Hard |
      |---|---|---|---|
      {% for kind, over_dx in [("Melee skill", 0), ("Art or Sport skill", -art_default)] %}
      | {{ kind }} |
      {%- for difficulty in ["easy", "average", "hard"] %}
      {% set raises = over_dx - rules.skill_cost.first_level[difficulty] %}
       {{ rules.skill_cost.first_level_points if raises < 1 else rules.skill_cost.second_level_points if raises < 2
          else rules.skill_cost.third_level_points + (raises - 2) * rules.skill_cost.points_per_further_level }} |
      {%- endfor +%}
      {% endfor %}

  - title: Combat Art or Sport
    names: [Combat Art or Sport, Art or Sport]
    aliases: [karate sport, judo sport, boxing sport, karate art, athlete, tournament fighter, dojo only, sport default]
    summary: A fighter with only an Art or Sport skill needs it at DX{{ (-art_default)|signed }} for the full options.
    text: >-
      The real combat skill is {{ art_default|signed }} from its Art or Sport form, so it takes
      DX{{ (-art_default)|signed }} to bring that default up to DX. The table above gives the price. Below that
      level, the skill {% if readings.any_art_skill_avoids_fear %}still spares{% else %}does not spare{% endif %} the
      fighter from Fear.

combines:
  telegraphic-attack:
    verdict: allowed
    note: An untrained fighter may make a Telegraphic Attack, as anyone may.
  committed-attack:
    verdict: barred
    note: An untrained fighter cannot take the Committed Attack maneuver.
  defensive-attack:
    verdict: barred
    note: An untrained fighter cannot take the Defensive Attack maneuver.
  feint:
    verdict: barred
    note: An untrained fighter cannot take the Feint maneuver.
  deceptive-attack:
    verdict: barred
    note: An untrained fighter cannot make a Deceptive Attack.
  defensive-grip:
    verdict: barred
    note: An untrained fighter cannot use a Defensive Grip.
  rapid-strike:
    verdict: barred
    note: An untrained fighter cannot make a Rapid Strike.
  riposte:
    verdict: barred
    note: By our unofficial ruling, an untrained fighter cannot Riposte.
  combinations:
    verdict: barred
    note: By our unofficial ruling, an untrained fighter cannot use a Combination.

examples:
  - title: A clerk in a bar fight
    calculator: untrained
    inputs: {will: 9, dx: 10, modifier: -2, rolls: [11, 2]}
    story: >-
      Pavel has Will {{ inputs.will }} and no combat skill, and the GM sets a modifier of {{ inputs.modifier }}. He
      rolls {{ inputs.rolls[0] }} for the Fright Check, stays to fight, and rolls {{ inputs.rolls[1] }} for his first turn.
    expect: {must_check: true, fright_target: 12, p_pass: 0.7407, full_options: false, status: attacks}

rulings:
  - id: art_and_fear
    question: Does an Art or Sport skill spare a fighter from Fear?
    ruling: Only at DX{{ (-art_default)|signed }} or better. Below that, the fighter is untrained.
    why: It draws the same line as for maneuvers.
    other: Any Art or Sport skill avoids Fear.
    switch: any_art_skill_avoids_fear
  - id: riposte_and_combinations
    question: May an untrained fighter use a Riposte or a Combination?
    ruling: No. Both are barred.
    why: The first is a Deceptive Attack and the second a Rapid Strike, and those are barred.
    also_on: [riposte, combinations]

related: [fright-check, combat-reflexes, all-out-attack, all-out-defense, skill-cost]
