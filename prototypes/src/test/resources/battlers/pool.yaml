game: combat
name: A pool with everything
maxTurns: 12
hero: {hp: 30, hand: 2}
energy: {base: 2}
dice:
  plain: 3d4
  rune: [fire, wild, 3, {block: 2}, [{damage: 1, to: all}, {weak: 1}], blank]
rules:
  reroll: {cost: 1, perTurn: 2, together: true}
  nudge: {cost: 1, perTurn: 1}
  etch: {perTurn: 1}
  scrape: {cost: 1, minFaces: 3}
  knownFace: {dice: rune}
cards:
  zap: {cost: 1, copies: 2, effects: [{damage: 2}]}
  heave: {cost: 0, takes: {dice: 2, atLeast: 2}, effects: [{damage: pips}]}
equipment:
  pair: {takes: {equal: true}, effects: [{damage: pips + 1}]}
  torch: {takes: fire, effects: [{venom: 2}, {write: {base: 4, die: plain, onto: any, best: -face.pips}}]}
  cannon: {takes: {countdown: 6}, effects: [{damage: 7}]}
  halve: {takes: even, effects: [{gainDie: pips / 2, times: 2}, {haste: 1}]}
statuses:
  haste: {modifiers: {dice: {add: 1, spend: 1}}}
enemies:
  rat: {count: 2, hp: 9, intents: [{effects: [{damage: 2}]}]}
  ogre: {hp: 30, intents: [{effects: [{damage: 1d6}]}, {effects: [{scrape: {best: random}}]}]}
