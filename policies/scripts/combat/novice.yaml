format: 1
policy: script
game: combat
name: novice
description: Etches whatever hits hardest on the first blank, plays the rest, and nudges if it can pay. Never scrapes.
rules:
  - do: etch
    if: card.damage > 0
    best: card.damage
  - do: play
    if: energy > cost  # keeps one back
    best: card.damage
  - do: nudge
    if: gain > 0
    best: gain
  - do: reroll
    if: shown.damage == 0
    best: expected
