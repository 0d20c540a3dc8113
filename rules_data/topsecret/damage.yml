title: Bruise, Wound and CON Damage
names: [bruise damage, wound damage, CON damage]
section: basics
source_note: From fan references, not from the rulebook. They do not say how fast CON lost to a choke returns.
aliases: [damage types, kinds of damage, bruises, wounds, constitution damage, injury, hit points,
  natural healing, healing rate, recovery time, how fast do bruises heal]
summary: Bruises, wounds and lost CON are three separate kinds of damage.

numbers:
  bruise_healed_per_hour: 1

glance:
  Kinds: Bruise, wound and CON, each counted apart
  Bruises heal: "{{ bruise_healed_per_hour|counted('point') }} an hour†"

text: |
  - A Choke Hold wears down CON.
  - A Crushing Blow bruises the agent who makes it.
  - [[meditation#healing-by-meditation|Meditating after a fight]] can heal bruises or wounds.

related: [withstand-blow]
