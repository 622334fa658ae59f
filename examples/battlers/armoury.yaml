format: 1
game: combat
name: Armoury
description: Three dice a turn are spent on equipment, in the manner of Dicey Dungeons.
hero: {hp: 20}
dice: 3d6

equipment:
  Twin Blades: {takes: {dice: 2, equal: true}, effects: [{damage: pips + 3}]}
  File:        {takes: {atMost: 5}, effects: [{gainDie: pips + 1}]}
  Hammer:      {takes: even, effects: [{damage: pips + 2}]}
  Charm:       {takes: any, effects: [{gainDie: 1d6}]}
  Sword:       {takes: any, effects: [{damage: pips}]}
  Shield:      {takes: odd, effects: [{block: pips}]}
  Cannon:      {takes: {countdown: 10}, perTurn: any, effects: [{damage: 12}]}
  Dagger:      {takes: {atMost: 3}, perTurn: any, effects: [{damage: pips}]}

statuses:
  shock:
    description: Its holder rolls one die fewer in their next turn.
    to: foe
    modifiers: {dice: {add: -1, spend: 1}}

enemy:
  hp: 70
  intents:
    - effects: [{damage: 1d6 + 2}]
    - effects: [{damage: 4}, {shock: 1}]
    - effects: [{damage: 3}, {block: 4}]
