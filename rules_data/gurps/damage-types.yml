title: Burning, Corrosion, Toxic and Fatigue Damage
names: []
section: targets
pages: [B379, B399]
aliases: [burn, fire damage, flame, acid, corrosive, poison damage, venom, tox, cor, fat damage, acid eats armor,
  fire damage multiplier, fatigue damage, burning damage, poison, electricity, acid damage]
summary: These four types of damage follow the usual steps, each with a difference of its own.

numbers:
  corrosion_face_percent: 150
  corrosion_dr_divisor: 5

glance:
  Burning: "{{ rules.damage.wounding_percent.burning|times }}; skull and eye {{ rules.wounds_by_location.skull_percent|times }}"
  Corrosion: >-
    {{ rules.damage.wounding_percent.corrosion|times }}; face and neck {{ corrosion_face_percent|times }}; skull and eye
    {{ rules.wounds_by_location.skull_percent|times }}
  Toxic: "{{ rules.damage.wounding_percent.toxic|times }} everywhere"
  Fatigue: "{{ rules.damage.wounding_percent.fatigue|times }} everywhere; comes off FP"

text: Corrosion also eats armor. Each full {{ corrosion_dr_divisor }} of its basic damage takes away a point of DR.

related: [damage, wounds-by-location, fatigue]
