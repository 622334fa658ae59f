game: combat
name: Tortoise
description: Its shell soaks small hits every turn. It asks for Strength, and has time for it.
hp: 69
intents:
  - effects: [{block: 5}, {damage: 5}]
