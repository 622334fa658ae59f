policy: script
name: band-player
rules:
  - {do: reroll, if: card.damage + card.block + card.heal + card.venom <= 1}
  - {do: use}
  - {do: target, best: -target.hp}
