title: Pummeling
section: melee-options
optional: true
one_source: true
pages: [MA111]
aliases: [pommel strike, hilt punch, hit with the handle, butt of the weapon, pistol whip, hit with the hilt,
  strike with the pommel]
summary: Strike in close combat with the hilt of your weapon.

numbers:
  to_hit: -1
  two_hands_damage: 1

glance:
  Roll: DX, Brawling or Karate at {{ to_hit|signed }}; reach C
  Damage: Thrust crushing; {{ two_hands_damage|signed }} with two hands

related: [thrust-damage, long-weapons-in-close-combat]
