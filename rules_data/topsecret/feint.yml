title: Feint
section: techniques
optional: true
pages: [DR86]
aliases: [fake out, fakeout, fake attack, faint, bluff, juke, trick, misdirect, deceive, set up, setup,
  follow up bonus, create an opening, catch off guard, faint attack]
summary: Fake an attack now, so that next turn's technique is at {{ bonus|signed }} instead of its penalty.

numbers:
  penalty: -20
  bonus: 10
  lucky_bonus: 20
  useful_from_level: 2

glance:
  Roll: Skill {{ penalty|signed }}; no damage
  Next turn: The technique you named, at {{ bonus|signed }} with no penalty
  Useful from: Style level {{ useful_from_level }}

outcomes:
  lucky: The follow-up is at {{ lucky_bonus|signed }} instead of its penalty.
  success: The follow-up is at {{ bonus|signed }} instead of its penalty.
  failure: You must still make the follow-up next turn, at its whole penalty.
  bad: You lose next turn to getting back in position.

steps:
  - Before you feint, name the special technique that will follow.
  - Roll your skill at {{ penalty|signed }}. This does no damage.
  - Next turn, use the technique that you named.

limits:
  - A Feint is of no use until you reach level {{ useful_from_level }} in your fighting style.

combines:
  choke-hold:
    verdict: allowed
    note: >-
      After a successful Feint, the grab of a Choke Hold is at {{ bonus|signed }} instead of
      {{ rules.choke_hold.grab_penalty|signed }}.
  crushing-blow:
    verdict: allowed
    note: After a successful Feint, a Crushing Blow is at {{ bonus|signed }} instead of its penalty.
  disarm:
    verdict: allowed
    note: After a successful Feint, a Disarm is at {{ bonus|signed }} instead of {{ rules.disarm.penalty|signed }}.
  incapacitate:
    verdict: allowed
    note: >-
      After a successful Feint, Incapacitate is at {{ bonus|signed }} instead of
      {{ rules.incapacitate.penalty|signed }}.

examples:
  - title: High, then the knee
    calculator: feint
    inputs: {skill: 62, follow_up_penalty: 20}
    story: Vesna (skill {{ inputs.skill }}) announces Incapacitate, and fakes a jab to set it up.
    expect: {target: 42, follow_up_targets: [82, 72, 42], p_follow_up: 0.5425}

rulings:
  - id: opening
    question: What happens below level {{ useful_from_level }}, and how much of the follow-up gets the bonus?
    ruling: >-
      Below that level the calculator warns you, but still answers. The bonus takes the place of the follow-up's
      penalty, on its first roll only.
    why: One feint makes one opening.

related: [skills, meditation]
