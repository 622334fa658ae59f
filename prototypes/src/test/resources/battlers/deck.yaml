game: combat
name: A deck with everything
maxTurns: 12
maxEnemies: 4
hero:
  hp: 50..60
  hand: 5
  maxHand: 7
  start: {thorns: 1}
  passives:
    sift: {on: shuffle, perTurn: 1, effects: [{discard: {optional: true}}]}
    ash: {on: exhaust, effects: [{block: 1, flat: true}]}
    spoils: {on: enemyDies, effects: [{energy: 1, draw: 1}]}
energy: {base: 3}
cards:
  jab: {type: attack, cost: 1, copies: 3, effects: [{damage: 4..7}, {venom: 1}]}
  spray: {type: attack, cost: X, effects: [{damage: 3, to: random, times: X + 1}]}
  leech: {type: attack, cost: 2, exhaust: true, effects: [{damage: 4, to: all}, {heal: dealt}]}
  parry: {type: skill, cost: 1, copies: 2, retain: true, effects: [{block: "min(incoming, 9)"}]}
  plan: {type: skill, cost: 0, innate: true, perTurn: 1, effects: [{draw: 2}, {move: {count: 2, to: top}}]}
  seek: {type: skill, cost: 1, effects: [{move: {from: draw, to: hand, if: card.is.attack}}, {add: {card: burn, to: draw}}]}
  echo: {type: power, cost: 1, ethereal: true, effects: [{echoing: 2}, {thrift: 1}]}
  daze: {cost: 1, if: enemies.alive > 1, effects: [{intent: wait}, {lose: {strength: 1}, to: others}]}
  burn: {copies: 0, unplayable: true, passives: {burn: {on: turnEnd, effects: [{damage: 1, to: self}]}}}
equipment:
  flask: {perFight: 1, effects: [{rows: [{effects: [{heal: 5}]}, {effects: [{energy: 2}]}]}]}
statuses:
  strength: {min: -9}
  echoing: {modifiers: {firings: {add: 1, if: card.is.attack, spend: 1}}}
  thrift: {decay: {at: roundEnd, by: 1}, modifiers: {cost: {add: -1, if: card.is.skill}}}
bestiary:
  slime:
    hp: 20..24
    intents: [{effects: [{damage: 1d4, times: 1d2}, {exhaust: {from: draw, pick: top}}]}]
    extraIntents: {divide: {effects: [{split: [blob, blob]}]}}
    passives: {half: {on: threshold, below: 50%, effects: [{intent: divide}]}}
  blob:
    hp: 5
    minion: true
    intents: {bump: {effects: [{damage: 2}]}, flee: {effects: [{leave: self}]}}
  witch:
    hp: 30
    order: weighted
    intents:
      call: {maxInARow: 1, effects: [{summon: blob}]}
      hex: {weight: 1 + self.moves, then: {call: 1, hex: 2}, effects: [{damage: 5}, {discard: 1}, {block: 4, to: ally}]}
    passives: {again: {on: death, perFight: 1, effects: [{heal: 8}]}}
run:
  keep: {hp: true, deck: true}
  rewards: {jab: {card: jab}, rest: {effects: [{heal: 9}]}}
  encounters: [[slime, witch], witch]
