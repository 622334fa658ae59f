format: 1
policy: script
game: combat
name: go-wide
description: Fills the blanks of both dice, each with a different card, and never scrapes.
params:
  etchUntil: 4
  elementAbove: 1  # the least damage or Block of a card for the element die
  numberAbove: 3   # the least damage for the number die
  reserve: 1       # energy to keep for after the roll
rules:
  - do: etch
    if: die == element and copies.here + copies.other == 0 and turn <= etchUntil and card.damage + card.block >= elementAbove
    best: &worth odds * (card.damage + 0.75 * card.block + 0.5 * (card.weak + card.vulnerable) + 2 * card.strength)
  - do: etch
    if: die == number and copies.here + copies.other == 0 and turn <= etchUntil and card.damage >= numberAbove
    best: *worth
  - do: play
    if: energy - cost >= reserve and odds > 0
    best: *worth
  - do: nudge
    if: gain + 0.75 * gain.block > 0
    best: gain + 0.75 * gain.block
  - do: reroll
    if: expected + 0.75 * expected.block > 0.01
    best: expected + 0.75 * expected.block
