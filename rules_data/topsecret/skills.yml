title: Skills and Levels
names: [skill level, style level]
section: basics
source_note: From fan references, not from the rulebook.
aliases: [skill score, skill level, style level, attribute, stats, ability score, starting attributes,
  bonus per level, max level, level cap, work out my skill]
summary: A skill's score is its attribute, {{ bonus_per_level|signed }} for each level.

lead:
  calculator: check

numbers:
  bonus_per_level: 5
  lowest_level: 0
  highest_level: 5
  lowest_starting_attribute: 20
  highest_starting_attribute: 79

glance:
  Skill: Attribute, {{ bonus_per_level|signed }} a level
  Levels: "{{ lowest_level }} to {{ highest_level }}"
  Starting attributes: "{{ lowest_starting_attribute }} to {{ highest_starting_attribute }}"

text: >-
  You roll against the score. The level itself matters to two techniques: it lengthens Incapacitate, and a Feint
  is of no use below level {{ rules.feint.useful_from_level }}.

related: [check, fighting-styles]
