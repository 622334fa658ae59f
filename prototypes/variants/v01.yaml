# V26's cards and dice. A card fires on about one roll in four, so the enemy is far weaker: see docs/reference/combat.md.
extends: v26
name: V01 House Rules
description: "The control: both dice must match a card, and nothing can change a face."
maxTurns: 60
rules:
  resolution: both-match
  etch: off
  scrape: off
  nudge: off
  reroll: {cost: 1, perTurn: 2}
enemy:
  hp: 6
  intents:
    - effects: [{damage: 5}]
    - effects: [{damage: 3}, {weak: 1}]
    - effects: [{damage: 3}, {strength: 1}]
