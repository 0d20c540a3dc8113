title: Do Nothing
section: maneuvers
pages: [B364]
aliases: [skip turn, pass, lose a turn, stand still, stunned turn, idle, forfeit my turn, no action]
summary: You stay where you are, and may still defend. A stunned fighter has no other choice.

lead:
  calculator: defense
  inputs: {maneuver: do_nothing, stunned: true}

glance:
  No movement: Any defense; {{ rules.knockdown.stunned_defense|signed }} if stunned

related: [knockdown, losing-hp]
