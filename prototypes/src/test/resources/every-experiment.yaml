# One small experiment of each kind.
name: Every kind
games: 300
experiments:
  - run: [v26, pig]
  - ablate: v01
    policy: competent
  - cards: v01
    policy: competent
  - sweep: pig
    policy: hold
    vary: {targetScore: [20, 30]}
    pool: targetScore
  - tune: v26
    vary: {enemy.hp: [55, 60, 65]}
    target: {winRate: 0.4..0.9}
  - tournament: match
    policy: [bank, random]
  - solve: pig
    set: {targetScore: 10}
    position: {score: 2, turnScore: 4}
  - check: match
    charter: match
  - hunt: v01
    games: 20000
