title: Split DR
section: weapons-and-armor
pages: [B283-284]
aliases: [two dr numbers, dr with a slash, mail against crushing, ballistic vest, chainmail, bulletproof vest,
  different dr against crushing, armor with two numbers, dr like 4/2]
summary: Some armor has two figures for DR, and the type of damage decides which one counts.

glance:
  Mail: The lower against crushing; otherwise the higher
  Ballistic: The higher against cutting and piercing; otherwise the lower
  With no note: As {% if readings.split_dr_as_ballistic %}ballistic{% else %}mail{% endif %}, by our ruling

rulings:
  - id: no_note
    question: A sheet gives two figures, and does not say what each is for. Which counts?
    ruling: The lower against crushing, and the higher against all else.
    why: That is how mail works.
    other: Such armor is ballistic, with the higher figure only against cutting and piercing
    switch: split_dr_as_ballistic

related: [damage, flexible-armor]
