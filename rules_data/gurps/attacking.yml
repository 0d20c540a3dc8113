title: Making an Attack
names: []
section: rolls
source_note: A summary. Each rule that it links to gives its own pages.
aliases: [attack, attack roll, roll to hit, how does combat work, combat sequence, melee attack, hit someone,
  steps of an attack, attack sequence, attack procedure, attack modifiers, to hit modifiers]
summary: Roll to hit, let the foe defend, and then roll damage.

steps:
  - >-
    **Add up your skill.** Count your maneuver, the hit location, any option such as Deceptive Attack or Telegraphic
    Attack, shock and posture.
  - "**Roll {{ rules.success_roll.dice_rolled }}** at or under that total. It is an ordinary success roll."
  - "**The foe [[defending|defends]],** unless it was a critical hit."
  - "**If the blow lands,** roll damage and [[damage|find the injury]]."
  - "**The foe makes any rolls that are due,** to [[knockdown|stay standing]] and to [[losing-hp|stay alive]]."

related: [all-out-attack, committed-attack, defensive-attack, move-and-attack, rapid-strike, turn-order]
