format: 1
policy: script
game: delve
name: competent
description: Draws while it is safe, and until this delve has its share of the gold still needed.
params: {greed: 1}
rules:
  - do: draw
    if: danger == 0 or haul < min(needed, greed * needed / (delvesLeft + 1))
