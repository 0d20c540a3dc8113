title: All-Out Grapple and Strike
section: close-combat-options
optional: true
pages: [MA118]
aliases: [grab and punch, grab and stab, grab and knee, knee to the face, pull onto knife, uppercut in a clinch,
  muay thai knee, grapple and strike, yank into a punch, grab and hit in one turn]
summary: Grapple a foe and haul them into a thrusting attack in the same turn, for extra damage.

glance:
  Maneuver: "All-Out Attack (Double): grapple, then strike"
  Thrust to the held location: >-
    {{ rules.all_out_attack.strong_damage|signed }} damage, or
    {{ rules.all_out_attack.strong_damage_per_die|signed }} a die if more
  Also counts: "Torso: groin, spine, vitals. Head: eye, jaw, nose. Any hold: its artery or joint"

steps:
  - Take All-Out Attack (Double), and spend the first attack on a grapple.
  - >-
    Strike, in close combat, with anything but an arm that is doing the holding. A weapon with more than reach C
    falls under Long Weapons in Close Combat.
  - A foe who is now held meets the strike under Defense While Grappling.
  - >-
    When a thrusting attack hits the very location that you hold, add the damage of All-Out Attack (Strong). Some
    holds cover more than one target (below).
  - After the strike, keep your hold or let go at once, as you like.

text: |
  | You hold | The bonus also covers |
  |---|---|
  | The torso | Groin, spine, vitals |
  | The head | Eye, jaw, nose |
  | A location with an artery (arm, leg or neck) or a joint | That artery or joint |

  Such blows hit hard and are difficult to escape. Think of a Bando or Muay Thai fighter dragging a head down to
  meet a Knee Strike, a boxer's Uppercut from the clinch (a frequent foul), or a brawler drawing a victim onto a
  blade. The Neck Control and Clinch perks both help.

limits:
  - It works only in the turn that the grapple begins, and only an All-Out Attack gives both the grapple and the bonus.
  - Against a foe whom you have held since an earlier turn, just take All-Out Attack (Strong).

examples:
  - title: By the collar
    calculator: grapple-and-strike
    inputs: {grapple_skill: 15, grapple_target: face, strike_skill: 16, strike_target: jaw, damage: 1d}
    story: >-
      Marek seizes a thug's head with Wrestling-{{ inputs.grapple_skill }}, and pulls it into a punch to the jaw with
      Brawling-{{ inputs.strike_skill }}. His punch normally does {{ inputs.damage }}.
    expect: {grapple_roll: 12, strike_roll: 10, strong_bonus: true, damage: 1d+2}

rulings:
  - id: head
    question: How do you grapple “the head”?
    ruling: Grapple the face or the skull. Either hold covers both, and the eye, jaw and nose, but not the ear.
    why: No hit location is called the head, and the text's list for it leaves out the ear.
    also_on: [hit-locations]

related: [grab-and-smash, all-out-attack, twofers, neck-control, grappling-after-all-out-attack]
