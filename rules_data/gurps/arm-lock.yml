title: Arm Lock
section: techniques
pages: [B403, MA65]
aliases: [armbar, arm bar, joint lock, wrist lock, twist his arm, kimura, hammerlock, submission hold, crank his arm,
  trap his arm, lock his arm, escape a lock, lock after a parry]
summary: Trap the arm of a foe that you have parried or grappled, and then twist it.

lead:
  calculator: technique
  inputs: {move: Arm Lock}

numbers:
  default: {judo: 0, wrestling: 0}
  cap: 4
  victim_defense: -4
  escape: 4
  failed_escape: 1

play:
  shape: hold
  uses: two_hands
  does: traps an arm, to hurt it each turn
  needs: [parry_or_hold]
  targets: [arm]
  pays_for_the_target: true
  contest: {yours: [level, st], theirs: [st, ht]}
  on_win: [margin_damage]

glance:
  Default: Judo or Wrestling; Average †, up to skill{{ cap|signed }} †
  To apply: Two hands; an attack on the turn after your parry, or after a grapple †; any defense
  The victim: Defends at {{ victim_defense|signed }}
  Against escape: >-
    {{ escape|signed }}, besides two hands' {{ rules.grappling.two_handed_hold|signed }}; {{ failed_escape|signed }}
    after each failed try

text: |
  **On each later turn** you may twist the arm, which takes no time. Roll a Quick Contest: the better of your ST and
  your level, against the better of their ST and HT. Your margin of victory is damage to the arm, and flexible armor
  does not stop it. Once the arm is crippled, more damage causes only shock and stun. †

examples:
  - title: Catching the cudgel arm
    calculator: technique
    inputs: {fighter: karateka, foe: thug, move: Arm Lock}
    story: The karateka (Judo-14) has just parried the thug (ST 12, HT 11).
    expect: {roll: 14, contest: [14, 12]}

rulings:
  - id: no_penalty
    question: Does the roll to apply it take the arm's penalty?
    ruling: "No."
    why: The rule asks only for a roll at the technique's level.
  - id: one_penalty
    question: Does the victim also take the usual penalties to defend while grappled?
    ruling: No, the lock's penalty replaces them.
    why: A lock is a kind of grapple, and has its own figure.

related: [grappling, judo-throw, choke-hold, wrench-arm]
