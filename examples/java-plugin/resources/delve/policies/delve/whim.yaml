format: 1
policy: whim
game: delve
name: whim
description: Draws four times in five, whatever has happened.
params: {percent: 80}
