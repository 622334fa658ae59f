# Every mechanic at once, in a run that random play can finish.
extends: v28
name: Every mechanic
maxTurns: 12
hero:
  hp: 60
  maxHp: 70
  passives:
    shavings: {on: scrape, perTurn: 1, effects: [{block: 2, draw: 1}]}
    spur: {on: nudge, effects: [{energy: 1, draw: 1}]}
    echo: {on: hit, if: amount >= 2, perFight: 2, effects: [{burn: 1d2}]}
    lastStand: {on: threshold, below: 50%, perRun: 1, effects: [{heal: 10}]}
    fuse: {on: play, if: card.is.fire, effects: [{combo: 1}, {damage: self.combo}]}
counters:
  combo: {lasts: turn}
  gold: {lasts: run, max: 9}
  burn:
    to: foe
    passives:
      burning: {on: turnStart, effects: [{lose: {hp: self.burn}}, {set: {burn: self.burn / 2}}]}
dice:
  number: [1, {card: spark}, 2, blank, 3, blank]
rules:
  knownFace: {dice: [number]}
  gate: {enemyHp: 0.5}
cards:
  spark: {effects: [{damage: 1d4 + faces.etched}, {gold: 1}]}
  bulwark: {effects: [{block: incoming / 2}, {energy: 1}]}
  squall:
    effects:
      - rows:
          - {text: Gust, weight: 2, effects: [{damage: 2, times: 1d2}]}
          - {text: Shift, effects: [{swap: [{best: random}, {best: random}]}]}
  tempest: {effects: [{pool: {count: 3, sides: 6, target: 4, perSuccess: [{damage: 2}]}}]}
  curse: {element: water, cost: 0, copies: 0, effects: [{damage: 1, to: self}]}
  meteor: {element: fire, cost: 2, copies: 0, effects: [{damage: 4d6kh1 + self.gold, if: turn > 1}]}
enemy: off
run:
  keep: {hp: true, deck: true, dice: true}
  offer: 2
  rewards:
    meteor: {card: meteor, weight: 2}
    rest: {effects: [{heal: 8}]}
    polish: {effects: [{write: {base: wild, best: odds}}]}
  encounters:
    imp:
      hp: 10
      order: weighted
      intents:
        - {weight: 2, effects: [{damage: 3}]}
        - {if: foe.block == 0, effects: [{write: {card: curse, best: random}}, {lose: {energy: 1}}]}
    hag:
      hp: 14
      passives:
        spite: {on: etch, effects: [{burn: 2}]}
      intents:
        - effects:
            - diceRolls:
                numRequired: 1
                outcomes:
                  - {criteria: [1, 2, 3], effects: [{strength: 1}, {damage: 2}]}
                  - {criteria: [4, 5, 6], effects: [{damage: 2, times: 1d3}]}
    king:
      hp: 40
      intents: [{effects: [{damage: 6}]}]
      phases:
        - below: 60%
          effects: [{scrape: {if: face.etched, best: odds * card.damage}}]
          intents: [{effects: [{damage: 4 + turn}]}, {effects: [{block: 4}]}]
metrics:
  closeWin: won and hero.hp < 20
  goldIfWon: {value: hero.gold, if: won}
  etchesPerTurn: {value: uses.etch, per: turns}
