title: Checks and Breaks
names: [skill check]
section: basics
pages: [PG8]
source_note: >-
  The article never defines a check. These facts come from fan references, not from the rulebook; the page
  number is theirs.
aliases: [check, skill check, attribute check, ability check, percentile, percent roll, d100, d%, roll under,
  target number, chance of success, odds, to hit, con check, wil check, how to roll]
summary: Roll percentile dice at or under your target; the very lowest and highest rolls are breaks.

numbers:
  lucky_break_up_to: 4
  bad_break_from: 95
  half_divisor: 2
  quarter_divisor: 4

glance:
  Pass: Target or less, on dice read 00–99†
  Lucky Break: >-
    {% if lucky_break_up_to < 0 %}Never{% else %}00–{{ lucky_break_up_to|padded }}†,
    {% if readings.breaks_follow_score %}if that passes{% else %}whatever the target{% endif %}{% endif %}
  Bad Break: >-
    {% if bad_break_from > 99 %}Never{% else %}{{ bad_break_from|padded }}–99†,
    {% if readings.breaks_follow_score %}if that fails{% else %}whatever the target{% endif %}{% endif %}
  Hard checks: >-
    Score ÷ {{ half_divisor }} or ÷ {{ quarter_divisor }},
    rounded {% if readings.fractions_round_down %}down{% else %}up{% endif %} before modifiers†

outcomes:
  lucky: You pass, with any extra that the technique gives.
  success: You pass.
  failure: You fail.
  bad: You fail, with any mishap that the technique gives.

steps:
  - Start from the skill or attribute. For a hard check, take its half or quarter score instead.
  - Add the modifiers. The total is your **target**.
  - Roll percentile dice, read from 00 to 99†. Low is good.
  - >-
    The target or less is a **Success**, and more is a **Failure**.
    {% if readings.breaks_follow_score %}A Lucky Break must also pass, and a Bad Break also
    fail.{% else %}By our ruling, a break overrides that.{% endif %}

parts:
  - title: Lucky and Bad Breaks
    names: [Lucky Break, Bad Break]
    aliases: [lucky break, bad break, crit, critical, crit range, critical success, critical failure, fumble, botch,
      natural 00, double zero, automatic success, automatic failure, rolled 00, rolled 95, rolled 96, rolled 97,
      rolled 98, rolled 99]
    summary: >-
      {% if lucky_break_up_to < 0 %}No roll{% else %}A roll of 00–{{ lucky_break_up_to|padded }}{% endif %} is a Lucky
      Break, and {% if bad_break_from > 99 %}no roll{% else %}{{ bad_break_from|padded }}–99{% endif %} is a Bad
      Break,† {% if readings.breaks_follow_score %}provided that the first passes and the second
      fails{% else %}whatever the target{% endif %}.
    text: Each technique lists what its own breaks do.
  - title: Half and quarter checks
    aliases: [half check, quarter check, 1/2 check, 1/4 check, half score, quarter score, hard check,
      difficult check, rounding, round up or down, fractions]
    summary: >-
      A hard check uses {{ half_divisor|fraction }} or {{ quarter_divisor|fraction }} of the score,
      rounded {% if readings.fractions_round_down %}down{% else %}up{% endif %} before any modifier.†

examples:
  - title: A hard check in bad light
    calculator: check
    inputs: {score: 57, fraction: half, modifier: -10, roll: 19}
    story: >-
      Marlowe's score is {{ inputs.score }}. The Administrator calls for a half check at
      {{ inputs.modifier|signed }}, and the dice show {{ inputs.roll }}.
    expect: {target: 19, p_pass: 0.2, outcome: success}

rulings:
  - id: breaks
    question: Does a break count whatever the score?
    ruling: Yes. So every check has a chance from {{ lucky_break_up_to + 1 }}% to {{ bad_break_from }}%.
    why: The one source for the dice puts no condition on breaks.
    other: A Lucky Break must also pass the check, and a Bad Break must also fail it.
    switch: breaks_follow_score
  - id: rounding
    question: How do half and quarter scores round, when two are added?
    ruling: Each rounds up by itself, before the adding.
    why: Players read these scores off the character sheet.
    other: Half and quarter scores round down.
    switch: fractions_round_down
    also_on: [choke-hold, disarm, weapon, weapon-display]
  - id: percentages
    question: What do the article's percentage modifiers and ranges mean?
    ruling: >-
      A modifier written as a percentage is that many points on the target, not a share of the score. The range
      “1-3” is a d3.
    why: Disarm subtracts its penalty from a total, and Meditation writes one range both ways.
    also_on: [disarm, meditation]
  - id: equal_passes
    question: Does a roll equal to the target pass?
    ruling: Yes. Because 00 is a roll too, a target of 35 passes 36% of the time.
    why: The one source for the dice reads them from 00, and a low roll is a good one.

related: [skills, fighting-styles]
