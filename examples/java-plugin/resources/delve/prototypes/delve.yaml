format: 1
game: delve
name: delve
description: Draw cards for gold, and leave before a trap takes it.
delves: 3
goal: 15
rope: true
cards:
  coin: {copies: 5, gold: 1}
  gem: {copies: 3, gold: 3}
  trap: {copies: 3, trap: true}
