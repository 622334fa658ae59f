# Cards, statuses and enemies of Slay the Spire (Mega Crit), for the fights beside this file to extend.
# The rules are those of the simulator gamerpuppy/sts_lightspeed (MIT, commit 7476a81): Ironclad, ascension 0, no relics.
format: 1
game: combat
hero: {hp: 80, hand: 5, maxHand: 10}
energy: {base: 3}

cards:
  Strike: {type: attack, cost: 1, copies: 5, effects: [{damage: 6}]}
  Defend: {type: skill,  cost: 1, copies: 4, effects: [{block: 5}]}
  Bash:   {type: attack, cost: 2, copies: 1, effects: [{damage: 8}, {vulnerable: 2}]}

  # A fight puts these in the deck by giving them copies.
  Anger:         {type: attack, cost: 0, copies: 0, effects: [{damage: 6}, {add: Anger}]}
  Body Slam:     {type: attack, cost: 1, copies: 0, effects: [{damage: self.block}]}
  Carnage:       {type: attack, cost: 2, copies: 0, ethereal: true, effects: [{damage: 20}]}
  Cleave:        {type: attack, cost: 1, copies: 0, effects: [{damage: 8, to: all}]}
  Clothesline:   {type: attack, cost: 2, copies: 0, effects: [{damage: 12}, {weak: 2}]}
  Heavy Blade:   {type: attack, cost: 2, copies: 0, effects: [{damage: 14 + 2 * self.strength}]}
  Pommel Strike: {type: attack, cost: 1, copies: 0, effects: [{damage: 9}, {draw: 1}]}
  Thunderclap:   {type: attack, cost: 1, copies: 0, effects: [{damage: 4, to: all}, {vulnerable: 1, to: all}]}
  Twin Strike:   {type: attack, cost: 1, copies: 0, effects: [{damage: 5, times: 2}]}
  Whirlwind:     {type: attack, cost: X, copies: 0, effects: [{damage: 5, to: all, times: X}]}
  Impervious:    {type: skill,  cost: 2, copies: 0, exhaust: true, effects: [{block: 30}]}
  Shrug It Off:  {type: skill,  cost: 1, copies: 0, effects: [{block: 8}, {draw: 1}]}
  Demon Form:    {type: power,  cost: 3, copies: 0, effects: [{demonForm: 2}]}
  Feel No Pain:  {type: power,  cost: 1, copies: 0, effects: [{feelNoPain: 3}]}
  Inflame:       {type: power,  cost: 1, copies: 0, effects: [{strength: 2}]}
  Metallicize:   {type: power,  cost: 1, copies: 0, effects: [{metallicize: 3}]}

  # Enemies add these.
  Dazed:  {type: status, copies: 0, unplayable: true, ethereal: true}
  Slimed: {type: status, cost: 1, copies: 0, exhaust: true, effects: []}

statuses:
  # The built-in ones, as this game has them.
  strength:   {min: -999}
  dexterity:  {min: -999}
  weak:       {decay: roundEnd, grace: true}
  vulnerable: {decay: roundEnd, grace: true}
  frail:      {decay: roundEnd, grace: true}

  artifact:
    description: Cancels the next debuff.
    modifiers: {debuff: {times: 0, spend: 1}}
  demonForm:
    passives: {demonForm: {on: turnStart, effects: [{strength: self.demonForm}]}}
  feelNoPain:
    passives: {feelNoPain: {on: exhaust, effects: [{block: self.feelNoPain, flat: true}]}}
  metallicize:
    passives: {metallicize: {on: turnEnd, effects: [{block: self.metallicize, flat: true}]}}
  ritual:
    grace: true
    passives: {ritual: {on: roundEnd, effects: [{strength: self.ritual}]}}
  enrage:
    passives: {enrage: {on: play, if: card.is.skill, effects: [{strength: self.enrage}]}}
  shell:
    passives:
      shell:   {on: roundEnd, effects: [{block: self.shell, flat: true}]}
      cracked: {on: hurt, effects: [{set: {shell: 0}}]}
  # The first hit that takes HP marks its holder, and the Block comes once the whole card is done.
  curlUp:
    passives:
      stung:  {on: struck, if: amount > 0, effects: [{set: {curling: 1}}]}
      curlUp: {on: played, if: self.curling, effects: [{block: self.curlUp, flat: true}, {set: {curlUp: 0, curling: 0}}]}
  curling: {}
  bite: {description: The damage of a louse's bite.}

bestiary:
  Jaw Worm:
    hp: 40..44
    opener: Chomp
    intents:
      Chomp:
        effects: [{damage: 11}]
        then: {Thrash: 0.409375, Bellow: 0.590625}
      Thrash:
        effects: [{damage: 7}, {block: 5}]
        maxInARow: 2
        then: {Chomp: 0.25, Thrash: 0.30, Bellow: 0.45}
      Bellow:
        effects: [{strength: 3}, {block: 6}]
        then: {Chomp: 0.4372, Thrash: 0.5628}

  Cultist:
    hp: 48..54
    opener: Incantation
    intents:
      Dark Strike: {effects: [{damage: 6}]}
    extraIntents:
      Incantation: {effects: [{ritual: 3}]}

  Green Louse:
    hp: 11..17
    start: {bite: 5..7, curlUp: 3..7}
    order: weighted
    intents:
      Bite: {weight: 75%, maxInARow: 2, effects: [{damage: self.bite}]}
      Web:  {weight: 25%, maxInARow: 2, effects: [{weak: 2}]}

  Gremlin Nob:
    hp: 82..86
    opener: Bellow
    order: weighted
    intents:
      Rush:       {weight: 67%, maxInARow: 2, effects: [{damage: 14}]}
      Skull Bash: {weight: 33%, effects: [{damage: 6}, {vulnerable: 2}]}
    extraIntents:
      Bellow: {effects: [{enrage: 2}]}

  Sentry:
    hp: 38..42
    start: {artifact: 1}
    intents:
      Bolt: {if: self.moves > 0 or self.position != 2, effects: [{add: {card: Dazed, count: 2}}]}
      Beam: {effects: [{damage: 9}]}

  Fungi Beast:
    hp: 22..28
    order: weighted
    intents:
      Bite: {weight: 60%, maxInARow: 2, effects: [{damage: 6}]}
      Grow: {weight: 40%, maxInARow: 1, effects: [{strength: 3}]}
    passives:
      sporeCloud: {on: death, effects: [{vulnerable: 2}]}

  Large Spike Slime:
    hp: 64..70
    order: weighted
    intents:
      Tackle: {weight: 30%, maxInARow: 2, effects: [{damage: 16}, {add: {card: Slimed, count: 2}}]}
      Lick:   {weight: 70%, maxInARow: 2, effects: [{frail: 2}]}
    extraIntents:
      Split: {effects: [{split: [Medium Spike Slime, Medium Spike Slime]}]}
    passives:
      split: {on: hurt, if: self.hp <= floor(self.maxHp / 2), perFight: 1, effects: [{intent: Split}]}

  Medium Spike Slime:
    hp: 28..32  # one that comes of a split has its parent's
    order: weighted
    intents:
      Tackle: {weight: 30%, maxInARow: 2, effects: [{damage: 8}, {add: Slimed}]}
      Lick:   {weight: 70%, maxInARow: 2, effects: [{frail: 1}]}

  Lagavulin:
    hp: 109..111
    start: {block: 8, shell: 8}
    opener: [Sleep, Sleep, Sleep]
    intents:
      - {name: Attack, effects: [{damage: 18}]}
      - {name: Attack, effects: [{damage: 18}]}
      - {name: Siphon Soul, effects: [{lose: {dexterity: 1, strength: 1}, to: foe}]}
    extraIntents:
      Sleep: {if: self.shell > 0, effects: []}
