title: Grappling after All-Out or Committed Attack
section: close-combat-options
optional: true
one_source: true
pages: [MA114]
aliases: [takedown after all out, pin after all out, resist takedown, resist pin, takedown after aoa,
  contest after all out attack]
summary: A reckless attack leaves you open to takedowns and pins.

numbers:
  after_committed_attack: -2

glance:
  Takedown and pin contests: >-
    Lost outright after All-Out Attack; {{ after_committed_attack|signed }} after Committed Attack

related: [quick-contest]
