game: combat
name: Tortoise
description: Its shell soaks small hits every turn. It favours a tall build, and leaves time for one.
hp: 69
intents:
  - effects: [{block: 5}, {damage: 5}]
