title: Major Wounds, Knockdown and Stun
names: [major wound, knockdown roll]
section: injury
pages: [B420]
aliases: [knockdown, knock down, knockout, knocked out, ko, ht roll after a hit, half hp in one hit, stunning,
  knockdown modifiers, fall down after a hit, stay on my feet, big hit, concussion, drop weapon when hit,
  knocked prone, knocked off my feet, knocked senseless, one hit ko, serious wound, massive damage, more than half hp,
  stun roll, roll after a head hit, roll when hit in the face, fail by 5, ht roll, stay standing, head trauma,
  winded by a blow, reel from a hit, knockdown chance]
summary: A heavy blow, or a light one in the wrong place, calls for a HT roll to stay on your feet.

lead:
  calculator: injury
  inputs: {damage: 7, type: crushing, target: face, dr: 0}

numbers:
  major_wound_divisor: 2
  major_wound: {face: -5, vitals: -5, groin: -5, spine: -5, skull: -10, eye: -10}
  unconscious_margin: 5
  stunned_defense: -4

glance:
  Major wound: One injury over HP/{{ major_wound_divisor }}, or any crippling
  Roll HT: After a major wound, or shock from the head or vitals
  If major: >-
    Face {{ major_wound.face|signed }}, vitals {{ major_wound.vitals|signed }}, male groin
    {{ major_wound.groin|signed }}, skull {{ major_wound.skull|signed }}, eye {{ major_wound.eye|signed }}
  Failure: Stunned, prone, hands empty. By {{ unconscious_margin }}+ or critical, unconscious

steps:
  - >-
    **Roll HT at once** after a major wound. Roll too after any hit to the skull, face, eye or vitals that does enough
    injury for shock{% if readings.high_pain_skips_lesser_knockdown %}, unless you have High Pain Threshold{% else %}, even
    with High Pain Threshold{% endif %}.
  - "**The place counts against you** only if the wound is major. A pain threshold counts either way."
  - "**If you fail,** you fall prone, drop whatever you hold, and are [[knockdown#stun|stunned]]."
  - "**If you fail by {{ unconscious_margin }} or more,** or critically, you are unconscious."

parts:
  - title: Stun
    names: [stunned]
    aliases: [stunned, dazed, recover from stun, shake it off, defend while stunned, stun penalty, snap out of it,
      how long stunned, stun recovery, seeing stars, groggy, rattled, unstun, parry while stunned, physical stun,
      remove stun, end stun]
    summary: While stunned you must Do Nothing, and you defend at {{ stunned_defense|signed }} with no retreat.
    glance:
      Each turn: Do Nothing, then roll HT to recover. Defenses {{ stunned_defense|signed }}

examples:
  - title: Only a jab
    calculator: injury
    inputs: {damage: 2, type: crushing, target: face, hp: 11, ht: 11}
    story: >-
      A jab does {{ inputs.damage }} crushing to Osric's face. That is far from a major wound for his {{ inputs.hp }}
      HP, but it is the face.
    expect: {injury: 2, major_wound: false, shock: -2, knockdown_target: 11, p_knockdown: 0.375}

rulings:
  - id: major_wounds_only
    question: Do the penalties for the face and skull apply to every knockdown roll?
    ruling: No, only after a major wound.
    why: B420 says so, and the table at B552 is a summary.
  - id: lesser_groin_hit
    question: Does a lesser hit to the groin call for a knockdown roll?
    ruling: No.
    why: B420 lists only the head and vitals.
  - id: forced_roll
    question: What if a HT roll that you must make is at less than {{ rules.success_roll.lowest_skill }}?
    ruling: You roll it, and succeed on {{ rules.success_roll.always_succeeds_up_to }} or less.
    why: As with a defense, you have no choice.
    also_on: [losing-hp]
  - id: shield_stays
    question: In a fight run here, does a fighter who is knocked down drop their shield?
    ruling: No, only their weapon.
    why: A shield is taken to be strapped on, and the scores on a sheet have its DB in them.

related: [shock, crippling, losing-hp, wounds-by-location, pain-threshold, toughness]
