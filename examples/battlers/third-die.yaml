extends: v26
name: V26 with a third die
description: A second element die, which can match a card and be etched, scraped and nudged like the first.
dice:
  omen: [air, blank, earth, blank, fire, water]
enemy: {hp: 88}
