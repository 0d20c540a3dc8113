title: Acrobatic Dodge
section: defense-options
pages: [B375]
aliases: [acrobatics to dodge, flip to dodge, tumble, fancy dodge, acrobatics roll before a dodge, flip away,
  flip out of the way, cartwheel out of the way, dodge with acrobatics]
summary: Roll Acrobatics before you Dodge, for a bonus if you succeed and a penalty if you fail.

numbers:
  success: 2
  failure: -2
  per_turn: 1

glance:
  Roll Acrobatics: Dodge {{ success|signed }}, or {{ failure|signed }} on a failure. {{ per_turn|counted("try", "tries") }} a turn †

examples:
  - title: A flip away from a cudgel
    calculator: technique
    inputs: {fighter: fencer, foe: thug, move: Acrobatic Dodge, acrobatics: 14}
    story: The fencer has Acrobatics-{{ inputs.acrobatics }}, and retreats from the thug's swing.
    expect: {roll: 15, p_works: 0.9232682}

related: [dodge, retreat]
