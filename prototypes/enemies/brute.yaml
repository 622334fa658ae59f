game: combat
name: Brute
description: Winds up, then lands one huge blow. It asks for Block and Weak.
hp: 70
intents:
  - effects: []
  - effects: [{damage: 4}]
  - effects: [{damage: 16}]
