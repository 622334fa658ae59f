format: 1
name: How much do choices compound?
description: The gauntlet with its dice kept, against the same with them reset.
games: 20000
experiments:
  - name: Kept dice against fresh dice
    run: [gauntlet, gauntlet-reset]

  # The policy picks other rewards when it has other dice. This leaves only the dice.
  - name: The same without rewards
    run: [gauntlet, gauntlet-reset]
    set: {run.rewards: off}

  - name: What each part of the run is worth
    ablate: gauntlet
