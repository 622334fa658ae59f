extends: v26
name: Boss example
description: V26, and below half HP the enemy scrapes your best face and changes its intents.
enemy:
  hp: 50
  phases:
    - below: 50%
      effects:
        - scrape: {if: face.etched, best: odds * card.damage}
      intents:
        - effects: [{block: 4}, {strength: 1}]
        - effects: [{damage: 5, times: 2}]
