# yaml-language-server: $schema=schemas/policy.schema.json
#
# A policy: how the simulated player decides. Every figure is about this player, so teach it each rule that you add.
# `dicelab show fight.yaml` lists the verbs and all that a rule can read, and this shows its choices in one game:
#   dicelab replay fight.yaml --policy player.yaml
format: 1
policy: script
game: combat
name: player

# Numbers with names, which --set and --vary reach as policy.etchUntil and so on.
params:
  etchUntil: 6     # the last turn on which a face is worth building
  blockWorth: 0.7  # these three in points of damage
  weakWorth: 1
  venomWorth: 1.5

# At each decision, the first rule with a legal move that passes its `if` takes the move with the highest `best`.
# If no rule decides, the player rolls, or accepts the roll.
rules:
  - name: Build the element die, whose card fires on top of the picked one
    do: etch
    if: die == element and turn <= etchUntil
    best: &worth odds * (card.damage + blockWorth * card.block + weakWorth * card.weak + venomWorth * card.venom)
  - name: Fill the slots, but keep energy for a nudge
    do: play
    if: energy - cost >= 1 and odds > 0
    best: *worth  # the same as above
  - name: Nudge if it helps
    do: nudge
    if: gain + blockWorth * gain.block > 0
    best: gain + blockWorth * gain.block
  - name: Reroll if the game has that rule and it helps
    do: reroll
    if: expected + blockWorth * expected.block > 0
    best: expected + blockWorth * expected.block
