title: Judo Throw
section: skills
one_source: true
pages: [B203, MA75]
aliases: [judo, throw a foe, hip toss, flip him, grapple and throw]
summary: Throw a foe that you have grappled.

glance:
  After a grapple: A Quick Contest

text: For the rolls and the results, see the book.

related: [combinations]
