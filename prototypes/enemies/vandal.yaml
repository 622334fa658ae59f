game: combat
name: Vandal
description: Scrapes your best face every third turn. It ruins a tall build, and asks for many etched faces.
hp: 76
intents:
  - effects: [{damage: 7}]
  - effects: [{damage: 7}]
  - effects: [{damage: 4}, {scrape: {if: face.etched, best: odds * card.damage}}]
