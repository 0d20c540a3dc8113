title: Disarm
section: techniques
optional: true
pages: [DR86]
aliases: [disarming, knock weapon away, knock gun out of hand, kick gun away, kick the knife away, take his gun,
  take weapon, strip weapon, make him drop it, weapon lands, disarm lucky break, disarm bad break]
summary: Knock the weapon from a foe's grip, with a hand, a foot or a weapon of your own.

numbers:
  penalty: -20
  blend_divisor: 2
  foe_weapon_feet: 2d6
  own_weapon_feet: 1d6

glance:
  Unarmed: Style {{ penalty|signed }}
  Armed: Style ÷ {{ blend_divisor }} + weapon skill ÷ {{ blend_divisor }}, then {{ penalty|signed }}
  Not with: Basic Melee, or a weapon at default

outcomes:
  lucky: As a Success, and the startled foe cannot act next turn.
  success: The foe's weapon lands {{ foe_weapon_feet }} feet from them.
  failure: The foe keeps the weapon.
  bad: >-
    Armed, you lose your own weapon, which lands {{ own_weapon_feet }} feet away. Unarmed, you lose your balance
    and spend a turn recovering.

steps:
  - >-
    With a hand or foot, start from your fighting style. With a weapon, start from {{ blend_divisor|fraction }}
    of the style plus {{ blend_divisor|fraction }} of your skill with that weapon.
  - Roll at {{ penalty|signed }}.

limits:
  - To disarm with a weapon, you must be skilled with it. Its default will not do.
  - Basic Melee cannot be used. By our ruling, that holds when you are unarmed too.

examples:
  - title: Cane against pistol
    calculator: disarm
    inputs: {skill: 71, weapon_skill: 49}
    story: >-
      Marlowe (style {{ inputs.skill }}) swings his cane, at skill {{ inputs.weapon_skill }}, at a courier's gun
      hand.
    expect: {target: 41, p_pass: 0.42}

rulings:
  - id: basic_melee
    question: May an unarmed agent use Basic Melee to disarm?
    ruling: No. Basic Melee is out, armed or not.
    why: The ban names the technique as a whole.

related: [weapon, feint, fighting-styles]
