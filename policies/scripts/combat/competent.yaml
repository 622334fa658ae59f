format: 1
policy: script
game: combat
name: competent
description: Builds both dice, fills slots and pays to improve a roll. Never reads the known face.
params:
  etchUntil: 6       # the last turn on which a face is worth building
  elementAbove: 1    # the least damage or Block of a card to etch on the element die
  numberAbove: 3     # the least damage for the number die, where the card takes a slot's turn
  reserve: 2         # energy to keep for after the roll
  rerollAbove: 0.01  # what a reroll must add on average
  blockWorth: 0.75   # these three in points of damage
  statusWorth: 0.5
  lastingWorth: 2
rules:
  # A card on the element die fires on top of the picked one, so that die comes first.
  - do: etch
    if: die == element and turn <= etchUntil and card.damage + card.block >= elementAbove
    best: &worth >-
      odds * (card.damage + card.venom + blockWorth * (card.block + card.heal)
      + statusWorth * (card.weak + card.vulnerable + card.frail + card.draw + card.energy)
      + lastingWorth * (card.strength + card.dexterity + card.thorns))
  - do: etch
    if: die == number and turn <= etchUntil and card.damage >= numberAbove
    best: *worth
  # Scraping a base face hands its chance to the etched one after it.
  - do: scrape
    if: die == element and not face.etched and next.etched and energy - cost >= reserve
    best: odds
  - do: play
    if: energy - cost >= reserve and odds > 0
    best: *worth
  - do: nudge
    if: gain + blockWorth * gain.block > 0
    best: gain + blockWorth * gain.block
  - do: reroll
    if: expected + blockWorth * expected.block > rerollAbove
    best: expected + blockWorth * expected.block
  # Between the fights of a run.
  - do: pick
    best: >-
      card.damage + card.venom + blockWorth * (card.block + card.heal)
      + statusWorth * (card.weak + card.vulnerable + card.frail + card.draw + card.energy)
      + lastingWorth * (card.strength + card.dexterity + card.thorns)
