format: 1
policy: search
name: search
description: Looks ahead, by playing each move out many times. Thousands of times slower than a script.
params:
  playout: competent  # who plays the imagined games to their end
  playouts: 200       # how many of them one decision may use
