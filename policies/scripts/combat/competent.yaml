format: 1
policy: script
game: combat
name: competent
description: Builds the dice, fills slots and pays to improve a roll; weighs other cards one at a time. Never reads the known face.
params:
  etchUntil: 6       # the last turn on which a face is worth building
  elementAbove: 1    # the least damage or Block of a card to etch on the element die
  numberAbove: 3     # the least damage for the number die, where the card takes a slot's turn
  reserve: 2         # energy to keep for after the roll
  rerollAbove: 0.01  # what a reroll must add on average
  hpWorth: 3         # these four in points of damage; this one for cards that act when played
  blockWorth: 0.75
  statusWorth: 0.5
  lastingWorth: 2
  restBelow: 0.6     # on a map: the share of its HP below which it looks for healing
  dareAbove: 0.6     # the share from which it looks for fights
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
    if: has.slots and gain + blockWorth * gain.block > 0
    best: gain + blockWorth * gain.block
  - do: reroll
    if: has.slots and expected + blockWorth * expected.block > rerollAbove
    best: expected + blockWorth * expected.block
  # Between the fights of a run.
  - do: pick
    if: not has.map
    best: >-
      card.damage + card.venom + blockWorth * (card.block + card.heal)
      + statusWorth * (card.weak + card.vulnerable + card.frail + card.draw + card.energy)
      + lastingWorth * (card.strength + card.dexterity + card.thorns) + lastingWorth * (not has.slots) * card.stacks
  # A pool is rolled again, nudged and etched before any die is spent.
  - do: reroll
    if: >-
      has.pool and expected + expected.pips + expected.stacks
      + blockWorth * (expected.block + expected.heal) > rerollAbove
  - do: nudge
    if: has.pool and gain + gain.pips + gain.stacks + blockWorth * (gain.block + gain.heal) > 0
    best: gain + gain.pips + gain.stacks + blockWorth * (gain.block + gain.heal)
  - do: etch
    if: has.pool and turn <= etchUntil and card.damage + card.block >= elementAbove
    best: *worth
  - do: play
    name: better dice
    if: has.pool and turn.plays < 50 and move.dice >= 0 and move.pips > 0
    best: move.pips
  # What acts at once is tried on a copy of the fight. The best for its energy and dice goes first, unless it does harm.
  - do: play
    name: best for its cost
    if: >-
      has.instants and card.is.instant and turn.plays < 50 and (move.dice < 0 or move.pips >= 0)
      and move.damage + move.saved + 3 * (move.lasting + move.passing + move.draw + move.energy) >= 0
    best: >-
      (move.damage + move.broken / 2 + 4 * move.kills + hpWorth * move.saved
      + (lastingWorth + enemies.hp / 6) * move.lasting + 3 * move.passing
      + 2 * (move.draw + move.energy) * (energy + move.energy > cost)
      + (card.countdown > 0 and move.damage == 0) * card.damage * die.pips / max(1, card.countdown))
      / max(0.5, cost - move.dice)
  - do: use
    if: has.pool and move.damage + move.saved >= 0
    best: card.stacks
  - do: spend
    if: has.pool
    best: move.damage + hpWorth * move.saved
  - do: target
    if: has.targets
    best: 100 * move.kills + (1 + move.damage + move.saved) / target.hp
  # Keep the best card, and give up the worst. Where it may decline, it gives up only one that does nothing.
  - do: choose
    if: has.choices and (choice.keeps or card.damage + card.block + card.stacks + card.draw + card.energy == 0)
    best: &kept (2 * choice.keeps - 1) * (card.damage + card.block + 2 * (card.stacks + card.draw + card.energy))
  - do: skip
    if: has.choices and not run.between
  - do: choose
    if: has.choices
    best: *kept
  - do: drink
    name: in a hard fight, or to live
    if: >-
      has.potions and move.damage + move.saved + move.lasting + move.passing + move.draw + move.energy > 0
      and (incoming >= hero.hp + hero.block or run.floor == run.floors
      or (run.danger > 1.25 and move.saved >= card.heal + card.block))
    best: move.damage + hpWorth * move.saved
  # On a map it takes fights for their rewards while it is healthy, and otherwise looks for healing.
  - do: go
    if: has.map
    best: >-
      room.heals * (1 + 4 * (hero.hp < restBelow * hero.maxHp)) + 1.5 * room.upgrades + room.events
      + 6 * room.faces * (1 - run.floor / run.floors / 2) + room.sells * min(4, 1.5 * run.gold / typical.price)
      + 3 * (room.danger > 0) * (1 + room.relics) * (hero.hp >= dareAbove * hero.maxHp) - room.danger
  # Anything counts in about HP. A card counts for what it gives for its cost, beyond what those of the deck do.
  - do: pick
    name: worth having
    if: &wanted >-
      has.map * (hero.hp + item.hp > 0) * max(0,
      item.hp * (0.25 + (hero.hp + min(0, item.hp) < restBelow * hero.maxHp or run.floor + 1 >= run.floors))
      + item.maxHp + (5 * item.gold - 3 * item.price) / typical.price
      + 15 * item.relics + 4 * item.potions + 6 * (item.upgrades + item.removals + item.offers + item.faces)
      + item.pips - 12 * item.junk + (item.cards + item.junk == 0) * card.stacks
      + 6 * (item.cards > 0) * (
      (card.damage + card.block + card.heal + 3 * (card.stacks * (1 + card.is.power) + card.draw + card.energy))
      / (2 + card.cost)
      - (typical.damage + typical.block + 3 * (typical.stacks + typical.draw + typical.energy)) / (2 + typical.cost)))
    best: *wanted
  - do: buy
    if: *wanted
    best: *wanted
  - do: skip
    if: has.map and run.between
  - do: pick
    name: least harm
    if: has.map
    best: >-
      item.hp + item.maxHp + (5 * item.gold - 3 * item.price) / typical.price - 12 * item.junk
      - 1000 * (hero.hp + item.hp <= 0)
  - do: upgrade
    if: has.map
    best: >-
      (upgraded.damage + upgraded.block + 3 * (upgraded.stacks + upgraded.draw + upgraded.energy)) / (2 + upgraded.cost)
      - (card.damage + card.block + 3 * (card.stacks + card.draw + card.energy)) / (2 + card.cost)
  - do: remove
    if: has.map
    best: >-
      100 * card.is.unplayable
      - (card.damage + card.block + card.heal + 3 * (card.stacks + card.draw + card.energy)) / (2 + card.cost)
  - do: etch
    if: has.map and run.between
    best: *worth
  - do: scrape
    if: has.map and run.between
    best: next.etched - 10 * face.etched - face.pips - (has.slots and die == number)
