title: Judo Throw
section: skills
pages: [B203, MA75]
aliases: [judo, throw a foe, hip toss, flip him, grapple and throw, throw after a parry, damaging throw,
  throw for damage, shoulder throw, suplex, throw him to the ground, throw, ippon, body throw, throw after parry,
  judo after a parry]
summary: Throw a foe that you have parried or grappled.

numbers:
  damaging_to_hit: -1
  damaging_damage: -1

play:
  shape: built_in
  moves:
    throw:
      shape: throw
      does: fells, and may stun
      needs: [throwable_foe]
      never_at: [eye, vitals, groin]
      contest: {yours: [throwing], theirs: [wrestling_st, grappling], ruling: judo-throw.resisted_by}
      on_win: [thrown]

glance:
  After a parry: Attack at Judo next turn; the foe falls, and rolls HT or is stunned
  After a grapple: A Quick Contest

text: |
  **After a parry,** attack at Judo on your next turn. The foe may use any defense. If thrown, they fall, and must
  make a HT roll or be stunned.

  **After a grapple,** it is a Quick Contest.

  **To do damage,** throw at {{ damaging_to_hit|signed }} and take the whole penalty of a hit location, which cannot
  be the eye, vitals or groin. † The damage is thrust{{ damaging_damage|signed }} crushing. Skill adds nothing to it. †

rulings:
  - id: resisted_by
    question: What does the foe roll against a throw from a grapple?
    ruling: The best of ST, DX and grappling skill.
    why: That is how a takedown is resisted.

examples:
  - title: From a grapple
    calculator: attack
    inputs: {fighter: karateka, foe: thug, attack: Judo Throw, holding: true}
    story: The karateka (Judo-14) has hold of the thug, whose best score is ST 12.
    expect: {contest: [14, 12]}

related: [grappling, combinations]
