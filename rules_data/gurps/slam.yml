title: Slam
section: melee-options
pages: [B371-372]
aliases: [tackle, body slam, bull rush, collision, run into someone, shoulder charge, body check, bowl him over,
  hp x velocity, knock him down by charging, crash into him, run him over, football tackle, shield bash]
summary: Run into a foe. You damage each other, and either of you may fall.

numbers:
  default: {dx: 0, brawling: 0, sumo: 0, shield: 0}
  dice_divisor: 100
  weak_up_to_percent: {weakest: 25, weaker: 50}
  weak_dice: {weakest: 1d-3, weaker: 1d-2, weak: 1d-1}
  falls_at_multiple: 2

play:
  shape: slam
  does: both take damage; one may fall

glance:
  To hit: DX, Brawling or Sumo; no penalty or cap for moving
  Each deals: Own HP × speed ÷ {{ dice_divisor }} dice, crushing
  The foe: Falls if you deal ×{{ falls_at_multiple }} their damage; rolls DX if you match it
  You: Fall if they deal ×{{ falls_at_multiple }} yours

steps:
  - >-
    **Roll DX, Brawling or Sumo Wrestling.** The penalty and the cap of Move and Attack do not apply. The foe may use any
    defense.
  - "**Find the speed:** the yards that you moved this turn. If you meet head-on, add the foe's."
  - >-
    **Each of you rolls crushing damage** against the other: your own HP × speed ÷ {{ dice_divisor }} dice, with a half
    rounded up. You, the attacker, add any bonus for skill or for All-Out Attack (Strong).
  - >-
    **Compare the two rolls.** Whoever takes {{ falls_at_multiple|word }} times what they dealt, or more, falls. Short of
    that, a foe who takes at least what they dealt must roll DX or fall.

text: |
  | Less than one die | Roll |
  |---|---|
  | Up to {{ weak_up_to_percent.weakest / 100 }} | {{ weak_dice.weakest }} |
  | Up to {{ weak_up_to_percent.weaker / 100 }} | {{ weak_dice.weaker }} |
  | More than that | {{ weak_dice.weak }} |

parts:
  - title: Shield Rush
    aliases: [shield slam, shield charge]
    summary: Slam at your Shield skill, and add the shield's DB to your damage. †

rulings:
  - id: both_roll_nothing
    question: Who falls if both roll 0 damage?
    ruling: No one.
    why: Neither blow had any force.

examples:
  - title: A running start
    calculator: technique
    inputs: {fighter: wrestler, foe: thug, move: Slam, yards: 11}
    story: The wrestler (Brawling-12, HP 14) and the thug meet head-on, at {{ inputs.yards }} yards a second.
    expect: {roll: 12, damage: 2d}
  - title: Behind a shield
    calculator: attack
    inputs: {fighter: guard, foe: thug, attack: Shield Rush, yards: 5}
    story: The guard (Shield-12, HP 12, DB 2) runs {{ inputs.yards }} yards into the thug.
    expect: {roll: 12, damage: 1d+1}

related: [shove, move-and-attack]
