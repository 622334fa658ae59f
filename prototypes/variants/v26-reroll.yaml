extends: v26
name: V26 with Reroll
description: V26 with a reroll in place of the nudge.
rules:
  nudge: off
  reroll: {cost: 1, perTurn: 1}  # at the nudge's price
