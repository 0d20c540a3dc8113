title: Parry
section: defenses
pages: [B376-377, B404]
aliases: [parry score, parry formula, calculate parry, deflect, weapon defense, parry roll, parry modifier,
  half skill plus 3, what is my parry, staff parry bonus]
summary: Turn an attack aside with a weapon or a hand.

lead:
  calculator: defense

numbers:
  base: 3
  skill_divisor: 2
  bare_hands_against_weapon: -3
  boxing_against_kick: -2
  counter_against_judo_or_karate: -4

glance:
  Score: "{{ base }} + {{ skill_divisor|fraction }} skill, rounded down; then the weapon's modifier"
  Bare hands: >-
    Skill or DX. {{ bare_hands_against_weapon|signed }} against a weapon, but not with Judo or Karate, or against a
    thrust †

parts:
  - title: Parrying Bare-Handed
    aliases: [unarmed parry, parry a sword with my hands, parry with dx, boxing parry kick, block a punch,
      bare hands against a weapon, unarmed against a knife, karate parry, judo parry]
    summary: Use {{ base }} + {{ skill_divisor|fraction }} your DX, if no skill gives you better.
    text: |
      Against a weapon you are at {{ bare_hands_against_weapon|signed }}, unless you parry with Judo or Karate. A
      thrust carries no such penalty, whatever your skill. †

      A Boxing parry is at {{ boxing_against_kick|signed }} against a kick. †
  - title: Parrying an Unarmed Attack
    aliases: [parry a punch with a sword, weapon parries a kick, cut the attacking arm, damage on a parry,
      free damage to his arm, parry a bite, parry a claw]
    summary: When your weapon parries an unarmed attack, it may wound the limb that made it.
    steps:
      - >-
        Roll your weapon skill straight away, at {{ counter_against_judo_or_karate|signed }} if the attack used Judo
        or Karate.
      - On a success, roll damage against that limb. The attacker gets no defense.
  - title: Unbalanced and Fencing Weapons
    aliases: [0u, 0f, parry u, parry f, axe parry, mace parry, fencing weapon, unbalanced weapon, parry after attacking,
      rapier parry, polearm parry after attacking]
    summary: A U or an F after a weapon's Parry changes what it can do.
    text: |
      **U, unbalanced:** in any one turn it attacks or it parries, never both. †

      **F, fencing:** it does better on a retreat and on extra parries, but cannot parry a flail. †

related: [extra-parries, enhanced-parry, retreat, riposte, parrying-heavy-weapons]
