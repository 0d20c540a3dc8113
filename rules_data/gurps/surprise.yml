title: Surprise
section: maneuvers
pages: [B393]
aliases: [ambush, surprise round, caught off guard, sucker punch, surprise and initiative, surprise attack,
  taken unawares, sneak attack, get the drop on them, surprised, combat reflexes in an ambush]
summary: Fighters who are taken by surprise begin in mental stun.

numbers:
  frozen_dice: 1d
  initiative_dice: 1d
  combat_reflexes: 1
  leader_combat_reflexes: 2
  smarter_leader: 1
  no_leader: -2
  tactics: 1
  great_tactics: 2
  great_tactics_from: 20
  recovery_per_turn: 1

glance:
  Total: Mental stun for {{ frozen_dice }} seconds, then roll IQ
  Partial: Each side rolls {{ initiative_dice }}; the losers are in mental stun

parts:
  - title: Total Surprise
    aliases: [freeze, completely surprised]
    summary: You are in mental stun for {{ frozen_dice }} seconds, and only then start rolling to recover.
    text: With Combat Reflexes, it is only partial surprise for you.
  - title: Partial Surprise
    aliases: [side initiative, leader's initiative roll]
    summary: Each side rolls {{ initiative_dice }}, and the side with the lower total is in mental stun.
    text: |
      | The side has | Add |
      |---|---|
      | A leader with Combat Reflexes | {{ leader_combat_reflexes|signed }} |
      | Or someone else with it | {{ combat_reflexes|signed }} |
      | The smarter leader | {{ smarter_leader|signed }} |
      | A leader with Tactics † | {{ tactics|signed }}, or {{ great_tactics|signed }} at skill {{ great_tactics_from }} |
      | No leader | {{ no_leader|signed }} |

      The losers' roll to recover gains {{ recovery_per_turn|signed }} for each turn after the first. On a tie, no one is
      stunned. †

rulings:
  - id: who_leads
    question: In a fight run here, who leads a side?
    ruling: If the GM says that it has a leader, the fighter with the best Tactics, and then the best IQ.
    why: A side would follow whoever is best at it.

examples:
  - title: Out of a doorway
    calculator: fight
    inputs:
      steps:
        - "Blue: fencer"
        - "Red: thug"
        - {do: surprise, side: Red, is_total: true}
        - 2
        - 10
    story: >-
      The thug is totally surprised, and rolls 2 for the seconds that he stands frozen. The fencer hits, and his
      best defense, a Brawling Parry of 9, takes the penalty for stun.
    expect: {waiting_for: 2, next_target: 5}

related: [mental-stun, turn-order, combat-reflexes]
