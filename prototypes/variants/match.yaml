format: 1
game: match
name: Dice match
description: Two seats, six fair dice each; the first to bank 2000 wins.
targetScore: 2000
firstThrower: random
