extends: competent
name: foresight
description: Plays as competent does, but first builds toward a known face.
rules:
  # A card etched where the die will land fires this very turn.
  - do: etch
    if: known and card.damage >= numberAbove
    best: &worth >-
      (odds + known * known.multiplier) * (card.damage + card.venom + blockWorth * (card.block + card.heal)
      + statusWorth * (card.weak + card.vulnerable + card.frail + card.draw + card.energy)
      + lastingWorth * (card.strength + card.dexterity + card.thorns))
  - do: etch
    if: die == element and turn <= etchUntil and card.damage + card.block >= elementAbove
    best: *worth
  - do: etch
    if: die == number and turn <= etchUntil and card.damage >= numberAbove
    best: *worth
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
  - do: pick
    best: >-
      card.damage + card.venom + blockWorth * (card.block + card.heal)
      + statusWorth * (card.weak + card.vulnerable + card.frail + card.draw + card.energy)
      + lastingWorth * (card.strength + card.dexterity + card.thorns)
