extends: v26
name: Gauntlet
description: Three fights with V26's rules. HP, deck and dice are kept, and a card is won between.
hero: {hp: 80}

cards:  # with no copies, a card comes only as a reward
  mosaic:  {element: earth, cost: 3, copies: 0, effects: [{damage: 1 + faces.etched / 2}]}
  gust:    {element: air,   cost: 1, copies: 0, effects: [{damage: 3}, {draw: 1}, {energy: 1}]}
  glacier: {element: water, cost: 2, copies: 0, effects: [{block: 4}, {damage: 1}]}
  meteor:  {element: fire,  cost: 3, copies: 0, effects: [{damage: 2d4}]}

enemy: off
run:
  keep: {hp: true, deck: true, dice: true}
  offer: 2
  rewards:
    mosaic: {card: mosaic}
    gust: {card: gust}
    glacier: {card: glacier}
    meteor: {card: meteor}
  encounters:
    scout:
      hp: 35
      intents:
        - effects: [{damage: 4}]
        - effects: [{damage: 3}, {weak: 1}]
    brute:
      hp: 45
      intents:
        - effects: [{damage: 6}]
        - effects: [{damage: 4}, {strength: 1}]
    warden:
      hp: 65
      intents:
        - effects: [{damage: 7}]
        - effects: [{damage: 5}, {weak: 1}]
        - effects: [{damage: 5}, {strength: 1}]
