title: Fragile
section: bodies
pages: [B136-137]
aliases: [unnatural, brittle, combustible, explosive, flammable, catch fire, limb breaks off, blows up,
  explodes when killed, zombie dies at -hp, burns easily, shatters]
summary: A fragile body dies early, breaks, burns or blows up, according to its kind.

numbers:
  unnatural_dead_at_multiple: 1
  ignites_without_a_roll_from: 10
  explodes_from_margin: 3

glance:
  Unnatural: Dead at −{{ unnatural_dead_at_multiple }}×HP, with no roll
  Brittle: A crippled limb breaks off
  Combustible: After a major wound from burning, roll HT or catch fire. No roll from {{ ignites_without_a_roll_from }} injury
  Explosive: Blows up if a death roll fails by {{ explodes_from_margin }} or more
  Flammable †: After any major wound, roll HT or catch fire

text: For what the fire or the blast then does, see the book.

related: [losing-hp, crippling, damage-types]
