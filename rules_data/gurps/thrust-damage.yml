title: Thrust Damage
names: [Thrust Damage, thrust damage]
section: targets
pages: [B16]
aliases: [thr, damage table, damage by st, strength damage, basic damage, thrust dice, st table, damage chart]
summary: Your ST sets the basic damage of a thrust.

numbers:
  by_st:
    1-2: 1d-6
    3-4: 1d-5
    5-6: 1d-4
    7-8: 1d-3
    9-10: 1d-2
    11-12: 1d-1
    13-14: 1d
    15-16: 1d+1
    17-18: 1d+2
    19-20: 2d-1
    21-22: 2d
    23-24: 2d+1
    25-26: 2d+2
    27-28: 3d-1
    29-30: 3d
    31-32: 3d+1
    33-34: 3d+2
    35-36: 4d-1
    37-38: 4d
    39-40: 4d+1

tables:
  - title: Thrust by ST
    rows: ST
    columns: {Thrust: by_st}
    signed: false

related: [swing-damage, unarmed-strikes, brawling, boxing, karate, kiss-the-wall]
