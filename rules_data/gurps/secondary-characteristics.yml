title: HP and Basic Speed
section: skills
pages: [B16-17]
aliases: [secondary characteristics, derived attributes, starting hit points, speed formula, basic speed, hit points,
  hp from st, max hp, move score]
summary: HP and Basic Speed start from your attributes.

numbers:
  speed_divisor: 4

glance:
  HP and FP: HP start at ST, and FP at HT †
  Basic Speed: "(DX + HT) / {{ speed_divisor }}, keeping the fraction †"

text: A character may buy any of them up or down, so go by the sheet where there is one.

related: [dodge]
