title: Flexible Armor and Blunt Trauma
names: [blunt trauma, flexible armor]
section: weapons-and-armor
pages: [B379, B47]
aliases: [blunt trauma, flexible armor, damage through chainmail, dr with an asterisk, dr star, soft armor,
  tough skin, bruise through armor, no penetration still hurts, what the asterisk on dr means,
  vest stopped the bullet, crushing through mail, asterisk on dr]
summary: A heavy blow that flexible armor stops can still bruise you through it.

numbers:
  blunt_crushing_divisor: 5
  blunt_other_divisor: 10

glance:
  Crushing: 1 injury for each full {{ blunt_crushing_divisor }} damage
  Cutting, impaling, piercing: 1 injury for each full {{ blunt_other_divisor }}

text: |
  Flexible armor has an asterisk after its DR. Tough Skin is flexible too. †

  There is blunt trauma only when DR stops the whole blow. If any gets through, work out the injury as usual.

rulings:
  - id: blunt_trauma
    question: Is blunt trauma multiplied, and what else can it do?
    ruling: No multiplier applies, though the limit for Diffuse does. Like any injury, it causes shock and can cripple.
    why: The rule gives it as injury, not as damage.

related: [damage, split-dr]
