format: 1
policy: script
game: match
name: competent
description: Weighs the points at risk against the chance to bust, and pushes when behind.
params:
  throwWorth: 130  # what one more throw is expected to add
  dieWorth: 130    # points to give up so as to throw one more die
  chase: 0.4       # the share of a deficit that is worth risking on top
rules:
  - do: pass  # take the win
    if: score + turnScore + points >= target
  - do: continue  # all six have scored
    if: diceLeft == 6
    best: points
  - do: pass  # the likely loss outweighs the likely gain
    if: bustChance * (turnScore + points - chase * max(0, theirScore - score)) >= throwWorth
    best: points
  - do: continue
    best: points + dieWorth * diceLeft
