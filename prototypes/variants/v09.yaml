extends: v01
name: V09 Their Dice
description: V01 with both landings known and the gate. The game writes a face; the player cannot.
rules:
  knownFace: {dice: [number, element]}
  gate: {enemyHp: 50%}  # then a blank of the element die becomes wild
