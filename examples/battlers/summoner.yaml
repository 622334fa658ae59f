extends: spire.yaml
name: Summoner
description: A necromancer calls up skeletons, which crumble when it falls.
hero: {hp: 30}
maxEnemies: 4
cards:
  Cleave: {copies: 2}
  Shrug It Off: {copies: 1}

enemy: Necromancer
bestiary:
  Necromancer:
    hp: 70
    opener: Raise
    order: weighted
    intents:
      Raise: {if: enemies.alive < 3, maxInARow: 1, effects: [{summon: {enemy: Skeleton, at: first}, times: 2}]}
      Drain: {weight: 2, effects: [{damage: 7}, {heal: 3}]}
      Rally: {if: enemies.alive > 1, maxInARow: 1, effects: [{strength: 1, to: others}, {block: 6}]}
  Skeleton:
    hp: 6..9
    minion: true
    intents: [{effects: [{damage: 3}]}]
    passives:
      shards: {on: death, effects: [{damage: 1, flat: true}]}
