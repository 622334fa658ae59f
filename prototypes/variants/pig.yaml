format: 1
game: pig
name: Pig to 100
description: "One die: a 1 loses the turn's points, and the first to bank 100 wins."
targetScore: 100
firstThrower: first
