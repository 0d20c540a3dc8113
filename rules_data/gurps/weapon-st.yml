title: Weapon ST and Two-Handed Weapons
names: []
section: weapons-and-armor
pages: [B270]
aliases: [minimum st, min st, too weak for my weapon, strength requirement, two handed, 2h, 2hu,
  greatsword in one hand, unready after attacking, weapon too heavy, not strong enough, st too low for a weapon,
  needs two hands, required st, weapon st, st dagger mark, under strength penalty]
summary: Each weapon lists the ST that it needs, and some need both hands as well.

numbers:
  skill_per_point_short: -1
  most_damage_st_multiple: 3
  one_hand_from_percent: 150
  one_hand_freely_from_percent: 200
  unwieldy_stays_ready_from_percent: 150
  unwieldy_one_hand_from_percent: 300

glance:
  Too weak: "{{ skill_per_point_short|signed }} to skill for each point of ST that you lack"
  Damage: Your ST counts up to {{ most_damage_st_multiple|word }} times the weapon's

text: |
  The book marks a two-handed weapon with a dagger or a double dagger after its ST. This site writes 2H and 2HU.

  | Weapon | Your ST, against the weapon's | You may use it |
  |---|---|---|
  | 2H | Under {{ one_hand_from_percent|times }} | In two hands |
  | 2H | From {{ one_hand_from_percent|times }} | In one hand too, but then each attack leaves it unready |
  | 2H | From {{ one_hand_freely_from_percent|times }} | In one hand, and it stays ready |
  | 2HU | Under {{ unwieldy_stays_ready_from_percent|times }} | In two hands, and each attack leaves it unready |
  | 2HU | From {{ unwieldy_stays_ready_from_percent|times }} | In two hands, and it stays ready |
  | 2HU | From {{ unwieldy_one_hand_from_percent|times }} | In one hand |

related: [ready, off-hand, parry]
