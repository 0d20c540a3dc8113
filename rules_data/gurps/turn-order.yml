title: Turn Order
section: maneuvers
pages: [B362-363]
aliases: [initiative, who goes first, turn sequence, combat order, speed tie, who acts first, action order,
  who is next, order of play, fastest goes first, whose turn, speed order, initiative order, initiative tie,
  roll initiative, same speed, goes before, round order, who attacks first, first strike, who moves first]
summary: Fighters act in order of Basic Speed, fastest first.

glance:
  First: Highest Basic Speed; then higher DX; then a die roll

rulings:
  - id: tie_breaker
    question: How does the die settle a tie?
    ruling: Each rolls 1d, once for the fight, and the higher goes first. Those still level roll again.
    why: Our sources say only that a die is rolled.

examples:
  - title: What the first blow is worth
    calculator: duel
    inputs: {skill: 13, damage: 1d, type: crushing, defense: 9, hp: 11, ht: 11,
      foe_skill: 13, foe_damage: 1d, foe_type: crushing, foe_defense: 9, foe_hp: 11, foe_ht: 11}
    story: >-
      Two sparring partners are alike in all but Basic Speed: skill {{ inputs.skill }}, {{ inputs.damage }}
      {{ inputs.type }}, defense {{ inputs.defense }} and {{ inputs.hp }} HP. They trade plain blows until one drops.
    expect: {p_win_first: 0.5494154, p_win_second: 0.4505846}
  - title: A fencer, and two thugs who tie
    calculator: fight
    inputs: {steps: "Blue: fencer; Red: thug; Red: thug; 2; 5; 17"}
    story: >-
      The fencer is the fastest, and goes first. The thugs match in Basic Speed and DX, so each rolls a die: 2 and 5.
      Once the fencer has lunged and missed, it is the second thug's turn.
    expect: {round: 1, waiting_for: 3}
  - title: A fencer against a bystander
    calculator: encounter
    inputs: {sides: "Blue: fencer; Red: bystander", runs: 10}
    story: >-
      The site plays this fight {{ inputs.runs }} times, and the fencer wins them all. So few fights still leave a wide
      margin of error.
    expect: {p_draw: 0, margin: 0.2775328}
