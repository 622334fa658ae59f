game: combat
name: Vandal
description: Scrapes your best face every third turn. It asks for slots, and for no single face to matter.
hp: 76
intents:
  - effects: [{damage: 7}]
  - effects: [{damage: 7}]
  - effects: [{damage: 4}, {scrape: {if: face.etched, best: odds * card.damage}}]
