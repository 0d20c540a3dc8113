title: Quick Contest
section: rolls
pages: [B348]
aliases: [qc, opposed roll, contested roll, contest of skill, margin of victory, roll off, opposed check, contest tie,
  st contest, who wins a contest, beat his roll, resisted roll]
summary: Both sides make a success roll, and the better result wins.

glance:
  Winner: Success beats failure; otherwise the better margin
