title: Combat Options
names: [Combat Option, combat option]
section: tactics
pages: [MA109]
aliases: [what is a combat option, optional rules, allowed options, option or maneuver, option or technique]
summary: A combat option is a tactic that is not tied to a single maneuver or active defense.

glance:
  Allowed: Only those that the GM picks

text: |
  Deceptive Attack, for one, fits several maneuvers, and Retreat fits several defenses.

  Options and techniques are separate things. An option may have no link to any technique, may be what a
  technique is built on, or may be open only during particular techniques.

  Which ones a campaign uses is up to the GM. Each gives fighters more to choose from, but also more modifiers and
  conditions to track. Fights run slower for it, and a cinematic game feels that loss most.

related: [telegraphic-attack, deceptive-attack, riposte, retreat, untrained-fighters]
