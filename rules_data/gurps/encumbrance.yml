title: Encumbrance
names: [encumbrance]
section: weapons-and-armor
pages: [B17, B203, B208]
aliases: [encumbered, heavy load, carrying too much, karate in armor, judo in armor, fencing in armor, enc, overloaded,
  armor weight, weight carried, load penalty, burdened, dodge with a load]
summary: A load lowers your Dodge, and hampers fencing, Judo and Karate.

numbers:
  per_level: -1

glance:
  Each level: "{{ per_level|signed }} to a fencing Parry. Also to fencing, Judo and Karate skill †"

text: Your level of encumbrance also comes off your Dodge.

related: [dodge, parry, judo-throw, karate]
