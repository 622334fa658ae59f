format: 1
policy: solver
game: match
name: equilibrium
description: Plays as optimal does against itself, whoever the opponent is. Nothing can beat it.
aim: equilibrium
