# yaml-language-server: $schema=schemas/charter.schema.json
#
# A charter: what must stay true of the game, whatever else changes.
#   dicelab check fight.yaml --charter charter.yaml
# It plays until each clause is decided, and exits with 0 only if all pass.
format: 1
game: combat
name: Bog Witch charter
policy: player.yaml  # who plays, where a clause does not say

clauses:
  - id: win-rate
    description: A fair fight. The player wins more often than not, but far from always.
    check: band
    metric: winRate
    min: 55%
    max: 70%
  - id: length
    description: Long enough to build a die, and no longer.
    check: band
    metric: turns
    min: 8
    max: 13
  - id: skill
    description: Thinking pays. The player wins at least 30 points more than random moves do.
    check: gap
    metric: winRate
    against: {policy: random}
    min: 30%
  - id: etching
    description: Etching is the heart of the game. Without it even a good player wins at least 20 points less.
    check: load-bearing
    rule: etch
    metric: winRate
    min: 20%
    policy: expert  # it learns each variant by playing it, so this is about the game and not about a script
    set: &training {policy.fights: 1000, policy.trainings: 16}  # more fights make it stronger, and more trainings surer
  - id: ceiling
    description: No sure thing. Even a good player loses now and then.
    check: band
    metric: winRate
    max: 99%
    policy: expert
    set: *training
  - id: cards
    description: Every card does something in at least one fight out of five.
    check: no-dead-cards
    min: 20%

# To let a clause fail for now, give the reason:
# waivers:
#   fight: {length: Short fights are on trial until the next playtest.}
