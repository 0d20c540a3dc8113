title: Berserk
section: bodies
pages: [B124]
aliases: [berserker, rage, frenzy, go berserk, see red, barbarian, self-control roll, stop berserking, calm down,
  end the rage, bloodlust, enraged]
summary: A bad wound may send you into a rage, in which you attack without a thought for defense.

numbers:
  injury_divisor: 4
  bonus: 4

glance:
  Self-control roll: After more than HP/{{ injury_divisor }} of injury in one second
  In the rage: All-Out Attack; no shock or stun; {{ bonus|signed }} to stay conscious or alive

steps:
  - "**Make your self-control roll** when you lose more than HP/{{ injury_divisor }} within a second."
  - "**If you fail,** you must use All-Out Attack whenever a foe is in reach."
  - "**While it lasts,** you ignore shock and stun, and roll at {{ bonus|signed }} to stay conscious or to stay alive."
  - "**When it ends,** make each of those rolls that is due once more, without the {{ bonus|signed }}."

rulings:
  - id: knockdown
    question: What does a failed knockdown roll do to a berserker, and when is the rage over?
    ruling: They still fall, or pass out, but are not stunned. The GM says when the rage ends.
    why: The trait takes away the stun and says nothing of the fall. We found no source for how the rage ends.

related: [all-out-attack, knockdown, losing-hp]
