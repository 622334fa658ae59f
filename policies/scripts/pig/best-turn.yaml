format: 1
policy: solver
game: pig
name: best-turn
description: Plays each turn for the most points on average, and takes a win when it has one.
aim: points
