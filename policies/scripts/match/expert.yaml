format: 1
policy: solver
game: match
name: expert
description: The match is solved, so there is nothing to learn. It plays as optimal does.
aim: wins
