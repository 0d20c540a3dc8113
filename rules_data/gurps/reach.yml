title: Reach
section: weapons-and-armor
pages: [B269, B391]
aliases: [weapon reach, weapon length, reach 2, change reach, reach with an asterisk, how close must i be,
  melee range, how far my weapon reaches, reach c, reach 1, out of reach]
summary: A weapon's reach lists the distances at which it can strike, and C stands for close combat.

glance:
  An asterisk: Changing reach takes a Ready
  Close combat: Needs reach C

text: |
  While a foe is still stepping into close combat, you defend as usual. Once they are in, a weapon without reach C is of
  use only under [[long-weapons-in-close-combat]].

  For reach on a map, see the book (B388).

related: [ready, long-weapons-in-close-combat]
