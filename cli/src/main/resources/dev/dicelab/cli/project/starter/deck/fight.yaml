# yaml-language-server: $schema=schemas/prototype.schema.json
#
# A prototype: all the rules and numbers of one version of the game. Change any of them while this runs:
#   dicelab run fight.yaml --policy player.yaml --watch
#
# Each turn you draw a hand and pay energy to play cards, which act at once. Then each enemy does what it has shown.
format: 1
game: combat
name: Goblin Camp
maxTurns: 30  # a fight that lasts longer is a timeout, and no win

hero: {hp: 33, hand: 5}
energy: {base: 3}  # for each turn

# A row for each card. Edit it in a spreadsheet or as text.
cards: cards.csv

# Statuses of your own. Each name becomes an effect, and can be a column of the sheet.
statuses:
  armour:
    description: Block at the end of every turn.
    passives:
      plating: {on: turnEnd, effects: [{block: self.armour, flat: true}]}

enemies:  # they act in this order
  Goblin:
    count: 2
    hp: 10..14  # rolled for each
    order: weighted
    intents:
      Stab:     {weight: 3, effects: [{damage: 4}]}
      Mud Ball: {weight: 1, maxInARow: 1, effects: [{damage: 2}, {add: Mud}]}
  Chief:
    hp: 55
    intents:  # one a turn, round and round
      Rally: {effects: [{strength: 1, to: enemies}, {block: 6}]}
      Club:  {effects: [{damage: 9}]}
      Smash: {effects: [{damage: 6, times: 2}]}

# To try a variant beside this one, save these two lines as harder.yaml and `dicelab run fight.yaml harder.yaml`:
#   extends: fight.yaml
#   enemies: {Goblin: {count: 3}}
