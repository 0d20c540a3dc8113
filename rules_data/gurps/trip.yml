title: Trip
section: techniques
pages: [MA81]
one_source: true
aliases: [trip him up, stick out a foot, trip a running foe, stop a slam, parry a slam, parry a charge]
summary: Parry a slam so that the charging foe goes sprawling.

lead:
  calculator: technique
  inputs: {move: Trip}

numbers:
  default: {judo: -1, sumo: -1, wrestling: -1}
  foe_balance: -5

play:
  shape: parry
  uses: leg
  does: fells a foe who slams
  needs: [slam]

glance:
  Default: >-
    The Parry of Judo{{ default.judo|signed }}, Sumo{{ default.sumo|signed }} or
    Wrestling{{ default.wrestling|signed }}; Hard †, up to Parry
  Limits: No retreat or DB; it fails if their ST is over your Basic Lift
  The foe: Rolls DX or Acrobatics at {{ foe_balance|signed }}, or falls

examples:
  - title: Meeting a charge
    calculator: technique
    inputs: {fighter: wrestler, foe: thug, move: Trip}
    story: The thug rushes the wrestler, whose Wrestling-14 gives Parry 10.
    expect: {roll: 9}

related: [slam, sweep, parry]
