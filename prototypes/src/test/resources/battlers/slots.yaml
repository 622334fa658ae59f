extends: v28
name: Slots with everything
dice:
  second: [3, blank, 1, {block: 2}]
  omen: [air, wild, blank, fire]
rules: {reroll: {cost: 1, perTurn: 1, together: true}, knownFace: {dice: [second, omen]}, doubles: {effects: [{damage: 2}]}}
cards:
  dart: {cost: 0, instant: true, exhaust: true, effects: [{damage: 2}, {discard: 1}]}
  tremor: {exhaust: true}
enemy: off
enemies: [brute, {hp: 12, intents: [{effects: [{weak: 1}]}]}]
