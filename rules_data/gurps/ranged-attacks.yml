title: Ranged Attacks
names: [ranged attack]
section: ranged-options
pages: [B372-373]
aliases: [ranged combat, guns, firearms, pistol, rifle, shooting, thrown weapon, throw a knife, throw a rock,
  crossbow, bow and arrow, missile weapon, grenade, ranged to hit, throw a weapon, throw an axe, throw a spear,
  fire a gun, fire a bow, shoot into melee, shooting modifiers, roll to shoot]
summary: To shoot or throw, roll your skill with modifiers for the range, the target's size and any Aim.

glance:
  To hit: Skill, range, target's SM, location, Aim, shots fired
  All-Out (Determined): "{{ rules.all_out_attack.determined_ranged_to_hit|signed }}"

steps:
  - "**Start from your skill,** and add the [[range|penalty for range]], the target's Size Modifier and any hit location."
  - "**Add your bonuses** for Aim and for Rate of Fire. On the move or in close combat, see Bulk."
  - "**Roll.** With several shots, your margin and the weapon's Recoil say how many hit."
  - "**The foe [[ranged-defenses|defends]].**"
  - "**Roll damage** for each hit. It is less at [[range#half-damage-and-maximum-range|long range]]."

text: For explosions, see the book.

rulings:
  - id: own_posture
    question: Does your own posture lower a ranged attack?
    ruling: "No."
    why: Our sources give that penalty among the melee figures, and kneeling or lying steadies a shot.

related: [range, aim, reloading, prediction-shots, quick-shooting-bows]
