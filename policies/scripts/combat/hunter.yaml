format: 1
policy: hunter
game: combat
name: hunter
description: The player of hunt. It learns a deck in a moment, and is weaker than the expert.
params:
  fights: 4000  # the games that it learns from
  keen: []      # cards that it is to try hard to use
  without: []   # verbs that it must do without
  loops: false  # with true it learns nothing, and looks for a turn that never ends
