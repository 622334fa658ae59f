extends: v26
name: Formula example
description: V26, and a card that hits harder for every etched face.
cards:
  mosaic: {element: earth, cost: 3, effects: [{damage: 1 + faces.etched}]}
enemy: {hp: 75}
