game: combat
name: Brute
description: Winds up, then lands one huge blow. It has to be raced.
hp: 70
intents:
  - effects: []
  - effects: [{damage: 4}]
  - effects: [{damage: 16}]
