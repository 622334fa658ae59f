extends: v26
name: Burn example
description: V26, and Burn, which takes its amount in HP each turn and then halves.
counters:
  burn:
    to: foe
    passives:
      burning:
        on: turnStart
        effects:
          - lose: {hp: self.burn}
          - set: {burn: self.burn / 2}
cards:
  inferno: {effects: [{damage: 1}, {burn: 2}]}
enemy:
  intents:
    - effects: [{damage: 7}]
    - effects: [{damage: 2}, {burn: 3}]
    - effects: [{damage: 5}, {strength: 1}]
