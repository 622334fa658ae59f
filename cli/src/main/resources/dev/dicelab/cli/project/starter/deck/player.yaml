# yaml-language-server: $schema=schemas/policy.schema.json
#
# A policy: how the simulated player decides. Every figure is about this player, so teach it each card that you add.
# `dicelab show fight.yaml` lists the verbs and all that a rule can read, and this shows its choices in one game:
#   dicelab replay fight.yaml --policy player.yaml
format: 1
policy: script
game: combat
name: player

# At each decision, the first rule with a legal move that passes its `if` decides. If none does, the turn ends.
rules:
  - name: Finish off an enemy
    do: play
    if: move.kills > 0
  - name: Powers first
    do: play
    priority: [power]
  - name: Block what is coming
    do: play
    if: move.saved >= 4
    priority: [Sidestep, Guard]
  - name: Attack
    do: play
    priority: [Sweep, Expose, Flurry, attack, skill]  # the earliest name, type or tag that can be played
  - name: Hit the weakest
    do: target
    best: -target.hp
