game: combat
name: Bramble
description: Its Thorns answer every hit. It asks for few, large hits, and Block.
hp: 57
passives:
  barbs: {on: fightStart, effects: [{thorns: 2}]}
intents:
  - effects: [{damage: 4}]
