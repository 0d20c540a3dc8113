title: Striking ST, Claws and Teeth
names: [Striking ST, Claws, Teeth]
section: bodies
pages: [B42-43, B88, B91]
aliases: [natural weapons, natural attacks, animal attack]
summary: These traits change the damage that a body does by itself.

numbers:
  claw_damage_per_die: 1
  bite_damage: -1

glance:
  Striking ST: Adds to ST for thrust and swing
  Bite †: Thrust{{ bite_damage|signed }}

parts:
  - title: Striking ST
    aliases: [striking strength, st for damage only]
    summary: Add it to your ST when you look up thrust damage or swing damage.
  - title: Claws
    aliases: [talons, long talons, hooves, sharp claws, blunt claws, claw damage]
    summary: Claws add to the damage of a blow, or change its type. †
    text: |
      | Kind † | Effect |
      |---|---|
      | Blunt Claws | {{ claw_damage_per_die|signed }} a die |
      | Hooves | {{ claw_damage_per_die|signed }} a die, on kicks |
      | Sharp Claws | Cutting |
      | Talons | Cutting or impaling |
      | Long Talons | Cutting or impaling, at {{ claw_damage_per_die|signed }} a die |
  - title: Teeth
    aliases: [bite, fangs, beak, sharp teeth, bite damage, biting, animal bite]
    summary: A bite does thrust{{ bite_damage|signed }}. †
    text: Sharp Teeth make it cutting, Fangs impaling, and a Beak large piercing. †

related: [unarmed-strikes, thrust-damage, swing-damage]
