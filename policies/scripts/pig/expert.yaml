format: 1
policy: solver
game: pig
name: expert
description: Pig is solved, so there is nothing to learn. It plays as optimal does.
aim: wins
