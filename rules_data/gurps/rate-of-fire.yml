title: Rate of Fire and Recoil
names: [Rate of Fire, Recoil]
section: ranged-options
pages: [B373]
aliases: [rof, rapid fire, burst, automatic fire, machine gun, several shots, full auto, autofire, semi auto,
  shotgun pellets, how many bullets hit, spray, multiple shots]
summary: Firing many shots makes a hit more likely, and a good roll lands more than one.

numbers:
  bonus: {"5-8": 1, "9-12": 2, "13-16": 3, "17-24": 4}

tables:
  - title: Bonus by shots fired
    rows: Shots
    columns: {To hit: bonus}

text: Fewer shots give no bonus. For more, see the book.

parts:
  - title: Recoil
    aliases: [rcl, number of hits, extra hits]
    summary: A success is one hit, and each full multiple of the weapon's Rcl in your margin is one more.
    glance:
      Hits: One, and one more for each full Rcl of margin, up to the shots fired

examples:
  - title: A short burst
    calculator: attack
    inputs: {skill: 14, damage: 2d, type: piercing, hp: 10, ht: 10, range: 7, shots: 6, recoil: 2}
    story: A gunner of skill {{ inputs.skill }} fires {{ inputs.shots }} shots at {{ inputs.range }} yards.
    expect: {roll: 12}

related: [ranged-attacks, ranged-defenses, reloading]
