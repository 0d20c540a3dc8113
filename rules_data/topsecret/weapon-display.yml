title: Weapon Display
section: techniques
optional: true
pages: [DR86]
aliases: [twirl nunchucks, twirl weapon, spin staff, nunchaku, flourish, show off, brandish, intimidate,
  impress, scare enemy, mesmerize, distract, stall, kata, sword twirling]
summary: Whirl a weapon around your body, so that an awed or frightened foe stops to watch.

numbers:
  penalty: -20
  blend_divisor: 2
  display_turns: 2d4
  wil_divisor: 2
  dropped_feet: 2d4

glance:
  Roll: Oriental Martial Arts ÷ {{ blend_divisor }} + weapon skill ÷ {{ blend_divisor }}, then {{ penalty|signed }}
  Foe resists: WIL check, or watches for {{ display_turns }} turns
  Afterward: WIL ÷ {{ wil_divisor }}, or no attack or defense for a turn

outcomes:
  lucky: >-
    The foe watches it all, then does nothing against you until they pass WIL ÷ {{ wil_divisor }}. They try once a
    turn.
  success: >-
    The foe must pass a WIL check or watch it all. If they then fail WIL ÷ {{ wil_divisor }}, you get a free attack
    or other action.
  failure: The foe is unimpressed, and attacks at once.
  bad: >-
    The foe attacks, and you spend a turn getting the weapon back in position. Pass a check at full ability, or it
    lands {{ dropped_feet }} feet away.

steps:
  - >-
    Take {{ blend_divisor|fraction }} of Oriental Martial Arts plus {{ blend_divisor|fraction }} of your skill with
    the weapon, and roll at {{ penalty|signed }}.
  - On a Success, the foe [[weapon-display#resisting-a-weapon-display|tries to resist]] with WIL.
  - A foe who fails watches to the end, {{ display_turns }} turns later, and may be slow to fight even then.

text: The weapon spins overhead, under the arms and around the back.

parts:
  - title: Resisting a Weapon Display
    aliases: [resist intimidation, ignore the display, wil check to resist, willpower, half wil, snap out of it,
      stop watching, free attack]
    summary: The foe checks WIL to look away and, after watching, {{ wil_divisor|fraction }} of WIL to rejoin the fight.
    steps:
      - >-
        **As it starts,** the foe checks WIL. On a pass they are free to attack at once; you may break off, and
        initiative is as usual. On a failure they watch for {{ display_turns }} turns.
      - >-
        **When it ends,** a foe who watched checks {{ wil_divisor|fraction }} of WIL. On a pass they may fight
        right away. On a failure they can neither attack nor defend for one more turn, which you may use to
        strike or to do something else.

limits:
  - You need skill with the weapon itself. Neither its default nor Basic Melee will do.

examples:
  - title: Buying time
    calculator: weapon-display
    inputs: {skill: 75, weapon_skill: 66, foe_wil: 39}
    story: >-
      While Marlowe works on the safe, Lin (Oriental Martial Arts {{ inputs.skill }}, tonfa
      {{ inputs.weapon_skill }}) puts on a show for a guard with WIL {{ inputs.foe_wil }}.
    expect: {target: 51, foe_half_wil: 20, p_watches: 0.332}

rulings:
  - id: breaks
    question: Can the foe resist a Lucky Break, and what is “full ability” after a Bad Break?
    ruling: >-
      A Lucky Break skips the first WIL check. The check to keep hold of the weapon uses the blended score,
      without the {{ penalty|signed }}.
    why: On a Lucky Break the whole display is watched, and Choke Hold uses “full ability” in that sense.

related: [weapon, fighting-styles]
