# dicelab run siege.yaml --allow-command
format: 1
game: command
name: siege
description: Bring down a wall with one die. The rules are in siege.js.
command: [node, siege.js]

# Sent to the program as they are.
settings:
  wall: 22
  turns: 5
  die: [1, 2, 3, 4, 5, 6]
  rerolls: 2
  breach: {face: 6, bonus: 2}

# The settings that `ablate` switches off.
rules:
  rerolls: A few times a game, you may roll again.
  breach: One face deals extra damage.

# The program's ways of playing, with their parameters. The first is the default.
policies:
  choosy: {rerollBelow: 4}
  content: {rerollBelow: 0}

# What to make of the numbers in each answer. The win rate comes from the outcome.
metrics:
  turns: {kind: mean, label: Turns}
  rerolled: {kind: rate, label: Games with a reroll}
  damagePerTurn: {kind: ratio, value: damage, per: turns, label: Damage a turn}
