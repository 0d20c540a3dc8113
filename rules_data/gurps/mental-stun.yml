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

related: [knockdown, surprise, fright-check]
