# Between them, these have a map in every place where a prototype can have one.
format: 1
game: combat
name: Every key
maxTurns: 5
slots: 3
hero:
  hp: 50
  maxHp: 60
  hand: 4
  passives:
    last: {on: threshold, below: 25%, perTurn: 1, perFight: 1, perRun: 1, effects: [{strength: 2, to: self}]}
energy: {base: 2, perEmptySlot: 1, carry: true, start: 1, max: 9}
dice:
  number: [1, blank, 2, {card: spark}, 3]
  element: [fire, blank, water, wild]
  blanks: miss
rules:
  resolution: slot
  etch: {cost: 0, perTurn: 2}
  scrape: {cost: 1, perTurn: 1, minFaces: 2}
  nudge: {cost: 1, perTurn: 1}
  reroll: {cost: 1, perTurn: 1}
  knownFace: {dice: [number]}
  doubles: {effects: [{damage: 3, times: 2, if: turn > 1}]}
  wheel: {opposites: [[fire, water]]}
  gate: {enemyHp: 50%}
  styles: {fire: spread}
columns: {Art: ignore}
cards:
  spark: {element: fire, cost: 1, copies: 2, effects: [{damage: 1d4 + turn}, {lose: {hp: 1}}]}
  polish:
    element: water
    cost: 1
    effects:
      - write: {base: 2, onto: any, die: number, best: odds}
      - swap: [{die: element, best: random}, {if: face.base}]
      - rows: [{text: Blaze, weight: 2, effects: []}]
      - pool: {count: 2, sides: 6, target: 4, outcomes: [{criteria: [2], effects: []}]}
      - diceRolls: {numRequired: 1, type: default, outcomes: [{criteria: [1, 2, 3, 4, 5, 6], isAny: false, effects: []}]}
enemy:
  hp: 20
  order: weighted
  intents: [{weight: 2, effects: []}]
  phases: [{below: 50%, order: cycle, intents: [{effects: []}]}]
metrics:
  left: {value: hero.hp, if: won}
---
game: combat
extends: v26
enemy: off
counters:
  burn: {to: foe, lasts: turn, max: 5}
run:
  keep: {hp: true}
  offer: 2
  rewards:
    more: {card: spark, weight: 2}
  encounters:
    rat: {hp: 30, intents: [{effects: []}]}
---
game: match
targetScore: 500
firstThrower: first
maxTurns: 50
stake: 5
scoring: {singles: {1: 100}, triples: {2: 200}, straights: {1-5: 500}, furtherDice: add, threePairs: 750}
dice:
  shaved: {weights: [3, 2, 2, 2, 3, 2], joker: 1}
seats:
  first: {name: Guest, dice: {0: shaved}}
---
game: pig
targetScore: 20
firstThrower: second
