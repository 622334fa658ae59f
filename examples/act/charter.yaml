format: 1
name: The Cold Mine
games: 20000
clauses:
  - {id: hard-but-fair, check: band, metric: winRate, min: 10%, max: 40%}
  - {id: most-see-the-boss, check: band, metric: floorsCleared, min: 13}
  - {id: no-loop, check: no-endless-turn}
