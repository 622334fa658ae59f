extends: v26
name: Dice example
description: V26, with cards that roll dice, a table and a pool, and an intent with a roll rule.
cards:
  spark: {effects: [{damage: 2d3kh1}]}
  inferno:
    effects:
      - rows:
          - {text: Blaze, weight: 1, effects: [{damage: 6}]}
          - {text: Flicker, weight: 2, effects: [{damage: 2}]}
          - {text: Backdraft, weight: 1, effects: [{damage: 2}, {damage: 1, to: self}]}
  tempest:
    effects:
      - pool: {count: 4, sides: 6, target: 4, perSuccess: [{damage: 2}]}
enemy:
  intents:
    - effects: [{damage: 2d6}]
    - effects:
        - diceRolls:
            numRequired: 2
            type: cumulative
            outcomes:
              - {criteria: [2, 3, 4, 5, 6], effects: [{weak: 2}]}
              - {criteria: [7, 8, 9, 10, 11, 12], effects: [{damage: 9}]}
    - effects: [{damage: 5}, {strength: 1}]
