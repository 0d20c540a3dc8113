title: Feint
section: maneuvers
pages: [B365]
aliases: [fake attack, bluff, juke, feint margin, feint contest]
summary: Roll against your foe now to lower their defense on your next turn.

glance:
  Foe's penalty: Your margin if they fail; the difference in margins if they succeed by less
  Needs: Your own roll to succeed; lasts next turn only

related: [deceptive-attack, quick-contest]
