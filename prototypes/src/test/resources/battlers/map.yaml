# Two acts with a pool of dice, equipment, and every effect that fires between fights.
game: combat
name: Every room
hero: {hp: 40, hand: 2, start: {block: 1}}
energy: {base: 2}
dice:
  bone: {count: 2, faces: [1, 2, 3, 4, blank]}
rules: {etch: {cost: 1}, reroll: {perTurn: 1}}
cards:
  jab: {rarity: starter, copies: 3, cost: 1, effects: [{damage: 4}], upgrade: {effects: [{damage: 6}], upgrade: {cost: 0}}}
  sift: {rarity: common, cost: 0, effects: [{draw: 1}, {discard: 1}], exhaust: true}
  mug: {rarity: common, cost: 1, takes: any, effects: [{damage: pips + 2}, {gold: 1}]}
  soot: {rarity: curse, unplayable: true}
equipment:
  sling: {takes: any, effects: [{damage: pips}]}
  lid: {rarity: rare, price: 12, takes: even, effects: [{block: pips}]}
potions:
  brew: {price: 4..6, effects: [{damage: 1d6}]}
relics:
  Flask: {rarity: starter, passives: {sip: {on: fightWon, effects: [{heal: 2}]}}}
  Map: {effects: [{offer: {cards: 2}}], passives: {wage: {on: floor, effects: [{gold: 1d4}]}}}
  Tail: {passives: {again: {on: death, perRun: 1, effects: [{heal: 10}]}}}
  Bone: {modifiers: {dice: {add: 1}}}
bestiary:
  rat: {hp: 6..9, intents: [{effects: [{damage: 3}]}]}
  ogre: {hp: 30, intents: [{effects: [{damage: 2d6}]}, {effects: [{scrape: {best: random}}]}]}
run:
  keep: {hp: true, deck: true}
  gold: 10
  rewards:
    six: {tags: [dice], effects: [{write: {base: 6}}]}
    file: {tags: [dice], price: 3, effects: [{scrape: 1}, {etch: 1}]}
  events:
    pit: {leap: [{lose: {hp: 3d6, maxHp: 2}}, {gain: {relics: 1}}], pay: {price: 5, effects: [{maxHp: 2}]}, crawl: [{gain: soot}]}
  rooms:
    den:
      encounters: [rat, [rat, rat]]
      refill: true
      gold: 3..6
      rewards: [{cards: 2}, {potions: 1, chance: 50%}]
    odd: {events: [pit], refill: true, next: [den, camp, lair]}
    camp: {choices: {sleep: {heal: 8}, smith: {upgrade: 2}}}
    shop:
      stock: [{cards: 1, price: 5}, {equipment: 1}, {potions: 1}, {any: 2, from: dice, price: 4}]
      removal: 4
    lair: {encounters: ogre}
  acts:
    one:
      floors: [den, {draw: 2, from: [den, odd, shop]}, [camp, shop], lair]
    two:
      effects: [{heal: 10}, {strength: 1}]
      rooms: {lair: {encounters: [[ogre, rat]]}}
      floors: {1-2: [den, odd, shop], 3: lair}
