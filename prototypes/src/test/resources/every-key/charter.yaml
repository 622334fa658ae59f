# A clause with no check may have the keys of any.
clauses:
  - {id: a, check: gap, metric: winRate, min: 0, against: {policy: random}}
  - {id: b, check: roll-action, verb: nudge}
---
clauses:
  - {id: unchecked}
