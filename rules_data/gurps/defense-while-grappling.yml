title: Defense While Grappling
section: defenses
one_source: true
pages: [MA121-122]
aliases: [defense while grappled, grappled penalty, being held, dodge while held, parry while held, grappled defenses,
  retreat while grappled, defend in a hold, defend in a clinch, block while held, grabbed defenses]
summary: A fighter who is held defends worse and cannot give ground.

lead:
  calculator: defense
  inputs: {grappled: true}

numbers:
  parry: -2
  block: -2
  dodge: -1
  dx: -4

glance:
  The victim: >-
    Parry {{ parry|signed }}, Block {{ block|signed }}, Dodge {{ dodge|signed }}, DX {{ dx|signed }}; no retreat

related: [grappling, grab-and-smash]
