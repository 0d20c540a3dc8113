title: Parries with Legs
section: defense-options
optional: true
one_source: true
pages: [MA123]
aliases: [leg parry, shin block, check a kick, parry with foot, stop a low kick]
summary: Use a leg to parry a low attack.

glance:
  Only against: Attacks on feet, legs or groin; once a turn, no retreat

combines:
  retreat:
    verdict: barred
    note: You cannot Retreat on a [[parries-with-legs|parry with a leg]].
    one_source: true
