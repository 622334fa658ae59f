format: 1
game: combat
name: Band
description: The faces of four dice are the effects, in the manner of Slice & Dice.
hero: {hp: 15}

dice:
  blade:
    count: 2
    faces: [{damage: 3}, {damage: 2}, {damage: 2}, {damage: 1}, {damage: 1, to: all}, blank]
  ward: [{block: 3}, {block: 2}, {block: 1}, {heal: 2}, {damage: 1}, blank]
  vial: [{venom: 2}, {venom: 1}, {damage: 2, to: all}, {heal: 1}, blank, blank]

rules:
  reroll: {perTurn: 2, together: true}

enemies:
  first:
    hp: 22
    intents: [{effects: [{damage: 2}]}, {effects: [{damage: 6}]}]
  second:
    hp: 14
    intents: [{effects: [{damage: 1d4}]}]
