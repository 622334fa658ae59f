format: 1
game: combat
name: The Cold Mine
description: Fifteen floors of slots and two dice, which the player etches and scrapes between fights.
maxTurns: 40
slots: 3
hero: {hp: 60, hand: 4}
energy: {base: 3, perEmptySlot: 1}

dice:
  number: [1, blank, 2, blank, 3, blank]
  element: [fire, blank, water, air, blank, earth]
rules:
  nudge: {cost: 1, perTurn: 1}

cards: cards.csv
columns: {keywords: keywords}
bestiary: enemies.csv

relics:
  Whetstone: {passives: {sharp: {on: fightStart, effects: [{strength: 1}]}}}
  Miner's Boots: {passives: {steady: {on: fightStart, effects: [{dexterity: 1}]}}}
  Pit Prop: {passives: {propped: {on: fightStart, effects: [{block: 5}]}}}
  Flask: {passives: {sip: {on: fightWon, effects: [{heal: 2}]}}}
  Pay Book: {passives: {wage: {on: floor, effects: [{gold: 6}]}}}
  Iron Ration: {effects: [{maxHp: 10}]}
  Canary: {passives: {warning: {on: fightStart, effects: [{weak: 2, to: all}]}}}
  Burr: {passives: {prickly: {on: fightStart, effects: [{thorns: 1}]}}}
  Lantern: {description: Two more cards each turn., modifiers: {hand: {add: 2}}}
  Tuning Fork: {passives: {ring: {on: match, effects: [{block: 2}]}}}

potions:
  Firedamp: {effects: [{damage: 10, to: all, flat: true}]}
  Tonic: {effects: [{heal: 10}]}
  Stone Brew: {effects: [{block: 10, flat: true}]}

run:
  keep: {hp: true, deck: true, dice: true}
  gold: 40
  potions: 2
  floors:
    1: tunnel
    2-3: {draw: 2, from: {tunnel: 3, event: 2}}
    4-5: {draw: 2, from: {gallery: 5, event: 2, shop: 1, camp: 1}}
    6: [elite, gallery, forge]
    7: gallery
    8: treasure
    9-13: {draw: 2, from: {gallery: 5, event: 1, shop: 2, camp: 1, forge: 1}}
    10: [elite, gallery]
    12: [elite, gallery]
    14: camp
    15: boss
  rooms:
    tunnel:
      encounters: [[Rat, Rat], [Moth, Rat], Digger, Slime]
      gold: 10..20
      rewards:
        - {cards: 3, from: {common: 75, uncommon: 25}}
    gallery:
      encounters:
        - Miner
        - Wisp
        - [Hound, Rat]
        - [Hound, Moth]
        - [Spider, Spider]
        - [Spider, Slime]
        - [Digger, Moth]
        - [Digger, Spider]
        - [Rat, Rat, Moth]
      gold: 15..25
      rewards:
        - {cards: 3, from: {common: 55, uncommon: 35, rare: 10}}
        - {potions: 1, chance: 30%}
    elite:
      encounters: [Foreman, Golem, Matron]
      gold: 30..40
      rewards:
        - {relics: 1}
        - {cards: 3, from: {uncommon: 60, rare: 40}}
    boss:
      encounters: Furnace
    treasure:
      rewards: {relics: 2}
    camp:
      choices:
        sleep: [{heal: hero.maxHp * 0.3}]
        smith: [{upgrade: 1}]
    forge:
      choices:
        etch: [{etch: 1}]
        gild: [{write: {base: wild}}]
        scrape: [{scrape: 1}]
    shop:
      stock:
        - {cards: 4, from: [common, uncommon, rare], price: {common: 35, uncommon: 55, rare: 85}}
        - {relics: 1, price: 110}
        - {potions: 1, price: 30}
      removal: 50 + 25 * run.removals
    event:
      events: [shrine, seam, dice game, old hand]
      refill: true
  events:
    shrine:
      pray: [{heal: 8}]
      rob: [{gold: 70}, {gain: Soot}]
    seam:
      dig: [{lose: {hp: 8}}, {gain: {relics: 1}}]
      leave: []
    dice game:
      bet: {price: 20, effects: [{rows: [{weight: 1, effects: [{gold: 50}]}, {weight: 1, effects: []}]}]}
      leave: []
    old hand:
      learn: [{offer: {cards: 3, from: uncommon}}]
      unlearn: [{remove: 1}]
