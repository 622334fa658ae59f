format: 1
policy: script
game: match
name: competent
description: Weighs the points at risk against the dice left, and pushes when behind.
params:
  throwWorth: 45  # what a further throw is expected to add, for each die in it
  dieWorth: 60    # points to give up so as to throw one more die
  chase: 0.1      # the share of a deficit that is worth risking on top
rules:
  - do: pass  # take the win
    if: score + turnScore + points >= target
  - do: continue  # throw on while the likely loss is less than the likely gain
    if: >-
      bustChance * (turnScore + points - chase * max(0, theirScore - score))
      < throwWorth * diceLeft
    best: points + dieWorth * diceLeft
  - do: pass
    best: points
