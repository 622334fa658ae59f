extends: combat
name: Combat charter, original C6.1
description: The combat charter before C6.1 was amended, which demands a reroll.
clauses:
  C6.1:
    verb: reroll
    description: The player can reroll, at a stated cost above zero. A nudge does not count.
