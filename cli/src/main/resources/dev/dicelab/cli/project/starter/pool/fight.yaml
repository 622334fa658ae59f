# yaml-language-server: $schema=schemas/prototype.schema.json
#
# A prototype: all the rules and numbers of one version of the game. Change any of them while this runs:
#   dicelab run fight.yaml --policy player.yaml --watch
#
# Each turn you roll your dice and spend them on equipment. Then the enemy does what it has shown.
format: 1
game: combat
name: Clockwork Ogre
maxTurns: 30  # a fight that lasts longer is a timeout, and no win

hero: {hp: 22}
dice: 3d6

# Delete a rule, or write `off`, to play without it.
rules:
  reroll: {perTurn: 1, together: true}  # once a turn, roll any of the dice again

# A row for each piece. Edit it in a spreadsheet or as text.
equipment: equipment.csv

statuses:
  jammed:
    description: One die fewer in the next turn.
    to: foe
    modifiers: {dice: {add: -1, spend: 1}}

enemy:
  name: Clockwork Ogre
  hp: 100
  intents:  # one a turn, round and round
    Stomp:   {effects: [{damage: 1d4 + 3}]}
    Spanner: {effects: [{damage: 3}, {jammed: 1}]}
    Wind Up: {effects: [{block: 4}, {strength: 1}]}

# To try a variant beside this one, save these two lines as harder.yaml and `dicelab run fight.yaml harder.yaml`:
#   extends: fight.yaml
#   enemy: {hp: 115}
