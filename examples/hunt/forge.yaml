# A small deck battler with some faults in its pool, for docs/guides/hunt.md.
format: 1
game: combat
name: Forge
hero: {hp: 50, hand: 5, maxHand: 10}
energy: {base: 3}

statuses:
  soot: {to: foe, max: 1}
  stoked: {max: 1}

cards:
  Hammer:  {cost: 1, copies: 5, effects: [{damage: 6}]}
  Apron:   {cost: 1, copies: 5, effects: [{block: 5}]}
  Sledge:  {cost: 2, copies: 0, effects: [{damage: 14}]}
  Mallet:  {cost: 2, copies: 0, effects: [{damage: 11}]}
  Rivets:  {cost: 1, copies: 0, effects: [{damage: 4, times: 2}]}
  Quench:  {cost: 1, copies: 0, effects: [{damage: 4}, {weak: 1}]}
  Anvil:   {cost: 2, copies: 0, effects: [{block: 9}, {damage: 4}]}
  Smoke:   {cost: 1, copies: 0, effects: [{block: 3}, {soot: 1}]}
  Spark:   {cost: 1, copies: 0, effects: [{damage: 4}, {damage: 24, if: foe.soot > 0}]}
  Bellows: {cost: 1, copies: 0, type: power, effects: [{stoked: 1}]}
  Tongs:   {cost: 1, copies: 0, effects: [{damage: 3}, {energy: self.stoked}, {move: {from: played, to: hand}}]}
  Temper:  {cost: 1, copies: 0, effects: [{damage: 30, if: turn > 15}]}

enemy:
  hp: 90
  intents:
    - effects: [{damage: 2d6+5}]
    - effects: [{damage: 7}, {block: 5}]
    - effects: [{damage: 9}, {strength: 2}]
