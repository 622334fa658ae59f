# yaml-language-server: $schema=schemas/policy.schema.json
#
# A policy: how the simulated player decides. Every figure is about this player, so teach it each piece that you add.
# `dicelab show fight.yaml` lists the verbs and all that a rule can read, and this shows its choices in one game:
#   dicelab replay fight.yaml --policy player.yaml
format: 1
policy: script
game: combat
name: player

# Numbers with names, which --set and --vary reach as policy.rerollUpTo.
params:
  rerollUpTo: 2

# At each decision, the first rule with a legal move that passes its `if` takes the move with the highest `best`.
# If no rule decides, the turn ends.
rules:
  - name: Roll low dice again
    do: reroll
    if: die.pips <= rerollUpTo
  - name: Use a pair
    do: play
    priority: [Scissors]
  - name: Block what is coming
    do: play
    if: move.saved >= 3
    best: move.saved
  - name: Make poison of low dice
    do: play
    priority: [Dart]
  - name: Spend the highest die
    do: play
    if: card.damage > 0
    best: die.pips
