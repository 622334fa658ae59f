# yaml-language-server: $schema=schemas/charter.schema.json
#
# A charter: what must stay true of the game, whatever else changes.
#   dicelab check fight.yaml --charter charter.yaml
# It plays until each clause is decided, and exits with 0 only if all pass.
format: 1
game: combat
name: Goblin Camp charter
policy: player.yaml  # who plays, where a clause does not say

clauses:
  - id: win-rate
    description: A fair fight. The player wins more often than not, but far from always.
    check: band
    metric: winRate
    min: 55%
    max: 70%
  - id: length
    description: Neither over at once nor a slog.
    check: band
    metric: turns
    min: 8
    max: 12
  - id: skill
    description: Thinking pays. The player wins at least 30 points more than random moves do.
    check: gap
    metric: winRate
    against: {policy: random}
    min: 30%
  - id: cards
    description: Every card does something in at least one fight out of five.
    check: no-dead-cards
    min: 20%

# To let a clause fail for now, give the reason:
# waivers:
#   fight: {length: Short fights are on trial until the next playtest.}
