title: Combinations
names: [Combination]
section: tactics
optional: true
pages: [MA80, MA109]
aliases: [combo, one two punch, jab cross, chain attacks, attack sequence, three hit combo, combo builder,
  buy off rapid strike, string of attacks, drilled sequence, punch then kick, jab cross hook]
summary: Drill a fixed sequence of two or three attacks as one technique, and buy off its Rapid Strike penalty.

lead:
  calculator: combination

numbers:
  two_attack_penalty: -6
  three_attack_penalty: -12
  each_hand_two_attack_penalty: -4
  each_hand_three_attack_penalty: -9
  points_per_attack: 1
  defense_after_failure: 3
  defense_against_repeat: 1
  repeat_from_use: 3

play: {shape: built_in, also_called: [Combination]}

glance:
  Two / three attacks: >-
    {{ two_attack_penalty|signed }} / {{ three_attack_penalty|signed }}; masters
    {{ (two_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }} /
    {{ (three_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }}
  One with each hand: >-
    {{ each_hand_two_attack_penalty|signed }} / {{ each_hand_three_attack_penalty|signed }}; masters
    {% if readings.masters_keep_each_hand_penalty %}the same{% else %}
    {{- (each_hand_two_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }} /
    {{ (each_hand_three_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }}{% endif %}
  Cost: >-
    {{ rules.technique_cost.points_per_level|counted("point") }} for each level, {{ points_per_attack }} for each
    attack, and {{ rules.technique_cost.hard_extra_points }} more; free at default
  Foe defends: >-
    {{ defense_after_failure|signed }} after {% if readings.defense_bonus_stacks %}each miss or defense
    {%- else %}a miss or a defense{% endif %}; {{ defense_against_repeat|signed }} from use
    {{ repeat_from_use }} on

text: >-
  With enough drill, several moves blend into one that takes little longer than a single technique. A Rapid Strike
  pays for its speed in accuracy; a Combination need not, because nothing is left to decide about which blow goes
  where. The rule is optional, since it makes the game markedly more complex.

parts:
  - title: Designing a Combination
    aliases: [build a combo, make a combo, legal attacks in a combo, same attack twice, grapple in a combo,
      grapple then throw combo, what can go in a combo]
    summary: Choose two or three Targeted Attacks and fix their order.
    text: >-
      Nearly any TA will do, improved or not. Even a plain blow at the body counts: a normal punch with Karate is
      TA (Karate Punch/Torso).
    limits:
      - The sequence never varies. Every attack has a set target and a set place in the order.
      - You may repeat an attack, unless it leaves its weapon unready or stuck.
      - >-
        A grapple or a grab may be a part. From then on, a hand that is holding can only make attacks that depend
        on the hold, such as a Judo Throw.

  - title: Combination Default and Cost
    aliases: [combo cost, combo price, combo points, buy a combo, improve a combo, combo penalty, three attacks,
      combo max level, master combo, combo default]
    summary: >-
      Every part starts at {{ two_attack_penalty|signed }} with two attacks or {{ three_attack_penalty|signed }} with
      three; raise them together as a Hard technique, plus {{ points_per_attack|counted("point") }} for each attack.
    steps:
      - Find each attack's own level, with the penalties for its move and its target, or as you have improved it.
      - >-
        Apply {{ two_attack_penalty|signed }} for two attacks or {{ three_attack_penalty|signed }} for three. Trained
        by a Master or Weapon Master cuts that to {{ rules.trained_by_a_master.penalty_divisor|fraction }}. This default
        costs nothing.
      - >-
        The first level costs
        {{ rules.technique_cost.points_per_level + rules.technique_cost.hard_extra_points + 2 * points_per_attack }}
        points with two attacks, or
        {{ rules.technique_cost.points_per_level + rules.technique_cost.hard_extra_points + 3 * points_per_attack }}
        with three. Each level after it costs {{ rules.technique_cost.points_per_level }}, and every level raises all
        the parts alike.
    limits:
      - You can buy only as many levels as the penalty that you really suffer.
      - >-
        A realistic Rapid Strike stops at two attacks. Unless you have one of those two advantages, a three-attack
        Combination is unusable until you pay for its first level.

  - title: Combination Notation
    aliases: [write a combo, combo on character sheet, split skill levels, combo format, read a combo]
    summary: List the attacks in order, each as skill, move and target, and then give one level for each.
    text: |
      `Combination (Skill Move/Target + Skill Move/Target)-Level+Level`

      A third attack adds one more entry inside the parentheses, and one more level. The signs between the levels
      only separate them: nothing is added or subtracted. This site puts a level below zero in parentheses.

  - title: Combinations in Play
    aliases: [using a combo, defend against a combo, combo setup fails, combo missed, repeated combo,
      same combo again, combo first hit missed, spam a combo, combo blocked, combo +3 defense]
    summary: >-
      Roll each attack in order; once one misses or is stopped, the foe has {{ defense_after_failure|signed }} against
      the rest.
    glance:
      Failed setup: Ends it
      Three attacks: Masters, or one level bought
      Not with: Move and Attack, Rapid Strike, Dual-Weapon Attack †
    text: |
      A Combination is a Rapid Strike, and the book's Multiple Attacks rules hold for it, with three differences.

      - **A failed setup ends it.** Some attacks depend on an earlier one, as a Judo Throw does on a grapple. No
        setup means no follow-up, and the Combination stops right there: a third attack is lost too.
      - **A break in the rhythm helps the foe.** Defenses start out normal. After you miss, or the foe defends
        successfully, they are at {{ defense_after_failure|signed }} until the Combination is over. A second
        failure adds {% if readings.defense_bonus_stacks %}as much again{% else %}nothing more{% endif %}.
      - **Foes learn it.** From use {{ repeat_from_use }} of one Combination on one foe in one fight, that foe
        defends at {{ defense_against_repeat|signed }}. This bonus never grows.

      The modifiers of your maneuver apply to every part. †
    limits:
      - Not on a Move and Attack. †

  - title: Two-Handed Combinations
    aliases: [one attack with each hand, left right combo, both hands combo, two weapon combo]
    summary: >-
      With one attack from each hand, the penalty is only {{ each_hand_two_attack_penalty|signed }}, or
      {{ each_hand_three_attack_penalty|signed }} with a third attack.
    text: >-
      The name means two one-handed attacks, not a two-handed weapon. The third attack may go before or after that of
      either hand, and all else is unchanged. Trained by a Master or Weapon Master
      {% if readings.masters_keep_each_hand_penalty %}does not reduce these penalties{% else %}cuts these penalties to
      {{ rules.trained_by_a_master.penalty_divisor|fraction }}, rounded to the worse{% endif %}. In a cinematic game,
      Dual-Weapon Attack is usually the better buy.

  - title: Defensive Combinations
    aliases: [block then punch, defense in a combo, parry in a combo]
    summary: A defense that flows into an attack is not a Combination; use Riposte for it.

combines:
  rapid-strike:
    verdict: barred
    note: A Combination cannot be joined to a further Rapid Strike.
    one_source: true
  dual-weapon-attack:
    verdict: barred
    note: A Combination cannot be joined to a Dual-Weapon Attack.
    one_source: true
  feint:
    verdict: allowed
    note: A Feint lowers the defense against every part of a Combination.
    one_source: true
  deceptive-attack:
    verdict: allowed
    note: Each part of a Combination may be a Deceptive Attack.
    one_source: true
  telegraphic-attack:
    verdict: allowed
    note: Each part of a Combination may be a Telegraphic Attack.
    one_source: true

examples:
  - title: Low kick, high punch
    calculator: combination
    inputs:
      attacks:
        - {skill: Karate, move: kick, target: leg, skill_level: 17}
        - {skill: Karate, move: punch, target: face, skill_level: 17, level: 14}
      points: 7
    story: >-
      Noor has Karate-{{ inputs.attacks[0].skill_level }}, and has raised her punch to the face to
      {{ inputs.attacks[1].level }} as a TA. She spends {{ inputs.points }} points on a kick to the leg followed by that
      punch.
    expect:
      default_levels: [7, 8]
      levels: [11, 12]
      full_cost: 9
      notation: Combination (Karate Kick/Leg + Karate Punch/Face)-11+12
  - title: Grip, then throw
    calculator: combination-odds
    inputs:
      attacks: [{level: 13}, {level: 13, needs_previous: true}]
      defense: 9
    story: >-
      Teo grapples and throws, each at {{ inputs.attacks[0].level }}, against a foe who defends at
      {{ inputs.defense }}. There is no throw unless the grapple lands. These odds treat the throw as a plain
      attack against that same defense; see Judo Throw for its Quick Contest.
    expect: {p_each: [0.5307, 0.2816], p_all: 0.2816}

rulings:
  - id: masters_with_each_hand
    question: >-
      Do masters also reduce the two-handed {{ each_hand_two_attack_penalty|signed }} and
      {{ each_hand_three_attack_penalty|signed }}?
    ruling: >-
      Yes, to {{ (each_hand_two_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }} and
      {{ (each_hand_three_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }}.
    why: >-
      Otherwise using both hands would be worse than a master's ordinary
      {{ (two_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }} and
      {{ (three_attack_penalty // rules.trained_by_a_master.penalty_divisor)|signed }}. Results round down.
    other: >-
      Two-handed Combinations stay at {{ each_hand_two_attack_penalty|signed }} and
      {{ each_hand_three_attack_penalty|signed }} for masters.
    switch: masters_keep_each_hand_penalty
    also_on: [trained-by-a-master]
  - id: bonus_stacks
    question: Does the foe's {{ defense_after_failure|signed }} to defend stack?
    ruling: No. It does add to the {{ defense_against_repeat|signed }} against a repeated Combination.
    why: One condition gives one bonus.
    other: The foe gets {{ defense_after_failure|signed }} for each attack stopped or missed.
    switch: defense_bonus_stacks
  - id: partial_weapon_master
    question: What if Weapon Master covers only some parts of a Combination?
    ruling: The penalty is not reduced.
    why: One penalty serves all the parts.
    also_on: [trained-by-a-master]
  - id: defended_setup
    question: Has a setup grapple failed if it hits but the foe defends?
    ruling: Yes. The Combination ends.
    why: No grip, no throw.
    also_on: [judo-throw]
  - id: throw_without_target
    question: May a Judo Throw be part of a Combination, though it has no target?
    ruling: Yes.
    why: The book's own example has a throw with no target.
    also_on: [judo-throw]

related: [rapid-strike, targeted-attack, technique-cost, trained-by-a-master, kicking, hit-locations]
