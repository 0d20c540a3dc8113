title: Swing Damage
names: [Swing Damage, swing damage]
section: targets
pages: [B16]
aliases: [sw, swing table, swing by st, swung weapon damage, sword damage, swing dice, damage for my st, st for 2d]
summary: Your ST sets the basic damage of a swing.

numbers:
  by_st:
    1-2: 1d-5
    3-4: 1d-4
    5-6: 1d-3
    7-8: 1d-2
    "9": 1d-1
    "10": 1d
    "11": 1d+1
    "12": 1d+2
    "13": 2d-1
    "14": 2d
    "15": 2d+1
    "16": 2d+2
    "17": 3d-1
    "18": 3d
    "19": 3d+1
    "20": 3d+2
    "21": 4d-1
    "22": 4d
    "23": 4d+1
    "24": 4d+2
    "25": 5d-1
    "26": 5d
    27-28: 5d+1
    29-30: 5d+2
    31-32: 6d-1
    33-34: 6d
    35-36: 6d+1
    37-38: 6d+2
    39-40: 7d-1

tables:
  - title: Swing by ST
    rows: ST
    columns: {Swing: by_st}
    signed: false

related: [thrust-damage, weapon-master]
