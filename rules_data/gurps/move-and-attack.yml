title: Move and Attack
section: maneuvers
pages: [B365]
aliases: [charge, run and attack, running attack, attack on the run, maa, cap of 9, hit and run, attack while moving,
  full move and attack, run up and hit, ma, m+a, run and swing, sprint and attack, move then attack,
  close the distance, max skill 9, charging penalty]
summary: Attack on the move, at {{ to_hit|signed }} and with skill held to {{ highest_skill }}.

numbers:
  to_hit: -4
  highest_skill: 9

glance:
  To hit: "{{ to_hit|signed }}; final skill {{ highest_skill }} at most"
  Your defenses: No Parry. No retreat †

rulings:
  - id: cap_comes_last
    question: Can a bonus lift a Move and Attack above {{ highest_skill }}?
    ruling: No. Add every modifier, and apply the cap last.
    why: It is a cap on final skill.

related: [all-out-attack, committed-attack]
