title: Regular Contest
section: rolls
pages: [B349, B370]
aliases: [long contest, contest over several turns, arm wrestling, tug of war, both succeed in a contest,
  contest until one fails]
summary: Both sides roll, and keep rolling until one succeeds while the other fails. †

text: In a [[grappling#pin|pin]], each side makes one roll a turn. †

related: [quick-contest]
