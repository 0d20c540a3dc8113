title: Dive, Sideslip and Slip
names: [Dive, Sideslip, Slip]
section: defense-options
optional: true
one_source: true
pages: [MA123-124]
aliases: [sidestep, retreat sideways, retreat forward, step in while defending, retreat options, slip a punch,
  dodge sideways, diving defense]
summary: Three variants of Retreat, each with a smaller bonus.

lead:
  calculator: defense
  inputs: {retreat: true, footwork: sideslip}

numbers:
  dive: -1
  sideslip: -1
  slip: -2

glance:
  Change to the retreat bonus: Dive {{ dive|signed }}, Sideslip {{ sideslip|signed }}, Slip {{ slip|signed }}

text: Add the figure to the bonus that a Retreat would give. For how each one moves you, see the book.
