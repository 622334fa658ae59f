format: 1
policy: script
game: combat
name: competent
description: Builds both dice early, fills slots, and pays to improve a roll. Never reads the known face.
params: {etchUntil: 6}
rules:
  - do: etch
    if: die == element and card.damage > 0 and turn <= etchUntil
    best: card.damage * odds
