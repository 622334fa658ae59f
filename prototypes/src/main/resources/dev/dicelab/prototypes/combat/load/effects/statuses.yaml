strength:
  description: Adds to each hit that its holder deals.
  modifiers: {damageDealt: {add: self.strength}}
dexterity:
  description: Adds to each gain of Block.
  modifiers: {block: {add: self.dexterity}}
thorns:
  description: Hurts whoever hits its holder.
  passives:
    thorns: {on: struck, quiet: true, effects: [{damage: self.thorns, flat: true}]}
weak:
  description: Its holder's hits deal a quarter less.
  to: foe
  decay: turnEnd
  modifiers: {damageDealt: {times: 0.75}}
vulnerable:
  description: Hits on its holder deal half as much again.
  to: foe
  decay: turnEnd
  modifiers: {damageTaken: {times: 1.5}}
frail:
  description: Its holder gains a quarter less Block.
  to: foe
  decay: turnEnd
  modifiers: {block: {times: 0.75}}
venom:
  description: Takes its holder's HP as their turn begins.
  to: foe
  decay: upkeep
  passives:
    venom: {on: upkeep, quiet: true, effects: [{lose: {hp: self.venom}}]}
