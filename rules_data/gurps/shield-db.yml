title: Shield DB
section: defenses
pages: [B287, B374]
aliases: [db, defense bonus, shield bonus, buckler, small shield, medium shield, large shield, shield adds to dodge,
  shield modifier, cloak db]
summary: A shield adds its DB to every one of your defenses.

numbers:
  small: 1
  medium: 2
  large: 3

glance:
  Every defense: Small {{ small|signed }}, medium {{ medium|signed }}, large {{ large|signed }}

related: [block, striking-at-shields]
