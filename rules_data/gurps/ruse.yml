title: Ruse
section: melee-options
pages: [MA101]
aliases: [iq based feint, outwit, distract him, look behind you, trick him with iq, feint with iq, clever feint,
  tactics against a trick, taunt, smart feint, feint with a trick, mental feint]
summary: Make a Feint with IQ, by fooling the foe.

glance:
  You roll: IQ-based skill
  They roll †: DX- or Per-based skill, or Tactics

examples:
  - title: Look behind you
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Ruse, iq: 11}
    story: The fencer has Rapier-16, DX 14 and IQ 11. The thug's best skill is 12.
    expect: {contest: [13, 12]}

related: [feint, beat]
