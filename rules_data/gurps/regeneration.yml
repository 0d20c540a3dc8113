title: Regeneration
section: bodies
pages: [B80]
aliases: [regen, regenerates, troll, healing factor, hp back each turn, very fast regeneration, extreme regeneration,
  heals each turn, fast healing]
summary: The fastest kinds of Regeneration give back HP during a fight.

numbers:
  per_second: {very_fast: 1, extreme: 10}

glance:
  Each second: Very Fast {{ per_second.very_fast }} HP, Extreme {{ per_second.extreme }} HP

text: For the slower kinds, see the book.

related: [losing-hp, unkillable]
