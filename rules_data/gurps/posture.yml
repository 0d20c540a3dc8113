title: Posture
names: [Posture, posture]
section: defenses
pages: [B551, B364, B368]
aliases: [prone, kneeling, crouching, sitting, crawling, lying down, on the ground, knocked down, prone penalty,
  attack from the ground, defend lying down, attack a prone foe, kneeling penalty, fighting from my knees,
  on my knees, on my back, downed foe, kick him while he is down, lying penalty, posture table, seated, fallen]
summary: You attack, and mostly defend, worse when you are not standing upright.

lead:
  calculator: defense
  inputs: {posture: kneeling}

numbers:
  attack: {crouching: -2, kneeling: -2, sitting: -2, crawling: -4, lying: -4}
  defense: {crouching: 0, kneeling: -2, sitting: -2, crawling: -3, lying: -3}

tables:
  - title: Penalties by posture
    rows: Posture
    columns: {Attack: attack, Defense: defense}

parts:
  - title: Change Posture
    names: [Change Posture]
    aliases: [stand up, get up, getting up from prone, rise, kneel, back on my feet, turns to stand,
      get off the ground, getting up, sit up, lie down, stand from kneeling, get up after a knockdown]
    summary: Changing posture uses your whole turn, and you take no step.
    text: |
      Getting up from lying takes two turns: one to kneel, crawl or sit, and one to stand. †

      From kneeling you can instead stand as the step of another maneuver.
