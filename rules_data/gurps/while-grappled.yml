title: Acting While Grappled
section: injury
one_source: true
pages: [B371]
aliases: [what can i do while held, actions after being grappled, move while grappled, drag the grappler,
  ready while grappled, step while held, draw a weapon while held, maneuvers while grappled, i am grabbed,
  what can i do while grappled, attack while grappled, options when held, stuck in a grapple]
summary: A fighter who is held can seldom move, and loses several maneuvers.

numbers:
  moves_at_st_multiple: 2

glance:
  Move: Only with ×{{ moves_at_st_multiple }} the holder's ST
  Barred: Aim, Feint, Concentrate, Wait, ranged attacks
  Ready: Roll DX, or drop the item

text: You may still attack, at {{ rules.defense_while_grappling.dx|signed }} DX, or try to break free.

related: [grappling, defense-while-grappling]
