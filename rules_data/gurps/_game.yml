format: 2
title: GURPS Martial Arts
short_title: GURPS
summary: Combat options from GURPS Martial Arts, with the fourth-edition base rules that they lean on.

books:
  B: "*GURPS Basic Set*, 4th edition, p."
  MA: "*GURPS Martial Arts*, 4th edition, p."

sections:
  tactics:
    title: Tactics and training
  melee-options:
    title: Melee Attack Options
    aliases: [weapon options, melee tactics]
    intro: A selection. The book has more melee options than these.
  close-combat-options:
    title: Close-Combat Options
    aliases: [grappling options, infighting]
    intro: A selection. The book has more close-combat options than these.
  ranged-options:
    title: Ranged Attack Options
    aliases: [archery options, missile options, shooting]
    intro: A selection. The book has more ranged options than these.
  defense-options:
    title: Active Defense Options
    aliases: [defensive options, ways to defend]
    intro: A selection. The book has more defense options than these.
  rolls:
    title: Rolls
  maneuvers:
    title: Maneuvers
  defenses:
    title: Defenses and conditions
  targets:
    title: Targets and damage
  injury:
    title: Injury and holds
    aliases: [wounds, getting hurt]
  skills:
    title: Skills, traits and costs

abbreviations:
  DB: Defense Bonus, which a shield adds to your defenses
  DR: Damage Resistance, which comes off the damage of each hit
  DX: Dexterity
  FP: Fatigue Points
  GM: Game Master
  HP: Hit Points
  HT: Health
  IQ: Intelligence
  ST: Strength
  TA: Targeted Attack
