title: Grab and Smash
section: close-combat-options
pages: [MA118]
aliases: [grapple then hit, dirty fighting, grappling strikes, hurt someone I am holding]
summary: Three ways to turn a grapple into damage.

lead:
  calculator: grapple-and-strike

glance:
  Tactics: All-Out Grapple and Strike, Kiss the Wall, Twofers

text: |
  | You want to | Use |
  |---|---|
  | Seize a foe and pull them into a blow, in one turn | All-Out Grapple and Strike |
  | Drive a foe that you hold into a wall or the ground | Kiss the Wall |
  | Knock one foe against another | Twofers |

  All three are true to life and all three are complicated, so ask the GM whether they are in play.

related: [defense-while-grappling, hit-locations, thrust-damage]
