title: Choke Hold
section: techniques
optional: true
pages: [DR86]
aliases: [chokehold, choke, choking, choke out, strangle, stranglehold, strangulation, throttle, sleeper hold,
  rear naked choke, headlock, grab throat, neck hold, squeeze, suffocate, cut off air, subdue, choke damage,
  choke con, con loss]
summary: Seize a downed foe by the throat and wear away their CON until they escape, pass out or die.

numbers:
  grab_penalty: -30
  full_damage: 1d6
  weak_damage: 1d3
  first_line_divisor: 2
  second_line_divisor: 4
  escape_divisor: 4
  escape_damage: 1d6
  lucky_escape_damage: 2d6
  failed_escape_damage: 1d3

glance:
  Grab: Skill {{ grab_penalty|signed }}, foe on the ground; {{ full_damage }} CON
  Each later turn: Full skill; {{ full_damage }} CON, or {{ weak_damage }} if you fail
  CON checks: At {{ first_line_divisor|fraction }} and at {{ second_line_divisor|fraction }} of CON; fail and pass out
  Escape: >-
    Victim's skill ÷ {{ escape_divisor }}, every turn
    {% if readings.first_escape_after_squeeze %}after the grab's{% else %}from the grab on{% endif %}
  Death: At CON 0

outcomes:
  lucky: The victim's escape works, and does {{ lucky_escape_damage }} damage to the attacker.
  success: The victim's escape works, and costs the attacker {{ escape_damage }} CON.
  failure: >-
    The victim's escape fails, {% if readings.failed_escape_hurts %}and costs them {{ failed_escape_damage }}
    CON.{% else %}with no added damage (our ruling).{% endif %}
  bad: The escape fails. The victim is disoriented, and spends a turn recovering.

steps:
  - >-
    **Grab.** Roll your skill at {{ grab_penalty|signed }}. Pass, and you have the hold and do {{ full_damage }}
    CON damage. Fail, and you miss.
  - >-
    **CON check.** If that damage takes the victim to {{ first_line_divisor|fraction }} or
    {{ second_line_divisor|fraction }} of normal CON, they [[choke-hold#passing-out-and-dying|check to stay awake]].
  - >-
    **Escape.** The victim rolls {{ escape_divisor|fraction }} of their skill to
    [[choke-hold#escaping-a-choke-hold|break free]].
    {% if readings.failed_escape_hurts %}A Failure costs them {{ failed_escape_damage }} CON.{% else %}Failing adds
    no damage.{% endif %}
  - >-
    **Squeeze.** On each new turn, roll your full skill: {{ full_damage }} CON damage if you pass,
    {{ weak_damage }} if you fail. Then go back to the CON check.

text: >-
  By our ruling, the steps go in this order, and you may let go at any time.
  {% if readings.first_escape_after_squeeze %}The first escape waits for one squeeze.{% else %}The first escape
  comes on the turn of the grab.{% endif %}

parts:
  - title: Escaping a Choke Hold
    aliases: [chokehold escape, escape choke, break the hold, break free, get out of a choke, being strangled,
      being choked, struggle free, wriggle out, counter a choke]
    summary: Once a turn, the victim may roll {{ escape_divisor|fraction }} of their skill to break the hold.
    glance:
      Roll: Skill ÷ {{ escape_divisor }}, with Wrestling, Boxing, Oriental Martial Arts or plain Basic Melee
      First try: "{% if readings.first_escape_after_squeeze %}After one squeeze{% else %}On the turn of the grab{% endif %}"
      Free: The attacker takes {{ escape_damage }} CON, or {{ lucky_escape_damage }} on a Lucky Break
      Failure: "{% if readings.failed_escape_hurts %}Lose {{ failed_escape_damage }} CON{% else %}No added damage{% endif %}"
      Bad Break: Lose the next turn's attempt
  - title: Passing out and dying
    aliases: [unconscious, knocked out, knockout, ko, black out, pass out, stay awake, half con, quarter con,
      choke con check, choke to death, strangle to death, zero con, 1/2 con, 1/4 con]
    summary: A choked victim checks CON twice on the way down, and dies at CON 0.
    glance:
      When: At {{ first_line_divisor|fraction }} of normal CON, and again at {{ second_line_divisor|fraction }}
      Roll: Current CON
      Fail: Unconscious
    text: >-
      A victim who passes keeps struggling. One who is unconscious makes no more checks and cannot escape, so
      a choke that goes on will kill.

limits:
  - The foe must already be on the ground.

examples:
  - title: A sentry on the floor
    calculator: choke-hold
    inputs: {attacker_skill: 65, victim_con: 40, victim_skill: 44, rolls: [22, 5, 61, 80, 2]}
    story: >-
      Vesna (Wrestling {{ inputs.attacker_skill }}) has floored a sentry with CON {{ inputs.victim_con }} and
      Basic Melee {{ inputs.victim_skill }}. Her grab lands and he fails to get loose, but her first squeeze is
      a weak one.
    expect: {status: holding, victim_con_now: 33, next_die: d100, next_target: 11}

rulings:
  - id: failed_escape
    question: Whose roll do the four outcomes describe, and does a failed escape add damage?
    ruling: They describe the victim's escape. A failed escape adds no damage.
    why: The {{ failed_escape_damage }} that the article lists under Failure repeats the attacker's failed check.
    other: A Failure on the escape costs the victim {{ failed_escape_damage }} more CON.
    switch: failed_escape_hurts
  - id: first_escape
    question: Who acts first, and when is the first escape?
    ruling: The attacker acts first. The victim may try to escape on the very turn of the grab.
    why: That is the order of the text, which offers an escape every turn.
    other: The first escape comes only after one squeeze.
    switch: first_escape_after_squeeze
  - id: con_checks
    question: How many CON checks does the victim make?
    ruling: >-
      One for each line ({{ first_line_divisor|fraction }} and {{ second_line_divisor|fraction }} of normal CON),
      at current CON, when it is first reached or passed. One blow across both lines means two checks. CON 0
      kills with no check.
    why: Only two checks are described, and death has no condition.
  - id: other_breaks
    question: Do breaks matter on the other rolls, and what does a lucky escape damage?
    ruling: >-
      On the attacker's rolls and on CON checks, a break is a plain pass or failure. Any escape's damage comes
      off the attacker's CON.
    why: No other effect is given.

related: [check, damage, feint, fighting-styles]
