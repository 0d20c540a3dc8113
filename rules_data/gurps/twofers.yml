title: Twofers
names: [Twofer]
section: close-combat-options
optional: true
pages: [MA118]
aliases:
  [knock heads together, bang two heads, two for one, grapple two foes, grab two people,
  ram one enemy into another, double noggin knocker]
summary: Hurt two foes at once by knocking one against the other.

numbers:
  grapple_both_damage: -1
  two_skulls_damage: 1

play:
  moves:
    ram: {shape: ram_into_foe, does: rams one foe into another, needs: [firm_hold, second_foe]}
    grapple_both:
      shape: grapple_both
      does: knocks two foes together
      needs: [second_foe, free_hands]
      maneuver: all_out_double

glance:
  Grapple both: >-
    {{ rules.dual_weapon_attack.penalty|signed }} each, then ram; thrust{{ grapple_both_damage|signed }}, two skulls
    {{ two_skulls_damage|signed }}
  Ram one into another: >-
    Worse location penalty; thrust + skill bonus, two skulls {{ rules.kiss_the_wall.hard_surface_damage|signed }}
  Damage: To both, only if neither defends

text: There are two methods. Each follows the rule that it is based on, except as stated here.

parts:
  - title: Grapple Both
    aliases: [grab two enemies, one in each hand, crack skulls together, 2fer, hit one foe with another]
    summary: As All-Out Grapple and Strike, but seize two foes and bring them together.
    steps:
      - >-
        Open with a Dual-Weapon Attack, at {{ rules.dual_weapon_attack.penalty|signed }}, to grapple two foes who are
        next to each other and in close combat. Roll DX or a grappling skill. Each foe has a normal defense.
      - If just one is caught, you keep that hold and lose the strike.
      - >-
        If both are, roll to ram with your choice of DX, Brawling, Wrestling or Sumo Wrestling. Each may defend: by
        our ruling, under Defense While Grappling.
      - >-
        When neither stops it, each takes thrust{{ grapple_both_damage|signed }} crushing where you hold them. Skull
        against skull adds {{ two_skulls_damage|signed }}; no other bonus applies.

  - title: Ram One into Another
    aliases: [use enemy as a weapon, human battering ram, shove held foe into his friend]
    summary: As Kiss the Wall, but with a second enemy for the wall.
    steps:
      - >-
        Choose a hit location on the foe that you hold, and any at all on a second enemy within
        {{ rules.kiss_the_wall.within_yards|counted("yard") }}.
      - >-
        Attack at the worse of the two penalties, not their sum. Skull ({{ rules.hit_locations.penalty.skull|signed }})
        into arm ({{ rules.hit_locations.penalty.arm|signed }}) is
        {{ [rules.hit_locations.penalty.skull, rules.hit_locations.penalty.arm]|min|signed }}.
      - >-
        The second enemy has normal defenses. For Parrying Heavy Weapons, the body coming at them weighs as much as
        its owner's ST.
      - One successful defense, by either foe, saves both.
      - >-
        Otherwise both take thrust damage, crushing, with your skill's bonus
        ({% if readings.flat_wrestling_bonus %}once{% else %}for each die{% endif %}, if it is from Wrestling or Sumo
        Wrestling). Only skull against skull earns the
        {{ rules.kiss_the_wall.hard_surface_damage|signed }} of a hard surface.

examples:
  - title: Two guards at one door
    calculator: twofer
    inputs: {method: grapple_both, st: 17, dx: 12, skill: sumo, skill_level: 17, target: skull, second_target: face}
    story: >-
      Okimoto (ST {{ inputs.st }}, Sumo Wrestling-{{ inputs.skill_level }}) reaches for one guard's skull and the
      other's face.
    expect: {grapple_rolls: [9, 10], roll: 17, damage: 1d+1}

rulings:
  - id: grapple_skills
    question: May the two grapples be rolled against Brawling?
    ruling: No. They use DX or a grappling skill.
    why: The text lists Brawling for the ram alone.
    also_on: [brawling]
  - id: grapple_rolls
    question: What are the rolls to grapple two foes?
    ruling: >-
      Each is at {{ rules.dual_weapon_attack.penalty|signed }} and
      {{ rules.hit_locations.grapple_divisor|fraction }} of its location's penalty, with nothing for the off hand.
    why: The text gives only the {{ rules.dual_weapon_attack.penalty|signed }}.
    also_on: [dual-weapon-attack]
  - id: ram_after_grapples
    question: After grappling both, is the ram at a penalty, and what if only one foe defends?
    ruling: There is no penalty. If either defends, no one is hurt.
    why: No penalty is listed, and the other Twofer treats a defense that way.
  - id: held_defenses
    question: After grappling both, do the foes defend against the ram at a penalty?
    ruling: Yes, at the penalties of Defense While Grappling.
    why: The text has them defend “as usual”, and in All-Out Grapple and Strike those are usual for a held foe.
    also_on: [defense-while-grappling]

related: [grab-and-smash, all-out-grapple-and-strike, kiss-the-wall, parrying-heavy-weapons]
