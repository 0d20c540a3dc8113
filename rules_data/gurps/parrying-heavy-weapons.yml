title: Parrying Heavy Weapons
section: defenses
pages: [B376]
aliases: [weapon breakage, will my sword break, weapon weight, parry a big weapon, weapon breaks, parry a giant,
  parry a greatsword, parry with a light weapon]
summary: A light weapon may break when it parries a much heavier one.

numbers:
  weight_multiple: 3

glance:
  May break: Against {{ weight_multiple|word }} times its weight or more

text: For the chance of breaking, see the book.

related: [parry, twofers]
