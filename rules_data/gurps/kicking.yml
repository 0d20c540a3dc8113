title: Kicking
section: skills
pages: [B231]
aliases: [kick, kick penalty, roundhouse, boot, front kick, missed kick, fall after a kick, kicking technique,
  buy off the kick penalty, axe kick, side kick, high kick, low kick, kick reach]
summary: A kick is at {{ penalty|signed }} to skill, which you can buy off.

numbers:
  penalty: -2

glance:
  To hit: "{{ penalty|signed }}; a Hard technique, up to full skill"

related: [unarmed-strikes, karate, brawling]
