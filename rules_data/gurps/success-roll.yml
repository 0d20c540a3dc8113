title: Success Rolls and Criticals
names: [Success Roll, success roll, critical hit, critical success, critical failure, critical miss]
section: rolls
pages: [B343-345, B347-348, B381]
aliases: [crit, crit range, critical range, crit fail, fumble, botch, 3d6, skill roll, skill check, odds, to hit,
  rolled 3, rolled 4, rolled 17, rolled 18, natural 18, margin of success, automatic miss, effective skill,
  bell curve, skill above 16, how to roll, roll under, nat 3, nat 18, critical threshold, crit on a 5, crit on a 6,
  defend against a crit, basic roll, dice odds, auto hit, auto fail, skill below 3, mos, mof, margin of failure]
summary: Roll {{ dice_rolled }} and succeed on your effective skill or less; the lowest and highest rolls are critical.

lead:
  calculator: critical-hits

numbers:
  dice_rolled: 3d
  lowest_skill: 3
  always_succeeds_up_to: 4
  always_fails_from: 17
  better_critical_skill: 15
  better_critical_up_to: 5
  best_critical_skill: 16
  best_critical_up_to: 6
  critical_failure_from: 18
  fumble_prone_skill: 15
  fumble_prone_from: 17
  critical_failure_margin: 10

glance:
  Critical success: >-
    {{ always_succeeds_up_to }} or less; {{ better_critical_up_to }} at skill {{ better_critical_skill }};
    {{ best_critical_up_to }} at {{ best_critical_skill }}+. No defense
  Critical failure: >-
    {{ critical_failure_from }}; {{ fumble_prone_from }} at skill {{ fumble_prone_skill }} or less;
    any miss by {{ critical_failure_margin }}+
  Always fails: "{{ always_fails_from }} or more"
  No roll: Below skill {{ lowest_skill }}, except to defend

steps:
  - Add every modifier to your skill. The total is your **effective skill**.
  - Roll {{ dice_rolled }}. A total at or under effective skill succeeds.
  - >-
    A roll of {{ always_succeeds_up_to }} or less always succeeds, and is a **critical success**. So is a
    {{ better_critical_up_to }} from effective skill {{ better_critical_skill }}, and a {{ best_critical_up_to }}
    from {{ best_critical_skill }}. Your foe gets no defense against a critical hit.
  - >-
    A roll of {{ always_fails_from }} or more always fails. It is a **critical failure** on {{ critical_failure_from }},
    on {{ fumble_prone_from }} if effective skill is {{ fumble_prone_skill }} or less, and whenever you roll
    {{ critical_failure_margin }} or more over effective skill.

limits:
  - With effective skill below {{ lowest_skill }} you may not roll at all, unless it is an active defense.
  - >-
    The bonus of a Telegraphic Attack helps you hit, but never widens the range of a critical hit.
    {% if readings.telegraphic_fumbles_without_bonus %}Nor does it count{% else %}It does count{% endif %} against
    a critical failure.

examples:
  - title: A careful swing
    calculator: critical-hits
    inputs: {skill: 13, modifier: -1, telegraphic: true}
    story: >-
      Ines has Axe/Mace-{{ inputs.skill }}, and poor light costs her {{ inputs.modifier }}. She makes a Telegraphic
      Attack.
    expect: {effective_skill: 16, critical_success_up_to: 4, critical_failure_from: 18, p_success: 0.9815}
