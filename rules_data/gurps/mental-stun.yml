title: Mental Stun
names: [mental stun]
section: injury
pages: [B420]
aliases: [mentally stunned, recover with iq, startled, iq roll to recover, stunned by surprise, shake off mental stun]
summary: This works as being stunned by a blow does, but you roll IQ to recover.

numbers:
  combat_reflexes: 6

glance:
  Each turn: Do Nothing, then roll IQ; Combat Reflexes {{ combat_reflexes|signed }}
  Defenses: "{{ rules.knockdown.stunned_defense|signed }}"

examples:
  - title: Gathering his wits
    calculator: fight
    inputs:
      steps:
        - "Blue: fencer"
        - "Red: thug"
        - {do: surprise, side: Red, is_total: true}
        - 1
        - {do: act, maneuver: move}
        - next
        - {do: act, maneuver: move}
        - next
    story: The thug has stood frozen for a second. After another turn of Do Nothing, he rolls IQ to recover.
    expect: {next_roll: mental_stun, next_target: 10}

related: [knockdown, surprise, fright-check]
