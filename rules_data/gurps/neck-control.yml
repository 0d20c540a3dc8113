title: Neck Control and Clinch
names: [Neck Control, Clinch]
section: skills
one_source: true
pages: [MA50]
aliases: [clinch perk, thai clinch, plum, collar tie]
summary: Two perks for fighting in a clinch.

numbers:
  to_hit: 1

glance:
  Neck Control: "{{ to_hit|signed }} to hit the head, neck or torso in a clinch"

text: We could not confirm what Clinch does. See the book.

related: [all-out-grapple-and-strike]
