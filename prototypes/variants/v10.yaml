extends: v01
name: V10 The Written Die
description: V01 with etch and scrape, the seed of V26.
rules:  # as in V26
  etch: {cost: 0}
  scrape: {cost: 1, perTurn: 1, minFaces: 4}
