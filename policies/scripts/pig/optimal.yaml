format: 1
policy: solver
game: pig
name: optimal
description: Wins as often as can be against the policy in the other seat.
aim: wins
