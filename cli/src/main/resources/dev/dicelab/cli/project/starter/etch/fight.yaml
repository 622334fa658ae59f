# yaml-language-server: $schema=schemas/prototype.schema.json
#
# A prototype: all the rules and numbers of one version of the game. Change any of them while this runs:
#   dicelab run fight.yaml --policy player.yaml --watch
#
# Each turn you draw cards and pay energy to put them in slots, or to etch them onto the dice for good. Then you roll.
# The number die picks the card that fires, and it fires twice as hard if the element die shows its element.
format: 1
game: combat
name: Bog Witch
maxTurns: 30  # a fight that lasts longer is a timeout, and no win

hero: {hp: 35, hand: 3}
slots: 3
energy: {base: 2, perEmptySlot: 1}  # for each turn

# Faces in ring order. A die that lands on a blank tumbles on to the next face, and only a blank can be etched.
dice:
  number: [1, blank, 2, blank, 3, blank]
  element: [sun, blank, moon, blank, thorn, blank]

# Delete a rule, or write `off`, to play without it.
rules:
  etch: {cost: 0, perTurn: 1}   # write a card on a blank face, for the card's cost and this
  nudge: {cost: 1, perTurn: 1}  # after the roll, turn a die to a neighbouring face
  # reroll: {cost: 1, perTurn: 1}

# A row for each card. Edit it in a spreadsheet or as text.
cards: cards.csv

enemy:
  name: Bog Witch
  hp: 63
  intents:  # one a turn, round and round
    - {name: Claw, effects: [{damage: 1d4+3}]}
    - {name: Hex, effects: [{damage: 2}, {weak: 2}]}
    - {name: Brew, effects: [{block: 4}, {strength: 1}]}
    - {name: Deluge, effects: [{damage: 2d6+2}]}

# To try a variant beside this one, save these two lines as harder.yaml and `dicelab run fight.yaml harder.yaml`:
#   extends: fight.yaml
#   enemy: {hp: 75}
