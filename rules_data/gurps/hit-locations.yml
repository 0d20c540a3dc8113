title: Hit Locations
names: [Hit Location, hit location]
section: targets
pages: [B398-400, MA137]
aliases:
  - called shot
  - headshot
  - eye shot
  - groin shot
  - vitals shot
  - aim for the head
  - body part penalty
  - location table
  - to hit skull, face, eye, neck, throat
  - to hit vitals, heart, groin
  - to hit arm, leg, hand, foot
  - to hit jaw, nose, ear, spine, artery, joint
  - grapple location penalty
summary: Aiming at a particular part of the body is a penalty to hit.

numbers:
  penalty:
    torso: 0
    arm: -2
    leg: -2
    vitals: -3
    groin: -3
    hand: -4
    foot: -4
    face: -5
    neck: -5
    skull: -7
    eye: -9
    jaw: -6
    nose: -7
    ear: -7
    spine: -8
    limb_artery: -5
    neck_artery: -8
  grapple_divisor: 2

glance:
  Common: >-
    Arm {{ penalty.arm|signed }}, leg {{ penalty.leg|signed }}, vitals {{ penalty.vitals|signed }}, face
    {{ penalty.face|signed }}, neck {{ penalty.neck|signed }}, skull {{ penalty.skull|signed }}, eye
    {{ penalty.eye|signed }}
  Grapple: "{{ grapple_divisor|fraction|capitalize }} the penalty, rounded to the worse; never vitals or eye"

tables:
  - title: Penalty to hit
    rows: Location
    columns: {To hit: penalty}
    labels:
      jaw: Jaw †
      nose: Nose †
      ear: Ear †
      spine: Spine †
      limb_artery: Limb artery †
      neck_artery: Neck artery †

text: We could confirm no figure for joints. See the book for those, and for what a wound to each location does.

related: [targeted-attack]
