extends: v26
name: Relic example
description: V26, and whenever you scrape you gain Block and draw.
hero:
  passives:
    shavings: {on: scrape, effects: [{block: 3}, {draw: 1}]}
