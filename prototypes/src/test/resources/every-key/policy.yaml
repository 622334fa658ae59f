# One of each kind, for Pig.
policy: script
params: {blunder: 0}
rules:
  - {do: hold, if: turnScore >= 20, best: 1, name: enough}
---
policy: search
params: {playout: random, playouts: 2, blunder: 0}
---
policy: solver
aim: points
params: {blunder: 0}
---
policy: random
params: {blunder: 0}
