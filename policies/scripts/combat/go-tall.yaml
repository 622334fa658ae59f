format: 1
policy: script
game: combat
name: go-tall
description: Etches a few cards, each on both dice so that it matches itself, and scrapes the rest away.
params:
  etchUntil: 4
  startAbove: 3  # the least damage of a card to build around
  firsts: 2      # it starts on new cards only while the element die has fewer etched faces than this
  reserve: 2     # energy to keep for after the roll
rules:
  - do: etch
    name: the pair
    if: copies.other > 0 and copies.here == 0 and turn <= etchUntil
    best: &worth odds * (card.damage + 0.75 * card.block + 0.5 * (card.weak + card.vulnerable) + 2 * card.strength)
  - do: etch
    name: a first copy
    if: die == element and element.etched < firsts and card.damage >= startAbove and turn <= etchUntil
    best: *worth
  - do: scrape
    if: not face.etched and next.etched and energy - cost >= reserve
    best: odds
  - do: play
    if: energy - cost >= reserve and odds > 0
    best: *worth
  - do: nudge
    if: gain + 0.75 * gain.block > 0
    best: gain + 0.75 * gain.block
  - do: reroll
    if: expected + 0.75 * expected.block > 0.01
    best: expected + 0.75 * expected.block
