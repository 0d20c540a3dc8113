title: Disarm
names: []
section: melee-options
pages: [B400-401]
aliases: [disarm a foe, knock his sword away, knock a weapon away, take his weapon, jitte, sai,
  make him drop his weapon, knock a weapon from his hand, knock the gun from his hand, strike to disarm,
  resist a disarm]
summary: Hit the foe's weapon, and then win a Quick Contest to knock it from their hand.

numbers:
  to_hit: {close_or_pistol: -5, one_yard: -4, longer: -3}
  not_fencing: -2
  jitte_or_sai: 2
  two_handed_foe: 2
  stays_ready_margin: 3

glance:
  Their weapon: >-
    Reach C or pistol {{ to_hit.close_or_pistol|signed }}, reach 1 {{ to_hit.one_yard|signed }}, longer
    {{ to_hit.longer|signed }}; {{ not_fencing|signed }} more unless you fence
  Quick Contest: Win, and it drops. Otherwise unready, unless they win by {{ stays_ready_margin }}

steps:
  - >-
    **Attack the weapon,** at the penalty for its length. Take a further {{ not_fencing|signed }} unless yours is a
    fencing weapon.
  - "**The foe may Dodge or Parry,** without their shield's DB. †"
  - >-
    **Roll a Quick Contest of weapon skills,** each based on DX or on ST. You get {{ jitte_or_sai|signed }} with
    Jitte/Sai. The foe gets {{ two_handed_foe|signed }} if they hold the weapon in both hands.
  - >-
    **If you win,** they are disarmed. If you do not, their weapon is still left unready, unless they won by
    {{ stays_ready_margin }} or more. On a critical failure, you are the one disarmed.

examples:
  - title: Flicking the cudgel away
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Disarm}
    story: The fencer (Rapier-16) attacks the cudgel, of reach 1. The thug has Shortsword-11, ST 12 and DX 10.
    expect: {roll: 12, contest: [16, 13]}

related: [ready, quick-contest]
