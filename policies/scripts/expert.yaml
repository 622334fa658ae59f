format: 1
policy: expert
name: expert
description: Learns each prototype by playing it. What it wins is a floor for what a good player can.
params:
  fights: 4000  # the games that one training plays
  trainings: 4  # how often it is trained afresh; their spread is in every interval
  seed: 1       # another gives other trainings
  wander: false # with true it makes the choices of a map at random
