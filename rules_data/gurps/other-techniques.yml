title: Other Techniques
section: techniques
pages: [B233, MA73-76]
aliases: [custom technique, unknown technique, my own technique, technique not listed, missing technique,
  homebrew technique]
summary: A fight can play any fighting technique on a sheet, even one that has no page here.

numbers:
  finger_lock_default: -3
  leg_lock_cap: 4
  head_lock_default: -3
  rope_up_default: -2
  scaling_default: -3

steps:
  - "**Roll its level,** as the sheet gives it."
  - "**The foe defends, or resists in a Quick Contest,** whichever the GM picks."
  - "**The GM applies the effect,** from the book."

parts:
  - title: Finger Lock
    aliases: [bend his fingers, small joint lock]
    summary: A Hard technique, from Arm Lock{{ finger_lock_default|signed }}. † For its effects, see MA73.
  - title: Leg Lock
    aliases: [kneebar, ankle lock, heel hook]
    summary: >-
      An Average technique, from Judo or Wrestling, up to skill{{ leg_lock_cap|signed }}. † For its effects, see MA76.
  - title: Head Lock
    aliases: [guillotine, neck crank]
    summary: A Hard technique, from Judo or Wrestling at {{ head_lock_default|signed }}. † For its effects, see MA74.
  - title: Rope Up
    summary: An Average technique, from Climbing{{ rope_up_default|signed }}. † See B233.
  - title: Scaling
    summary: A Hard technique, from Climbing{{ scaling_default|signed }}. † See B233.

related: [technique-cost]
